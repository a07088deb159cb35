"""Estimates of the cost that remains, from how far off the goal is on each axis."""

import math
from collections.abc import Callable, Collection

from ..grid import Grid, Position, Tile
from ..moves import DIAGONAL, Cost

Distance = Callable[[int, int], Cost]
Estimate = Callable[[Tile], Cost]

FEW_GOALS = 8
SLANT = DIAGONAL - 1  # what a diagonal step costs beyond a straight one


def manhattan(down: int, across: int) -> Cost:
    return down + across


def euclidean(down: int, across: int) -> Cost:
    return math.sqrt(down * down + across * across)


def octile(down: int, across: int) -> Cost:
    return down + SLANT * across if down > across else across + SLANT * down


def chebyshev(down: int, across: int) -> Cost:
    return max(down, across)


def zero(down: int, across: int) -> Cost:
    return 0


HEURISTICS = {h.__name__: h for h in (manhattan, euclidean, octile, chebyshev, zero)}


def estimator(grid: Grid, distance: Distance, goals: Collection[Tile]) -> Estimate:
    """The distance to the nearest goal; with many, to the rectangle round them."""
    positions = [grid.position(goal) for goal in goals]
    if not 1 < len(goals) <= FEW_GOALS:
        return _to_rectangle(grid, distance, positions)
    estimates = [_to_rectangle(grid, distance, [goal]) for goal in positions]
    return lambda tile: min([estimate(tile) for estimate in estimates])


def _to_rectangle(grid: Grid, distance: Distance, goals: list[Position]) -> Estimate:
    rows, columns = zip(*goals, strict=True)
    down = _distances(min(rows), max(rows), grid.rows)
    across = _distances(min(columns), max(columns), grid.columns)
    stride = grid.stride
    if distance is manhattan:  # the usual case is spared a call for each tile
        return lambda tile: down[tile // stride] + across[tile % stride]
    return lambda tile: distance(down[tile // stride], across[tile % stride])


def _distances(low: int, high: int, size: int) -> list[int]:
    return [*range(low, 0, -1), *[0] * (high - low), *range(size - high)]
