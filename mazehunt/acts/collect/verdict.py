"""The last word on a tour: how it compares, and how far it can be from the shortest."""

from collections.abc import Mapping
from itertools import pairwise

from ...moves import Cost
from ...tours.distances import START, WATCHED_TREASURES
from ...tours.hunt import Hunt
from ...tours.plan import Plan, Tour, arrivals, excess
from ...tours.strategies import TABLE_STRATEGIES
from ...trace.events import Run, event, word

TOUR_LEG = event("tour-leg", "here there cost")
TOUR_RIVAL = event("tour-rival", "method cost optimal sign *gap")
TOUR_FACTS = event("tour-facts", "cost count badge")
TOUR_BEATS = event("tour-beats", "cost unit more *order")
TOUR_SHORTEST = event("tour-shortest", "cost unit method *order")
TOUR_PROVED = event("tour-proved", "cost unit method count")
TOUR_LONGER = event("tour-longer", "cost unit method least gap")
TOUR_WITHIN = event("tour-within", "cost unit method least gap")

METHODS = (*TABLE_STRATEGIES, "corridors", "local-search", "branch-and-bound")
# Declared on import, because the build exports the words before any run.
METHOD_WORDS = [word(f"method.{method}") for method in METHODS]
STEPS, COST = word("tour-unit.steps"), word("tour-unit.cost")
OPTIMAL, ABOVE = word("tour-gap.optimal"), word("tour-gap.above")
AT_MOST, SHORTEST = word("tour-gap.at-most"), word("tour-gap.shortest")


def judged(
    hunt: Hunt, plan: Plan, tour: Tour, costs: Mapping[str, Cost]
) -> Run[dict[str, float]]:
    """Say "shortest" only if it is proved."""
    cost, count = plan.cost, len(hunt.treasures)
    least = min(plan.lower_bound, cost)
    known = min(costs.values()) <= least  # the optimum
    gap, method = excess(cost, least), word(f"method.{plan.method}")
    unit = STEPS if tour.cost == tour.steps else COST
    order = [START, *(stop for _, stop in arrivals(hunt, plan.route))]
    order += [count + 1] * bool(hunt.ends)
    yield from comparison(order, tour, costs, least, known)
    yield TOUR_FACTS, cost, count, SHORTEST
    more = costs.get("nearest", cost) - cost
    if not plan.proved and known:
        yield TOUR_LONGER, cost, unit, method, least, gap
    elif not plan.proved:
        yield TOUR_WITHIN, cost, unit, method, least, gap
    elif count > WATCHED_TREASURES:
        yield TOUR_PROVED, cost, unit, method, count
    elif more:
        yield TOUR_BEATS, cost, unit, more, *order
    else:
        yield TOUR_SHORTEST, cost, unit, method, *order
    return {"cost": tour.cost} | ({"gap": gap} if known else {"tour-bound": least})


def comparison(
    order: list[int], tour: Tour, costs: Mapping[str, Cost], least: Cost, known: bool
) -> Run[None]:
    """The legs to mark in the table, and a bar for each strategy."""
    if len(tour.order) <= WATCHED_TREASURES:
        for (here, there), cost in zip(pairwise(order), tour.legs, strict=True):
            yield TOUR_LEG, here, there, cost
    if len(costs) > 1:
        for name, cost in costs.items():
            method, optimal = word(f"method.{name}"), cost <= least
            gap = ABOVE if known else AT_MOST, excess(cost, least)
            yield TOUR_RIVAL, method, cost, optimal, *([OPTIMAL] if optimal else gap)
