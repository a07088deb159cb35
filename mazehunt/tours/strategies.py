"""The strategies that need nothing but the distance table."""

from collections.abc import Callable

from ..moves import Cost
from ..trace.events import Run
from .distances import Distances, Order, Table, measure, tour_length, treasures_of
from .held_karp import held_karp
from .hunt import Hunt
from .insertion import cheapest_insertion
from .nearest import nearest_neighbour
from .or_opt import or_opt
from .plan import Plan
from .two_opt import two_opt

Strategy = Callable[[Table], Run[Order]]


def nearest_then_two_opt(table: Table) -> Run[Order]:
    return (yield from two_opt(table, (yield from nearest_neighbour(table))))


def nearest_then_or_opt(table: Table) -> Run[Order]:
    return (yield from or_opt(table, (yield from nearest_neighbour(table))))


TABLE_STRATEGIES: dict[str, Strategy] = {
    "nearest": nearest_neighbour,
    "two-opt": nearest_then_two_opt,
    "held-karp": held_karp,
    "cheapest-insertion": cheapest_insertion,
    "or-opt": nearest_then_or_opt,
}


def planned_on_table(hunt: Hunt, strategy: str) -> Run[Plan]:
    distances = yield from measure(hunt)
    order = yield from TABLE_STRATEGIES[strategy](distances.table)
    return (yield from plan_from(strategy, order, distances))


def plan_from(method: str, order: Order, distances: Distances) -> Run[Plan]:
    """The route for an order. Only the DP proves anything by itself."""
    table = distances.table
    cost = tour_length(table, order)
    exact = method == "held-karp" or len(treasures_of(table)) < 2
    route = yield from distances.route(order)
    return Plan(method, route, cost, cost if exact else quick_bound(table))


def quick_bound(table: Table) -> Cost:
    """A tour makes its longest detour, and it leaves every stop for some treasure."""
    stops = treasures_of(table)
    detour = max(table[0][stop] + table[stop][-1] for stop in stops)
    leaving = [min(table[s][1:s] + table[s][s + 1 : -1]) for s in stops]
    last = min(table[s][-1] - least for s, least in zip(stops, leaving, strict=True))
    return max(detour, min(table[0][1:-1]) + sum(leaving) + last)
