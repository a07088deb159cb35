"""The sidewinder: runs along a row, each with one way up."""

from math import floor

from ..dice import Dice
from ..grid import FLOOR
from ..trace.events import Run, event
from .lattice import Lattice

BEGIN = event("sidewinder-begin", "first room *tiles")
EXTEND = event("sidewinder-extend", "first room door")
CLOSE = event("sidewinder-close", "first room door rooms")


def sidewinder(maze: Lattice, dice: Dice) -> Run[None]:
    """Run to the right, then open one of the run upwards."""
    costs, up, random = maze.costs, -maze.stride, dice.random
    top, *others = maze.room_rows
    corridor = range(top[0], top[-1] + 1)
    maze.open(corridor)
    yield BEGIN, top[0], top[-1], *corridor
    for row in others:
        maze.open(row)
        first, last = row[0], row[-1]
        for room in row:
            if room != last and random() < 0.5:
                costs[room + 1] = FLOOR
                yield EXTEND, first, room, room + 1
            else:
                rooms = (room - first) // 2 + 1
                door = first + 2 * floor(random() * rooms) + up
                costs[door] = FLOOR
                yield CLOSE, first, room, door, rooms
                first = room + 2
