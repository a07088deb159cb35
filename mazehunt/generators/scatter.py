"""An open field with scattered obstacles."""

from ..dice import Dice
from ..grid import WALL
from ..trace.events import Run, event
from .lattice import Lattice
from .tunnels import connect

BEGIN = event("scatter-begin", "density")
ROW = event("scatter-row", "row count total density *tiles")

MAX_DENSITY = 0.5


def scatter(field: Lattice, dice: Dice, density: float) -> Run[None]:
    """Block each tile by chance, sparing two corners."""
    yield BEGIN, density
    grid, random, total = field.blank, dice.random, 0
    spared = 0, grid.tile((grid.rows - 1, grid.columns - 1))
    for row in range(grid.rows):
        first = row * grid.stride
        line = range(first, first + grid.columns)
        hit = [tile for tile in line if random() < density]
        hit = [tile for tile in hit if tile not in spared]
        for tile in hit:
            field.costs[tile] = WALL
        total += len(hit)
        yield ROW, row, len(hit), total, density, *hit
    yield from connect(field)
