"""A sparse distance table: from each stop, flood only as far as its nearest few."""

from dataclasses import replace
from itertools import pairwise
from math import inf

from ...moves import Cost
from ...trace.events import BUSY, Run, event
from ..distances import START, Order, Stop, stops_by_tile
from ..flood import Flood
from .roads import Roads, Weight

SURVEYED = 10  # how many other stops each flood must reach
WIDENED = 120  # and how many at most, from the ends of a long leg
REPORTS = 20

SURVEY_PROGRESS = event("survey-progress", "here done stops near")


class Survey:
    """The roads hold the lightest way for each of `pairs`. Any other pair of stops a
    and b, the finish apart, weighs at least `radius[a]` and at least `radius[b]`."""

    def __init__(self, roads: Roads) -> None:
        self.roads = roads
        self.stops = stops_by_tile(replace(roads.hunt, ends=()))
        self.pairs: dict[tuple[Stop, Stop], None] = {}
        self.radius: list[Weight] = [0] * roads.finish
        self.widened: set[Stop] = set()
        self.highest = max(roads.heights)

    def around(self, here: Stop, enough: int, limit: Weight = inf) -> Run[None]:
        """Flood until enough stops are met, or the ways weigh more than the limit."""
        roads = self.roads
        flood = Flood(roads.hunt.moves, [roads.tiles[here]])
        near, beyond = yield from self._met(flood, enough + 1, limit / 2)
        for there, cost in near:
            if there != here:
                roads.add(here, there, roads.weight(here, there, cost))
                self.pairs[min(here, there), max(here, there)] = None
        self.radius[here] = 2 * beyond + roads.heights[here] - self.highest

    def to_finish(self) -> Run[None]:
        roads, finish = self.roads, self.roads.finish
        flood = Flood(roads.hunt.moves, roads.hunt.ends, backwards=True)
        for there, cost in (yield from self._met(flood, finish, inf))[0]:
            if there != START:
                roads.add(there, finish, roads.weight(there, finish, cost))

    def widen(self, order: Order) -> Run[list[Stop]]:
        """Look further from the ends of long legs, or nothing could replace them."""
        weights, widened = self.roads.weights, []
        for a, b in pairwise(order[:-1]):
            for stop in a, b:
                if weights[a][b] >= self.radius[stop] and stop not in self.widened:
                    self.widened.add(stop)
                    widened.append(stop)
                    yield from self.around(stop, WIDENED, 1.5 * weights[a][b])
        return widened

    def _met(
        self, flood: Flood, enough: int, limit: Cost
    ) -> Run[tuple[list[tuple[Stop, Cost]], Cost]]:
        """The stops that a flood meets first, and the least that any other costs."""
        near: list[tuple[Stop, Cost]] = []
        stops, cost = self.stops, 0.0
        for cost, wave in flood:
            if len(near) >= enough or cost > limit:
                break
            for tile in filter(stops.__contains__, wave):
                near += [(stop, cost) for stop in stops[tile]]
            if flood.winded():
                yield BUSY
        yield BUSY
        return near, cost


def surveyed(roads: Roads) -> Run[Survey]:
    """Measure from every stop to those around it."""
    survey, count = Survey(roads), roads.finish
    for here in range(count):
        yield from survey.around(here, SURVEYED)
        if here % (count // REPORTS + 1) == 0:
            yield SURVEY_PROGRESS, here, here + 1, count, SURVEYED
    if roads.hunt.ends:
        yield from survey.to_finish()
    return survey
