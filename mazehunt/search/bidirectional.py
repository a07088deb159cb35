"""Bidirectional A*: one search from the start and one from the goal."""

from heapq import heappop, heappush
from math import inf

from ..grid import Tile
from ..moves import Cost
from ..routes import route_to
from ..trace.events import Run, event
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

# An entry is 2 × tile + side: a tile can wait in both frontiers at once.
ORIGIN = counted("both-origin", "entry tile g h f", JOINS)
ORIGIN_BACK = counted("both-origin-back", "entry tile g h f", JOINS)
BEGIN = event("both-begin", "tile")
PUSH = counted("both-push", "entry tile parent g h f", JOINS)
PUSH_BACK = counted("both-push-back", "entry tile parent g h f", JOINS)
EXPAND = counted("both-expand", "entry tile g h f", EXPANDS | LEAVES)
EXPAND_BACK = counted("both-expand-back", "entry tile g h f", EXPANDS | LEAVES)
MEET = event("both-meet", "tile cost *route")
STOP = event("both-stop", "cost")


def bidirectional(query: Query) -> Finding:
    """Take turns, until no better meeting is possible."""
    start, goals = [query.start], sorted(query.goals)
    ahead = Side(query, start, goals, backward=False)
    back = Side(query, goals, start, backward=True)
    yield from ahead.seed()
    yield from back.seed()
    yield BEGIN, query.start
    route = start if query.start in query.goals else None
    best = 0 if route else inf
    side, other = ahead, back
    # Any route not yet seen crosses both frontiers, so
    # it costs at least the lowest f in each of them.
    while max(ahead.lowest(), back.lowest()) < best:
        for tile in (yield from turn(side, other)):
            cost = side.g[tile] + other.g.get(tile, inf)
            if cost < best:
                best, route = cost, joined(tile, ahead, back)
                yield MEET, tile, best, *route
        side, other = other, side
    if route:
        yield STOP, best
    return route


class Side:
    """One of the two searches."""

    def __init__(
        self, query: Query, origins: list[Tile], targets: list[Tile], backward: bool
    ) -> None:
        self.steps, self.costs = query.moves.steps, query.grid.costs
        self.origins, self.estimate = origins, query.aim(targets)
        self.backward = backward
        self.g: dict[Tile, Cost] = {}
        self.came_from: dict[Tile, Tile] = {}
        self.expanded: set[Tile] = set()
        self.frontier: list[tuple[Cost, Cost, Tile, Cost]] = []

    def seed(self) -> Run[None]:
        for tile in self.origins:
            ghf = self.add(tile, 0)
            if self.backward:
                yield ORIGIN_BACK, 2 * tile + 1, tile, *ghf
            else:
                yield ORIGIN, 2 * tile, tile, *ghf

    def add(self, tile: Tile, g: Cost) -> tuple[Cost, Cost, Cost]:
        """Put a tile in the frontier; return its g, h and f."""
        self.g[tile], h = g, self.estimate(tile)
        heappush(self.frontier, (g + h, h, tile, g))
        return g, h, g + h

    def lowest(self) -> Cost:
        """The lowest f in the frontier."""
        while self.frontier:
            f, _, tile, g = self.frontier[0]
            if g == self.g[tile]:
                return f
            heappop(self.frontier)  # a cheaper way came later
        return inf


def turn(side: Side, other: Side) -> Run[list[Tile]]:
    """Expand one tile; return those that it improved."""
    f, h, tile, walked = heappop(side.frontier)
    side.expanded.add(tile)
    if side.backward:
        yield EXPAND_BACK, 2 * tile + 1, tile, walked, h, f
    else:
        yield EXPAND, 2 * tile, tile, walked, h, f
    improved = []
    for step, length in side.steps[tile]:
        near = tile + step
        entered = tile if side.backward else near
        g = walked + length * side.costs[entered]
        if g < side.g.get(near, inf):
            side.g[near], side.came_from[near] = g, tile
            improved.append(near)
            if near in other.expanded:
                continue  # the best way on is known
            ghf = side.add(near, g)
            if side.backward:
                yield PUSH_BACK, 2 * near + 1, near, tile, *ghf
            else:
                yield PUSH, 2 * near, near, tile, *ghf
    return improved


def joined(tile: Tile, ahead: Side, back: Side) -> list[Tile]:
    """The route through a tile that both sides have reached."""
    return route_to(tile, ahead.came_from) + route_to(tile, back.came_from)[-2::-1]
