"""Rooms with walls between them: what a maze generator carves."""

from array import array
from collections.abc import Callable, Iterable, MutableSequence, Sequence
from functools import cached_property
from itertools import chain, compress, product
from typing import TypeVar

from ..grid import FLOOR, WALL, Grid, Tile

T = TypeVar("T")

_FLOOR = bytearray([FLOOR])


class Lattice:
    """R×C rooms on the odd rows and columns of (2R+1)×(2C+1) tiles, at first solid.

    `steps` lead from a room to its neighbours: right, down, left, up. Half a step
    leads to the door between them. A step out of the maze never lands on a room.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.blank = Grid.filled(2 * rows + 1, 2 * columns + 1, WALL)
        self.costs = bytearray(self.blank.costs)
        self.stride = stride = self.blank.stride
        self.steps = (2, 2 * stride, -2, -2 * stride)
        firsts = range(stride + 1, 2 * rows * stride, 2 * stride)
        self.room_rows = [range(first, first + 2 * columns, 2) for first in firsts]

    @cached_property
    def rooms(self) -> list[Tile]:
        """Every room, in reading order."""
        return list(chain.from_iterable(self.room_rows))

    def inner_walls(self) -> MutableSequence[Tile]:
        """Every place for a door: first those beside a room, then those below one."""
        rows, down = self.room_rows, self.stride
        beside = (range(row.start + 1, row[-1], 2) for row in rows)
        below = (range(row.start + down, row.stop + down, 2) for row in rows[:-1])
        return array("i", chain(*beside, *below))

    def sides(self, door: Tile) -> tuple[Tile, Tile]:
        """The two rooms that a door lies between."""
        half = self.stride if door % 2 else 1  # the stride is even
        return door - half, door + half

    def unvisited(self) -> list[int]:
        """A flag for each tile: 1 for the rooms, and 0 for the rest."""
        flags = [0] * len(self.costs)
        for row in self.room_rows:
            flags[row.start : row.stop : 2] = [1] * self.columns
        return flags

    def ways(self, flags: Sequence[int]) -> Callable[[Tile], tuple[int, ...]]:
        """A function from a room to its steps onto rooms whose flag is 1 just then.

        It looks the answer up, because a loop over the steps would be half the work.
        """
        right, down, left, up = self.steps
        answers = (
            tuple(compress(self.steps, four)) for four in product((0, 1), repeat=4)
        )
        table = _pairs(_pairs(_pairs(answers)))

        def ways_from(room: Tile) -> tuple[int, ...]:
            ahead = table[flags[room + right]][flags[room + down]]
            return ahead[flags[room + left]][flags[room + up]]

        return ways_from

    def join(self, room: Tile, other: Tile) -> Tile:
        """Open two neighbouring rooms and the door between them; return the door."""
        door, costs = (room + other) // 2, self.costs
        costs[room] = costs[door] = costs[other] = FLOOR
        return door

    def open(self, tiles: range) -> None:
        """Make a straight line of tiles floor."""
        self.costs[tiles.start : tiles.stop : tiles.step] = _FLOOR * len(tiles)

    def clear(self, rows: range, columns: range) -> list[range]:
        """Make a rectangle of tiles floor; return its lines."""
        firsts = (row * self.stride + columns.start for row in rows)
        lines = [range(first, first + len(columns)) for first in firsts]
        for line in lines:
            self.open(line)
        return lines

    def open_rooms(self) -> None:
        """Open every room, and no door."""
        for row in self.room_rows:
            self.open(row)

    def open_inside(self) -> None:
        """Open everything within the outer wall."""
        self.clear(range(1, 2 * self.rows), range(1, 2 * self.columns))

    def open_all(self) -> None:
        self.clear(range(self.blank.rows), range(self.blank.columns))

    def grid(self) -> Grid:
        return Grid(self.blank.rows, self.blank.columns, bytes(self.costs))


def _pairs(items: Iterable[T]) -> list[tuple[T, T]]:
    each = iter(items)
    return list(zip(each, each, strict=True))
