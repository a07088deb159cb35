"""A time limit on any maze, exactly: price every set of treasures.

This is the Held-Karp DP with one more lane, for the finish. The shortest tour of all
the treasures comes with the shortest tour of each set for nothing.
"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import comb, inf

from ...moves import Cost
from ...tours.distances import START, Order, Table, treasures_of
from ...tours.held_karp import Lanes, Mask, bit, members
from ...trace.events import BUSY, Run, event
from ..common import Worth, part_of
from .offers import Menu, Offer, unbeaten

EXACT_TREASURES = 18

SETS_LAYER = event("budget-layer", "size sets value cost *stops")


def in_reach(table: Table) -> list[int]:
    return [stop for stop in treasures_of(table) if table[START][stop] < inf]


def menu_of_sets(table: Table, worth: Worth) -> Run[Menu]:
    """For each value, the cheapest set that is worth it."""
    sets = Sets(table, worth)
    lanes, onward, values = sets.lanes, sets.onward, sets.values
    bits = [bit(k) for k in range(1, sets.finish)]
    cheapest = {0: (lanes.cost(onward[0], sets.finish), 0)}
    for size in range(1, len(bits) + 1):
        for n, chosen in enumerate(combinations(bits, size)):
            mask = sum(chosen)
            row = onward[mask] = lanes.cheapest(onward, mask, chosen)
            cost, value = lanes.cost(row, sets.finish), values[mask]
            if value not in cheapest or cost < cheapest[value][0]:
                cheapest[value] = cost, mask
            if n % 256 == 0:
                yield BUSY
        most = max(cheapest)
        cost, mask = cheapest[most]
        count, stops = comb(len(bits), size), sets.stops_in(mask)
        yield SETS_LAYER, size, count, most, cost, *stops
    offers = unbeaten(Offer(c, v) for v, (c, _) in cheapest.items())
    return Menu(offers, partial(sets.order_for, cheapest))


class Sets:
    """The DP's memory. It numbers only the treasures in reach, from 1."""

    def __init__(self, table: Table, worth: Worth) -> None:
        self.stops = [START, *in_reach(table), len(table) - 1]
        self.finish = len(self.stops) - 1
        self.table = part_of(table, self.stops)
        # To Lanes the finish is one more treasure, from which nothing leads on.
        nothing: list[Cost] = [0] * (self.finish + 2)
        self.lanes = Lanes([*([*row, 0] for row in self.table[:-1]), nothing, nothing])
        self.onward = [self.lanes.rows[START]] * 2 ** (self.finish - 1)
        self.values = [0]
        for stop in self.stops[1:-1]:
            self.values += [value + worth[stop] for value in self.values]

    def stops_in(self, mask: Mask) -> Sequence[int]:
        return [self.stops[k] for k in members(mask)]

    def order_for(self, cheapest: dict[int, tuple[Cost, Mask]], offer: Offer) -> Order:
        mask, order = cheapest[offer.value][1], [self.finish]
        while mask:
            so_far = {
                k: self.lanes.cost(self.onward[mask - bit(k)], k) for k in members(mask)
            }
            _, last = min((c + self.table[k][order[0]], k) for k, c in so_far.items())
            order.insert(0, last)
            mask -= bit(last)
        return [START, *(self.stops[k] for k in order)]
