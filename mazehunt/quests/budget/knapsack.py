"""A time limit on a maze without loops, exactly: a knapsack over the tree.

A tour goes down and back up every corridor that it uses, except that it never climbs
back from where it ends. So each corridor is either paid for, or skipped with all that
lies below it.
"""

from functools import partial
from itertools import accumulate

from ...tours.distances import START, Order
from ...tours.hunt import Hunt
from ...trace.events import BUSY, Run, event
from ..common import Worth
from .offers import Menu, Offer, unbeaten
from .tree import Node

MAX_CELLS = 30_000_000  # nodes × total value: about 100 MB at most
STEPS_SHOWN = 80

TREE_CORRIDOR = event("budget-corridor", "*tiles")
TREE_FOLD = event("budget-fold", "tile trip value done count total")


def fits(nodes: list[Node], worth: Worth) -> bool:
    return len(nodes) * sum(worth) <= MAX_CELLS


def menu_of_tree(nodes: list[Node], hunt: Hunt, worth: Worth) -> Run[Menu]:
    """For nodes i onwards, the least cost of each value.

    `looped` always comes back, and `ended` stops below.
    """
    sack = Knapsack(nodes, hunt, worth)
    looped, ended, count = sack.looped, sack.ended, len(nodes)
    for i in reversed(range(count)):
        node, trip, value = nodes[i], sack.trips[i], sack.values[i]
        rows = Rows(sack.totals[i] + 1, sack.never)
        looped[i] = rows.plus(looped[i + 1], trip, value)
        ended[i] = rows.plus(ended[i + 1], trip, value)
        if i in sack.endings:
            stop_here = rows.plus(looped[i], sack.endings[i], 0)
            ended[i] = rows.least(ended[i], stop_here)
        if i:  # or else skip the whole subtree
            looped[i] = rows.least(looped[i], looped[node.after])
            ended[i] = rows.least(ended[i], ended[node.after])
        yield TREE_CORRIDOR, *node.corridor
        if i % (count // STEPS_SHOWN + 1) == 0:
            so_far = count - i, count, sack.totals[i]
            yield TREE_FOLD, node.tile, trip, value, *so_far
        yield BUSY
    return Menu(sack.offers(rows), partial(sack.order_for, rows))


class Rows:
    """Arithmetic on a row of costs, one for each value, held as one big integer.

    A lane holds how far its cost is below `never`. So 0, which is what a shift or a
    shorter row brings in, means that there is no way. The top bit of a lane is a guard,
    as in `Lanes`.
    """

    def __init__(self, length: int, never: int) -> None:
        self.length, self.never = length, never
        self.size = never.bit_length() // 8 + 1
        self.top = 8 * self.size - 1
        self.ones = int.from_bytes((1).to_bytes(self.size) * length)
        self.guards = self.ones << self.top

    def plus(self, row: int, cost: int, value: int) -> int:
        """The row once `cost` has been paid for `value` more."""
        return self._above(row << 8 * self.size * value, self.ones * cost)

    def least(self, a: int, b: int) -> int:
        return b + self._above(a, b)

    def costs(self, row: int) -> list[int]:
        data, size = row.to_bytes(self.length * self.size, "little"), self.size
        lanes = (data[at : at + size] for at in range(0, len(data), size))
        return [self.never - int.from_bytes(lane, "little") for lane in lanes]

    def cost(self, row: int, value: int) -> int:
        return self.never - (row >> 8 * self.size * value & (1 << self.top) - 1)

    def _above(self, a: int, b: int) -> int:
        """Lane by lane, a - b, or 0 if that is negative."""
        difference = a + self.guards - b
        kept = difference & self.guards
        return difference & kept - (kept >> self.top)


class Knapsack:
    """The DP's memory, and the way back through it."""

    def __init__(self, nodes: list[Node], hunt: Hunt, worth: Worth) -> None:
        self.nodes, self.finish = nodes, len(worth) - 1
        stop_at = {tile: stop for stop, tile in enumerate(hunt.treasures, 1)}
        self.stops = [stop_at.get(node.tile, START) for node in nodes]
        self.values = [worth[stop] for stop in self.stops]
        self.totals = list(accumulate(reversed(self.values)))[::-1]
        both = [node.down + node.up for node in nodes]
        self.trips = [both[i] - both[node.parent] for i, node in enumerate(nodes)]
        # Ending at a node saves the climb from it. So that no cost is negative, every
        # ending is charged the longest climb as well, which `offers` gives back.
        self.charge, ends = max(node.up for node in nodes), set(hunt.ends)
        self.endings = {
            i: self.charge - node.up
            for i, node in enumerate(nodes)
            if not ends or node.tile in ends
        }
        self.never = sum(self.trips) + self.charge + 1
        self.looped = [self.never] * (len(nodes) + 1)  # no value, at no cost
        self.ended = [0] * (len(nodes) + 1)

    def offers(self, rows: Rows) -> list[Offer]:
        costs = enumerate(rows.costs(self.ended[0]))
        return unbeaten(Offer(c - self.charge, v) for v, c in costs if c < self.never)

    def order_for(self, rows: Rows, offer: Offer) -> Order:
        """Clear each side branch on the way from the start to the end."""
        taken, end = self._taken(rows, offer.value)
        fork = {i: i for i in taken if i <= end < self.nodes[i].after}
        for i in taken:
            fork.setdefault(i, fork[self.nodes[i].parent])
        stops = (self.stops[i] for i in sorted(taken, key=fork.__getitem__))
        return [START, *filter(None, stops), self.finish]

    def _taken(self, rows: Rows, value: int) -> tuple[list[int], int]:
        """The nodes that the cheapest tour of this value visits, and where it ends."""
        taken, layer, i, end = [], self.ended, 0, 0
        while i < len(self.nodes):
            cost, after = rows.cost(layer[i], value), self.nodes[i].after
            if i and cost == rows.cost(layer[after], value):
                i = after
                continue
            value -= self.values[i]
            if cost != rows.cost(layer[i + 1], value) + self.trips[i]:
                layer, end = self.looped, i
            taken.append(i)
            i += 1
        return taken, end
