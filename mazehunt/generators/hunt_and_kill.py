"""Hunt-and-kill: the backtracker's walk, with a scan in place of the stack."""

from ..dice import Dice
from ..trace.events import Run, event
from .lattice import Lattice

BEGIN = event("hunt-and-kill-begin", "room")
HUNT = event("hunt-and-kill-hunt", "room door first")
CARVE = event("hunt-and-kill-carve", "room door options")
STUCK = event("hunt-and-kill-stuck", "room origin rooms")


def hunt_and_kill(maze: Lattice, dice: Dice) -> Run[None]:
    """Walk until stuck, then scan for a fresh room."""
    unvisited = maze.unvisited()
    ways_on = maze.ways(unvisited)
    ways_in = maze.ways(maze.costs)
    for origin in maze.rooms:  # the hunt never looks back
        if not unvisited[origin]:
            continue
        unvisited[origin] = 0
        if inwards := ways_in(origin):
            source = origin + dice.choice(inwards)
            door = maze.join(source, origin)
            first = origin - origin % maze.stride + 1
            yield HUNT, origin, door, first
        else:  # the very first room
            yield BEGIN, origin
        here, rooms = origin, 1
        while options := ways_on(here):
            room = here + dice.choice(options)
            unvisited[room] = 0
            door = maze.join(here, room)
            yield CARVE, room, door, len(options)
            here, rooms = room, rooms + 1
        yield STUCK, here, origin, rooms
