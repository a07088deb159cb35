"""Moats: rings that widen round islands of tiles until the islands touch.

Moats never overlap, so a route that must cross them all costs at least their widths.
Round treasures they give a lower bound; round odd tiles they show which to pair up.
"""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush

from ...grid import Tile
from ...moves import Cost
from .network import Network, Pieces, Times, dead_ends
from .pacing import Work


class Islands:
    """At first each tile is an island. `bridges` are the passages that joined them."""

    def __init__(self, network: Network) -> None:
        self.passages, self.pieces = network.passages, Pieces()
        self.dry = [passage.cost for passage in self.passages]  # under no moat yet
        self.shores = {t: {n for _, n in exits} for t, exits in network.exits.items()}
        self.bridges: list[int] = []

    def widest_moat(self, island: Tile) -> Cost:
        """Flood round the island until some passage out of it is covered."""
        dry, shore = self.dry, self.shores[island]
        width = min(map(dry.__getitem__, shore))
        for number in shore:
            dry[number] -= width
        return width

    def merge(self, island: Tile) -> tuple[Tile, Tile]:
        """Cross a covered passage: the island that is swallowed, and the union."""
        shores = self.shores
        bridge = min(number for number in shores[island] if not self.dry[number])
        a, b = map(self.pieces.of, self.passages[bridge][:2])
        small, large = (a, b) if len(shores[a]) < len(shores[b]) else (b, a)
        self.pieces.join(small, large)
        shores[large] ^= shores.pop(small)
        self.bridges.append(bridge)
        return small, large

    def growing(
        self, seeds: Iterable[Tile], grows: Callable[[Tile], bool]
    ) -> Iterator[Tile]:
        """The island to grow next: the one with the fewest passages out of it."""
        shores = self.shores
        queue = sorted((len(shores[tile]), tile) for tile in seeds)
        while queue:
            size, island = heappop(queue)
            if len(shores.get(island, ())) == size and grows(island):
                yield island
                island = self.pieces.of(island)
                heappush(queue, (len(shores[island]), island))


def paired(network: Network, once: Times) -> Work[Times]:
    """These passages, changed along short routes until every parity is right.

    An island grows while it holds an odd number of the tiles that are wrong.
    """
    islands, times, loose = Islands(network), once.copy(), network.loose_ends(once)
    odd = set(loose)
    for island in islands.growing(loose, odd.__contains__):
        islands.widest_moat(island)
        small, large = islands.merge(island)
        if small in odd:
            odd ^= {small, large}
        yield 10 + len(islands.shores[large]) // 4
    forest = [network.passages[number] for number in islands.bridges]
    for tip, junction, at in dead_ends(forest):
        if tip in loose:
            loose ^= {tip, junction}
            times[islands.bridges[at]] ^= 1
    return times
