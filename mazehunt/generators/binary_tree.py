"""The binary tree: one coin for each room, and no memory at all."""

from ..dice import Dice
from ..grid import FLOOR
from ..trace.events import Run, event
from .lattice import Lattice

BEGIN = event("binary-tree-begin", "room")
TOP = event("binary-tree-top", "room door")
SIDE = event("binary-tree-side", "room door")
UP = event("binary-tree-up", "room door")
LEFT = event("binary-tree-left", "room door")


def binary_tree(maze: Lattice, dice: Dice) -> Run[None]:
    """Every room opens either up or to the left."""
    costs, up, random = maze.costs, -maze.stride, dice.random
    top, *others = maze.room_rows
    maze.open_rooms()
    yield BEGIN, top[0]
    for room in top[1:]:
        costs[door := room - 1] = FLOOR
        yield TOP, room, door
    for row in others:
        costs[door := row[0] + up] = FLOOR
        yield SIDE, row[0], door
        for room in row[1:]:
            if random() < 0.5:
                costs[door := room + up] = FLOOR
                yield UP, room, door
            else:
                costs[door := room - 1] = FLOOR
                yield LEFT, room, door
