"""Jump point search with every stop worked out beforehand. Built for speed.

A route is made of *slides* (diagonals; with four moves, verticals) and the straight
*jumps* that branch off them. A jump stops beside a corner, and a slide stops only
where one of its jumps would. With the grid as one big integer, a few dozen shifts find
all those stops at once, and only the ends of jumps ever enter the frontier.
"""

from collections.abc import Collection
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from ..grid import Grid, Tile
from ..moves import DIAGONAL, Cost
from ..routes import route_to
from ..trace.events import BUSY
from .effort import TALLY
from .heuristics import estimator, manhattan, octile
from .jump_points import filled_in
from .query import Finding, Query

GO, STOP = b"01"

_DIGITS = bytes([GO] + [STOP] * 255)


def jump_tables(query: Query) -> Finding:
    """A* over the ends of jumps."""
    grid, goals, diagonal = query.grid, query.goals, query.moves.diagonal
    costs, stride = grid.costs, grid.stride
    stops = _with_goals(grid, stop_tables(grid, diagonal), goals)
    estimate = estimator(grid, octile if diagonal else manhattan, goals)
    length = DIAGONAL if diagonal else 1
    sides = {1: (stride, -stride), stride: (1, -1)}
    sides |= {-step: pair for step, pair in sides.items()}
    came_from: dict[Tile, Tile] = {}
    cost_so_far: dict[Tile, Cost] = {query.start: 0}
    known = cost_so_far.get
    frontier: list[tuple[Cost, Cost, Tile, int]] = []
    expanded = peak = 0

    def jump(tile: Tile, g: Cost, step: int) -> None:
        ahead, near = stops[step], tile + step
        while ahead[near] == GO:
            near += step
        if costs[near] and (g := g + (near - tile) // step) < known(near, inf):
            cost_so_far[near], came_from[near] = g, tile
            heappush(frontier, (g + estimate(near), -g, near, step))

    def slide(tile: Tile, g: Cost, step: int, one: int, other: int) -> None:
        ahead = stops[step]
        while True:
            near = tile + step
            while ahead[near] == GO:
                near += step
            if not costs[near] or (
                diagonal and not (costs[near - one] and costs[near - other])
            ):
                return None
            g += (near - tile) // step * length
            if g >= known(near, inf):
                return None
            cost_so_far[near], came_from[near] = g, tile
            if near in goals:
                return heappush(frontier, (g, -g, near, step))
            jump(near, g, one)
            jump(near, g, other)
            tile = near

    tile = query.start
    heappush(frontier, (0, 0, tile, 0))
    while frontier:
        if len(frontier) > peak:
            peak = len(frontier)
        _, g, tile, step = heappop(frontier)
        if (g := -g) > cost_so_far[tile]:
            continue
        if (expanded := expanded + 1) % 1024 == 0:
            yield BUSY
        if tile in goals:
            break
        if not step:
            for across in (1, -1):
                jump(tile, g, across)
            for down in (stride, -stride):
                if diagonal:
                    jump(tile, g, down)
                    slide(tile, g, down + 1, down, 1)
                    slide(tile, g, down - 1, down, -1)
                else:
                    slide(tile, g, down, 1, -1)
            continue
        jump(tile, g, step)
        for side in sides[step]:
            if not costs[tile + side - step] and costs[tile + side]:
                if diagonal:
                    jump(tile, g, side)
                    slide(tile, g, step + side, step, side)
                else:
                    slide(tile, g, side, 1, -1)
    yield TALLY, expanded, peak
    return filled_in(grid, route_to(tile, came_from)) if tile in goals else None


@lru_cache(maxsize=2)
def stop_tables(grid: Grid, diagonal: bool) -> dict[int, bytes]:
    """For each step, which tiles end a run of such steps: walls and turning points."""
    size, stride = len(grid.costs), grid.stride
    floor = int(grid.costs.translate(_DIGITS), 2)
    walls = floor ^ ((1 << size) - 1)
    stops, promising = {}, {}
    for step in (1, -1, stride, -stride) if diagonal else (1, -1):
        side = stride if abs(step) == 1 else 1
        opening = floor & _at(walls, -step)
        corners = floor & (_at(opening, side) | _at(opening, -side))
        stops[step] = walls | corners
        promising[step] = _leading_to(corners, floor, step)
    for down in (stride, -stride):
        if not diagonal:
            stops[down] = walls | promising[1] | promising[-1]
        for across in (1, -1) if diagonal else ():
            blocked = walls | _at(walls, -down) | _at(walls, -across)
            stops[down + across] = blocked | promising[down] | promising[across]
    return {step: f"{bits:0{size}b}".encode()[-size:] for step, bits in stops.items()}


def _at(bits: int, step: int) -> int:
    """For each tile, the bit of the tile one step on. Tile 0 is the highest bit."""
    return bits << step if step > 0 else bits >> -step


def _leading_to(targets: int, floor: int, step: int) -> int:
    """The tiles from which steps over floor reach a target."""
    found = _at(targets, step) & floor
    while floor:  # each round looks twice as far
        found |= floor & _at(found, step)
        floor &= _at(floor, step)
        step *= 2
    return found


def _with_goals(
    grid: Grid, tables: dict[int, bytes], goals: Collection[Tile]
) -> dict[int, bytearray]:
    """The tables, with jumps stopping at goals, and slides in line with them."""
    stride = grid.stride
    stops = {step: bytearray(table) for step, table in tables.items()}
    diagonal = len(stops) > 4
    for step, table in stops.items():
        if abs(step) == 1 or (diagonal and abs(step) == stride):
            for goal in goals:
                table[goal] = STOP
            continue
        for row in {goal // stride for goal in goals}:
            table[row * stride : (row + 1) * stride] = [STOP] * stride
        for column in {goal % stride for goal in goals} if diagonal else ():
            table[column : grid.rows * stride : stride] = [STOP] * grid.rows
    return stops
