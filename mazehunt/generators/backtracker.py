"""The recursive backtracker, with its stack in plain sight."""

from ..dice import Dice
from ..trace.events import Run, event
from .lattice import Lattice

BEGIN = event("backtracker-begin", "room")
CARVE = event("backtracker-carve", "room door options")
RETREAT = event("backtracker-retreat", "room")


def backtracker(maze: Lattice, dice: Dice) -> Run[None]:
    """Carve onwards at random; back up when stuck."""
    stack = [dice.choice(maze.rooms)]
    unvisited = set(maze.rooms) - {stack[0]}
    yield BEGIN, stack[0]
    while stack:
        here = stack[-1]
        options = [here + s for s in maze.steps if here + s in unvisited]
        if options:
            room = dice.choice(options)
            unvisited.remove(room)
            stack.append(room)
            yield CARVE, room, maze.join(here, room), len(options)
        else:
            yield RETREAT, stack.pop()
