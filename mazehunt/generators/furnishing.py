"""What follows the carving: loops, then the start, the exit and the treasures."""

from itertools import compress

from ..dice import Dice
from ..errors import BadInput
from ..grid import FLOOR, Grid, Tile
from ..maze import Maze
from ..trace.events import Run, event
from .lattice import Lattice

LOOP = event("open-loop", "door number count")
PLACE = event("place-marks", "start exit treasures")


def open_loops(maze: Lattice, fraction: float, dice: Dice) -> Run[None]:
    """Open a fraction of the inner walls that are left."""
    if fraction:
        walls = inner_walls(maze)
        doors = dice.sample(walls, round(fraction * len(walls)))
        for number, door in enumerate(doors, 1):
            maze.costs[door] = FLOOR
            yield LOOP, door, number, len(doors)


def inner_walls(maze: Lattice) -> list[Tile]:
    costs, forwards = maze.costs, maze.steps[:2]
    return [
        room + step // 2
        for room in maze.rooms
        for step in forwards
        if costs[room + step] and not costs[room + step // 2]
    ]


def place_marks(grid: Grid, treasures: int, dice: Dice) -> Run[Maze]:
    """Start on the first floor tile, leave by the last, and scatter the treasures."""
    floor = list(compress(range(len(grid.costs)), grid.costs))
    start, free, end = floor[0], floor[1:-1], floor[-1]
    if treasures > len(free):
        raise BadInput("treasures-do-not-fit", count=treasures, free=len(free))
    spots = tuple(map(grid.position, sorted(dice.sample(free, treasures))))
    maze = Maze(grid, grid.position(start), (grid.position(end),), spots)
    yield PLACE, start, end, treasures
    return maze
