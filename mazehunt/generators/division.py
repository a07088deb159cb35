"""Recursive division: the one generator that builds walls."""

from math import floor

from ..dice import Dice
from ..grid import FLOOR, Tile
from ..trace.events import Run, event
from .lattice import Lattice

BEGIN = event("division-begin", "rows columns")
DIVIDE = event("division-divide", "first last length gap waiting *wall")

# Its first and last room; then, for each of two sides, the length in rooms and the
# step from one tile to the next.
Chamber = tuple[Tile, Tile, int, int, int, int]


def division(maze: Lattice, dice: Dice) -> Run[None]:
    """Split a chamber by a wall with one gap; repeat."""
    yield BEGIN, maze.rows, maze.columns
    costs, random = maze.costs, dice.random
    stack, bricks = _whole(maze), _bricks(maze)
    while stack:
        first, last, long, over, short, by = stack.pop()
        if long < short or (long == short and random() < 0.5):
            long, short = short, long
            over, by = by, over
        cut = 1 + floor(random() * (long - 1)) if long > 2 else 1
        begin = first + (2 * cut - 1) * over
        end = begin + 2 * (short - 1) * by
        if (rest := long - cut) > 1:
            stack.append((begin + over, last, rest, over, short, by))
        if cut > 1:
            stack.append((first, end - over, cut, over, short, by))
        costs[begin : end + 1 : by] = bricks[short]
        gap = begin + 2 * floor(random() * short) * by
        costs[gap] = FLOOR
        wall = range(begin, end + 1, by)
        yield DIVIDE, first, last, short, gap, len(stack), *wall


def _whole(maze: Lattice) -> list[Chamber]:
    """The whole maze as one chamber, unless it is a mere corridor."""
    first, last = maze.room_rows[0][0], maze.room_rows[-1][-1]
    whole = first, last, maze.rows, maze.stride, maze.columns, 1
    return [whole] if min(maze.rows, maze.columns) > 1 else []


def _bricks(maze: Lattice) -> dict[int, bytearray]:
    """The tiles of a wall, by its length in rooms."""
    longest = min(maze.rows, maze.columns)
    return {rooms: bytearray(2 * rooms - 1) for rooms in range(2, longest + 1)}
