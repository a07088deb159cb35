"""Disjoint sets of rooms: which of them can already reach each other."""

from array import array
from dataclasses import dataclass

from ..grid import Tile


@dataclass
class Sets:
    """`number[room]` names the room's set, whose rooms form a ring through `after`.

    `size[number]` counts them. A merge renames the smaller set, so no room is renamed
    more than log n times. All three are flat, because in a large maze a list for each
    set would keep missing the cache.
    """

    number: "dict[Tile, int] | array[int]"
    after: "dict[Tile, Tile] | array[int]"
    size: "dict[int, int] | array[int]"

    def members(self, room: Tile) -> list[Tile]:
        """The rooms in the same set as this one."""
        rooms, after = [room], self.after
        while after[rooms[-1]] != room:
            rooms.append(after[rooms[-1]])
        return rooms

    def merge(self, room: Tile, other: Tile) -> tuple[int, int, list[Tile]]:
        """The set that is kept, the set that is gone, and the rooms that moved."""
        number, after, size = self.number, self.after, self.size
        if size[number[room]] < size[number[other]]:
            room, other = other, room
        kept, gone, moved = number[room], number[other], self.members(other)
        for each in moved:
            number[each] = kept
        after[room], after[other] = after[other], after[room]
        size[kept] += len(moved)
        return kept, gone, moved
