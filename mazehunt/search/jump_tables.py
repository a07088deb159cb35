"""Jump point search that reads signposts instead of scanning. Built for speed.

A route is made of *slides* (diagonals; with four moves, verticals) and the straight
*jumps* that branch off them. A jump is made only where a signpost says that it leads
somewhere, and only the ends of jumps enter the frontier.
"""

from heapq import heappop, heappush
from math import inf

from ..grid import Tile
from ..moves import DIAGONAL, Cost
from ..routes import route_to
from ..trace.events import BUSY
from .effort import TALLY
from .heuristics import estimator, manhattan, octile
from .jump_points import filled_in
from .query import Finding, Query
from .signposts import AHEAD, END, is_sparse, signposts, straight_steps, unsigned_steps

Way = tuple[int, int, int]  # a straight step, with its END and AHEAD bits

# After this many stops a slide waits its turn in the frontier: it may be going astray.
BURST = range(6)
PAUSED: Way = 0, 0, 0


def jump_tables(query: Query) -> Finding:
    """A* over the ends of jumps."""
    grid, goals, diagonal = query.grid, query.goals, query.moves.diagonal
    costs, signs = grid.costs, signposts(grid, diagonal, goals)
    sparse = is_sparse(grid)
    estimate = estimator(grid, octile if diagonal else manhattan, goals)
    ways: list[Way] = list(zip(straight_steps(grid), END, AHEAD, strict=True))
    right, down, left, up = ways
    sides = {
        right: (down, up),
        left: (down, up),
        down: (right, left),
        up: (right, left),
    }
    came_from: dict[Tile, Tile] = {}
    cost_so_far: dict[Tile, Cost] = {query.start: 0}
    paused: dict[Tile, tuple[int, Way, Way]] = {}
    known = cost_so_far.get
    frontier: list[tuple[Cost, Cost, Tile, Way]] = []

    def jump(tile: Tile, g: Cost, way: Way) -> bool:
        """Follow an AHEAD sign to its end. False if it only warned of a wall."""
        step, end, _ = way
        if not costs[near := tile + step]:
            return False
        g += 1
        if sparse:
            hops = unsigned_steps(signs, near, step, end)
            near, g = near + hops * step, g + hops
        while not signs[near] & end:
            near, g = near + step, g + 1
        if g < known(near, inf):
            cost_so_far[near], came_from[near] = g, tile
            heappush(frontier, (g + estimate(near), -g, near, way))
        return True

    def slide(tile: Tile, g: Cost, step: int, one: Way, other: Way) -> None:
        """Go as far as is of use, jumping off in two ways where the signs say so."""
        either, length = one[2] | other[2], DIAGONAL if diagonal else 1
        clear = True
        for _ in BURST:
            near, g = tile + step, g + length
            if sparse:
                hops = unsigned_steps(signs, near, step, either)
                near, g = near + hops * step, g + hops * length
            while not (sign := signs[near]) & either:
                near, g = near + step, g + length
            if not costs[near] or g >= known(near, inf):
                return
            cost_so_far[near], came_from[near] = g, tile
            if near in goals:
                heappush(frontier, (g, -g, near, one))
                return
            if sign & one[2]:
                clear = jump(near, g, one)
            if sign & other[2]:
                clear &= jump(near, g, other)
            if not clear:
                return
            tile = near
        paused[tile] = step, one, other
        heappush(frontier, (g + estimate(tile), -g, tile, PAUSED))

    tile = query.start
    if tile not in goals:
        for way in ways if diagonal else (right, left):
            if signs[tile] & way[2]:
                jump(tile, 0, way)
        for way in (down, up):
            if not diagonal:
                slide(tile, 0, way[0], right, left)
            for side in (right, left) if diagonal else ():
                if costs[tile + way[0]] and costs[tile + side[0]]:
                    slide(tile, 0, way[0] + side[0], way, side)
    expanded, peak = 1, 1
    while frontier:
        if len(frontier) > peak:
            peak = len(frontier)
        _, g, tile, way = heappop(frontier)
        if (g := -g) > cost_so_far[tile]:
            continue
        if (expanded := expanded + 1) % 1024 == 0:
            yield BUSY
        if tile in goals:
            break
        if way is PAUSED:
            slide(tile, g, *paused[tile])
            continue
        step, sign = way[0], signs[tile]
        clear = not sign & way[2] or jump(tile, g, way)
        for side in sides[way]:
            if not costs[tile + side[0] - step] and costs[tile + side[0]]:
                if not diagonal:
                    slide(tile, g, side[0], right, left)
                    continue
                if sign & side[2]:
                    jump(tile, g, side)
                if clear:
                    slide(tile, g, step + side[0], way, side)
    yield TALLY, expanded, peak
    return filled_in(grid, route_to(tile, came_from)) if tile in goals else None
