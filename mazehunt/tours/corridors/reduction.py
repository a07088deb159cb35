"""Fold the dead ends away. The loops are all that leaves a tour any choice."""

from dataclasses import dataclass
from math import inf

from ...grid import Tile
from ...moves import Cost
from ...routes import Route
from ...trace.events import Run, event
from ..hunt import Hunt
from .network import Network, Passage, Times, dead_ends, euler_walk
from .pruning import ASIDE, batches

FOLD = event("corridors-fold", "count cost total junction *tiles")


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
    whole: bool  # whether every tour costs a whole number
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
    reduction = Reduction(hunt.start, not hunt.moves.diagonal, network, {}, {})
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
