"""Breadth-first search from both ends, a wave at a time.

It is built for speed in corridors, where a heuristic says too little to pay its way.
Between posts a doorway offers no choice, so there it hops from room to room.
"""

from collections.abc import Collection

from ..grid import FLOOR, Tile
from ..moves import Moves
from ..routes import Route
from ..trace.events import BUSY
from .effort import TALLY
from .query import Finding, Query

# Each side marks its own copy of the grid: a reached tile gets the way it was entered.
ORIGIN, RIGHT, DOWN, LEFT, UP = range(2, 7)


def two_way_bfs(query: Query) -> Finding:
    """Grow the smaller wave by one hop, until it lands on the other side's."""
    moves, stride = query.moves, query.grid.stride
    if query.start in query.goals:
        return [query.start]
    hop = 2 if moves.posts and len(query.goals) == 1 else 1
    drop = hop * stride
    wave, marks = _first_wave(moves, [query.start], hop)
    their_wave, their_marks = _first_wave(moves, query.goals, hop)
    expanded = peak = pause = 0
    while wave and their_wave:
        if len(wave) > len(their_wave):
            wave, their_wave, marks, their_marks = their_wave, wave, their_marks, marks
        expanded += len(wave)
        if len(wave) + len(their_wave) > peak:
            peak = len(wave) + len(their_wave)
        last, wave = wave, []
        for tile in last:
            if their_marks[tile] != FLOOR:
                yield TALLY, expanded, peak
                route = _way_back(tile, marks, stride)[::-1]
                route += _way_back(tile, their_marks, stride)[1:]
                return route if route[0] == query.start else route[::-1]
            if marks[tile + 1] and marks[near := tile + hop] == FLOOR:
                marks[near] = RIGHT
                wave.append(near)
            if marks[tile + stride] and marks[near := tile + drop] == FLOOR:
                marks[near] = DOWN
                wave.append(near)
            if marks[tile - 1] and marks[near := tile - hop] == FLOOR:
                marks[near] = LEFT
                wave.append(near)
            if marks[tile - stride] and marks[near := tile - drop] == FLOOR:
                marks[near] = UP
                wave.append(near)
        if expanded > pause:
            pause += 8192
            yield BUSY
    yield TALLY, expanded, peak
    return None


def _first_wave(
    moves: Moves, origins: Collection[Tile], hop: int
) -> tuple[list[Tile], bytearray]:
    """The origins; but to hop from a doorway, the rooms on either side of it."""
    wave, marks = sorted(origins), bytearray(moves.grid.costs)
    for origin in wave:
        marks[origin] = ORIGIN
    if hop == 2 and not moves.is_room(door := wave[0]):
        wave = []
        for mark, step in _steps(moves.grid.stride).items():
            if marks[door + step]:
                marks[door + step] = mark
                wave.append(door + step)
    return wave, marks


def _steps(stride: int) -> dict[int, int]:
    return {RIGHT: 1, DOWN: stride, LEFT: -1, UP: -stride}


def _way_back(tile: Tile, marks: bytearray, stride: int) -> Route:
    """The way from a tile to its side's origin, straight on through doorways."""
    route, steps, step = [tile], _steps(stride), 0
    while (mark := marks[tile]) != ORIGIN:
        if mark != FLOOR:
            step = steps[mark]
        route.append(tile := tile - step)
    return route
