"""The greedy hunter, who always heads for the most value per step."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from math import inf

from ..moves import Cost
from ..tours.distances import START, Order, Stop, Table, tour_length, treasures_of
from ..trace.events import BUSY, Run
from .common import Worth


def choices(
    table: Table, worth: Worth, begun: Order, budget: Cost
) -> Iterator[tuple[Stop, Cost]]:
    """Each treasure that comes next, and the budget that choosing it needed.

    A treasure on the way to the goal is picked up, and the choice made again.
    """
    here, spent, taken = begun[-1], tour_length(table, begun), set(begun)
    away, home = table[here], [row[-1] for row in table]
    left = [s for s in treasures_of(table) if s not in taken and away[s] < inf]
    while left := [s for s in left if spent + away[s] + home[s] <= budget]:
        _, goal = min([(away[s] / worth[s], s) for s in left])
        far = away[goal]
        nearer = [s for s in left if away[s] <= far]
        _, here = min((away[s], s) for s in nearer if away[s] + table[s][goal] == far)
        yield here, spent + far + home[goal]
        left.remove(here)
        spent, away = spent + away[here], table[here]


class Greedy:
    """The greedy tour for any budget.

    Each begins as the tour with no limit does, so that one is worked out only once.
    """

    def __init__(self, table: Table, worth: Worth) -> None:
        self.table, self.worth = table, worth
        self.unlimited = [START]
        self.needed: list[Cost] = []

    def prepared(self) -> Run["Greedy"]:
        for stop, needed in choices(self.table, self.worth, [START], inf):
            self.unlimited.append(stop)
            self.needed.append(needed)
            yield BUSY
        self.needed = list(accumulate(self.needed, max))
        return self

    def order(self, budget: Cost = inf) -> Order:
        begun = self.unlimited[: bisect_right(self.needed, budget) + 1]
        rest = choices(self.table, self.worth, begun, budget)
        return [*begun, *(stop for stop, _ in rest), len(self.table) - 1]
