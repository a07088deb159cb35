"""A first tour, made quickly: a tree over the stops, with its odd tiles paired up."""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from math import inf

from ...grid import Tile
from ...moves import Cost
from ...trace.events import BUSY, Run
from .network import Network, Pieces, Times


class Territories:
    """Every tile's nearest source, and the way back to it."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.source: dict[Tile, Tile] = {}
        self.distance: dict[Tile, Cost] = {}
        self.back: dict[Tile, tuple[Tile, int]] = {}

    def spread(self, sources: Collection[Tile]) -> Run[None]:
        """Dijkstra's algorithm from all the sources at once."""
        exits, passages = self.network.exits, self.network.passages
        source, distance, back = self.source, self.distance, self.back
        queue: list[tuple[Cost, Tile]] = [(0, tile) for tile in sorted(sources)]
        for _, tile in queue:
            source[tile], distance[tile] = tile, 0
        while queue:
            far, tile = heappop(queue)
            if far == distance[tile]:
                for near, number in exits[tile]:
                    further = far + passages[number][2]
                    if further < distance.get(near, inf):
                        source[near], distance[near] = source[tile], further
                        back[near] = tile, number
                        heappush(queue, (further, near))
            if tile % 1021 == 0:
                yield BUSY

    def borders(self) -> list[tuple[Cost, Tile, Tile, int]]:
        """The routes between neighbouring sources, shortest first."""
        source, distance = self.source, self.distance
        return sorted(
            (distance[a] + cost + distance[b], source[a], source[b], number)
            for number, (a, b, cost, _) in enumerate(self.network.passages)
            if source[a] != source[b]
        )

    def route(self, border: int) -> Iterator[int]:
        """The passages from source to source across a border."""
        yield border
        for tile in self.network.passages[border][:2]:
            while tile in self.back:
                tile, number = self.back[tile]
                yield number


def connected(network: Network, once: Times) -> Run[Times]:
    """These passages, and others walked twice to join them and all required tiles."""
    pieces, times, sources = Pieces(), once.copy(), set(network.required)
    for (a, b, _, _), count in zip(network.passages, once, strict=True):
        if count:
            pieces.join(a, b)
            sources |= {a, b}
    territories = Territories(network)
    yield from territories.spread(sources)
    for _, a, b, border in territories.borders():
        if pieces.join(a, b):
            for number in territories.route(border):
                times[number] = 2
    return times


def paired(network: Network, once: Times) -> Run[Times]:
    """These passages, changed along short routes until every parity is right."""
    times, loose = once.copy(), network.loose_ends(once)
    while loose:
        territories = Territories(network)
        yield from territories.spread(loose)
        for _, a, b, border in territories.borders():
            if a in loose and b in loose:
                loose -= {a, b}
                for number in territories.route(border):
                    times[number] ^= 1
    return times


def sketch(network: Network) -> Run[Times]:
    """A tour in the manner of Christofides, to the cheapest finish."""
    if prices := network.finishes:
        finish = min(prices, key=prices.__getitem__)
        required, odd = network.required | {finish}, network.odd ^ {finish}
        network = Network(network.passages, required, odd, {})
    tree = yield from connected(network, [0] * len(network.passages))
    once = yield from paired(network, [count // 2 for count in tree])
    return (yield from connected(network, once))
