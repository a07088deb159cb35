"""The verdict on a search: the shortest route, or how much longer and why."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from math import sqrt

from ..grid import Tile
from ..moves import Cost
from ..routes import Route, route_cost
from ..trace.events import Run, event, unseen, word
from .heuristics import estimator, manhattan, octile
from .query import Finding, Query
from .region import region
from .searches import SEARCHES, Search, fastest

SHORTEST = event("verdict-shortest", "cost why")
LONGER = event("verdict-longer", "cost least extra why *best")
MISLED = event("verdict-misled", "cost least extra tile h truth by *best")
MISSED = event("verdict-missed", "least why *best")
NO_ROUTE = event("verdict-no-route", "count *tiles")

_REASONS = [why for s in SEARCHES.values() for why in (*s.doubts, s.proof, s.quits)]
WHY = {why: word(f"why.{why}") for why in (*_REASONS, "checked") if why}
BLAMED = {"heuristic": word("blame.heuristic"), "weight": word("blame.weight")}


def verdict(query: Query, search: Search, route: Route, cost: Cost) -> Run[Cost]:
    """Judge a route, and return the least possible cost."""
    doubt = search.doubt(query)
    best = doubt and (yield from shortest_route(query))
    least = true_cost(query, best) if best else cost
    if not (doubt and best and least < cost):
        why = WHY["checked" if doubt else search.proof]
        yield SHORTEST, cost, why
        return cost
    costs = cost, least, cost - least
    if lie := overestimate(query, doubt, route, best):
        yield MISLED, *costs, *lie, BLAMED[doubt], *best
    else:
        yield LONGER, *costs, WHY[doubt], *best
    return least


def failure(query: Query, search: Search) -> Run[None]:
    """Explain a search that ended with no route."""
    tiles = yield from region(query.moves, query.start)
    if query.goals.isdisjoint(tiles):
        yield NO_ROUTE, len(tiles), *tiles
    elif best := (yield from shortest_route(query)):
        least = true_cost(query, best)
        yield MISSED, least, WHY[search.quits], *best


def shortest_route(query: Query) -> Finding:
    """A route that is known to be the shortest, found out of sight."""
    distance = octile if query.moves.diagonal else manhattan
    honest = replace(query, aim=partial(estimator, query.grid, distance), ties="newest")
    return unseen(SEARCHES[fastest(query)].run(honest))


def true_cost(query: Query, route: Sequence[Tile]) -> Cost:
    return route_cost(query.grid, route, sqrt(2))


def overestimate(
    query: Query, doubt: str, route: Route, best: Route
) -> tuple[Tile, Cost, Cost] | None:
    """Where the heuristic hid the best route: the tile, its estimate and the truth."""
    if doubt not in BLAMED:
        return None
    weight = query.weight if doubt == "weight" else 1
    moves = [true_cost(query, move) for move in pairwise(best)]
    remaining = accumulate(reversed(moves), initial=0)
    lies = [
        (tile, h, truth)
        for tile, truth in zip(reversed(best), remaining, strict=True)
        if (h := weight * query.estimate(tile)) > truth + 1e-6
    ]
    taken = set(route)
    passed_over = [lie for lie in lies if lie[0] not in taken]
    # Of equal lies, the one nearest the start: the search never got past that tile.
    suspects = reversed(passed_over or lies)
    return max(suspects, key=lambda lie: round(lie[1] - lie[2], 6), default=None)
