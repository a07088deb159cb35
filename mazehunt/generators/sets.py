"""Disjoint sets of rooms: which of them can already reach each other."""

from array import array
from dataclasses import dataclass, field

from ..grid import Tile


@dataclass
class Sets:
    """`number[room]` names the room's set, and `members[number]` lists its rooms.

    A set of one room needs no list. A merge renames the smaller set, so no room is
    renamed more than log n times.
    """

    number: "dict[Tile, int] | array[int]"
    members: dict[int, list[Tile]] = field(default_factory=dict)

    def merge(self, room: Tile, other: Tile) -> tuple[int, int, list[Tile]]:
        """The set that is kept, the set that is gone, and the rooms that moved."""
        members, number = self.members, self.number
        kept, gone = number[room], number[other]
        stay, moved = members.pop(kept, [room]), members.pop(gone, [other])
        if len(stay) < len(moved):
            kept, gone, stay, moved = gone, kept, moved, stay
        for each in moved:
            number[each] = kept
        stay += moved
        members[kept] = stay
        return kept, gone, moved
