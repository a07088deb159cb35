"""A time limit with many treasures and loops: ruin a tour and rebuild it."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from ...dice import Dice
from ...moves import Cost
from ...tours.distances import START, Order, Stop, Table, tour_length, treasures_of
from ...tours.two_opt import best_reversal
from ...trace.allowance import Allowance
from ...trace.events import BUSY, Run, event
from ..common import Worth
from .offers import Offer
from .sets import in_reach

PATIENCE = 1500  # rebuilds in a row that may fail
LONGEST_RUIN = 30
SETBACK = 0.96  # a rebuilt tour with this share of the best value is worked on further

SEARCH_GREEDY = event("budget-first", "tries value cost bound *order")
SEARCH_BETTER = event("budget-better", "tries value cost bound *order")
SEARCH_OVER = event("budget-searched", "tries value cost bound *order")


def searched(shop: "Shop", order: Order, bound: int, clock: Allowance) -> Run[Order]:
    """Drop a stretch, shorten the rest, fill up again."""
    best, dice, tries, lucky = order, Dice(1), 0, 0
    cost, value = shop.offer(best)
    yield SEARCH_GREEDY, tries, value, cost, bound, *best
    while value < bound and tries - lucky < PATIENCE:
        if clock.spent():
            break
        kept, dropped = ruined(order, dice) if tries else (order, [])
        tries += 1
        new = yield from shop.filled(kept, dropped, clock)
        new = yield from shop.shortened(new, order, clock)
        new = yield from shop.filled(new, [], clock)
        offer = shop.offer(new)
        if offer.value >= SETBACK * value:
            order = new
        if (offer.value, -offer.cost) > (value, -cost):
            best, lucky, (cost, value) = new, tries, offer
            yield SEARCH_BETTER, tries, value, cost, bound, *best
    yield SEARCH_OVER, tries, value, cost, bound, *best
    return best


def ruined(order: Order, dice: Dice) -> tuple[Order, list[Stop]]:
    """The order without a random stretch of treasures, and that stretch."""
    count = len(order) - 2
    size = min(count, 1 + int(dice.random() ** 2 * min(count, LONGEST_RUIN)))
    first = 1 + dice.below(count - size + 1)
    return order[:first] + order[first + size :], order[first : first + size]


class Shop:
    """The treasures with their values, and a budget to spend on them."""

    def __init__(self, table: Table, worth: Worth, budget: Cost) -> None:
        self.table, self.worth, self.budget = table, worth, budget
        self.stops = [
            s for s in in_reach(table) if table[START][s] + table[s][-1] <= budget
        ]

    def offer(self, order: Order) -> Offer:
        value = sum(map(self.worth.__getitem__, order))
        return Offer(tour_length(self.table, order), value)

    def filled(self, order: Order, barred: list[Stop], clock: Allowance) -> Run[Order]:
        order = order[:]
        for _ in self.insertions(order, barred):
            yield BUSY
            if clock.spent():
                break
        return order

    def insertions(self, order: Order, barred: Collection[Stop] = ()) -> Iterator[None]:
        """Add to the order, while any fits, the best value for its detour."""
        table, worth, used = self.table, self.worth, {*order, *barred}
        spare = self.budget - tour_length(table, order)
        legs = [(table[a], a, b, table[a][b]) for a, b in pairwise(order)]

        def detour(stop: Stop) -> tuple[Cost, Stop]:
            onward = table[stop]
            return min([(row[stop] + onward[b] - old, a) for row, a, b, old in legs])

        # A treasure that does not fit now is given up, though a later leg may pass it.
        left = {s: detour(s) for s in self.stops if s not in used}
        while left := {s: way for s, way in left.items() if way[0] <= spare}:
            new = min(left, key=lambda s: (left[s][0] + 1) / worth[s])
            extra, a = left.pop(new)
            at, spare = order.index(a), spare - extra
            b = order[at + 1]
            order.insert(at + 1, new)
            row, onward = table[a], table[new]
            legs[at : at + 1] = (row, a, new, row[new]), (onward, new, b, onward[b])
            for s, way in left.items():
                before = row[s] + table[s][new] - row[new], a
                after = onward[s] + table[s][b] - onward[b], new
                if way[1] != a or min(before, after)[0] <= way[0]:
                    left[s] = min(before, after, *[way] * (way[1] != a))
                else:
                    left[s] = detour(s)
            yield

    def shortened(self, order: Order, old: Order, clock: Allowance) -> Run[Order]:
        """2-opt, begun only at the legs that the old order did not have."""
        known = set(pairwise(old))
        i = 1
        while i < len(order) - 2:
            leg = order[i - 1], order[i]
            if leg not in known:
                if clock.spent():
                    break
                known.add(leg)
                saving, j = best_reversal(self.table, order, i)
                if saving > 0:
                    order[i : j + 1] = order[j : i - 1 : -1]
                    i = 0
                yield BUSY
            i += 1
        return order

    def neighbours(self, order: Order) -> Run[list[Offer]]:
        """What the order comes to as treasures are added to it, or dropped."""
        table, offers, longer = self.table, [self.offer(order)], order[:]
        for _ in Shop(table, self.worth, float("inf")).insertions(longer):
            offers.append(self.offer(longer))
            yield BUSY
        shorter = order[:]
        while len(shorter) > 2:
            threes = zip(shorter, shorter[1:], shorter[2:], strict=False)
            _, worst = max(
                ((table[a][s] + table[s][b] - table[a][b]) / self.worth[s], s)
                for a, s, b in threes
            )
            shorter.remove(worst)
            offers.append(self.offer(shorter))
            yield BUSY
        return offers


class Ceiling:
    """A value that no tour within a budget can beat.

    Each treasure uses up at least half of its two shortest legs, to different stops.
    That makes a knapsack, and allowing part of a treasure only raises its best value.
    """

    def __init__(self, table: Table, worth: Worth) -> None:
        self.worth = worth
        self.items: list[tuple[Cost, Cost, Stop]] = []
        for stop, into in enumerate(zip(*table, strict=True)):
            if stop in treasures_of(table):
                legs = list(map(min, table[stop], into))
                del legs[stop]
                alone = table[START][stop] + table[stop][-1]
                self.items.append((sum(sorted(legs)[:2]) / 2, alone, stop))
        self.items.sort(key=lambda item: item[0] / worth[item[2]])

    def within(self, budget: Cost) -> int:
        value, spare = 0, budget
        for weight, alone, stop in self.items:
            if alone <= budget:
                if weight > spare:
                    return value + int(self.worth[stop] * spare / weight + 1e-6)
                value, spare = value + self.worth[stop], spare - weight
        return value
