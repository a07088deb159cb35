"""Kruskal's algorithm, with chance in place of weights."""

from itertools import count

from ..dice import Dice
from ..grid import Tile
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
    walls = maze.inner_walls()
    yield BEGIN, len(maze.rooms), len(walls)
    sets = Sets(dict(zip(maze.rooms, count(1))))
    while len(sets.members) > 1:
        wall = pop_any(dice, walls)
        a, b = maze.sides(wall)
        one, other = sets.number[a], sets.number[b]
        if one == other:
            yield KEEP, wall, a, b, one
        else:
            maze.join(a, b)
            kept, gone, moved = sets.merge(one, other)
            size, left = len(sets.members[kept]), len(sets.members)
            yield GROW, kept, gone, size, left, *_with_doors(maze, moved)
            yield MERGE, wall, a, b, kept, gone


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
