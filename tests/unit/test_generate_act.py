"""The Generate act: what the page is told is what the API makes."""

from itertools import product

import networkx as nx
import pytest
from support import graph_of

from mazehunt import BadInput, generate
from mazehunt.acts import generate as act
from mazehunt.acts.settings import checked
from mazehunt.catalogue import primitives as p
from mazehunt.catalogue.export import stages
from mazehunt.catalogue.options.generate import RACES
from mazehunt.generators import GENERATORS, Recipe, wilson
from mazehunt.generators.texture import WAVE
from mazehunt.trace.events import BUSY, KINDS, drain, keeping

STEPS = {code: effects for stage in stages() for code, effects in stage.steps.items()}
EFFECTS = STEPS | {c: e for stage in stages() for c, e in stage.quiet.items()}


def played(carve=None, **settings):
    take = act.take(checked({k: str(v) for k, v in settings.items()}), carve)
    outcomes = []
    events = [event for event in keeping(take.run, outcomes) if event is not BUSY]
    return take, events, outcomes[0]


def fields(event):
    """Each field's values, as a list."""
    names, values = KINDS[event[0]].fields, event[1:]
    starred = names[-1].startswith("*")
    assert len(values) >= len(names) - 1 if starred else len(values) == len(names)
    return {
        name.lstrip("*"): values[i:] if name.startswith("*") else values[i : i + 1]
        for i, name in enumerate(names)
    }


def drawn_ground(take, events):
    costs = bytearray(take.ground.costs)
    for event in events:
        values = fields(event)
        for effect in EFFECTS[event[0]]:
            if isinstance(effect, p.Ground):
                for tile in values[effect.tiles]:
                    costs[tile] = values.get(effect.cost, [effect.cost])[0]
    return costs


@pytest.mark.parametrize("name", GENERATORS)
def test_the_events_draw_the_apis_maze(name):
    for (rows, columns), seed in product([(1, 1), (1, 5), (6, 1), (9, 12)], range(3)):
        loops = 0.2 * GENERATORS[name].perfect
        both = {"rows": rows, "columns": columns, "seed": seed, "terrain": 4 * seed + 1}
        take, events, outcome = played(generator=name, loops=0.2, **both)
        assert outcome.maze == generate(algorithm=name, loops=loops, **both)
        assert drawn_ground(take, events) == outcome.maze.grid.costs
        assert events[-1][0] in STEPS
        assert take.lattice == GENERATORS[name].perfect


@pytest.mark.parametrize("name", GENERATORS)
def test_the_flood_and_the_figures_agree_with_networkx(name):
    _, events, outcome = played(generator=name, loops=0.1, terrain=9, seed=6)
    maze, graph = outcome.maze, graph_of(outcome.maze).to_undirected()
    steps = nx.single_source_shortest_path_length(graph, maze.start)
    waves = [fields(event) for event in events if event[0] == WAVE]
    flooded = {
        maze.grid.position(t): w["distance"][0] for w in waves for t in w["tiles"]
    }
    assert flooded == steps
    expected = {"solution": steps[maze.exits[0]], "farthest": max(steps.values())}
    if GENERATORS[name].perfect:
        expected["dead-ends"] = sum(degree == 1 for _, degree in graph.degree)
        expected["junctions"] = sum(degree > 2 for _, degree in graph.degree)
    assert outcome.figures == expected


@pytest.mark.parametrize("name", ["kruskal", "eller"])
def test_rooms_of_one_colour_are_exactly_those_connected(name):
    take, events, _ = played(generator=name, rows=6, columns=7, seed=2)
    stride, colours, checks = take.ground.stride, {}, 0
    for count, event in enumerate(events, 1):
        if not KINDS[event[0]].name.startswith(name):
            break
        values = fields(event)
        for effect in EFFECTS[event[0]]:
            if isinstance(effect, p.Paint):
                shade = values.get(effect.shade, [None])[0]
                colours |= dict.fromkeys(values[effect.tiles], shade)
        if event[0] in STEPS:
            floor = {t for t, c in enumerate(drawn_ground(take, events[:count])) if c}
            links = [
                (t, t + s) for t in floor for s in (0, 1, stride) if t + s in floor
            ]
            pieces = list(nx.connected_components(nx.Graph(links)))
            if name == "kruskal":  # a room on its own has no colour yet
                pieces = [piece for piece in pieces if len(piece) > 1]
            shades = [
                {colours.get(tile) for tile in piece} - {None} for piece in pieces
            ]
            assert all(len(each) == 1 for each in shades)
            assert len(set().union(*shades)) == len(shades)
            checks += 1
    assert checks > 40


def test_a_walk_too_long_to_watch_is_unavailable():
    size = {"rows": "500", "columns": "500", "generator": "aldous-broder"}
    take = act.take(checked(size))
    assert list(take.unavailable) == ["generator.aldous-broder"]
    with pytest.raises(BadInput, match="random walk would take about"):
        next(take.run)


@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
@pytest.mark.parametrize("size", [(25, 25), (2, 60)])
def test_the_estimates_of_walks_are_near_the_truth(name, size):
    def steps(seed):
        recipe = Recipe(*size, seed, name)
        return sum(1 for _ in recipe.carving(recipe.lattice(), act.Dice(seed)))

    mean = sum(map(steps, range(40))) / 40
    assert GENERATORS[name].walk(*size) == pytest.approx(mean, rel=0.35)


@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
def test_an_unlucky_walk_is_abridged_but_still_drawn_whole(monkeypatch, name):
    _, whole, expected = played(generator=name)
    monkeypatch.setattr(act, "MAX_SHOWN", 50)
    take, events, outcome = played(generator=name)
    assert events[50] == (act.ABRIDGED, 50)
    assert len(events) < len(whole) - 200
    assert drawn_ground(take, events) == expected.maze.grid.costs
    assert outcome == expected


def test_another_function_can_stand_in_for_the_generator():
    _, _, outcome = played(wilson.wilson, seed=3)
    assert outcome.maze == generate(10, 15, seed=3, algorithm="wilson")


@pytest.mark.parametrize("race", RACES, ids=lambda race: race.label)
def test_a_races_lanes_make_different_mazes(race):
    mazes = {drain(act.take(checked(lane)).run).maze for lane in race.lanes}
    assert 2 <= len(mazes) == len(race.lanes) <= 4
