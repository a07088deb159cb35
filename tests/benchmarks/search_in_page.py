"""The half of the search benchmark that runs inside Pyodide. Times are in ms."""

import gc
import random
from dataclasses import replace
from time import perf_counter

import mazehunt
from mazehunt import moves as movement
from mazehunt.acts import search as act
from mazehunt.catalogue.options.search import OPTIONS
from mazehunt.moves import Moves
from mazehunt.search import SEARCHES
from mazehunt.search.best_first import astar
from mazehunt.search.query import Query
from mazehunt.search.signposts import corner_signs
from mazehunt.trace.recorder import Recorder

REPEATS = 2


def timed(work, repeats=REPEATS):
    """The best time of a few runs, and the result."""
    times = []
    for _ in range(repeats):
        begun = perf_counter()
        result = work()
        times.append(1000 * (perf_counter() - begun))
    return min(times), result


def recorded(run):
    recorder = Recorder(run)
    while not recorder.results:
        recorder.advance(0.016)
        recorder.take()
    return recorder.results[0]


def unprepared(maze):
    """The same maze, with nothing about it cached."""
    movement._steps.cache_clear()
    corner_signs.cache_clear()
    costs = bytes(bytearray(maze.grid.costs))
    return replace(maze, grid=replace(maze.grid, costs=costs))


def ours(maze, start, goal, moves):
    """Default find_path with all preparation, the same once prepared, and its cost."""
    settings = {"start": tuple(start), "goal": tuple(goal), "moves": moves}
    fresh = [unprepared(maze) for _ in range(REPEATS)]

    def cold():
        corner_signs.cache_clear()
        return mazehunt.find_path(fresh.pop(), **settings)

    with_preparation, path = timed(cold)
    prepared, _ = timed(lambda: mazehunt.find_path(path.maze, **settings))
    return with_preparation, prepared, path.cost


def our_astar(maze, start, goal, moves):
    """A* with every push and expansion recorded."""
    query = Query.of(maze, Moves(maze.grid, moves), tuple(start), tuple(goal))
    query.moves.steps  # noqa: B018 (the peer's grid is built beforehand too)
    return timed(lambda: recorded(astar(query)))[0]


class Peer:
    """PyPI's `pathfinding`. Freeing one of its grids would kill the interpreter."""

    alive = []  # noqa: RUF012

    def __init__(self, maze):
        from pathfinding.core.grid import Grid

        self.grid = Grid(matrix=[list(maze.grid.row(r)) for r in range(maze.rows)])
        self.alive.append(self.grid)
        gc.freeze()

    def astar(self, start, goal, moves):
        """Its search alone: the grid is cleaned off the clock."""
        from pathfinding.core.diagonal_movement import DiagonalMovement as Rule
        from pathfinding.finder.a_star import AStarFinder

        rule = Rule.never if moves == 4 else Rule.only_when_no_obstacle
        finder, grid = AStarFinder(diagonal_movement=rule), self.grid
        ends = grid.node(*start[::-1]), grid.node(*goal[::-1])
        times = []
        for _ in range(REPEATS):
            grid.cleanup()
            grid.dirty = False
            times.append(timed(lambda: finder.find_path(*ends, grid), 1)[0])
        return min(times)


def edit(maze, **changes):
    """One whole Search act, as the page runs it after each edit."""
    settings = {option.name: option.default for option in OPTIONS} | changes
    return timed(lambda: recorded(act.take(settings, unprepared(maze)).run), 5)[0]


def longest_row():
    """Which searches cross one open row of 20,000 tiles in 19,999 steps."""
    row = mazehunt.read(f"S{'.' * 19_998}E")
    return {
        name: mazehunt.find_path(row, algorithm=name).steps == 19_999
        for name in SEARCHES
    }


def field(rows, columns, walls):
    """Scattered walls, and a barrier before the exit that makes A* look everywhere."""
    rng = random.Random(1)
    tiles = [["#."[rng.random() >= walls] for _ in range(columns)] for _ in range(rows)]
    for row in tiles:
        row[0], row[-2:] = ".", "#."
    tiles[0] = ["."] * columns
    tiles[-1][0], tiles[-1][-1] = "S", "E"
    return mazehunt.read("\n".join(map("".join, tiles)))
