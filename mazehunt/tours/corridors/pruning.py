"""Take away the tiles that no shortest tour needs; trace passages in the rest."""

from collections.abc import Iterator, Sequence
from itertools import combinations, compress, product
from math import inf
from typing import TypeVar

from ...grid import Grid, Tile
from ...moves import DIAGONALS, STRAIGHTS, Moves
from ...trace.events import BUSY, Run, event
from ..hunt import Hunt
from .network import Passage

T = TypeVar("T")

WITHER = event("corridors-wither", "count size *tiles")
TRIM = event("corridors-trim", "size *tiles")
ASIDE = event("corridors-aside", "*tiles")

STEPS = 40  # a phase with more to do than this does several things a step
STOP = 16  # added to a stop's degree, so that it is no dead end and no mere corridor
SQUARE = 30  # tiles a side
CROWDED = 0.55  # rooms and corridors stay below this share of junctions

_IS_JUNCTION = bytes(value % STOP > 2 for value in range(256))
_FLOOR_MASK = bytes([0] + [255] * 255)
_IS_ONE = bytes(value == 1 for value in range(256))


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """The items in at most `STEPS` equal parts."""
    size = len(items) // STEPS + 1
    return (items[first : first + size] for first in range(0, len(items), size))


def is_open_ground(grid: Grid, degree: bytearray) -> bool:
    """Whether some square of the grid is so full of junctions that no sweep fits."""
    side = min(SQUARE, grid.rows, grid.columns)
    if grid.is_lattice or side < SQUARE / 2:
        return False
    junctions, stride = degree.translate(_IS_JUNCTION), grid.stride
    tops = range(0, grid.rows - side + 1, side // 2)
    lefts = range(0, grid.columns - side + 1, side // 2)
    for corner in map(grid.tile, product(tops, lefts)):
        rows = range(corner, corner + side * stride, stride)
        if sum(junctions.count(1, at, at + side) for at in rows) > CROWDED * side**2:
            return True
    return False


def degrees(hunt: Hunt) -> bytearray:
    """How many moves lead from each tile: 0 for a wall, and `STOP` more at a stop."""
    costs = hunt.moves.grid.costs
    counts = int.from_bytes(bytes(map(len, hunt.moves.steps)))
    floor = int.from_bytes(costs.translate(_FLOOR_MASK))
    degree = bytearray((counts & floor).to_bytes(len(costs)))
    for stop in (hunt.start, *hunt.treasures, *hunt.ends):
        degree[stop] |= STOP
    return degree


def wither(hunt: Hunt, degree: bytearray) -> Run[None]:
    """Drop every dead end with nothing in it."""
    steps = hunt.moves.steps
    for tips in batches(dead_end_tips(degree)):
        gone = []
        for tile in tips:
            while degree[tile] == 1:
                degree[tile] = 0
                gone.append(tile)
                for step, _ in steps[tile]:
                    if degree[tile + step]:
                        tile += step
                        break
                degree[tile] -= 1
        if gone:
            yield WITHER, len(tips), len(gone), *gone
        yield BUSY


def dead_end_tips(degree: bytearray) -> list[Tile]:
    return list(compress(range(len(degree)), degree.translate(_IS_ONE)))


def trim(moves: Moves, degree: bytearray) -> Run[None]:
    """Drop every tile that has an equally short way round it.

    Those are the corners of rooms, and bends that a diagonal step can cut.
    """
    grid, steps = moves.grid, moves.steps
    if grid.has_terrain or (grid.is_lattice and not moves.diagonal):
        return
    ring = [down * grid.stride + right for down, right in STRAIGHTS + DIAGONALS]
    costs, known = grid.costs, dict[bytes, bool]()
    for batch in batches(list(compress(range(len(degree)), degree))):
        gone, queue = [], list(batch)
        for count, tile in enumerate(queue, 1):
            if 0 < degree[tile] < STOP:
                view = bytes([2 if degree[tile + s] else costs[tile + s] for s in ring])
                if view not in known:
                    around = [tile + s for s in ring if degree[tile + s]]
                    known[view] = _can_be_bypassed(tile, around, moves)
                if known[view]:
                    degree[tile] = 0
                    gone.append(tile)
                    for step, _ in steps[tile]:
                        if degree[tile + step]:
                            degree[tile + step] -= 1
                            queue.append(tile + step)
            if count % 2048 == 0:
                yield BUSY
        if gone:
            yield TRIM, len(gone), *gone


def _can_be_bypassed(tile: Tile, around: list[Tile], moves: Moves) -> bool:
    """Whether the tiles around this one are as near to each other without it."""
    steps = moves.steps
    far = {(a, a + step): length for a in around for step, length in steps[a]}
    for via, a, b in product(around, repeat=3):
        if (a, via) in far and (via, b) in far:
            far[a, b] = min(far.get((a, b), inf), far[a, via] + far[via, b])
    beside = [a for a in around if (a, tile) in far]
    return all(
        far.get((a, b), inf) <= far[a, tile] + far[b, tile]
        for a, b in combinations(beside, 2)
    )


def passages_of(hunt: Hunt, degree: bytearray) -> Run[list[Passage]]:
    """The passages between the junctions and stops that the start can reach.

    A passage costs the same both ways: each move pays the mean of its two tiles.
    """
    steps, costs = hunt.moves.steps, hunt.moves.grid.costs
    passages, queue = [], [hunt.start]
    for count, origin in enumerate(queue, 1):
        if not degree[origin]:
            continue
        for step, length in steps[origin]:
            behind, tile = origin, origin + step
            if not degree[tile]:
                continue
            tiles, cost = [origin, tile], length * costs[tile]
            while degree[tile] == 2:
                degree[tile] = 0
                for step, length in steps[tile]:
                    if degree[ahead := tile + step] and ahead != behind:
                        cost += length * costs[ahead]
                        break
                behind, tile = tile, ahead
                tiles.append(tile)
            if tile != origin:
                cost += (costs[origin] - costs[tile]) / 2
                passages.append(Passage(origin, tile, cost, tiles))
                queue.append(tile)
            else:
                yield ASIDE, *tiles[1:-1]
        degree[origin] = 0
        if count % 256 == 0:
            yield BUSY
    return passages
