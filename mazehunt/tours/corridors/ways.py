"""The ways in which a tour can use a region, and how two regions' ways combine.

The rest of the maze sees a way only at the gates: which of them have an odd number
of walked passages, and which hang together inside. Of all the ways that look the
same there, only the cheapest matters.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from ...grid import Tile
from ...moves import Cost
from .looks import (
    FINISHED,
    OUR_OWN,
    THEIR_OWN,
    Outcomes,
    Parity,
    Shape,
    linked,
    moved,
    needs_and_faults,
    numbered,
    rearranged,
)
from .network import Network, Passage
from .pacing import Work

MAX_LOOKS = 300_000  # in one join, at about 400 bytes each in Pyodide

# Its cost, its look, and the numbers of the two ways that it was made from.
Way = tuple[Cost, Parity, Shape, int, int]


JOINED, BOTH_ODD = bytes([1, 1]), 0b110


class Region(NamedTuple):
    gates: tuple[Tile, ...]
    ways: list[Way]
    duties: int  # how many of its passages and anchors have a required tile


def passage_region(passage: Passage, required: set[Tile]) -> Region:
    """A passage's ways, numbered by how often they walk it."""
    a, b, cost, tiles = passage
    if not tiles:
        return Region((a, b), [(0, 0, JOINED, 0, 0)], True)
    apart = numbered(bytes([a in required, 2 * (b in required)]))
    never: Way = 0, 0, apart, 0, 0
    once, twice = (cost, BOTH_ODD, JOINED, 0, 0), (2 * cost, 0, JOINED, 0, 0)
    return Region((a, b), [never, once, twice], any(apart))


def anchor_region(tile: Tile, network: Network) -> Region:
    duty = tile in network.required
    return Region((tile,), [(0, 2 * (tile in network.odd), bytes([duty]), 0, 0)], duty)


# A way made ready for a join: its shape at its own gates, parity, cost and number.
Half = tuple[bytes, Parity, Cost, int]
Side = dict[Parity, dict[Shape, list[Half]]]


class TooManyWays(Exception):
    """The tables would pass the memory cap."""


class Join:
    """Two regions side by side. Their `closed` gates lie inside the union."""

    def __init__(
        self, left: Region, right: Region, gates: frozenset[Tile], duties: int
    ) -> None:
        self.left, self.right = left, right
        self.closed = [tile for tile in left.gates if tile not in gates]
        both = [tile for tile in left.gates if tile in gates and tile in right.gates]
        self.shared = self.closed + both
        own = [tile for tile in left.gates + right.gates if tile not in self.shared]
        self.gates = (*both, *own)
        self.duties = left.duties + right.duties
        self.outcomes = Outcomes(len(self.closed), self.duties == duties)
        self.cheapest: dict[tuple[Parity, Shape], Way] = {}

    def region(self, finishes: dict[Tile, Cost]) -> Work[Region]:
        """The union, with every way that could be part of a shortest tour."""
        lefts = yield from self._side(self.left, OUR_OWN)
        rights = yield from self._side(self.right, THEIR_OWN)
        for parity, ours in lefts.items():
            for other, finished, price in self._matches(parity, finishes):
                for head, theirs in rights.get(other, {}).items():
                    if finished:
                        theirs = [
                            (t, p | FINISHED, c + price, n) for t, p, c, n in theirs
                        ]
                    yield from self._pair(ours, head, theirs)
        ways = yield from undominated(self.cheapest.values())
        yield 100
        return Region(self.gates, ways, self.duties)

    def _side(self, region: Region, offset: int) -> Work[Side]:
        """A region's ways by their parity where gates close and their shared shape."""
        gates, shared, closed = region.gates, self.shared, len(self.closed)
        own = [tile for tile in gates if tile not in shared]
        places = bytes(map(gates.index, shared + own))
        targets = bytes(map([*self.closed, *self.gates].index, gates))
        inner, count = (2 << closed) - 1, len(shared)
        side: Side = defaultdict(lambda: defaultdict(list))
        for number, (cost, parity, shape, _, _) in enumerate(region.ways):
            head, tail = rearranged(shape, places, count, offset)
            bits = moved(parity, targets)
            outer = (bits >> closed & ~FINISHED) | (bits & FINISHED)
            side[bits & inner][head].append((tail, outer, cost, number))
            if number % 256 == 255:
                yield 1024
        return side

    def _matches(
        self, parity: Parity, finishes: dict[Tile, Cost]
    ) -> Iterator[tuple[Parity, bool, Cost]]:
        """The other side's parities that leave closed gates even, or finish at one."""
        yield parity & ~FINISHED, False, 0
        if finishes and not parity & FINISHED:
            yield parity | FINISHED, False, 0
            for at, tile in enumerate(self.closed):
                if tile in finishes:
                    yield parity ^ 2 << at, True, finishes[tile]

    def _pair(
        self, groups: dict[Shape, list[Half]], their_head: Shape, their_ways: list[Half]
    ) -> Work[None]:
        """Try each of our ways with each of theirs; keep the cheapest of each look."""
        outcomes, cheapest, work = self.outcomes, self.cheapest, 0
        for our_head, our_ways in groups.items():
            head, ours, theirs = linked(our_head, their_head)
            backs = [(t.translate(theirs), p, c, n) for t, p, c, n in their_ways]
            for tail, parity, cost, i in our_ways:
                front = head + tail.translate(ours)
                for back, odd, more, j in backs:
                    if (shape := outcomes[front + back]) is not None:
                        look = parity ^ odd, shape
                        rival = cheapest.get(look)
                        if rival is None or cost + more < rival[0]:
                            cheapest[look] = cost + more, parity ^ odd, shape, i, j
                work += len(backs) + 1
                if work > 1024:
                    yield work
                    work = 0
        if len(outcomes) > MAX_LOOKS:
            outcomes.clear()
        if len(cheapest) > MAX_LOOKS:
            raise TooManyWays
        yield work


def undominated(ways: Iterable[Way]) -> Work[list[Way]]:
    """Drop each way that costs no less than one that joins up at least as much."""
    kept = []
    rivals: dict[Parity, list[int]] = defaultdict(list)
    for count, way in enumerate(sorted(ways, key=itemgetter(0)), 1):
        needs, faults = needs_and_faults(way[2])
        cheaper = rivals[way[1]]
        for fault in cheaper:
            if not needs & fault:
                break
        else:
            cheaper.append(faults)
            kept.append(way)
        if count % 128 == 0:
            yield 1024
    return kept
