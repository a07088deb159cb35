"""Generators against mazelib, their growth, their start on the page, and editing."""

import random
from importlib import import_module
from time import process_time

from harness import limit_row, pyodide, ratio_row

from mazehunt import generate
from mazehunt.generators import GENERATORS

# mazelib's class, rooms a side, runs, and the ratio to reach. Its Eller overflows.
PEERS = {
    "backtracker": ("BacktrackingGenerator", 250, 5, 20),
    "prim": ("Prims", 100, 5, 5),
    "kruskal": ("Kruskal", 100, 1, 5),
    "wilson": ("Wilsons", 100, 15, 5),
    "aldous-broder": ("AldousBroder", 100, 9, 5),
    "hunt-and-kill": ("HuntAndKill", 100, 5, 5),
    "growing-tree": ("GrowingTree", 100, 3, 5),
    "binary-tree": ("BinaryTree", 100, 50, 5),
    "sidewinder": ("Sidewinder", 100, 50, 2),
    "division": ("Division", 100, 50, 2),
}
LINEAR = [name for name, generator in GENERATORS.items() if not generator.walk]

IN_PAGE = """
from time import perf_counter
from timing import best_ms
from mazehunt import editing, generate
from mazehunt.acts.generate import take
from mazehunt.acts.settings import checked
from mazehunt.trace.recorder import Recorder

def first_events_ms(name):
    began = perf_counter()
    size = {"rows": "500", "columns": "500", "generator": name}
    recorder = Recorder(take(checked(size)).run)
    while not recorder.take():
        recorder.advance(0.02)
    return (perf_counter() - began) * 1000

def edits_ms(rooms, treasures):
    maze = generate(rooms, rooms, seed=1, algorithm="binary-tree", treasures=treasures)
    free = next((1, c) for c in range(2, rooms) if (1, c) not in maze.treasures)
    return max(
        best_ms(lambda: editing.stroke(maze, (3, 3), (40, 60), 0)),
        best_ms(lambda: editing.move_mark(maze, maze.treasures[-1], free)),
    )
"""


def cpu_ms(work, *arguments, **options):
    began = process_time()
    work(*arguments, **options)
    return (process_time() - began) * 1000


def peer_rows():
    """Mean times, taken in turns so that both sides meet the same noise."""
    import numpy

    for name, (peer_name, side, runs, target) in PEERS.items():
        peer = getattr(import_module(f"mazelib.generate.{peer_name}"), peer_name)
        ours = theirs = 0
        for seed in range(runs):
            random.seed(seed)
            numpy.random.seed(seed)
            ours += cpu_ms(generate, side, side, seed=seed, algorithm=name) / runs
            theirs += cpu_ms(peer(side, side).generate) / runs
        what = f"Generate {name}, {side}×{side} rooms, against mazelib (CPython)"
        yield ratio_row(what, ours, theirs, target)


def growth_row():
    def least_ms(name, side):
        return min(cpu_ms(generate, side, side, seed=s, algorithm=name) for s in (1, 2))

    growth = {name: least_ms(name, 500) / least_ms(name, 158) for name in LINEAR}
    worst = max(growth, key=growth.get)
    what = f"Time for 10× the rooms, up to 500×500 (worst: {worst})"
    return limit_row(what, growth[worst], 15, "×")


def page_rows():
    with pyodide() as python:
        python(IN_PAGE)
        names = [name for name in GENERATORS if name != "aldous-broder"]
        waits = {name: python(f"first_events_ms({name!r})") for name in names}
        worst = max(waits, key=waits.get)
        what = f"First events at 500×500 rooms (Pyodide; worst: {worst})"
        yield limit_row(what, waits[worst], 1000)
        what = "One stroke or drag, 2001×2001 tiles, 10,000 treasures (Pyodide)"
        yield limit_row(what, python("edits_ms(1000, 10_000)"), 50)


def rows():
    yield from peer_rows()
    yield growth_row()
    yield from page_rows()
