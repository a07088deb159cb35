"""Dead-end filling: wall up every dead end, and see what is left."""

from dataclasses import replace

from ..grid import WALL, Tile
from ..moves import Moves
from ..trace.events import BUSY, Run, event
from .breadth_first import breadth_first
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

SURVEY = event("fill-survey", "count")
SPOT = counted("fill-spot", "tile turn", JOINS)
FILL = counted("fill-dead-end", "tile", EXPANDS | LEAVES)
DONE = event("fill-done", "filled left")


def dead_end_filling(query: Query) -> Finding:
    """Fill dead ends; then search the little that is left."""
    costs = bytearray(query.grid.costs)
    steps, keep = query.moves.steps, {query.start, *query.goals}
    ways = list(map(len, steps))
    ends = yield from dead_ends(costs, ways, keep)
    yield SURVEY, len(ends)
    for tile in ends:  # which grows as we go
        costs[tile] = WALL
        for step, _ in steps[tile]:
            near = tile + step
            ways[near] -= 1
            if ways[near] == 1 and near not in keep:
                ends.append(near)
                yield SPOT, near, len(ends)
        yield FILL, tile
    yield DONE, len(ends), len(costs) - costs.count(WALL)
    rest = Moves(replace(query.grid, costs=bytes(costs)))
    return (yield from breadth_first(replace(query, moves=rest)))


def dead_ends(costs: bytearray, ways: list[int], keep: set[Tile]) -> Run[list[Tile]]:
    """The floor tiles with at most one way out."""
    ends = []
    for tile, cost in enumerate(costs):
        if cost and ways[tile] <= 1 and tile not in keep:
            ends.append(tile)
            yield SPOT, tile, len(ends)
        elif tile % 16384 == 0:
            yield BUSY
    return ends
