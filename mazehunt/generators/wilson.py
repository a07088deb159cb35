"""Wilson's algorithm: every possible maze is equally likely."""

import math
from collections.abc import Iterator
from itertools import pairwise

from ..dice import Dice
from ..grid import FLOOR, Tile
from ..trace.events import Run, event
from .chance import rolls
from .lattice import Lattice

BEGIN = event("wilson-begin", "room")
SET_OUT = event("wilson-set-out", "room")
WALK = event("wilson-walk", "room")
ERASE = event("wilson-erase", "room rooms *loop")
CARVE = event("wilson-carve", "room rooms *tiles")


def wilson(maze: Lattice, dice: Dice) -> Run[None]:
    """Add one loop-erased random walk after another."""
    # Any root is fair. Walks find the middle soonest.
    root = maze.room_rows[maze.rows // 2][maze.columns // 2]
    maze.costs[root] = FLOOR
    yield BEGIN, root
    steps, rooms = rolls(dice, maze.steps), set(maze.rooms)
    for room in maze.rooms:
        if not maze.costs[room]:
            yield SET_OUT, room
            walk = yield from wander(maze, room, rooms, steps)
            tiles = [room]
            for here, there in pairwise(walk):
                tiles += maze.join(here, there), there
            yield CARVE, walk[-1], len(walk) - 1, *tiles


def wander(
    maze: Lattice,
    here: Tile,
    rooms: set[Tile],
    steps: Iterator[int],
) -> Run[list[Tile]]:
    """Walk at random to the maze, erasing every loop."""
    walk, place = [here], {here: 0}
    for step in steps:
        room = here + step
        if room in place:
            loop = walk[place[room] + 1 :]
            for _ in loop:
                del place[walk.pop()]
            yield ERASE, room, len(loop), room, *loop, room
        elif room in rooms:
            place[room] = len(walk)
            walk.append(room)
            if maze.costs[room]:
                break
            yield WALK, room
        else:
            continue  # the outer wall
        here = room
    return walk


def expected_steps(rows: int, columns: int) -> float:
    """About how far the walks go in all: n log n in a square, n² in a corridor."""
    short, long = sorted([rows, columns])
    return rows * columns * (1.3 * math.log(short) + 0.55 * long / short + 0.5)
