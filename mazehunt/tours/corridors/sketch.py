"""A first tour, made quickly: a tree over the stops, with its odd tiles paired up."""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import compress
from math import inf

from ...grid import Tile
from ...moves import Cost
from .moats import paired
from .network import Network, Pieces, Times
from .pacing import Work

Border = tuple[Cost, Tile, Tile, int]  # a route's cost and ends, and its middle passage


class Territories:
    """Each tile belongs to its nearest source."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.back: dict[Tile, tuple[Tile, int]] = {}

    def borders(self, sources: Collection[Tile]) -> Work[list[Border]]:
        """Dijkstra from all sources at once: routes between them, shortest first."""
        exits, passages, back = self.network.exits, self.network.passages, self.back
        queue: list[tuple[Cost, Tile]] = [(0, tile) for tile in sorted(sources)]
        source = {tile: tile for tile in sources}
        distance: dict[Tile, Cost] = dict.fromkeys(sources, 0)
        while queue:
            far, tile = heappop(queue)
            if far == distance[tile]:
                for near, number in exits[tile]:
                    further = far + passages[number][2]
                    if further < distance.get(near, inf):
                        source[near], distance[near] = source[tile], further
                        back[near] = tile, number
                        heappush(queue, (further, near))
                yield 4
        return sorted(
            (distance[a] + cost + distance[b], source[a], source[b], number)
            for number, (a, b, cost, _) in enumerate(passages)
            if source[a] != source[b]
        )

    def route(self, border: int) -> Iterator[int]:
        """The passages from source to source across a border."""
        yield border
        for tile in self.network.passages[border][:2]:
            while tile in self.back:
                tile, number = self.back[tile]
                yield number


def connected(network: Network, once: Times) -> Work[tuple[Times, Cost]]:
    """These passages, and routes walked twice to join them and all required tiles.

    The routes are a minimum spanning tree, whose cost comes second.
    """
    pieces, times, sources = Pieces(), once.copy(), set(network.required)
    for a, b, _, _ in compress(network.passages, once):
        pieces.join(a, b)
        sources |= {a, b}
    territories, total = Territories(network), 0.0
    for cost, a, b, border in (yield from territories.borders(sources)):
        if pieces.join(a, b):
            total += cost
            for number in territories.route(border):
                times[number] = 2
            yield 4
    return times, total


def sketch(network: Network) -> Work[tuple[Times, Cost]]:
    """A tour in the manner of Christofides, and the tree's lower bound on any tour."""
    nothing = [0] * len(network.passages)
    tree, least = yield from connected(network, nothing)
    if prices := network.finishes:
        finish = min(prices, key=prices.__getitem__)
        least += prices[finish]
        required, odd = network.required | {finish}, network.odd ^ {finish}
        network = Network(network.passages, required, odd, {})
    once = yield from paired(network, [count // 2 for count in tree])
    times, _ = yield from connected(network, once)
    return times, least
