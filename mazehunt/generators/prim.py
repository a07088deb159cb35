"""Prim's algorithm, with chance in place of weights."""

from ..dice import Dice
from ..grid import FLOOR
from ..trace.events import Run, event
from .chance import pop_any
from .lattice import Lattice

BEGIN = event("prim-begin", "room")
REACH = event("prim-reach", "room source")
JOIN = event("prim-join", "room door source options")


def prim(maze: Lattice, dice: Dice) -> Run[None]:
    """Grow one blob by a random room of its frontier."""
    frontier = [dice.choice(maze.rooms)]
    unreached = maze.unvisited()
    unreached[frontier[0]] = 0
    ways_on = maze.ways(unreached)
    ways_in = maze.ways(maze.costs)
    while options := len(frontier):
        room = pop_any(dice, frontier)
        for step in ways_on(room):
            unreached[room + step] = 0
            frontier.append(room + step)
            yield REACH, room + step, room
        if inwards := ways_in(room):
            source = room + dice.choice(inwards)
            door = maze.join(source, room)
            yield JOIN, room, door, source, options
        else:  # the very first room
            maze.costs[room] = FLOOR
            yield BEGIN, room
