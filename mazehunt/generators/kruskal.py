"""Kruskal's algorithm, with chance in place of weights."""

from array import array
from itertools import count

from ..dice import Dice
from ..grid import FLOOR, Tile
from ..trace.events import Run, event
from .chance import pop_any
from .lattice import Lattice
from .sets import Sets

BEGIN = event("kruskal-begin", "sets walls")
GROW = event("kruskal-grow", "set gone size sets *tiles")
MERGE = event("kruskal-merge", "door room other set gone")
KEEP = event("kruskal-keep", "door room other set")


def kruskal(maze: Lattice, dice: Dice) -> Run[None]:
    """Open walls at random, unless that makes a loop."""
    walls, left = maze.inner_walls(), maze.rows * maze.columns
    yield BEGIN, left, len(walls)
    sets = _a_set_each(maze)
    while left > 1:
        wall = pop_any(dice, walls)
        a, b = maze.sides(wall)
        if sets.number[a] == sets.number[b]:
            yield KEEP, wall, a, b, sets.number[a]
        else:
            maze.costs[wall] = FLOOR
            kept, gone, moved = sets.merge(a, b)
            size, left = sets.size[kept], left - 1
            tiles = _with_doors(maze, moved)
            yield GROW, kept, gone, size, left, *tiles
            yield MERGE, wall, a, b, kept, gone


def _a_set_each(maze: Lattice) -> Sets:
    """Sets 1, 2, 3... in reading order."""
    number = array("i", [0]) * len(maze.costs)
    for first, row in zip(count(1, maze.columns), maze.room_rows):
        names = range(first, first + maze.columns)
        number[row.start : row.stop : 2] = array("i", names)
    sizes = array("i", [1]) * (maze.rows * maze.columns + 1)
    return Sets(number, array("i", range(len(number))), sizes)


def _with_doors(maze: Lattice, rooms: list[Tile]) -> list[Tile]:
    """The rooms and the doors between them, so that a set is drawn in one piece."""
    costs, down = maze.costs, maze.stride
    tiles = rooms.copy()
    for room in rooms:
        if costs[room + 1]:
            tiles.append(room + 1)
        if costs[room + down]:
            tiles.append(room + down)
    return tiles
