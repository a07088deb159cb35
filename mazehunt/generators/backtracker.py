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
    unvisited = maze.unvisited()
    unvisited[stack[0]] = 0
    ways_on = maze.ways(unvisited)
    yield BEGIN, stack[0]
    while stack:
        here = stack[-1]
        if options := ways_on(here):
            room = here + dice.choice(options)
            unvisited[room] = 0
            stack.append(room)
            door = maze.join(here, room)
            yield CARVE, room, door, len(options)
        else:
            yield RETREAT, stack.pop()
