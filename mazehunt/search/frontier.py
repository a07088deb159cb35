"""The best-first frontier: a priority queue made for many equal priorities.

On a grid, thousands of tiles share each value of f. So the heap holds only the values,
and each value has a list of its tiles, whose order is the tie-break.
"""

from bisect import insort
from collections.abc import Iterator
from heapq import heappop, heappush

from ..grid import Tile
from ..moves import Cost

TIES = ("newest", "oldest", "nearest", "farthest")
DEFAULT_TIES = "newest"

Entry = tuple[Tile, Cost, Cost, Cost]  # a tile with its g, h and f


class Frontier:
    """Tiles that wait to be expanded. Loop over it to take them, lowest f first.

    >>> frontier = Frontier("oldest")
    >>> for tile, f in (1, 9), (2, 5), (3, 5):
    ...     _ = frontier.push(tile, f, 0, f)
    >>> [tile for tile, g, h, f in frontier]
    [2, 3, 1]
    """

    def __init__(self, ties: str) -> None:
        self.ties = ties
        self.levels: list[Cost] = []
        self.tied: dict[Cost, list[Entry]] = {}
        self.pushes = 0

    def push(self, tile: Tile, g: Cost, h: Cost, f: Cost) -> Cost:
        """Add a tile, and return its rank: among equal f, the highest goes first."""
        if (tied := self.tied.get(f)) is None:
            tied = self.tied[f] = []
            heappush(self.levels, f)
        self.pushes = age = self.pushes + 1
        if self.ties == "newest":
            tied.append((tile, g, h, f))
            return age
        if self.ties == "oldest":
            tied.insert(0, (tile, g, h, f))
            return -age
        sign = 1 if self.ties == "farthest" else -1
        return _insert_by_h(tied, (tile, g, h, f), sign)

    def __iter__(self) -> Iterator[Entry]:
        levels = self.levels
        while levels:
            tied = self.tied[f := levels[0]]
            while tied and levels[0] is f:  # a push may bring a lower f
                yield tied.pop()
            if levels[0] is f:
                del self.tied[heappop(levels)]


def _insert_by_h(tied: list[Entry], entry: Entry, sign: int) -> Cost:
    insort(tied, entry, key=lambda each: (sign * each[2], each[0]))
    return sign * entry[2]
