"""Terrain in smooth patches: value noise, cut into costs."""

from collections.abc import Iterator
from itertools import compress, pairwise

from ..dice import Dice
from ..grid import FLOOR, WALL
from ..trace.events import BUSY, Run, event
from .lattice import Lattice

RAISE = event("terrain-raise", "cost count *tiles")

PATCH = 6  # tiles between one random height and the next
PLAIN, PEAK = 0.45, 0.8  # the heights where costs begin to rise, and stop


def lay_terrain(maze: Lattice, highest: int, dice: Dice) -> Run[None]:
    """Make the floor dearer where random hills are high."""
    costs, grid = maze.costs, maze.blank
    hills = heights(grid.rows, grid.columns, dice)
    for row, line in zip(range(grid.rows), hills, strict=False):
        for tile, height in enumerate(line, row * grid.stride):
            if height > PLAIN and costs[tile] != WALL:
                costs[tile] = _cost(height, highest)
        yield BUSY
    for cost in range(highest, FLOOR, -1):
        if tiles := _costing(costs, cost):
            yield RAISE, cost, len(tiles), *tiles


def heights(rows: int, columns: int, dice: Dice) -> Iterator[list[float]]:
    """Rows of heights from 0 to 1: random every few tiles, and blended in between."""
    shares = [step / PATCH for step in range(PATCH)]
    eased = [share * share * (3 - 2 * share) for share in shares]

    def ridge() -> list[float]:
        knots = [dice.random() for _ in range(columns // PATCH + 2)]
        return [a + (b - a) * e for a, b in pairwise(knots) for e in eased][:columns]

    for above, below in pairwise(ridge() for _ in range(rows // PATCH + 2)):
        for e in eased:
            yield [a + (b - a) * e for a, b in zip(above, below, strict=True)]


def _cost(height: float, highest: int) -> int:
    cost = 2 + int((height - PLAIN) / (PEAK - PLAIN) * (highest - 2))
    return cost if cost < highest else highest


def _costing(costs: bytearray, cost: int) -> list[int]:
    matches = costs.translate(bytes(value == cost for value in range(256)))
    return list(compress(range(len(costs)), matches))
