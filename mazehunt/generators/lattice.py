"""Rooms with walls between them: what a maze generator carves."""

from ..grid import FLOOR, WALL, Grid, Tile


class Lattice:
    """R×C rooms on the odd rows and columns of (2R+1)×(2C+1) tiles, at first solid."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.blank = Grid.filled(2 * rows + 1, 2 * columns + 1, WALL)
        self.costs = bytearray(self.blank.costs)
        stride = self.blank.stride
        self.steps = (2, 2 * stride, -2, -2 * stride)
        firsts = range(stride + 1, 2 * rows * stride, 2 * stride)
        self.rooms = [
            room for first in firsts for room in range(first, first + 2 * columns, 2)
        ]

    def join(self, room: Tile, other: Tile) -> Tile:
        """Open two neighbouring rooms and the door between them; return the door."""
        door = (room + other) // 2
        self.costs[room] = self.costs[door] = self.costs[other] = FLOOR
        return door

    def grid(self) -> Grid:
        return Grid(self.blank.rows, self.blank.columns, bytes(self.costs))
