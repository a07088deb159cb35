"""The one best-first engine. Each search on it supplies only a priority."""

from collections.abc import Callable
from dataclasses import replace
from operator import add

from ..grid import Tile
from ..moves import Cost
from ..routes import route_to
from .effort import EXPANDS, JOINS, LEAVES, counted
from .frontier import Frontier
from .query import Finding, Query

Priority = Callable[[Cost, Cost], Cost]

UNREACHED: Cost = 10**9  # above any cost, and as an int quicker to compare than inf

SEED = counted("seed", "tile g h f rank by", JOINS)
PUSH = counted("push", "tile parent g h f rank", JOINS)
LOWER = counted("lower", "tile parent g h f rank old", JOINS)
EXPAND = counted("expand", "tile g h f", EXPANDS | LEAVES)


def best_first(query: Query, priority: Priority, reopen: bool = True) -> Finding:
    """Expand the tile with the lowest f = priority(g, h)."""
    start, goals = query.start, query.goals
    steps, costs = query.moves.steps, query.grid.costs
    estimate = query.estimate
    came_from: dict[Tile, Tile] = {}
    cost_so_far = [UNREACHED] * len(costs)
    g: Cost = 0
    cost_so_far[start] = g
    h = estimate(start)
    f = priority(g, h)
    frontier = Frontier(query.ties)
    rank = frontier.push(start, g, h, f)
    yield SEED, start, g, h, f, rank, query.guide
    for tile, walked, h, f in frontier:
        if walked > cost_so_far[tile]:
            continue  # a cheaper way here came later
        yield EXPAND, tile, walked, h, f
        if tile in goals:
            return route_to(tile, came_from)
        if not reopen:
            cost_so_far[tile] = 0  # now unbeatable
        for step, length in steps[tile]:
            near = tile + step
            if (old := cost_so_far[near]) <= walked:
                continue
            g = walked + length * costs[near]
            if g < old:
                cost_so_far[near] = g
                came_from[near] = tile
                h = estimate(near)
                f = priority(g, h)
                rank = frontier.push(near, g, h, f)
                if old is UNREACHED:
                    yield PUSH, near, tile, g, h, f, rank
                else:
                    yield LOWER, near, tile, g, h, f, rank, old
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
