"""What follows the carving: loops, then the start, the exit and the treasures."""

from collections.abc import Iterator
from itertools import compress

from ..dice import Dice
from ..errors import BadInput
from ..grid import FLOOR, WALL, Grid, Tile
from ..maze import Maze
from ..trace.events import Run, event
from .chance import ranks
from .lattice import Lattice

LOOP = event("open-loop", "door number count")
PLACE = event("place-marks", "start exit treasures")

_BLOCK = 512


def open_loops(maze: Lattice, fraction: float, dice: Dice) -> Run[None]:
    """Open a fraction of the inner walls that are left."""
    walls = closed_walls(maze)
    doors = dice.sample(walls, round(fraction * len(walls)))
    for number, door in enumerate(doors, 1):
        maze.costs[door] = FLOOR
        yield LOOP, door, number, len(doors)


def closed_walls(maze: Lattice) -> list[Tile]:
    costs, forwards = maze.costs, maze.steps[:2]
    return [
        room + step // 2
        for room in maze.rooms
        for step in forwards
        if costs[room + step] and not costs[room + step // 2]
    ]


def place_marks(grid: Grid, count: int, values: int, dice: Dice) -> Run[Maze]:
    """Start first, exit last, and treasures in between."""
    costs = grid.costs
    start = len(costs) - len(costs.lstrip(b"\0"))
    end = len(costs.rstrip(b"\0")) - 1
    free = max(0, len(costs) - costs.count(WALL) - 2)
    if count > free:
        raise BadInput("treasures-do-not-fit", count=count, free=free)
    chosen = sorted(ranks(dice, free, count))
    tiles = _floor_tiles(costs, start + 1, chosen)
    first, last, *spots = map(grid.position, [start, end, *tiles])
    worth = tuple(1 + dice.below(values) for _ in spots)
    yield PLACE, start, end, count
    return Maze(grid, first, (last,), tuple(spots), worth)


def _floor_tiles(costs: bytes, first: Tile, ascending: list[int]) -> Iterator[Tile]:
    """The floor tiles with these ranks, counted from `first`, a block at a time."""
    passed = ahead = 0
    end, block = first, []
    for rank in ascending:
        if rank >= passed + ahead:
            while rank >= passed + ahead:
                first, end, passed = end, end + _BLOCK, passed + ahead
                ahead = min(end, len(costs)) - first - costs.count(WALL, first, end)
            block = list(compress(range(first, end), costs[first:end]))
        yield block[rank - passed]
