"""One flood from all the stops at once, which shares the floor out among them.

The ways across the borders hold a minimum spanning tree of the stops (Mehlhorn), so a
tour and a lower bound come without any distance table.
"""

from collections import defaultdict
from collections.abc import Collection
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from ...grid import Tile
from ...moves import Moves
from ...routes import Route
from ...trace.events import BUSY, Run
from ..flood import TILES_A_BREATH


class Border(NamedTuple):
    """The lightest way from source a to source b that crosses no third territory."""

    weight: float
    a: Tile
    b: Tile
    a_side: Tile
    b_side: Tile


class Territories(NamedTuple):
    came_from: list[Tile]
    borders: list[Border]  # lightest first

    def way_across(self, border: Border) -> Route:
        came_from = self.came_from
        halves = [border.a_side], [border.b_side]
        for half, source in zip(halves, (border.a, border.b), strict=True):
            while half[-1] != source:
                half.append(came_from[half[-1]])
        return halves[0][::-1] + halves[1]


def share_out(moves: Moves, sources: Collection[Tile]) -> Run[Territories]:
    """Dijkstra's algorithm on weights (see `roads`): a move's two tiles, added up.

    A diagonal's extra length is priced at the cheaper tile, so that it is never too
    heavy in either direction.
    """
    steps, costs = moves.steps, moves.grid.costs
    owner, came_from, far = [0] * len(costs), [0] * len(costs), [inf] * len(costs)
    for source in sources:
        owner[source], far[source] = source, 0
    waiting: dict[float, list[Tile]] = defaultdict(list, {0: list(sources)})
    frontier: list[float] = [0]
    lightest: dict[tuple[Tile, Tile], tuple[float, Tile, Tile, Tile, Tile]] = {}
    while frontier:
        so_far = heappop(frontier)
        wave = [tile for tile in waiting.pop(so_far) if far[tile] == so_far]
        for first in range(0, len(wave), TILES_A_BREATH):
            for tile in wave[first : first + TILES_A_BREATH]:
                mine, leaving = owner[tile], so_far + costs[tile]
                for step, length in steps[tile]:
                    near = tile + step
                    settled = far[near] <= so_far
                    if settled and owner[near] == mine:
                        continue
                    new = leaving + costs[near]
                    if length != 1:
                        new += 2 * (length - 1) * min(costs[tile], costs[near])
                    if settled:
                        theirs, new = owner[near], new + far[near]
                        pair = (mine, theirs) if mine < theirs else (theirs, mine)
                        if pair not in lightest or new < lightest[pair][0]:
                            lightest[pair] = new, mine, theirs, tile, near
                    elif new < far[near]:
                        far[near], owner[near], came_from[near] = new, mine, tile
                        if new not in waiting:
                            heappush(frontier, new)
                        waiting[new].append(near)
            yield BUSY
    return Territories(came_from, list(map(Border._make, sorted(lightest.values()))))
