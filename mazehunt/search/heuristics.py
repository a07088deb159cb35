"""Estimates of the cost that remains, from how far off the goal is on each axis."""

import math
from collections.abc import Callable, Sequence

from ..grid import Grid, Tile
from ..moves import DIAGONAL, Cost

Estimate = Callable[[Tile], Cost]


def manhattan(down: int, across: int) -> Cost:
    return down + across


def euclidean(down: int, across: int) -> Cost:
    return math.sqrt(down * down + across * across)


def octile(down: int, across: int) -> Cost:
    return max(down, across) + (DIAGONAL - 1) * min(down, across)


def chebyshev(down: int, across: int) -> Cost:
    return max(down, across)


def zero(down: int, across: int) -> Cost:
    return 0


HEURISTICS = {h.__name__: h for h in (manhattan, euclidean, octile, chebyshev, zero)}


def estimator(grid: Grid, goals: Sequence[Tile], heuristic: str) -> Estimate:
    """The heuristic to the nearest point of the rectangle round the goals."""
    distance, stride = HEURISTICS[heuristic], grid.stride
    rows, columns = zip(*map(grid.position, goals), strict=True)
    down = _distances(min(rows), max(rows), grid.rows)
    across = _distances(min(columns), max(columns), grid.columns)
    return lambda tile: distance(down[tile // stride], across[tile % stride])


def _distances(low: int, high: int, size: int) -> list[int]:
    return [*range(low, 0, -1), *[0] * (high - low), *range(size - high)]
