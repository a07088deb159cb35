"""The one best-first engine. Each search on it supplies only a priority."""

from collections.abc import Callable
from dataclasses import replace
from heapq import heappop, heappush
from math import inf
from operator import add

from ..grid import Tile
from ..moves import Cost
from ..routes import route_to
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

Priority = Callable[[Cost, Cost], Cost]

SEED = counted("seed", "tile g h f tie by", JOINS)
PUSH = counted("push", "tile parent g h f tie", JOINS)
LOWER = counted("lower", "tile parent g h f tie old", JOINS)
EXPAND = counted("expand", "tile g h f", EXPANDS | LEAVES)


def best_first(query: Query, priority: Priority, reopen: bool = True) -> Finding:
    """Expand the tile with the lowest f = priority(g, h)."""
    start, goals = query.start, query.goals
    steps, costs = query.moves.steps, query.grid.costs
    estimate = query.estimate
    tie_break = query.tie_break()
    came_from: dict[Tile, Tile] = {}
    cost_so_far = [inf] * len(costs)
    g = cost_so_far[start] = 0.0
    h = estimate(start)
    f, tie = priority(g, h), tie_break(h)
    frontier = [(f, tie, start, g, h)]
    yield SEED, start, g, h, f, tie, query.guide
    while frontier:
        f, tie, tile, walked, h = heappop(frontier)
        if walked > cost_so_far[tile]:
            continue  # a cheaper way here came later
        yield EXPAND, tile, walked, h, f
        if tile in goals:
            return route_to(tile, came_from)
        if not reopen:
            cost_so_far[tile] = 0  # now unbeatable
        for step, length in steps[tile]:
            near = tile + step
            g = walked + length * costs[near]
            if g < (old := cost_so_far[near]):
                cost_so_far[near] = g
                came_from[near] = tile
                h = estimate(near)
                f, tie = priority(g, h), tie_break(h)
                heappush(frontier, (f, tie, near, g, h))
                if old == inf:
                    yield PUSH, near, tile, g, h, f, tie
                else:
                    yield LOWER, near, tile, g, h, f, tie, old
    return None


def astar(query: Query) -> Finding:
    """f = g + h: the cost so far plus the estimate of what remains."""
    return best_first(query, add)


def dijkstra(query: Query) -> Finding:
    """f = g: the cheapest tile first, wherever the goal may be."""
    return best_first(replace(query, aim=lambda goals: lambda tile: 0), add)


def greedy(query: Query) -> Finding:
    """f = h: the tile that looks nearest first, whatever it cost to reach."""
    return best_first(query, lambda g, h: h, reopen=False)


def weighted_astar(query: Query) -> Finding:
    """f = g + weight × h: hastier than A*, and at most `weight` times as long."""
    weight = query.weight
    return best_first(query, lambda g, h: g + weight * h, reopen=False)
