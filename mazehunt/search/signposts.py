"""Signposts: a byte for each tile that says which jumps from it are worth making.

They are worked out for all tiles at once. A set of tiles is one big integer with a bit
for each, so a shift moves every tile by a step and `&` compares them all.
"""

from collections.abc import Collection
from functools import cache, lru_cache

from ..grid import WALL, Grid, Tile

# Each straight step has two bits. END: a jump that way ends here, at a goal or just
# past the end of a wall. AHEAD: a jump that way would come to such an end. So that
# slides stop in time, walls and goals have AHEAD too, and with diagonals so does a tile
# that faces a wall.
END = 1, 2, 4, 8
AHEAD = 16, 32, 64, 128

SPARSE = 0.01  # the share of walls below which jumps are long
GLANCE = 128  # tiles


def straight_steps(grid: Grid) -> tuple[int, ...]:
    """Right, down, left and up, in the order of the bits."""
    return 1, grid.stride, -1, -grid.stride


def signposts(grid: Grid, diagonal: bool, goals: Collection[Tile]) -> bytearray:
    """The signposts to the corners and goals of a grid with no terrain."""
    signs = bytearray(corner_signs(grid, diagonal))
    for goal in goals:
        signs[goal] = 255
    for step, ahead in zip(straight_steps(grid), AHEAD, strict=True):
        for tile in goals:
            while not signs[tile := tile - step] & ahead:
                signs[tile] |= ahead
    return signs


@lru_cache(maxsize=2)
def is_sparse(grid: Grid) -> bool:
    """Whether `unsigned_steps` is quicker than stepping from tile to tile."""
    tiles = grid.rows * grid.columns
    return len(grid.costs) - grid.costs.count(WALL) > (1 - SPARSE) * tiles


def unsigned_steps(signs: bytearray, tile: Tile, step: int, bits: int) -> int:
    """How many steps from the tile lead to a sign with any of these bits."""
    hops, table = 0, _having(bits)
    while (near := tile + hops * step) >= 0:  # a tile below 0 is the wall above the top
        beyond = near + GLANCE * step
        seen = signs[near : beyond if beyond >= 0 else None : step].translate(table)
        if (found := seen.find(1)) >= 0:
            return hops + found
        hops += len(seen)
    return hops


@cache
def _having(bits: int) -> bytes:
    return bytes(bool(sign & bits) for sign in range(256))


@lru_cache(maxsize=2)
def corner_signs(grid: Grid, diagonal: bool) -> bytearray:
    """The part of the signposts that serves every query on the grid."""
    size = len(grid.costs)
    floor = sum(int.from_bytes(grid.costs[n::8], "little") << n for n in range(8))
    walls = floor ^ ((1 << size) - 1)
    ends, aheads = [], []
    for step in straight_steps(grid):
        corners, side = 0, grid.stride if abs(step) == 1 else 1
        if diagonal or abs(step) == 1:
            opening = floor & _at(walls, -step)
            corners = floor & (_at(opening, side) | _at(opening, -side))
        facing = floor ^ (floor & _at(floor, step)) if diagonal else 0
        ends.append(corners)
        aheads.append(_leading_to(corners, floor, step) | facing | walls)
    return _as_bytes(ends + aheads, size)


def _at(tiles: int, step: int) -> int:
    """The tiles from which this step lands in the set."""
    return tiles >> step if step > 0 else tiles << -step


def _leading_to(targets: int, floor: int, step: int) -> int:
    """The tiles from which a run of these steps over floor reaches a target."""
    found = _at(targets, step) & floor
    while floor and found:  # each round looks twice as far
        found |= floor & _at(found, step)
        floor &= _at(floor, step)
        step *= 2
    return found


def _as_bytes(sets: list[int], size: int) -> bytearray:
    """A byte for each tile, whose bit n says whether the tile is in `sets[n]`.

    The eight sets' first bytes are an 8×8 square of bits, and so on. Swapping blocks
    of 4, 2 and 1 transposes all those squares, which leaves every eighth tile in each.
    """
    length = size // 8 + 1
    for block, pattern in ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55")):
        mask = int.from_bytes(pattern * length)
        for low in (n for n in range(8) if not n & block):
            differ = ((sets[low] >> block) ^ sets[low + block]) & mask
            sets[low] ^= differ << block
            sets[low + block] ^= differ
    signs = bytearray(8 * length)
    for n, tiles in enumerate(sets):
        signs[n::8] = tiles.to_bytes(length, "little")
    del signs[size:]
    return signs
