"""Lower bounds for a tour that the sweep cannot prove.

The first adds up moats round the treasures. The second cuts the maze into plots and
sweeps each alone, with all the rest as one tile: inside a plot, that replaces the
moats with the truth.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from ...grid import Tile
from ...moves import Cost
from .moats import Islands
from .network import Network, Passage, Pieces
from .pacing import Work
from .sweep import shortest

OUTSIDE = -1


class Moat(NamedTuple):
    """A moat round an island; after it, `swallowed` became part of `union`."""

    island: Tile
    width: Cost
    shore: tuple[int, ...]
    swallowed: Tile
    union: Tile


class Moats(NamedTuple):
    network: Network
    moats: list[Moat]
    islands: Islands
    bound: Cost
    finish: Tile | None  # if it is fixed


def treasure_moats(network: Network, start: Tile) -> Work[Moats]:
    """A tour crosses each moat round a treasure twice, or once if it finishes there."""
    islands, moats = Islands(network), []
    finish = None if network.finishes else min(network.odd - {start}, default=start)
    prices = network.finishes if finish is None else {finish: 0}
    saving = {tile: -price for tile, price in prices.items()}
    for island in islands.growing(
        network.required, lambda island: island != islands.pieces.of(start)
    ):
        width, shore = islands.widest_moat(island), tuple(islands.shores[island])
        saving[island] = saving.get(island, -inf) + width
        small, large = islands.merge(island)
        saving[large] = max(saving.pop(small, -inf), saving.get(large, -inf))
        moats.append(Moat(island, width, shore, small, large))
        yield 10 + len(shore) // 4
    bound = 2 * sum(moat.width for moat in moats) - max(saving.values())
    return Moats(network, moats, islands, bound, finish)


def plots_of(moats: Moats, size: int) -> dict[Tile, Tile]:
    """Each tile's plot, of about `size` junctions, cutting as few moats as it can."""
    network, islands, pieces = moats.network, moats.islands, Pieces()
    weight = {tile: len(exits) - 2 for tile, exits in network.exits.items()}
    wettest = sorted(range(len(islands.dry)), key=islands.dry.__getitem__)
    for number in islands.bridges + wettest:
        a, b = map(pieces.of, network.passages[number][:2])
        if weight[a] + weight[b] <= size and pieces.join(a, b):
            weight[b] += weight[a]
    return {tile: pieces.of(tile) for tile in network.exits}


class Plots:
    """The passages' costs, shared out so that no part is counted twice.

    A moat round more than one plot keeps the lengths that it covers. Any other gives
    them to its plot, which `owes` the moat's part of the bound in return.
    """

    def __init__(self, moats: Moats, size: int) -> None:
        self.network, self.dry = moats.network, moats.islands.dry
        self.plot = plots_of(moats, size)
        self.covered: dict[tuple[Tile, int], Cost] = defaultdict(float)
        self.owes: dict[Tile, Cost] = defaultdict(float)
        home, finish = dict(self.plot), moats.finish
        for island, width, shore, swallowed, union in moats.moats:
            if (plot := home[island]) != OUTSIDE:
                self.owes[plot] += width if island == finish else 2 * width
                for number in shore:
                    self.covered[plot, number] += width
            if home[swallowed] != home[union]:
                home[union] = OUTSIDE
            finish = union if finish == swallowed else finish

    def tiles(self) -> Iterator[list[Tile]]:
        plots = defaultdict(list)
        for tile, plot in self.plot.items():
            plots[plot].append(tile)
        return iter(plots.values())

    def alone(self, tiles: list[Tile]) -> Network:
        """A plot with the rest as one tile. Any tour of the whole is a tour of this."""
        network, plot, passages = self.network, self.plot[tiles[0]], []
        for number in sorted({n for tile in tiles for _, n in network.exits[tile]}):
            a, b, _, route = network.passages[number]
            a, b = (tile if self.plot[tile] == plot else OUTSIDE for tile in (a, b))
            dry = self.dry[number] / (2 if OUTSIDE in (a, b) else 1)
            passages.append(Passage(a, b, dry + self.covered[plot, number], route))
        odd = network.odd.intersection(tiles)
        required = network.required.intersection(tiles)
        if len(odd) % 2:
            odd.add(OUTSIDE)
        if len(required) < len(network.required) or OUTSIDE in odd:
            required.add(OUTSIDE)
        return Network(passages, required, odd, {})

    def gain(self, tiles: list[Tile]) -> Work[Cost]:
        """What a plot adds to the moats' bound, unless a free finish falls in it."""
        alone = self.alone(tiles)
        if OUTSIDE not in alone.exits or len(alone.required) < 2:
            return 0
        times = yield from shortest(alone)
        return alone.cost(times) - self.owes[self.plot[tiles[0]]] if times else 0
