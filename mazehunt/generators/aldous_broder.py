"""The Aldous-Broder algorithm: as fair as Wilson's, simpler, and far slower."""

import math

from ..dice import Dice
from ..trace.events import Run, event
from .chance import rolls
from .lattice import Lattice

BEGIN = event("aldous-broder-begin", "room left steps")
CARVE = event("aldous-broder-carve", "room door left steps")
WANDER = event("aldous-broder-wander", "room source left")


def aldous_broder(maze: Lattice, dice: Dice) -> Run[None]:
    """Walk at random; carve on entering a new room."""
    here = dice.choice(maze.rooms)
    visited = {here}
    unvisited = set(maze.rooms) - visited
    yield BEGIN, here, len(unvisited), 0
    ways, steps = rolls(dice, maze.steps), 0
    while unvisited:
        room = here + next(ways)
        if room in visited:
            yield WANDER, room, here, len(unvisited)
        elif room in unvisited:
            unvisited.remove(room)
            visited.add(room)
            door = maze.join(here, room)
            yield CARVE, room, door, len(unvisited), steps + 1
        else:
            continue  # the outer wall
        here, steps = room, steps + 1


def expected_steps(rows: int, columns: int) -> float:
    """About how far the walk goes: n log² n in a square, n² in a corridor."""
    short, long = sorted([rows, columns])
    return rows * columns * (0.55 * math.log(rows * columns) ** 2 + 1.4 * long / short)
