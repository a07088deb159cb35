"""Disjoint sets of tiles: which rooms can already reach each other."""

from ..grid import Tile


class Sets:
    """`number[room]` names the room's set, and `members[number]` lists its rooms.

    A merge renames the smaller set, so no room is renamed more than log n times.
    """

    def __init__(self, number: dict[Tile, int]) -> None:
        self.number = number
        self.members: dict[int, list[Tile]] = {}
        for room, name in number.items():
            self.members.setdefault(name, []).append(room)

    def merge(self, one: int, other: int) -> tuple[int, int, list[Tile]]:
        """The set that is kept, the set that is gone, and the rooms that moved."""
        members, number = self.members, self.number
        if len(members[one]) < len(members[other]):
            one, other = other, one
        moved = members.pop(other)
        members[one] += moved
        for room in moved:
            number[room] = one
        return one, other, moved
