"""The one best-first engine. Each search on it supplies only a priority."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import inf
from operator import add

from ..grid import Tile
from ..moves import Cost
from ..routes import Route, route_to
from ..trace.events import Run, event
from .query import Query

Priority = Callable[[Cost, Cost], Cost]

SEED = event("seed", "tile g h f")
PUSH = event("push", "tile parent g h f")
EXPAND = event("expand", "tile g h f")


def best_first(query: Query, priority: Priority) -> Run[Route | None]:
    """Expand the tile with the lowest f = priority(g, h)."""
    start, goals, estimate = query.start, query.goals, query.estimate
    steps, costs = query.moves.steps, query.moves.grid.costs
    came_from: dict[Tile, Tile] = {}
    cost_so_far = [inf] * len(costs)
    cost_so_far[start] = 0
    h = estimate(start)
    frontier: list[tuple[Cost, Cost, Tile, Cost]] = [(priority(0, h), h, start, 0)]
    yield SEED, start, 0, h, priority(0, h)
    while frontier:
        f, h, tile, walked = heappop(frontier)
        if walked > cost_so_far[tile]:
            continue  # a cheaper way here came later
        yield EXPAND, tile, walked, h, f
        if tile in goals:
            return route_to(tile, came_from)
        for step, length in steps[tile]:
            near = tile + step
            g = walked + length * costs[near]
            if g < cost_so_far[near]:
                cost_so_far[near], came_from[near] = g, tile
                h = estimate(near)
                f = priority(g, h)
                heappush(frontier, (f, h, near, g))
                yield PUSH, near, tile, g, h, f
    return None


def astar(query: Query) -> Run[Route | None]:
    """f = g + h: the cost so far plus the estimate of what remains."""
    return best_first(query, add)
