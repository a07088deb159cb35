"""A tour's *delay*: each treasure's value times its arrival time, added up."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from math import sqrt

from ...moves import Cost
from ...routes import Route, route_cost
from ...tours.distances import START, Order, Stop, Table, treasures_of
from ...tours.hunt import Hunt
from ...tours.plan import arrivals
from ..common import Worth


def times_along(table: Table, order: Order) -> list[Cost]:
    return [0, *accumulate(table[a][b] for a, b in pairwise(order))]


def delay_of(table: Table, worth: Worth, order: Order) -> Cost:
    return _weighted(worth, zip(order, times_along(table, order), strict=True))


def arrival_times(hunt: Hunt, route: Route) -> dict[Stop, Cost]:
    """What the route has cost when it first meets each treasure, earliest first."""
    times: dict[Stop, Cost] = {}
    time: Cost = 0
    was = 0
    for now, stop in arrivals(hunt, route):
        time += route_cost(hunt.moves.grid, route[was : now + 1], sqrt(2))
        times[stop], was = time, now
    return times


def total_delay(worth: Worth, times: dict[Stop, Cost]) -> Cost:
    return _weighted(worth, times.items())


def _weighted(worth: Worth, times: Iterable[tuple[Stop, Cost]]) -> Cost:
    # Not sum(), which rounds floats differently from Python 3.12 on.
    delay: Cost = 0
    for stop, time in times:
        delay += worth[stop] * time
    return delay


def least_delay(table: Table, worth: Worth) -> Cost:
    """A delay that no tour beats.

    No treasure is reached sooner than by going straight there. Nor can a tour do
    better than if each took only its shortest leg in, the best value per step first.
    """
    stops = treasures_of(table)
    direct = sum(worth[stop] * table[START][stop] for stop in stops)
    columns = enumerate(zip(*table[:-1], strict=True))
    legs = {s: min(into[:s] + into[s + 1 :]) for s, into in columns if s in stops}
    order = sorted(stops, key=lambda stop: legs[stop] / worth[stop])
    times = accumulate(legs[stop] for stop in order)
    return max(direct, total_delay(worth, dict(zip(order, times, strict=True))))
