"""A lower bound from moats: rings round treasures, which any tour crosses twice.

Moats do not overlap, so their widths add up. A tour crosses only once the moats
round its finish.
"""

from heapq import heapify, heappop, heappush
from math import inf

from ...grid import Tile
from ...moves import Cost
from .network import Network, Pieces
from .pacing import Work


def moat_bound(network: Network, start: Tile) -> Work[Cost]:
    """Keep widening a moat round the island with the fewest passages out of it."""
    passages, islands = network.passages, Pieces()
    dry = [passage.cost for passage in passages]  # what no moat covers yet
    shores = {t: {n for _, n in exits} for t, exits in network.exits.items()}
    prices = network.finishes or dict.fromkeys(network.odd - {start} or {start}, 0)
    saving = {tile: -price for tile, price in prices.items()}
    queue = [(len(shores[tile]), tile) for tile in network.required]
    heapify(queue)
    total: Cost = 0
    while queue:
        size, island = heappop(queue)
        if len(shores.get(island, ())) != size or island == islands.of(start):
            continue
        width = min(map(dry.__getitem__, shores[island]))
        total += 2 * width
        saving[island] = saving.get(island, -inf) + width
        for number in shores[island]:
            dry[number] -= width
        for number in sorted(n for n in shores[island] if not dry[n]):
            a, b = map(islands.of, passages[number][:2])
            small, island = (a, b) if len(shores[a]) < len(shores[b]) else (b, a)
            if islands.join(small, island):
                shores[island] ^= shores.pop(small)
                saving[island] = max(saving.pop(small, -inf), saving.get(island, -inf))
        heappush(queue, (len(shores[island]), island))
        yield 20 + size
    return total - max(saving.values())
