"""The ground of a maze: which tiles are walls, and what the others cost to enter.

Algorithms name a tile by one int, so a move is an addition. Each row is stored with
one extra wall on its right, and a row of walls follows the last. A step off any edge
therefore lands on a wall (off the top, through Python's negative indices), and no
algorithm checks bounds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from .errors import BadInput, Message

Tile = int
Position = tuple[int, int]

WALL = 0
FLOOR = 1
MAX_COST = 9
MAX_TILES = 4_200_000

# For `costs.translate`: 1 for each floor tile, whatever it costs, and 0 for each wall.
LEVEL = bytes([WALL] + [FLOOR] * 255)


def check_size(rows: int, columns: int) -> None:
    """Refuse a grid past the limit, before anything that large is built."""
    if rows * columns > MAX_TILES:
        raise BadInput("too-many-tiles", rows=rows, columns=columns, limit=MAX_TILES)


@dataclass(frozen=True)
class Grid:
    """`costs[tile]` is 0 for a wall, otherwise the cost of entering the tile."""

    rows: int
    columns: int
    costs: bytes = field(repr=False)

    @classmethod
    def from_rows(cls, rows: Sequence[bytes | bytearray]) -> Self:
        """The grid with these equally long rows of costs."""
        columns = len(rows[0])
        check_size(len(rows), columns)
        return cls(len(rows), columns, b"\0".join([*rows, bytes(columns + 2)]))

    @classmethod
    def filled(cls, rows: int, columns: int, cost: int) -> Self:
        """The grid whose tiles all cost the same."""
        check_size(rows, columns)
        return cls.from_rows([bytes([cost]) * columns] * rows)

    @property
    def stride(self) -> int:
        """What a step down adds to a tile."""
        return self.columns + 1

    def tile(self, position: Position) -> Tile:
        return position[0] * self.stride + position[1]

    def position(self, tile: Tile) -> Position:
        return divmod(tile, self.stride)

    def row(self, row: int) -> bytes:
        first = row * self.stride
        return self.costs[first : first + self.columns]

    def floor_tile(self, position: Position, what: str) -> Tile:
        """The tile at the position that a user gave for `what`, if it is floor."""
        thing = Message(f"thing.{what}")
        match position:
            case (int(row), int(column)):
                position = row, column
            case _:
                raise BadInput("not-a-position", what=thing, value=str(position))
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            size = {"rows": self.rows, "columns": self.columns}
            raise BadInput("outside", what=thing, position=position, **size)
        if self.costs[self.tile(position)] == WALL:
            raise BadInput("on-wall", what=thing, position=position)
        return self.tile(position)

    @cached_property
    def has_terrain(self) -> bool:
        return bool(self.costs.translate(None, bytes([WALL, FLOOR])))

    @cached_property
    def is_lattice(self) -> bool:
        """Whether rooms sit at odd rows and columns, with a post at every corner."""
        if min(self.rows, self.columns) < 3 or self.rows * self.columns % 2 == 0:
            return False
        posts = (self.row(row)[::2] for row in range(0, self.rows, 2))
        rooms = (self.row(row)[1::2] for row in range(1, self.rows, 2))
        return not any(map(any, posts)) and all(map(all, rooms))
