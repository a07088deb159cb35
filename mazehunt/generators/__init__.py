"""Maze generators."""

import random

from ..dice import Dice
from ..errors import one_of, within
from ..grid import FLOOR, MAX_TILES
from ..maze import MAX_TREASURES, Maze
from ..trace.events import Run, drain
from .backtracker import backtracker
from .furnishing import open_loops, place_marks
from .lattice import Lattice

GENERATORS = {"backtracker": backtracker}
MAX_SEED = 2**53 - 1


def generate(
    rows: int = 10,
    columns: int = 10,
    *,
    seed: int | None = None,
    algorithm: str = "backtracker",
    loops: float = 0,
    treasures: int | None = None,
) -> Maze:
    """A maze of rows × columns rooms. The same seed always gives the same maze.

    >>> generate(2, 3, seed=1, treasures=1).rows
    5
    """
    seed = fresh_seed() if seed is None else seed
    return drain(generation(rows, columns, seed, algorithm, loops, treasures))


def fresh_seed() -> int:
    """A seed that nobody chose, short enough to type again."""
    return random.randrange(10**9)


def generation(
    rows: int,
    columns: int,
    seed: int,
    algorithm: str,
    loops: float,
    treasures: int | None,
) -> Run[Maze]:
    """Carve the rooms, open the loops and place the marks."""
    within(1, MAX_TILES, rows, "rows")
    within(1, MAX_TILES, columns, "columns")
    within(0, MAX_SEED, seed, "seed")
    within(0.0, 1.0, loops, "loops")
    treasures = min(5, rows * columns // 10) if treasures is None else treasures
    within(0, MAX_TREASURES, treasures, "treasures")
    carve = GENERATORS[one_of(GENERATORS, algorithm, "algorithm")]
    lattice, dice = Lattice(rows, columns), Dice(seed)
    yield from carve(lattice, dice)
    lattice.costs[lattice.rooms[0]] = FLOOR  # a lone room has no door to be opened by
    yield from open_loops(lattice, loops, dice)
    return (yield from place_marks(lattice.grid(), treasures, dice))
