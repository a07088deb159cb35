"""Water poured on some tiles: it reaches every other tile by a cheapest way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from ..grid import Tile
from ..moves import Cost, Moves
from ..routes import Route

Wave = tuple[Cost, list[Tile]]  # a cost, and the tiles that are reached at that cost

TILES_A_BREATH = 4_000  # how much flooding goes between two BUSY events


class Flood:
    """Iterate over a flood for its waves, nearest first, and stop when you like.

    A flood that runs `backwards` prices the way from each tile to the sources.

    >>> from mazehunt import read
    >>> list(Flood(Moves(read("S..\\n.#E").grid), [0]))
    [(0, [0]), (1, [1, 4]), (2, [2]), (3, [6])]
    """

    def __init__(
        self, moves: Moves, sources: Iterable[Tile], backwards: bool = False
    ) -> None:
        self.moves = moves
        self.backwards = backwards
        self.came_from = {source: source for source in sources}
        self._breath = TILES_A_BREATH

    def __iter__(self) -> Iterator[Wave]:
        uneven = self.moves.diagonal or self.moves.grid.has_terrain
        return self._cheapest_first() if uneven else self._breadth_first()

    def winded(self) -> bool:
        """Whether so much has been flooded since the last yes that BUSY is due."""
        if len(self.came_from) < self._breath:
            return False
        self._breath = len(self.came_from) + TILES_A_BREATH
        return True

    def way_back(self, tile: Tile) -> Route:
        """The tiles from one that the flood has reached back to its source."""
        route, came_from = [tile], self.came_from
        while (before := came_from[tile]) != tile:
            route.append(tile := before)
        return route

    def _breadth_first(self) -> Iterator[Wave]:
        steps, came_from = self.moves.steps, self.came_from
        cost, wave = 0, list(came_from)
        while wave:
            yield cost, wave
            cost, behind, wave = cost + 1, wave, []
            for tile in behind:
                for step, _ in steps[tile]:
                    if (near := tile + step) not in came_from:
                        came_from[near] = tile
                        wave.append(near)

    def _cheapest_first(self) -> Iterator[Wave]:
        """Dijkstra's algorithm, with one heap entry for all the tiles at one cost."""
        steps, costs = self.moves.steps, self.moves.grid.costs
        came_from, backwards = self.came_from, self.backwards
        cost_so_far: dict[Tile, Cost] = dict.fromkeys(came_from, 0)
        waiting: dict[Cost, list[Tile]] = defaultdict(list, {0: list(came_from)})
        frontier: list[Cost] = [0]
        while frontier:
            cost = heappop(frontier)
            wave = [tile for tile in waiting.pop(cost) if cost_so_far[tile] == cost]
            if wave:
                yield cost, wave
            for tile in wave:
                for step, length in steps[tile]:
                    near = tile + step
                    new = cost + length * costs[tile if backwards else near]
                    if near not in cost_so_far or new < cost_so_far[near]:
                        cost_so_far[near], came_from[near] = new, tile
                        if new not in waiting:
                            heappush(frontier, new)
                        waiting[new].append(near)
