"""Jump point search: A* that skips over tiles where no shortest route needs to turn.

Open ground has many equally short routes. Keep only those that go diagonally as early
as they can (with four moves, vertically), and a route turns only beside a corner.
"""

from array import array
from collections import defaultdict
from heapq import heappop, heappush
from itertools import pairwise
from math import inf

from ..grid import Grid, Tile
from ..moves import DIAGONAL, Cost
from ..routes import Route, route_to
from ..trace.events import BUSY, Run
from .compass import compass
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

SEED = counted("jps-seed", "tile g h f", JOINS)
JUMP = counted("jps-jump", "tile parent g h f way hops", JOINS)
EXPAND = counted("jps-expand", "tile g h f", EXPANDS | LEAVES)

UNKNOWN, NONE = -2, -1
LEG = 8  # steps of a jump between pauses: each may scan right across the grid


def jump_point_search(query: Query) -> Finding:
    """A*, where a tile's neighbours are the ends of jumps."""
    start, estimate = query.start, query.estimate
    jumper, ways = Jumper(query), compass(query.grid)
    came_from: dict[Tile, Tile] = {}
    cost_so_far: dict[Tile, Cost] = {start: 0}
    h = estimate(start)
    frontier = [(h, h, start, 0.0, 0)]
    yield SEED, start, 0, h, h
    while frontier:
        f, h, tile, walked, arrival = heappop(frontier)
        if walked > cost_so_far[tile]:
            continue  # a cheaper way here came later
        yield EXPAND, tile, walked, h, f
        if tile in query.goals:
            turns = route_to(tile, came_from)
            return filled_in(query.grid, turns)
        for step in jumper.onward(tile, arrival):
            hops = yield from jumper.jump(tile, step)
            near = tile + hops * step
            g = walked + hops * jumper.length(step)
            if hops and g < cost_so_far.get(near, inf):
                cost_so_far[near], came_from[near] = g, tile
                h, way = estimate(near), ways[step]
                heappush(frontier, (g + h, h, near, g, step))
                yield JUMP, near, tile, g, h, g + h, way, hops
    return None


class Jumper:
    """Which ways are worth going, and how far before there is a choice to make."""

    def __init__(self, query: Query) -> None:
        moves, stride = query.moves, query.grid.stride
        self.costs, self.goals, self.steps = query.grid.costs, query.goals, moves.steps
        self.diagonal = moves.diagonal and query.grid.columns > 1
        self.cuts = self.diagonal and moves.corners != "never"
        self.sides = dict.fromkeys((1, -1), (stride, -stride))
        self.sides |= dict.fromkeys((stride, -stride), (1, -1))
        # Where a jump from each tile ends, so that no ground is scanned twice.
        self.ends: dict[int, array[int]] = defaultdict(
            lambda: array("i", [UNKNOWN]) * len(self.costs)
        )
        # The straight jumps that branch off each tile of a longer run.
        self.branches = dict.fromkeys((stride, -stride), (1, -1))
        if self.diagonal:
            self.branches = {d + a: (d, a) for d in (stride, -stride) for a in (1, -1)}

    def length(self, step: int) -> Cost:
        return 1 if step in self.sides else DIAGONAL

    def onward(self, tile: Tile, arrival: int) -> list[int]:
        """The legal steps that continue a route which arrived by this step."""
        ways = [arrival, *self.branches.get(arrival, ())]
        ways += self.forced(tile, arrival) if arrival else ()
        return [step for step, _ in self.steps[tile] if step in ways or not arrival]

    def forced(self, tile: Tile, step: int) -> list[int]:
        """The turns that a wall makes necessary here: no earlier turn gets round it."""
        costs = self.costs
        if step in self.branches:
            if not self.cuts:
                return []
            one, other = self.branches[step]
            pairs = (one, other), (other, one)
            return [
                b - a for a, b in pairs if not costs[tile - a] and costs[tile + b - a]
            ]
        turns = []
        for side in self.sides[step]:
            if self.cuts:
                if not costs[tile + side] and costs[tile + side + step]:
                    turns.append(side + step)
            elif costs[tile + side] and not costs[tile + side - step]:
                turns += side, side + step
        return turns

    def jump(self, tile: Tile, step: int) -> Run[int]:
        """How many steps lead to the next jump point, or 0 if a wall comes first."""
        near = tile
        while (end := self.scan(near, step, near + LEG * step)) == UNKNOWN:
            near += LEG * step
            yield BUSY
        for passed in range(tile, near, step):
            self.ends[step][passed] = end
        return 0 if end == NONE else (end - tile) // step

    def scan(self, tile: Tile, step: int, pause: Tile | None = None) -> Tile:
        """The next jump point; NONE if a wall comes first, or UNKNOWN at the pause."""
        move, ends = (step, self.length(step)), self.ends[step]
        near = tile
        while (end := ends[near]) == UNKNOWN and near != pause:
            if move not in self.steps[near]:
                ends[near] = NONE
            elif self.is_jump_point(near + step, step):
                ends[near] = near + step
            else:
                near += step
        for passed in range(tile, near, step):
            ends[passed] = end
        return end

    def is_jump_point(self, tile: Tile, step: int) -> bool:
        if tile in self.goals or self.forced(tile, step):
            return True
        if step not in self.branches:
            return False
        one, other = self.branches[step]
        return self.scan(tile, one) != NONE or self.scan(tile, other) != NONE


def filled_in(grid: Grid, turns: Route) -> Route:
    """Every tile of a route, given the ends of its straight and diagonal runs."""
    route: Route = []
    stride = grid.stride
    for here, there in pairwise(turns):
        hops = abs(there // stride - here // stride) or abs(there - here)
        route += range(here, there, (there - here) // hops)
    return [*route, turns[-1]]
