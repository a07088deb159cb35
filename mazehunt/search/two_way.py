"""Breadth-first search from both ends, a wave at a time.

It is built for speed in corridors, where a heuristic says too little to pay its way.
"""

from ..grid import FLOOR, Tile
from ..routes import Route
from ..trace.events import BUSY
from .effort import TALLY
from .query import Finding, Query

# A reached tile is marked with the step that entered it, or as a side's origin.
ORIGIN, RIGHT, DOWN, LEFT, UP = range(2, 7)


def two_way_bfs(query: Query) -> Finding:
    """Grow the smaller wave by one step, until it lands on the other side's."""
    grid, stride = query.grid, query.grid.stride
    marks, their_marks = bytearray(grid.costs), bytearray(grid.costs)
    wave, their_wave = [query.start], sorted(query.goals)
    marks[query.start] = ORIGIN
    for goal in their_wave:
        their_marks[goal] = ORIGIN
    expanded = peak = waves = 0
    while wave:
        if len(wave) > len(their_wave):
            wave, their_wave, marks, their_marks = their_wave, wave, their_marks, marks
        expanded += len(wave)
        peak = max(peak, len(wave) + len(their_wave))
        last, wave = wave, []
        for tile in last:
            if their_marks[tile] != FLOOR:
                yield TALLY, expanded, peak
                route = _back(tile, marks, stride)[::-1]
                route += _back(tile, their_marks, stride)[1:]
                return route if route[0] == query.start else route[::-1]
            if marks[near := tile + 1] == 1:
                marks[near] = RIGHT
                wave.append(near)
            if marks[near := tile + stride] == 1:
                marks[near] = DOWN
                wave.append(near)
            if marks[near := tile - 1] == 1:
                marks[near] = LEFT
                wave.append(near)
            if marks[near := tile - stride] == 1:
                marks[near] = UP
                wave.append(near)
        if (waves := waves + 1) % 64 == 0:
            yield BUSY
    yield TALLY, expanded, peak
    return None


def _back(tile: Tile, marks: bytearray, stride: int) -> Route:
    """The way from a tile back to its side's origin."""
    steps = {RIGHT: 1, DOWN: stride, LEFT: -1, UP: -stride}
    route = [tile]
    while (mark := marks[tile]) != ORIGIN:
        tile -= steps[mark]
        route.append(tile)
    return route
