"""Stepping by line."""

import json
import sys
from itertools import pairwise

import pytest

import mazehunt
from mazehunt.acts.settings import ACTS
from mazehunt.catalogue.export import sources, yield_sites
from mazehunt.catalogue.options.quests import VARIANTS
from mazehunt.formats.links import pack_maze
from mazehunt.page.takes import take_for
from mazehunt.trace.events import BUSY, KINDS
from mazehunt.trace.lines import LINE, LINES_END, MAX_LINES

SOURCES, SITES = sources(), dict(yield_sites())
SMALL = {"rows": "4", "columns": "5", "loops": "0.2", "treasures": "4"}
ALGORITHMS = [
    (act, module.OPTIONS[0].name, choice)
    for act, module in ACTS.items()
    for choice in module.OPTIONS[0].choices
] + [("collect", "variant", variant) for variant in VARIANTS]
BOTS = {"seat1": "planner", "seat2": "look-ahead", "seat3": "nearest"}


def stepped(act, settings):
    take = take_for(act, {**settings, "lines": "on"})[0]
    return [each for each in take.run if each is not BUSY], take.strings


def own_steps(source, maze="S.E"):
    """Each line with its variables, and the names of the events in between."""
    maze = pack_maze(mazehunt.read(maze))
    settings = {"algorithm": "mine", "source": source, "maze": maze}
    events, strings = stepped("search", settings)
    return [
        (e[2], {name: rest for name, *rest in json.loads(strings[e[4]])})
        if e[0] == LINE
        else (KINDS[e[0]].name, {})
        for e in events
    ]


@pytest.mark.parametrize(("act", "option", "choice"), ALGORITHMS)
def test_lines_change_nothing_and_exist_in_the_code_pane(act, option, choice):
    settings = {**SMALL, **BOTS, option: choice}
    plain = [each for each in take_for(act, settings)[0].run if each is not BUSY]
    events, strings = stepped(act, settings)
    assert [each for each in events if each[0] != LINE] == plain
    lines = {each[1:] for each in events if each[0] == LINE}
    assert lines and sys.gettrace() is None
    for file, line, function, variables in lines:
        text = SOURCES[strings[file]]
        assert (
            text.split("\n")[line - 1].strip() and f"def {strings[function]}(" in text
        )
        assert all(len(row[1]) <= 100 for row in json.loads(strings[variables]))


@pytest.mark.parametrize(
    ("variant", "names"),
    [
        ("tour", "dry end stops tile tiles wave"),
        ("doors", "changes door goals here old path frontier schedule there touched"),
        ("guards", "near route tile way"),
        ("rivals", "here starts there tile tiles"),
    ],
)
def test_a_hunts_tiles_are_shown_as_positions_and_its_stops_are_not(variant, names):
    settings = {**SMALL, **BOTS, "variant": variant}
    events, strings = stepped("collect", settings)
    rows = [row for e in events if e[0] == LINE for row in json.loads(strings[e[4]])]
    placed = {name for name, _, tiles in rows if tiles}
    assert placed >= set(names.split())
    assert placed.isdisjoint(["goal", "stop", "order", "first"])
    assert ("goals" in placed) == (variant == "doors")  # the guards' goals are stops


def test_each_event_of_astar_follows_its_own_line_with_its_own_values():
    events, strings = stepped("search", SMALL)
    seen = 0
    for before, (kind, tile, *_) in pairwise(events):
        if KINDS[kind].name in ("expand", "push"):
            seen += 1
            assert (strings[before[1]], before[2]) == SITES[kind]
            name = "tile" if KINDS[kind].name == "expand" else "near"
            row = [name, str(divmod(tile, 12)), [tile]]
            assert row in json.loads(strings[before[4]])
    assert seen > 20


def test_the_verdicts_hidden_search_is_not_stepped():
    events, strings = stepped("search", {**SMALL, "algorithm": "backtracking"})
    files = {strings[each[1]] for each in events if each[0] == LINE}
    assert files == {"search/backtracking.py"}


def test_own_lines_and_events_come_in_the_order_that_they_ran():
    source = """def search(maze, start, goal):
    "Doc."
    route = [start]
    while route[-1] != goal:
        ahead = [
            near for near in maze.neighbours(route[-1])
            if near not in route
        ]
        print(ahead)
        route += ahead
    return route
"""
    steps = own_steps(source)
    # Which lines of a comprehension begin it depends on the version of Python.
    order = [step for step, _ in steps if step not in (5, 6)]
    turn = [4, "own-offer", "own-expand", 9, "own-print", 10]
    assert order[:-2] == ["own-search-begin", 1, 3, *turn, *turn, 4, 11]
    assert [shown["route"] for step, shown in steps if step == 4] == [
        ["[(0, 0)]", [0]],
        ["[(0, 0), (0, 1)]", [0, 1]],
        ["[(0, 0), (0, 1), (0, 2)]", [0, 1, 2]],
    ]


def test_variables_are_short_and_never_stale():
    source = """import queue
class Node:
    def __repr__(self): raise SystemExit
def search(maze, start, goal):
    node, table, heap = Node(), [[0]], queue.PriorityQueue()
    big, huge, text, far = list(range(10**6)), 9**9999, "é" * 10**6, (5, -1)
    node.at = goal
    table[0][0] = 1
    heap.put((2, goal))
    big[-1] = 7
    table.append(table)
    return None
"""
    shown = dict(own_steps(source))[12]
    assert shown["node"] == ["Node(at=(0, 2))", [2]]
    assert shown["table"][0].startswith("[[1], [[1], ")
    assert shown["heap"] == ["[(2, (0, 2))]", [2]]
    assert shown["big"] == ["len 1000000: [0, 1, 2, …, 7]", []]
    assert shown["far"] == ["(5, -1)", []]
    assert "maze" not in shown and max(len(text) for text, _ in shown.values()) == 100


def test_past_the_cap_the_run_goes_on_without_lines():
    events, _ = stepped(
        "search", {"rows": "70", "columns": "70", "loops": "0.1", "algorithm": "bfs"}
    )
    kinds = [each[0] for each in events]
    assert kinds.count(LINE) == MAX_LINES >= 100_000 and kinds.count(LINES_END) == 1
    assert LINE not in kinds[kinds.index(LINES_END) :]
    assert KINDS[kinds[-1]].name == "verdict-shortest"
