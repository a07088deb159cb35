"""IDA*: depth-first walks, each allowed a higher f than the last."""

from math import inf

from ..moves import Cost
from ..routes import Route
from ..trace.events import Run, event
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

ROUND = counted("ida-round", "tile g h f bound round", EXPANDS | JOINS)
DESCEND = counted("ida-descend", "tile g h f bound", EXPANDS | JOINS)
CUT = event("ida-cut", "tile g h f bound")
BACK = counted("ida-back", "tile", LEAVES)
EXHAUSTED = event("ida-exhausted", "round bound visits")
QUIT = event("ida-quit", "visits")

# IDA* remembers only its route, so on open ground it visits each tile by every way
# there: exponentially many. It stops after this many visits, and one for each tile.
PATIENCE = 50_000


def ida_star(query: Query) -> Finding:
    """Raise the bound to the lowest f that it cut off."""
    bound = h = query.estimate(query.start)
    rounds = 0
    limit = left = PATIENCE + len(query.grid.costs)
    while bound < inf:
        rounds += 1
        yield ROUND, query.start, 0, h, h, bound, rounds
        route, cut, visits = yield from probe(query, bound, left)
        if route:
            return route
        left -= visits
        if not left:
            yield QUIT, limit
            break
        yield EXHAUSTED, rounds, bound, visits
        bound = cut
    return None


def probe(query: Query, bound: Cost, limit: int) -> Run[tuple[Route, Cost, int]]:
    """Walk every route whose f stays within the bound."""
    steps, costs = query.moves.steps, query.grid.costs
    route, on_route = [query.start], {query.start}
    stack = [(0.0, iter(steps[query.start]))]
    lowest_cut, visits = inf, 1
    while route and route[-1] not in query.goals:
        if visits == limit:
            return [], lowest_cut, visits
        walked, untried = stack[-1]
        for step, length in untried:
            if (near := route[-1] + step) in on_route:
                continue
            g = walked + length * costs[near]
            h = query.estimate(near)
            if g + h > bound:
                lowest_cut = min(lowest_cut, g + h)
                yield CUT, near, g, h, g + h, bound
                continue
            route.append(near)
            on_route.add(near)
            stack.append((g, iter(steps[near])))
            visits += 1
            yield DESCEND, near, g, h, g + h, bound
            break
        else:
            stack.pop()
            on_route.remove(route[-1])
            yield BACK, route.pop()
    return route, lowest_cut, visits
