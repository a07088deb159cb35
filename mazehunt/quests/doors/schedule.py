"""When doors open and shut."""

from typing import NamedTuple

from ...dice import Dice
from ...grid import WALL, Grid, Tile
from ...tours.hunt import Hunt

MAX_DOORS = 500
MAX_TIME = 1_000_000
DOORS_AT_ONCE = 4  # how many are out of their usual state at a time


class Change(NamedTuple):
    """Before the step that ends at `time`, a door opens, shuts or (None) swings."""

    time: int
    tile: Tile
    opens: bool | None = None


def may_swing(grid: Grid, tile: Tile) -> bool:
    """Whether a tile can be a door. A lattice keeps its posts and its outer wall."""
    row, column = grid.position(tile)
    if not grid.is_lattice:
        return 0 <= row < grid.rows and column < grid.columns
    inner = 0 < row < grid.rows - 1 and 0 < column < grid.columns - 1
    return inner and bool(row % 2 or column % 2)


def doorways(hunt: Hunt) -> list[Tile]:
    """The unmarked tiles that lie between two floor tiles, other than rooms."""
    grid, marks = hunt.moves.grid, {hunt.start, *hunt.treasures, *hunt.ends}
    costs, down = grid.costs, grid.stride
    return [
        tile
        for tile in range(grid.rows * down)
        if (costs[tile - 1] and costs[tile + 1])
        or (costs[tile - down] and costs[tile + down])
        if tile not in marks and may_swing(grid, tile)
        if not grid.is_lattice or sum(grid.position(tile)) % 2
    ]


def seeded_schedule(hunt: Hunt, doors: int, seed: int) -> list[Change]:
    """Doors swing at a steady beat, and each swings back a few doors later.

    Two in three are passages that shut, and the third a wall that opens.
    """
    costs, dice, sites = hunt.moves.grid.costs, Dice(seed), doorways(hunt)
    passages, walls = (
        dice.sample(pool, min(doors, len(pool)))
        for pool in (
            [tile for tile in sites if costs[tile]],
            [tile for tile in sites if not costs[tile]],
        )
    )
    beat = max(1, (len(costs) - costs.count(WALL)) // 75)
    changes: list[Change] = []
    for number in range(min(doors, len(sites))):
        opens = bool(walls) and (number % 3 == 2 or not passages)
        tile, time = (walls if opens else passages).pop(), (2 * number + 1) * beat
        back = time + (2 * DOORS_AT_ONCE - 1) * beat
        changes += Change(time, tile, opens), Change(back, tile, not opens)
    return sorted(changes)
