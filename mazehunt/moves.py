"""Which steps are legal from each tile, and how long they are."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from .errors import one_of
from .grid import Grid, Tile

Cost = float
Step = tuple[int, Cost]  # what the step adds to a tile, and its length

# √2, rounded up to 30 binary places. Sums of it are exact, so equal routes tie and
# no search needs a tolerance. `routes.route_cost` reports costs with the true √2.
DIAGONAL = math.ceil(math.sqrt(2) * 2**30) / 2**30

STRAIGHTS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # right, down, left, up
DIAGONALS = ((1, 1), (1, -1), (-1, -1), (-1, 1))

# How many of the two tiles beside a diagonal step must be open.
CORNERS = {"never": 2, "one": 1, "squeeze": 0}

_IS_OPEN = bytes([0] + [1] * 255)


@dataclass(frozen=True)
class Moves:
    """The rules of movement on one grid."""

    grid: Grid
    directions: int = 4
    corners: str = "never"

    def __post_init__(self) -> None:
        one_of((4, 8), self.directions, "moves")
        one_of(CORNERS, self.corners, "corners")

    @cached_property
    def diagonal(self) -> bool:
        """Whether diagonal steps can occur. A lattice's posts block every one."""
        return self.directions == 8 and not (self.corners == "never" and self.has_posts)

    @cached_property
    def has_posts(self) -> bool:
        """Whether every other tile of every other row is a wall, as in a lattice."""
        grid = self.grid
        return min(grid.rows, grid.columns) >= 3 and any(
            not any(
                grid.row(row)[left::2].strip(b"\0") for row in range(top, grid.rows, 2)
            )
            for top in (0, 1)
            for left in (0, 1)
        )

    @property
    def steps(self) -> list[tuple[Step, ...]]:
        """`steps[tile]` is the legal steps from a floor tile, clockwise from right."""
        return _steps(self.grid, self.diagonal, self.corners)

    def allows(self, here: Tile, there: Tile) -> bool:
        """Whether one legal step leads from here to there."""
        row, column = self.grid.position(here)
        to_row, to_column = self.grid.position(there)
        down, right = to_row - row, to_column - column
        costs = self.grid.costs
        if max(abs(down), abs(right)) != 1 or not costs[there]:
            return False
        if not (down and right):
            return True
        open_sides = bool(costs[here + right]) + bool(costs[there - right])
        return self.directions == 8 and open_sides >= CORNERS[self.corners]


@lru_cache(maxsize=2)
def _steps(grid: Grid, diagonal: bool, corners: str) -> list[tuple[Step, ...]]:
    """Work out every tile's steps at once, with the grid as one big integer."""
    floor = int.from_bytes(grid.costs.translate(_IS_OPEN), "little")

    def open_at(offset: int) -> int:
        return floor >> 8 * offset if offset > 0 else floor << -8 * offset

    ways = 0  # a byte a tile, a bit a direction
    choices: list[tuple[Step, ...]] = [()]
    for bit, (down, right) in enumerate(STRAIGHTS + DIAGONALS * diagonal):
        offset = down * grid.stride + right
        legal = open_at(offset)
        if down and right and CORNERS[corners]:
            beside, below = open_at(right), open_at(offset - right)
            legal &= beside & below if CORNERS[corners] == 2 else beside | below
        ways |= legal << bit
        step = offset, DIAGONAL if down and right else 1
        choices += [(*choice, step) for choice in choices]
    return [choices[way] for way in ways.to_bytes(len(grid.costs), "little")]
