"""How a way through a region looks from outside: its shape and parity at the gates."""

from collections import defaultdict
from functools import lru_cache

# A byte a gate: 0 if the tour does not touch it, otherwise the number of its piece.
Shape = bytes

# A bit a gate, from bit 1, set if the gate is odd. Bit 0: the tour finishes inside.
Parity = int
FINISHED = 1

_SAME = bytes(range(256))

# Added to piece numbers, so that the two sides of a join never use the same one.
THEIR_SHARED, OUR_OWN, THEIR_OWN = 16, 32, 64


def numbered(labels: bytes) -> Shape:
    """The same pieces, numbered in order of appearance."""
    seen = bytes(dict.fromkeys(b"\0" + labels))
    return labels.translate(bytes.maketrans(seen, _SAME[: len(seen)]))


@lru_cache(maxsize=1 << 15)
def rearranged(
    shape: Shape, places: bytes, shared: int, offset: int
) -> tuple[bytes, bytes]:
    """A shape at the shared gates and at its own; `offset` keeps own pieces apart."""
    labels = numbered(places.translate(shape.ljust(256)))
    head = labels[:shared]
    top = max(head, default=0)
    return head, bytes(n + offset if n > top else n for n in labels[shared:])


@lru_cache(maxsize=1 << 12)
def moved(parity: Parity, places: bytes) -> Parity:
    """The parity with each gate's bit at its new place."""
    bits = (2 << to for at, to in enumerate(places) if parity & 2 << at)
    return sum(bits) | parity & FINISHED


@lru_cache(maxsize=1 << 14)
def linked(ours: Shape, theirs: Shape) -> tuple[bytes, bytes, bytes]:
    """The pieces at the shared gates, and how each side's numbers translate to them."""
    labels = bytes(
        a or (b and b + THEIR_SHARED) for a, b in zip(ours, theirs, strict=True)
    )
    for piece in range(1, max(theirs, default=0) + 1):
        first, *rest = (at for at, b in enumerate(theirs) if b == piece)
        for at in rest:
            labels = labels.replace(labels[at : at + 1], labels[first : first + 1])
    return labels, _translation(ours, labels), _translation(theirs, labels)


def _translation(old: Shape, new: bytes) -> bytes:
    return b"\0" + bytes.maketrans(old, new)[1:]


class Outcomes(dict[bytes, Shape | None]):
    """The shape that is left once the first gates close; None if a piece is cut off.

    Only a region with the `whole` of the hunt's duties may close its one last piece.
    """

    def __init__(self, closed: int, whole: bool) -> None:
        self.closed, self.whole = closed, whole

    def __missing__(self, labels: bytes) -> Shape | None:
        kept = labels[self.closed :]
        cut_off = labels[: self.closed].translate(None, kept + b"\0")
        complete = self.whole and len({0, *labels}) == 2
        shape = self[labels] = None if cut_off and not complete else numbered(kept)
        return shape


@lru_cache(maxsize=1 << 15)
def needs_and_faults(shape: Shape) -> tuple[int, int]:
    """Two sets, as bits. A can stand in for B if B's needs include none of A's faults.

    A must join every pair of gates that B joins. And it must have no piece only at
    gates that B leaves alone, because the rest of the tour may never come there.
    """
    size, pieces = len(shape), defaultdict[int, int](int)
    joined, untouched_sets = 0, 1
    for at, piece in enumerate(shape):
        if piece:
            joined |= pieces[piece] << at * size
            pieces[piece] |= 1 << at
        else:
            untouched_sets |= untouched_sets << (1 << at)
    pairs = size * size
    apart = ~joined & ((1 << pairs) - 1)
    piece_sets = sum(1 << gates for gates in pieces.values())
    return joined | untouched_sets << pairs, apart | piece_sets << pairs
