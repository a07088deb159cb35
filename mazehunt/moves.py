"""Which steps are legal from each tile, and how long they are."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from .errors import one_of
from .grid import LEVEL, Grid, Position, Tile

Cost = float
Step = tuple[int, Cost]  # what the step adds to a tile, and its length

# √2, rounded up to 30 binary places. Sums of it are exact, so equal routes tie and
# no search needs a tolerance. `routes.route_cost` reports costs with the true √2.
DIAGONAL = math.ceil(math.sqrt(2) * 2**30) / 2**30

STRAIGHTS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # right, down, left, up
DIAGONALS = ((1, 1), (1, -1), (-1, -1), (-1, 1))

# How many of the two tiles beside a diagonal step must be open.
CORNERS = {"never": 2, "one": 1, "squeeze": 0}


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
        return self.directions == 8 and not (self.corners == "never" and self.posts)

    @cached_property
    def posts(self) -> Position | None:
        """The first post, if every other tile of every other row is a wall."""
        grid, walls = self.grid, bytes(self.grid.columns)
        if min(grid.rows, grid.columns) < 3:
            return None
        for top, left in product((0, 1), repeat=2):
            rows = (grid.row(row)[left::2] for row in range(top, grid.rows, 2))
            if all(map(walls.startswith, rows)):
                return top, left
        return None

    def is_room(self, tile: Tile) -> bool:
        """Whether the tile is in line with no post."""
        row, column = self.grid.position(tile)
        return self.posts == (1 - row % 2, 1 - column % 2)

    @property
    def steps(self) -> list[tuple[Step, ...]]:
        """`steps[tile]` is the legal steps from a floor tile, clockwise from right."""
        return _steps(self.grid, self.diagonal, self.corners)

    def allows(self, here: Tile, there: Tile) -> bool:
        """Whether one legal step leads from here to there."""
        costs, stride, step = self.grid.costs, self.grid.stride, there - here
        if abs(step) in (1, stride):
            return bool(costs[there])
        right = step - stride if step > 0 else step + stride
        if self.directions == 4 or abs(right) != 1 or not costs[there]:
            return False
        open_sides = (costs[here + right] > 0) + (costs[there - right] > 0)
        return open_sides >= CORNERS[self.corners]


@lru_cache(maxsize=2)
def _steps(grid: Grid, diagonal: bool, corners: str) -> list[tuple[Step, ...]]:
    """Work out every tile's steps at once, with the grid as one big integer."""
    floor = int.from_bytes(grid.costs.translate(LEVEL), "little")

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
