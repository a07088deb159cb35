"""Shrink a maze to its loops: all that leaves a tour any choice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from math import inf
from typing import TypeVar

from ...grid import Grid, Tile
from ...moves import Cost
from ...routes import Route
from ...trace.events import BUSY, Run, event
from ..hunt import Hunt
from .network import Network, Passage, Times, euler_walk, exits_of

T = TypeVar("T")

WITHER = event("corridors-wither", "count size *tiles")
FOLD = event("corridors-fold", "count cost total junction *tiles")
ASIDE = event("corridors-aside", "*tiles")

STEPS = 40  # a phase with more to do than this does several things a step
STOP = 16  # added to a stop's degree, so that it is no dead end and no mere corridor
SQUARE = 20  # tiles a side

_IS_JUNCTION = bytes(value % STOP > 2 for value in range(256))
_FLOOR_MASK = bytes([0] + [255] * 255)
_IS_ONE = bytes(value == 1 for value in range(256))


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """The items in at most `STEPS` equal parts."""
    size = len(items) // STEPS + 1
    return (items[first : first + size] for first in range(0, len(items), size))


def is_open_ground(grid: Grid, degree: bytearray) -> bool:
    """Whether some square of the grid is so full of junctions that no sweep fits."""
    if grid.is_lattice:
        return False
    junctions, stride = degree.translate(_IS_JUNCTION), grid.stride
    for top in range(0, grid.rows - SQUARE + 1, SQUARE // 2):
        for left in range(0, grid.columns - SQUARE + 1, SQUARE // 2):
            corner = grid.tile((top, left))
            rows = range(corner, corner + SQUARE * stride, stride)
            if sum(junctions.count(1, at, at + SQUARE) for at in rows) > SQUARE**2 / 2:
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


def finish_prices(hunt: Hunt) -> dict[Tile, Cost]:
    """Where the tour may end, and what that adds to the passages' two-way costs."""
    costs = hunt.moves.grid.costs
    ends = hunt.ends or (hunt.start, *hunt.treasures)
    return {end: (costs[end] - costs[hunt.start]) / 2 for end in ends}


@dataclass
class Reduction:
    """A hunt as the `network` of its loops, and the dead ends folded into it.

    `folded` holds the dead ends that have to be walked, and `fixed` their cost there
    and back. `onwards` leads from a tile towards the best finish folded into it.
    """

    start: Tile
    network: Network
    folded: dict[Tile, Passage]
    onwards: dict[Tile, tuple[Tile, Passage]]
    fixed: Cost = 0

    def last_leg(self, times: Times) -> dict[Tile, Passage]:
        """The dead ends that lead to the finish, which are walked only once."""
        network, start = self.network, {self.start}
        (tile,) = network.loose_ends(times) or network.odd - start or start
        leg = {}
        while tile in self.onwards:
            tile, passage = self.onwards[tile]
            leg[tile] = passage
        return leg

    def cost(self, times: Times) -> Cost:
        return self.fixed + self.network.cost(times)

    def route(self, times: Times) -> Route:
        leg = self.last_leg(times)
        walked = [p for tip, p in self.folded.items() if tip not in leg] * 2
        for passage, count in zip(self.network.passages, times, strict=True):
            walked += [passage] * count
        return euler_walk(self.start, [*leg.values(), *walked])


def fold(hunt: Hunt, passages: list[Passage]) -> Run[Reduction]:
    """Fold each dead end that is left into its junction.

    One that holds treasure is walked there and back, so its junction must be visited.
    To finish in it saves the way back.
    """
    required, prices = {hunt.start, *hunt.treasures}, finish_prices(hunt)
    if len(hunt.ends) == 1:
        required.update(hunt.ends)
    branches = dead_ends(passages, hunt.start)
    gone = {number for _, _, number in branches}
    loops = [passage for n, passage in enumerate(passages) if n not in gone]
    network = Network(loops, required, {hunt.start}, prices)
    reduction = Reduction(hunt.start, network, {}, {})
    for batch in batches(branches):
        before, count, tiles = reduction.fixed, 0, []
        for tip, junction, number in batch:
            passage = passages[number]
            if _folded_in(reduction, tip, junction, passage):
                count += 1
                tiles += passage.tiles[1:-1]
                tiles.append(tip)
                last = junction
            else:
                yield ASIDE, tip, *passage.tiles[1:-1]
        if count:
            total = reduction.fixed
            yield FOLD, count, total - before, total, last, *tiles
    _settle_finish(reduction)
    return reduction


def dead_ends(passages: list[Passage], start: Tile) -> list[tuple[Tile, Tile, int]]:
    """Each dead end's tip, junction and passage number, from the tips inwards."""
    exits = exits_of(passages)
    degree = {tile: len(ways) for tile, ways in exits.items()}
    branches = []
    for tip in exits:
        while degree[tip] == 1 and tip != start:
            degree[tip] = 0
            junction, number = next(way for way in exits[tip] if degree[way[0]])
            branches.append((tip, junction, number))
            degree[junction] -= 1
            tip = junction
    return branches


def _folded_in(
    reduction: Reduction, tip: Tile, junction: Tile, passage: Passage
) -> bool:
    """Hand the tip's duties to the junction; whether the tour must go to the tip."""
    required, prices = reduction.network.required, reduction.network.finishes
    if needed := tip in required:
        required.remove(tip)
        required.add(junction)
        reduction.folded[tip] = passage
        reduction.fixed += 2 * passage.cost
    price = prices.pop(tip, inf) + (-passage.cost if needed else passage.cost)
    if price < prices.get(junction, inf):
        prices[junction] = price
        reduction.onwards[junction] = tip, passage
    return needed


def _settle_finish(reduction: Reduction) -> None:
    """Forget finishes out of reach. If one is left, it is simply an odd tile."""
    network = reduction.network
    reached = {reduction.start, *network.exits}
    network.finishes = {t: p for t, p in network.finishes.items() if t in reached}
    if len(network.finishes) == 1:
        finish, price = network.finishes.popitem()
        reduction.fixed += price
        network.odd ^= {finish}
        network.required.add(finish)
