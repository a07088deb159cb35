"""When doors open and shut."""

from math import inf
from typing import NamedTuple

from ...dice import Dice
from ...grid import Grid, Tile
from ...routes import Route
from ...tours.distances import START, measure
from ...tours.hunt import Hunt
from ...trace.events import BUSY, Run, unseen
from ..common import short_order

DOORS, MAX_DOORS = 12, 500
AHEAD = 16  # steps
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


def seeded_schedule(hunt: Hunt, doors: int, seed: int) -> Run[list[Change]]:
    """Doors swing at a steady beat, and each swings back a few doors later.

    Of every three, one shuts across the tour a little ahead of where an unhindered
    hunter would be, one shuts anywhere, and one opens in a wall beside that stretch.
    """
    costs, dice, sites = hunt.moves.grid.costs, Dice(seed), doorways(hunt)
    route = yield from unhindered(hunt)
    unused = set(sites)
    passages = [tile for tile in sites if costs[tile]]
    down = hunt.moves.grid.stride
    beat = max(1, len(route) // (2 * max(doors, DOORS)))
    changes: list[Change] = []
    for number in range(doors):
        time = (2 * number + 1) * beat
        stretch = route[time + 1 : time + AHEAD]
        ahead = [tile for tile in stretch if tile in unused]
        sides = [t + step for t in stretch for step in (1, down, -1, -down)]
        walls = [tile for tile in sides if tile in unused and not costs[tile]]
        pool = (ahead, passages, walls)[number % 3] or sites
        if pool and (tile := dice.choice(pool)) in unused:
            unused.remove(tile)
            back, opens = time + (2 * DOORS_AT_ONCE - 1) * beat, not costs[tile]
            changes += Change(time, tile, opens), Change(back, tile, not opens)
        yield BUSY
    return sorted(changes)


def unhindered(hunt: Hunt) -> Run[Route]:
    """The tour if no door swings, or nothing if there is none."""
    distances = yield from unseen(measure(hunt))
    if max(distances.table[START]) == inf:
        return []
    return (yield from distances.route((yield from short_order(distances.table))))
