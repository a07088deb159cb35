"""Join regions until one is left. Its cheapest way is the shortest tour."""

from .network import Network, Times
from .order import Order, good_order
from .pacing import Work
from .ways import Join, Region, TooManyWays, Way, anchor_region, passage_region

PART_EFFORT = 2e6
MAX_WAYS = 600_000  # in all tables together, at about 100 bytes each


class Sweep:
    """The regions of one network, made one join at a time."""

    def __init__(self, network: Network, order: Order) -> None:
        self.network, self.order = network, order
        leaves = [passage_region(p, network.required) for p in network.passages]
        leaves += [anchor_region(tile, network) for tile in order.anchors]
        self.regions = dict(enumerate(leaves))
        self.duties = sum(leaf.duties for leaf in leaves)
        self.ways = 0

    def join_of(self, number: int, left: Region | None = None) -> Join:
        a, b = self.order.parts[number]
        gates = self.order.gates[number]
        return Join(left or self.regions[a], self.regions[b], gates, self.duties)

    def join(self, number: int) -> Work[Join | None]:
        """Make a region from its two parts. None if the tables grow too large."""
        join = self.join_of(number)
        try:
            region = yield from join.region(self.network.finishes)
        except TooManyWays:
            return None
        self.regions[number] = region
        self.ways += len(region.ways)
        return join if self.ways < MAX_WAYS else None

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


def shortest(network: Network) -> Work[Times | None]:
    """The shortest tour of a small part, with nothing shown. None if it is too wide."""
    order = yield from good_order(network, PART_EFFORT)
    if order is None:
        return None
    sweep = Sweep(network, order)
    for number in order.joins():
        if not (yield from sweep.join(number)):
            return None
    return sweep.best()
