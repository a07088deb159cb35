"""Matches, and every variant in the Collect act and the command."""

import json
from itertools import pairwise

import networkx as nx
import pytest
from support import graph_of

from mazehunt import BadInput, generate, play_match, play_solo, read
from mazehunt.catalogue.examples import OPENING
from mazehunt.catalogue.export import stages
from mazehunt.catalogue.options.quests import VARIANTS
from mazehunt.cli import main
from mazehunt.errors import MazeError
from mazehunt.page.mazes import export
from mazehunt.page.takes import take_for
from mazehunt.trace.events import BUSY, KINDS, keeping

BOTS = ["nearest", "planner", "look-ahead"]
STEPS = {code for stage in stages() for code in stage.steps}


def test_scores_follow_from_the_routes_and_the_starts_are_fair():
    for seed in range(30):
        maze = generate(7, 7, seed=seed, loops=0.1, treasures=1 + seed % 9, values=5)
        seats = [BOTS[(seed + k) % 3] for k in range(2 + seed % 3)]
        match, graph = play_match(maze, seats, seed=seed), graph_of(maze)
        scores = [0] * len(seats)
        for place, value in zip(maze.treasures, maze.values, strict=True):
            times = [(*route, place).index(place) for route in match.routes]
            for seat, time in enumerate(times):
                scores[seat] += value / times.count(time) * (time == min(times))
        assert match.scores == pytest.approx(scores)
        assert all(graph.has_edge(*move) for r in match.routes for move in pairwise(r))
        away = [nx.shortest_path_length(graph, route[0]) for route in match.routes]
        assert len({min(each[t] for t in maze.treasures) for each in away}) == 1


def test_a_tie_shares_the_treasure():
    match = play_match(read("S.T\nvalues: 5"), ["person", "nearest"], keys="rr")
    assert (match.scores, match.winners) == ((2.5, 2.5), (0, 1))


def test_walls_and_waits_cost_a_solo_player_nothing():
    game = play_solo(read("T.S.E"), "uwllrrrr")
    assert (game.steps, game.waits, game.gap) == (6, 2, 0)
    with pytest.raises(BadInput, match="ran out"):
        play_solo(read("T.S.E"), "rr")


def recorded(**given):
    """The act's events until it ends or waits, and its outcome or error."""
    take, _ = take_for("collect", OPENING | {k: str(v) for k, v in given.items()})
    events, results = [], []
    try:
        for event in keeping(take.run, results):
            if take.inputs and take.inputs.waiting:
                break
            events += [event] * (event is not BUSY)
    except MazeError as error:
        results.append(error)
    for code, *values in events:
        names = KINDS[code].fields
        starred = names and names[-1][0] == "*"
        assert len(values) >= len(names) - 1 if starred else len(values) == len(names)
    return events, results


def name(event):
    return KINDS[event[0]].name


@pytest.mark.parametrize("variant", VARIANTS[1:])
@pytest.mark.parametrize("loops", [0, 0.1])
@pytest.mark.parametrize("treasures", [0, 1, 7, 9, 22])
@pytest.mark.parametrize("finish", ["exit", "anywhere"])
def test_each_variant_plays_to_a_last_sentence(variant, loops, treasures, finish):
    count = treasures or int(variant == "rivals")
    given = {"variant": variant, "loops": loops, "treasures": count, "finish": finish}
    events, [outcome] = recorded(**given, seat1="look-ahead", work=200)
    assert outcome.figures
    assert events[-1][0] in STEPS
    assert recorded(**given, seat1="look-ahead", work=200)[0] == events


def test_a_click_leaves_the_past_alone():
    events, _ = recorded(variant="doors")
    steps = [n for n, event in enumerate(events) if event[0] in STEPS]
    assert {KINDS[events[n][0]].fields[0] for n in steps} == {"time"}
    for n in [*steps[::17], steps[-1]]:
        clicked, _ = recorded(variant="doors", clicks=f"{events[n][1]}.{32 * 9 + 12}")
        assert clicked[: n + 1] == events[: n + 1]
        assert clicked != events


def test_people_are_told_their_keys_and_a_log_replays():
    assert name(recorded(variant="rivals")[0][-1]) == "match-keys"
    assert name(recorded(variant="rivals", seat2="person")[0][-1]) == "match-two-keys"
    assert name(recorded(variant="rivals", seat2="empty")[0][-1]) == "solo-begin"
    events, [outcome] = recorded(variant="rivals", keys="w" * 400)
    assert (name(events[-1]), outcome.figures["score-2"]) == ("match-won", 7)


def test_an_export_shows_the_variants_maze_and_does_not_wait_for_keys():
    def text(variant):
        return export(OPENING | {"variant": variant}, "collect", "text", True)["text"]

    assert "guard:" in text("guards")
    assert "route:" not in text("rivals")


def test_a_variant_is_not_replaced_by_a_students_strategy():
    assert recorded(variant="doors", strategy="mine") == recorded(variant="doors")


def test_walking_the_shortest_tour_alone_matches_the_planner():
    route = recorded(strategy="best")[1][0].result.route
    letters = {(0, 1): "r", (0, -1): "l", (1, 0): "d", (-1, 0): "u"}
    keys = "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(route))
    for detour, last in (("", "solo-matched"), ("rl", "solo-longer")):
        events, _ = recorded(variant="rivals", seat2="empty", keys=detour + keys)
        assert name(events[-1]) == last


@pytest.mark.parametrize(
    "given",
    [
        *(
            {"variant": "doors", "clicks": text}
            for text in ("x", "1.", "1.99999", "-1.5")
        ),
        {"variant": "doors", "clicks": "_".join(["1.34"] * 501)},
        {"variant": "rivals", "keys": "ux"},
        {"variant": "rivals", "keys": "u" * 40_001},
        {"variant": "rivals", "keys": "u", "seat2": "person"},
        {"variant": "rivals", "seat2": "person", "seat3": "person"},
        {"variant": "rivals", "seat1": "nearest", "seat2": "empty"},
        {"variant": "guards", "treasures": 201},
    ],
)
def test_bad_settings_are_refused(given):
    with pytest.raises(BadInput):
        recorded(**given)


@pytest.mark.parametrize(
    ("command", "key", "value", "said"),
    [
        ("hunt FILE --budget 4", "value", 5, "Value 5 of 6 in 3 steps"),
        ("quest richest FILE", "delay", 9, "delay 9: the least, proved"),
        ("quest doors FILE --swings 1:0,4 9:0,4", "time", 13, "(0, 4) shuts"),
        ("quest guards FILE", "time", 7, "Never caught"),
        ("quest rivals FILE --seats nearest nearest", "scores", [3, 3], "draw"),
        ("quest solo FILE --keys rlllrrrrr", "steps", 9, "the shortest is 7"),
    ],
)
def test_the_command(command, key, value, said, tmp_path, capsys):
    file = tmp_path / "maze.txt"
    file.write_text("T.ST.E\nvalues: 1 5")
    arguments = [str(file) if word == "FILE" else word for word in command.split()]
    assert main(arguments) == 0
    assert said in capsys.readouterr().out
    assert main([*arguments, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[key] == value
