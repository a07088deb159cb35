"""Richest first for many treasures: improve an order until no small change helps."""

from itertools import accumulate
from operator import mul

from ...dice import Dice
from ...moves import Cost
from ...tours.distances import Order, Table
from ...trace.allowance import Allowance
from ...trace.events import BUSY, Run, event, unseen
from ..common import Worth
from .delay import delay_of, times_along

LONGEST_RUN = 3
PATIENCE = 40  # shake-ups in a row that may fail

RICH_ORDER = event("rich-order", "delay *order")
RICH_GREEDY = event("rich-greedy", "delay")
RICH_CHANGE = event("rich-change", "stop saving delay")
RICH_SHAKEN = event("rich-shaken", "tries saving delay")
RICH_SETTLED = event("rich-settled", "tries delay")

Change = tuple[Cost, int, int, int]  # what it adds to the delay, and i, j, k


def improved(table: Table, worth: Worth, order: Order, clock: Allowance) -> Run[Order]:
    """Descend; then shake the best order and descend again."""
    delay = delay_of(table, worth, order)
    yield RICH_ORDER, delay, *order
    yield RICH_GREEDY, delay
    best = yield from descend(Timed(table, worth, order), clock)
    dice, tries, lucky = Dice(1), 0, 0
    while tries - lucky < PATIENCE and not clock.spent():
        tries += 1
        tour = shaken(shaken(best, dice), dice)
        tour = yield from unseen(descend(tour, clock))
        if (saving := best.delay - tour.delay) > 0:
            best, lucky = tour, tries
            yield RICH_ORDER, best.delay, *best.order
            yield RICH_SHAKEN, tries, saving, best.delay
    yield RICH_SETTLED, tries, best.delay
    return best.order


def descend(tour: "Timed", clock: Allowance) -> Run["Timed"]:
    """At each place, make the change that saves most."""
    places = len(tour.order) - 3
    i = idle = 0
    while idle < places and not clock.spent():
        i, idle = i % places + 1, idle + 1
        added, *where = min(tour.swaps(i) + tour.reversals(i))
        if added < -1e-9 * tour.delay:
            tour, idle = tour.changed(*where), 0
            yield RICH_ORDER, tour.delay, *tour.order
            yield RICH_CHANGE, tour.order[i], -added, tour.delay
        yield BUSY
    return tour


def shaken(tour: "Timed", dice: Dice) -> "Timed":
    return tour.changed(*sorted(dice.sample(range(1, len(tour.order)), 3)))


class Timed:
    """An order with running sums, which price any change in constant time.

    A change (i, j, k) swaps order[i:j] with order[j:k], or if j is 0 turns
    order[i:k] round.
    """

    def __init__(self, table: Table, worth: Worth, order: Order) -> None:
        self.table, self.worth, self.order = table, worth, order
        values = [worth[stop] for stop in order]
        self.times = times_along(table, order)
        # The treasures only: no way leads from the finish, or back to the start.
        self.times_back = [0, *times_along(table, order[-2:0:-1])[::-1], 0]
        # Each of these adds up what comes before an index.
        self.values = [0, *accumulate(values)]
        self.delays = [0, *accumulate(map(mul, values, self.times))]
        self.delays_back = [0, *accumulate(map(mul, values, self.times_back))]
        self.delay = self.delays[-1]

    def changed(self, i: int, j: int, k: int) -> "Timed":
        old = self.order
        middle = old[j:k] + old[i:j] if j else old[i:k][::-1]
        return Timed(self.table, self.worth, old[:i] + middle + old[k:])

    def swaps(self, i: int) -> list[Change]:
        """Every way to move a short run from place i, or to it."""
        table, order, times, values = self.table, self.order, self.times, self.values
        end, short = len(order), range(1, LONGEST_RUN + 1)
        cuts = [(i + n, k) for n in short for k in range(i + n + 1, end)]
        cuts += [(j, j + n) for n in short for j in range(i + 1, end - n)]
        changes = []
        for j, k in cuts:  # how much later each of the three parts then begins
            second = times[i - 1] + table[order[i - 1]][order[j]] - times[j]
            first = times[k - 1] + second + table[order[k - 1]][order[i]] - times[i]
            rest = times[j - 1] + first + table[order[j - 1]][order[k]] - times[k]
            added = first * (values[j] - values[i]) + second * (values[k] - values[j])
            changes.append((added + rest * (values[-1] - values[k]), i, j, k))
        return changes

    def reversals(self, i: int) -> list[Change]:
        """Every way to turn round a stretch that begins at place i."""
        table, order, times, values = self.table, self.order, self.times, self.values
        back, delays, delays_back = self.times_back, self.delays, self.delays_back
        changes = []
        for k in range(i + 2, len(order)):
            lead = times[i - 1] + table[order[i - 1]][order[k - 1]] - back[k - 1]
            new = lead * (values[k] - values[i]) + delays_back[k] - delays_back[i]
            rest = lead + back[i] + table[order[i]][order[k]] - times[k]
            added = new - delays[k] + delays[i] + rest * (values[-1] - values[k])
            changes.append((added, i, 0, k))
        return changes
