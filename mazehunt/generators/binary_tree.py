"""The binary tree: one coin for each room, and no memory at all."""

from ..dice import Dice
from ..grid import FLOOR
from ..trace.events import Run, event
from .chance import rolls
from .lattice import Lattice

BEGIN = event("binary-tree-begin", "room")
EDGE = event("binary-tree-edge", "room door")
UP = event("binary-tree-up", "room door")
LEFT = event("binary-tree-left", "room door")


def binary_tree(maze: Lattice, dice: Dice) -> Run[None]:
    """Every room opens either up or to the left."""
    costs, up = maze.costs, -maze.stride
    coins = rolls(dice, (True, False))
    top = maze.room_rows[0]
    yield BEGIN, top[0]
    for row in maze.room_rows:
        maze.open(row)
        for room in row[1:] if row is top else row[:1]:
            door = room - 1 if row is top else room + up
            costs[door] = FLOOR
            yield EDGE, room, door
        for room in () if row is top else row[1:]:
            if next(coins):
                costs[door := room + up] = FLOOR
                yield UP, room, door
            else:
                costs[door := room - 1] = FLOOR
                yield LEFT, room, door
