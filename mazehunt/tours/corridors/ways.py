"""The ways in which a tour can use a region, and how two regions' ways combine.

The rest of the maze sees a way only at the gates: which of them have an odd number
of walked passages, and which hang together inside. Of all the ways that look the
same there, only the cheapest matters.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from ...grid import Tile
from ...moves import Cost
from .network import Network, Passage
from .pacing import Work

MAX_LOOKS = 800_000  # in one join, at about 100 bytes each

# A byte a gate: 0 if the tour does not touch it, otherwise the number of its piece.
Shape = bytes

# A bit a gate, from bit 1, set if the gate is odd. Bit 0: the tour finishes inside.
Parity = int
FINISHED = 1

# Its cost, its look, and the numbers of the two ways that it was made from.
Way = tuple[Cost, Parity, Shape, int, int]

_SAME = bytes(range(256))


class Region(NamedTuple):
    gates: tuple[Tile, ...]
    ways: list[Way]
    duties: int  # how many of its passages and anchors have a required tile


def passage_region(passage: Passage, required: set[Tile]) -> Region:
    """A passage's ways, numbered by how often they walk it."""
    a, b, cost, tiles = passage
    if not tiles:
        return Region((a, b), [(0, 0, b"\1\1", 0, 0)], True)
    apart = numbered(bytes([a in required, 2 * (b in required)]))
    ways = [(0, 0, apart, 0, 0), (cost, 6, b"\1\1", 0, 0), (2 * cost, 0, b"\1\1", 0, 0)]
    return Region((a, b), ways, any(apart))


def anchor_region(tile: Tile, network: Network) -> Region:
    duty = tile in network.required
    return Region((tile,), [(0, 2 * (tile in network.odd), bytes([duty]), 0, 0)], duty)


def numbered(labels: bytes) -> Shape:
    """The same pieces, numbered in order of appearance."""
    seen = bytes(dict.fromkeys(b"\0" + labels))
    return labels.translate(bytes.maketrans(seen, _SAME[: len(seen)]))


@lru_cache(maxsize=1 << 15)
def _rearranged(
    shape: Shape, places: bytes, shared: int, offset: int
) -> tuple[bytes, bytes]:
    """A shape at the shared gates and at its own; `offset` keeps own pieces apart."""
    labels = numbered(places.translate(shape.ljust(256)))
    head = labels[:shared]
    top = max(head, default=0)
    return head, bytes(n + offset if n > top else n for n in labels[shared:])


@lru_cache(maxsize=1 << 12)
def _moved(parity: Parity, places: bytes) -> Parity:
    moved = (2 << to for at, to in enumerate(places) if parity & 2 << at)
    return sum(moved) | parity & FINISHED


@lru_cache(maxsize=1 << 14)
def _linked(ours: Shape, theirs: Shape) -> tuple[bytes, bytes, bytes]:
    """The pieces at the shared gates, and how each side's numbers translate to them."""
    labels = bytes(a or (b and b + 16) for a, b in zip(ours, theirs, strict=True))
    for piece in range(1, max(theirs, default=0) + 1):
        first, *rest = (at for at, b in enumerate(theirs) if b == piece)
        for at in rest:
            labels = labels.replace(labels[at : at + 1], labels[first : first + 1])
    return labels, _translation(ours, labels), _translation(theirs, labels)


def _translation(old: Shape, new: bytes) -> bytes:
    return b"\0" + bytes.maketrans(old, new)[1:]


class _Outcomes(dict[bytes, Shape | None]):
    """The shape that is left once the first gates close; None if a piece is cut off."""

    def __init__(self, closed: int, whole: bool) -> None:
        self.closed, self.whole = closed, whole

    def __missing__(self, labels: bytes) -> Shape | None:
        kept = labels[self.closed :]
        cut_off = labels[: self.closed].translate(None, kept + b"\0")
        complete = self.whole and len({0, *labels}) == 2
        shape = self[labels] = None if cut_off and not complete else numbered(kept)
        return shape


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
        self.outcomes = _Outcomes(len(self.closed), self.duties == duties)
        self.cheapest: dict[tuple[Parity, Shape], Way] = {}

    def region(self, finishes: dict[Tile, Cost]) -> Work[Region]:
        """The union, with every way that could be part of a shortest tour."""
        lefts = yield from self._side(self.left, 32)
        rights = yield from self._side(self.right, 64)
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
            head, tail = _rearranged(shape, places, count, offset)
            moved = _moved(parity, targets)
            outer = moved >> closed & ~FINISHED | moved & FINISHED
            side[moved & inner][head].append((tail, outer, cost, number))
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
            head, ours, theirs = _linked(our_head, their_head)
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
        if 2 * len(cheapest) + len(outcomes) > MAX_LOOKS:
            raise TooManyWays
        yield work


@lru_cache(maxsize=1 << 15)
def _demands(shape: Shape) -> tuple[int, int]:
    """What a shape gives and lacks, as bits. One stands in for another if nothing that
    the other gives is lacking."""
    pieces: dict[int, int] = defaultdict(int)
    for at, piece in enumerate(shape):
        if piece:
            pieces[piece] |= 1 << at
    size = len(shape)
    linked = sum((pieces[p] ^ 1 << at) << at * size for at, p in enumerate(shape) if p)
    untouched = (1 << size) - 1 - sum(pieces.values())
    within = 1
    for at in range(size):
        if untouched >> at & 1:
            within |= within << (1 << at)
    own = sum(1 << piece for piece in pieces.values())
    return linked | within << size * size, linked ^ (
        1 << size * size
    ) - 1 | own << size * size


def undominated(ways: Iterable[Way]) -> Work[list[Way]]:
    """Drop each way that costs no less than one that joins up at least as much."""
    kept = []
    rivals: dict[Parity, list[int]] = defaultdict(list)
    for count, way in enumerate(sorted(ways, key=itemgetter(0)), 1):
        gives, lacks = _demands(way[2])
        cheaper = rivals[way[1]]
        for lacking in cheaper:
            if not gives & lacking:
                break
        else:
            cheaper.append(lacks)
            kept.append(way)
        if count % 128 == 0:
            yield 1024
    return kept
