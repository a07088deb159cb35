"""Searches in Pyodide, side by side with `pathfinding` and PathFinding.js."""

import json
import math
import random
import subprocess
from pathlib import Path
from statistics import geometric_mean as mean

from harness import Row, limit_row, pyodide, ratio_row
from support import CORPUS

from mazehunt import load
from mazehunt.formats.scenarios import read_scenarios

MAPS = ["8room_000", "Berlin_0_512", "maze512-1-0", "maze512-32-0", "random512-10-0"]
QUERIES = 10


def sample(name):
    """A seeded query from each tenth of the map's scenarios, shortest to longest."""
    text = (CORPUS / "movingai" / f"{name}.map.scen").read_text()
    every = sorted((s.cost, s.start, s.goal) for s in read_scenarios(text))
    rng, part = random.Random(name), len(every) // QUERIES
    return [every[n * part + rng.randrange(part)][1:] for n in range(QUERIES)]


def javascript(name, queries, moves, costs):
    """PathFinding.js's fastest exact finder on this map, with and without its clone."""
    maze = load(CORPUS / "movingai" / f"{name}.map")
    matrix = [[int(not cost) for cost in maze.grid.row(r)] for r in range(maze.rows)]
    job = json.dumps({"matrix": matrix, "queries": queries, "moves": moves})
    script = Path(__file__).with_name("search_peer.cjs")
    printed = subprocess.check_output(["node", script], input=job, text=True)
    exact = [
        list(zip(*runs, strict=True))
        for runs in json.loads(printed).values()
        if all(
            math.isclose(run[2], cost) for run, cost in zip(runs, costs, strict=True)
        )
    ]
    return min(mean(runs[0]) for runs in exact), min(mean(runs[1]) for runs in exact)


def measure(python, name, moves):
    """The geometric mean time of each contestant on one map."""
    queries = sample(name)
    # Query by query, so that a busy spell slows every contestant alike. Each has a call
    # of its own, as each slice has on the page: V8 optimises the interpreter's loop
    # only for later calls.
    turn = "(*page.ours(maze, *q), page.our_astar(maze, *q), peer.astar(*q))"
    _warm_up, *runs = [
        python(f"q = {(*query, moves)}; {turn}") for query in (queries[5], *queries)
    ]
    cold, warm, costs, recorded, peer = zip(*runs, strict=True)
    cloning, searching = javascript(name, queries, moves, costs)
    return {
        "find_path": mean(cold),
        "find_path, prepared": mean(warm),
        "recorded A*": mean(recorded),
        "pathfinding": mean(peer),
        "PathFinding.js": cloning,
        "PathFinding.js, search only": searching,
    }


# Ours, theirs, and the least ratio on each map and over all maps.
CONTESTS = [
    ("recorded A*", "pathfinding", 2, 4),
    ("find_path", "pathfinding", 1, 15),
    ("find_path", "PathFinding.js", 1, 2),
]


def contest_rows(times, moves):
    overall = {who: mean(times[name][who] for name in MAPS) for who in times[MAPS[0]]}
    for ours, theirs, on_each, on_all in CONTESTS:
        what = f"{moves}-way {ours} against {theirs}"
        for name in MAPS:
            pair = times[name][ours], times[name][theirs]
            yield ratio_row(f"{what}, {name}", *pair, on_each)
        yield ratio_row(f"{what}, all maps", overall[ours], overall[theirs], on_all)
    ours, theirs = "find_path, prepared", "PathFinding.js, search only"
    row = ratio_row("", overall[ours], overall[theirs], 0)
    yield Row(f"{moves}-way {ours} against {theirs}, all maps", row.figure)


def editing_rows(python):
    for walls in (0, 0.25):
        python(f"maze = page.field(36, 64, {walls})")
        for algorithm in ("astar", "greedy", "bidirectional", "jps"):
            ms = python(f"page.edit(maze, algorithm={algorithm!r})")
            what = f"Search act, {algorithm}, 64×36 tiles, {walls:.0%} walls"
            yield limit_row(what, ms, 25)


def rows():
    times = {4: {}, 8: {}}
    for name in MAPS:
        with pyodide(packages=["pathfinding"]) as python:
            python("import mazehunt, search_in_page as page")
            python(f"maze = mazehunt.load('/corpus/movingai/{name}.map')")
            python("peer = page.Peer(maze)")
            for moves, by_map in times.items():
                by_map[name] = measure(python, name, moves)
    for moves, by_map in times.items():
        yield from contest_rows(by_map, moves)
    with pyodide() as python:
        python("import search_in_page as page")
        yield from editing_rows(python)
        crossed = python("page.longest_row()").values()
        what = "Searches that cross a row of 20,000 tiles in Pyodide"
        yield Row(what, str(sum(crossed)), str(len(crossed)), all(crossed))
