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

DeadEnd = tuple[Tile, Tile, Passage]  # its tip, its junction, and the way between

SETTLED = event("corridors-settled", "*tiles")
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


def reduced(hunt: Hunt, passages: list[Passage]) -> Run[Reduction]:
    """The hunt on the loops among these passages."""
    ends = dead_ends(passages, hunt.start)
    gone = {number for _, _, number in ends}
    loops = [passage for n, passage in enumerate(passages) if n not in gone]
    required = {hunt.start, *hunt.treasures}
    if len(hunt.ends) == 1:
        required.update(hunt.ends)
    network = Network(loops, required, {hunt.start}, finish_prices(hunt))
    reduction = Reduction(hunt.start, not hunt.moves.diagonal, network, {}, {})
    yield from fold(reduction, [(a, b, passages[n]) for a, b, n in ends])
    _settle_finish(reduction)
    return reduction


def fold(rest: Reduction, ends: list[DeadEnd]) -> Run[None]:
    """Fold each dead end into its junction.

    One that holds treasure is walked there and back,
    so its junction must be visited. To finish in it
    saves the way back.
    """
    for batch in batches(ends):
        before, tips = rest.fixed, []
        inside: list[Tile] = []
        for tip, junction, passage in batch:
            if _folded_in(rest, tip, junction, passage):
                tips.append(tip)
                inside += tip, *passage.tiles[1:-1]
            else:
                yield ASIDE, tip, *passage.tiles[1:-1]
        if tips:
            yield SETTLED, *tips
            cost = rest.fixed - before
            facts = len(tips), cost, rest.fixed, junction
            yield FOLD, *facts, *inside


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
