"""D* Lite (Koenig and Likhachev, 2002): a search that is repaired, not redone.

It searches from the goal, so what it knows stays true as the hunter walks. `g` is a
tile's cost to the goal as last settled, and `rhs` what its neighbours now offer. Only
tiles where the two disagree are queued, and a door upsets only those near it at first.
"""

from collections.abc import Collection
from heapq import heappop, heappush
from math import inf

from ...grid import Tile
from ...moves import Cost
from ...routes import Route
from ...trace.events import BUSY, Run, event

DSTAR_TOUCHED = event("dstar-touched", "*tiles")
DSTAR_FORGET = event("dstar-forget")
DSTAR_PATH = event("dstar-path", "tile")
DSTAR_FIRST = event("dstar-first", "time goal touched cost")
DSTAR_REPAIR = event("dstar-repair", "time goal touched cost fresh")
DSTAR_CUT_OFF = event("dstar-cut-off", "time goal touched fresh")
DSTAR_UNTOUCHED = event("dstar-untouched", "time goal touched cost fresh")


class DStarLite:
    """The way from `here` to the nearest goal, over `costs` that the caller changes."""

    def __init__(
        self, costs: bytearray, stride: int, here: Tile, goals: Collection[Tile]
    ) -> None:
        self.costs, self.stride, self.goals = costs, stride, frozenset(goals)
        self.steps = 1, stride, -1, -stride
        self.g: list[Cost] = [inf] * len(costs)
        self.rhs = self.g[:]
        self.frontier: list[tuple[Cost, Cost, Tile]] = []
        self.drift = 0  # the paper's km
        self.here = here
        self.row, self.column = divmod(here, stride)
        for goal in goals:
            self.rhs[goal] = 0
            heappush(self.frontier, self.entry(goal, 0))

    def entry(self, tile: Tile, cost: Cost) -> tuple[Cost, Cost, Tile]:
        """A tile as it is queued: by A*'s f towards the hunter, then by its cost."""
        stride = self.stride
        away = abs(tile // stride - self.row) + abs(tile % stride - self.column)
        return cost + away + self.drift, cost, tile

    def walk_to(self, tile: Tile) -> None:
        """Old keys may now be too high. Rather than lower them all, raise new ones."""
        row, column = divmod(tile, self.stride)
        self.drift += abs(row - self.row) + abs(column - self.column)
        self.here, self.row, self.column = tile, row, column

    def notice(self, door: Tile) -> None:
        """The door has opened or shut."""
        self.reconsider(door)
        for step in self.steps:
            if self.costs[door + step]:
                self.reconsider(door + step)

    def reconsider(self, tile: Tile) -> None:
        """Ask the neighbours again, and queue the tile if it now disagrees."""
        costs, g = self.costs, self.g
        best = 0 if tile in self.goals else inf
        if costs[tile]:
            for step in self.steps:
                near = tile + step
                if costs[near] and costs[near] + g[near] < best:
                    best = costs[near] + g[near]
        self.rhs[tile], old = best, g[tile]
        if best != old:
            heappush(self.frontier, self.entry(tile, best if best < old else old))

    def next_from(self, tile: Tile) -> Tile:
        costs, g = self.costs, self.g
        nears = [tile + step for step in self.steps if costs[tile + step]]
        return min(nears, key=lambda near: costs[near] + g[near])

    @property
    def cost(self) -> Cost:
        return self.g[self.here]

    def path(self) -> Route:
        route = [self.here]
        while self.cost < inf and route[-1] not in self.goals:
            route.append(self.next_from(route[-1]))
        return route


def settle(search: DStarLite, time: int, goal: int, fresh: int = 0) -> Run[list[Tile]]:
    """Expand tiles until the hunter's cost is certain.

    `fresh` is what A* took to answer this change, if any.
    """
    g, rhs, costs = search.g, search.rhs, search.costs
    frontier, entry, here = search.frontier, search.entry, search.here
    touched: list[Tile] = []
    while frontier and (
        g[here] != rhs[here] or frontier[0][0] <= g[here] + search.drift
    ):
        key, _, tile = heappop(frontier)
        old, new = g[tile], rhs[tile]
        if old == new:
            continue
        due = entry(tile, new if new < old else old)
        if key < due[0]:  # queued before the hunter moved
            heappush(frontier, due)
            continue
        touched.append(tile)
        if new < old:  # cheaper: tell the neighbours
            g[tile], offer = new, new + costs[tile]
            for step in search.steps:
                near = tile + step
                if costs[near] and offer < rhs[near]:
                    rhs[near] = offer
                    if offer < g[near]:
                        heappush(frontier, entry(near, offer))
        else:  # dearer: those who relied on it ask again
            g[tile], offer = inf, old + costs[tile]
            if new < inf:
                heappush(frontier, entry(tile, new))
            for step in search.steps:
                if rhs[tile + step] == offer:
                    search.reconsider(tile + step)
        if len(touched) % 2048 == 0:
            yield BUSY
    count, cost = len(touched), g[here]
    yield DSTAR_TOUCHED, *touched
    yield from drawn(search.path())
    if not fresh:
        yield DSTAR_FIRST, time, goal, count, cost
    elif cost == inf:
        yield DSTAR_CUT_OFF, time, goal, count, fresh
    elif touched:
        yield DSTAR_REPAIR, time, goal, count, cost, fresh
    else:
        yield DSTAR_UNTOUCHED, time, goal, 0, cost, fresh
    return touched


def drawn(path: Route) -> Run[None]:
    """The path from its far end, so that each step of the hunter pops one tile."""
    yield (DSTAR_FORGET,)
    for tile in reversed(path):
        yield DSTAR_PATH, tile
