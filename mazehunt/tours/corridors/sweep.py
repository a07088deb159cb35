"""Join regions until one is left. Its cheapest way is the shortest tour."""

from ...trace.allowance import Allowance
from ...trace.events import BUSY, Run
from .network import Network, Times
from .order import Order
from .ways import Join, Region, TooManyWays, Way, anchor_region, passage_region

MAX_WAYS = 600_000  # in all tables together, at about 100 bytes each
BETWEEN_CHECKS = 4000  # pairs of ways


class Sweep:
    """The regions of one network, made one join at a time."""

    def __init__(self, network: Network, order: Order, allowance: Allowance) -> None:
        self.network, self.order, self.allowance = network, order, allowance
        leaves = [passage_region(p, network.required) for p in network.passages]
        leaves += [anchor_region(tile, network) for tile in order.anchors]
        self.regions = dict(enumerate(leaves))
        self.duties = sum(leaf.duties for leaf in leaves)
        self.ways = self.work = 0

    def join_of(self, number: int, left: Region | None = None) -> Join:
        a, b = self.order.parts[number]
        gates = self.order.gates[number]
        return Join(left or self.regions[a], self.regions[b], gates, self.duties)

    def join(self, number: int) -> Run[Join | None]:
        """Make a region from its two parts. None if time or memory runs out."""
        join = self.join_of(number)
        working = join.region(self.network.finishes)
        self.work += 50
        try:
            while self.ways < MAX_WAYS:
                self.work += next(working)
                if self.work > BETWEEN_CHECKS:
                    self.work = 0
                    yield BUSY
                    if self.allowance.spent():
                        break
        except StopIteration as done:
            self.regions[number] = done.value
            self.ways += len(done.value.ways)
            return join
        except TooManyWays:
            pass
        return None

    def times(self, number: int, way: Way) -> Times:
        """How often one of a region's ways walks each passage."""
        parts, times = self.order.parts, [0] * len(self.network.passages)
        stack = list(zip(parts[number], way[3:], strict=True))
        while stack:
            part, chosen = stack.pop()
            if part in parts:
                stack += zip(
                    parts[part], self.regions[part].ways[chosen][3:], strict=True
                )
            elif part < len(times):
                times[part] = chosen
        return times

    def best(self) -> Times:
        whole = len(self.order.gates) - 1
        return self.times(whole, self.regions[whole].ways[0])


def shortest(network: Network, order: Order, allowance: Allowance) -> Run[Times | None]:
    """The shortest tour, with nothing shown. None if time or memory runs out."""
    sweep = Sweep(network, order, allowance)
    for number in order.joins():
        if not (yield from sweep.join(number)):
            return None
    return sweep.best()
