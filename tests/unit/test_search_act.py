"""The Search act, as the page runs it, and the path command."""

import json

import pytest
from support import FIXTURES, random_maze

import mazehunt
from mazehunt.acts import search as act
from mazehunt.acts.settings import checked
from mazehunt.catalogue.options.search import OPTIONS, RACES
from mazehunt.catalogue.search_frontiers import BEST_FIRST
from mazehunt.cli import main
from mazehunt.routes import InvalidRoute
from mazehunt.search.frontier import TIES
from mazehunt.search.searches import Search
from mazehunt.trace.events import KINDS, drain, keeping

LOOPED = mazehunt.generate(6, 8, seed=3, loops=0.2)


def played(run):
    """The events as (name, fields), and the outcome."""
    outcomes = []
    events = [(KINDS[kind].name, fields) for kind, *fields in keeping(run, outcomes)]
    return events, outcomes[0]


def play(maze, **settings):
    return played(act.take(checked(settings), maze).run)


@pytest.mark.parametrize("algorithm", OPTIONS[0].choices)
def test_each_search_has_whole_events_and_ends_with_a_verdict(algorithm):
    events, outcome = play(LOOPED, algorithm=algorithm)
    declared = dict(KINDS.values())
    for name, fields in events:
        if not "".join(declared[name]).count("*"):
            assert len(fields) == len(declared[name]), name
    assert events[-1][0].startswith("verdict-")
    assert outcome.result == mazehunt.find_path(LOOPED, algorithm=algorithm)
    assert outcome.figures.keys() == {"cost", "gap", "expanded", "peak-frontier"}


def test_figures_count_what_the_page_shows():
    rough = mazehunt.read("S191.\n1291.\n5111E")
    events, outcome = play(rough, algorithm="dijkstra", moves="8")
    frontier, sizes = set(), []
    for name, (tile, *_) in events[:-2]:
        frontier = frontier - {tile} if name == "expand" else frontier | {tile}
        sizes.append(len(frontier))
    names = [name for name, _ in events]
    assert "lower" in names
    assert outcome.figures["expanded"] == names.count("expand")
    assert outcome.figures["peak-frontier"] == max(sizes)


@pytest.mark.parametrize("ties", TIES)
@pytest.mark.parametrize("algorithm", ["astar", "greedy"])
def test_the_top_of_the_frontier_panel_is_expanded_next(algorithm, ties):
    field = random_maze(4, 12, 12, walls=0.15, terrain=True)
    events, _ = play(field, algorithm=algorithm, ties=ties)
    (panel,), waiting, declared = BEST_FIRST.panels, {}, dict(KINDS.values())

    def place(row):
        return [-row[key[1:]] if key[0] == "-" else row[key] for key in panel.order]

    assert len(events) > 20
    for name, fields in events[:-2]:
        row = dict(zip(declared[name], fields, strict=True))
        if name == "expand":
            assert min(waiting.values(), key=place) is waiting.pop(row["tile"])
        else:
            waiting[row["tile"]] = row


def test_no_route_ends_with_the_region():
    events, outcome = play(mazehunt.read("S.#E"))
    assert events[-1] == ("verdict-no-route", [2, 0, 1])
    assert (outcome.result, outcome.figures["expanded"]) == (None, 2)


def test_searches_that_do_not_apply_are_unavailable():
    take = act.take(checked({"algorithm": "jps"}), mazehunt.read("S9E\n111"))
    assert {"algorithm.jps", "algorithm.hadlock"} == take.unavailable.keys()
    with pytest.raises(mazehunt.BadInput, match="has terrain"):
        drain(take.run)


def test_a_maze_with_no_goal_is_still_shown():
    empty = mazehunt.read("S..\nexits: none")
    take = act.take(checked({}), empty)
    assert take.ground == empty.grid
    with pytest.raises(mazehunt.BadInput, match="nothing to search for"):
        drain(take.run)


@pytest.mark.parametrize("race", RACES, ids=lambda race: race.label)
def test_each_race_tells_its_lanes_apart(race):
    opening = mazehunt.generate(10, 15, seed=1495, loops=0.1)
    figures = [play(opening, **lane)[1].figures for lane in race.lanes]
    assert figures[0] != figures[-1]


def test_a_search_from_outside_is_validated_and_judged():
    square = mazehunt.read("SE\n..")

    def ending(route):
        def search(query):
            yield from ()
            return route

        query = act.query_for(checked({}), square)
        return played(act.searched(square, query, "mine", Search(search)))[0][-1][0]

    assert ending([0, 1]) == "verdict-shortest"
    assert ending([0, 3, 4, 1]) == "verdict-longer"
    assert ending(None) == "verdict-missed"
    with pytest.raises(InvalidRoute):
        ending([0, 4, 1])


def test_a_heuristic_from_outside_is_blamed_where_it_lies():
    square = mazehunt.read("S.E\n...")
    query = act.query_for(checked({}), square)
    query = query.guided_by(lambda at, goal: 50 if at == (0, 1) else 0)
    events, outcome = played(act.searched(square, query, "astar"))
    assert events[-1][0] == "verdict-misled"
    assert "At (0, 1) the heuristic overestimates" in str(outcome.result.verdict)


def test_the_command_prints_the_route_and_the_verdict(capsys):
    walk = str(FIXTURES / "classic/walk.txt")
    assert main(["path", walk, "--algorithm", "backtracking"]) == 0
    printed = capsys.readouterr().out
    assert "(1,1) (1,2) (2,2)" in printed
    assert "2 more than the best, 14" in printed
    assert main(["path", walk, "--from", "1,2", "--to", "2,2", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["route"], answer["steps"]) == ([[1, 2], [2, 2]], 1)
    assert {"cost", "expanded", "algorithm", "proved"} <= answer.keys()


def test_the_command_shows_the_region_when_there_is_no_route(capsys):
    assert main(["path", str(FIXTURES / "typed/sealed-exit.txt")]) == 1
    printed = capsys.readouterr()
    assert "• can be reached" in printed.out
    assert "No route" in printed.err


@pytest.mark.parametrize("flags", [["--to", "x"], ["--to", "0,0"], ["--weight", "0"]])
def test_the_command_refuses_bad_input(flags, capsys):
    assert main(["path", str(FIXTURES / "classic/walk.txt"), *flags]) == 2
    assert capsys.readouterr().out == ""
