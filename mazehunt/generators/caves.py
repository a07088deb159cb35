"""Caves: noise, smoothed by a cellular automaton."""

from itertools import compress

from ..dice import Dice
from ..grid import FLOOR, WALL, Tile
from ..trace.events import Run, event
from .lattice import Lattice
from .tunnels import connect

NOISE = event("caves-noise", "row chance *tiles")
COLLAPSE = event("caves-collapse", "*tiles")
SMOOTH = event("caves-smooth", "round row first last opened filled *tiles")
CORNERS = event("caves-corners", "*tiles")

OPEN_CHANCE = 0.56
ROUNDS = 3
_MAJORITY = bytes(FLOOR if floors >= 5 else WALL for floors in range(256))


def caves(field: Lattice, dice: Dice) -> Run[None]:
    """Open tiles by chance, then let neighbours vote."""
    lines = _inner_lines(field)
    for row, line in enumerate(lines, 1):
        tiles = [t for t in line if dice.random() < OPEN_CHANCE]
        for tile in tiles:
            field.costs[tile] = FLOOR
        yield NOISE, row, OPEN_CHANCE, *tiles
    for number in range(1, ROUNDS + 1):
        yield from smooth(field, lines, number)
    yield CORNERS, *_clear_corners(field)
    yield from connect(field)


def smooth(field: Lattice, lines: list[range], number: int) -> Run[None]:
    """Each tile becomes what most of its 3×3 block was."""
    before = bytes(field.costs)
    for row, line in enumerate(lines, 1):
        old = before[line.start : line.stop]
        new = _votes(before, line, field.stride)
        field.costs[line.start : line.stop] = new
        opened = _only_in(new, old, line)
        filled = _only_in(old, new, line)
        yield COLLAPSE, *filled
        where = number, row, line[0], line[-1]
        yield SMOOTH, *where, len(opened), len(filled), *opened


def _inner_lines(field: Lattice) -> list[range]:
    stride, width = field.stride, 2 * field.columns - 1
    firsts = range(stride + 1, 2 * field.rows * stride, stride)
    return [range(first, first + width) for first in firsts]


def _votes(costs: bytes, line: range, stride: int) -> bytes:
    """A line's new tiles. As big integers, nine shifted lines add up in one go."""
    shifts = (down + right for down in (-stride, 0, stride) for right in (-1, 0, 1))
    floors = sum(int.from_bytes(costs[line.start + s : line.stop + s]) for s in shifts)
    return floors.to_bytes(len(line)).translate(_MAJORITY)


def _only_in(these: bytes, those: bytes, line: range) -> list[Tile]:
    """The tiles of a line that are floor in these costs and wall in those."""
    only = int.from_bytes(these) & ~int.from_bytes(those)
    return list(compress(line, only.to_bytes(len(line))))


def _clear_corners(field: Lattice) -> list[Tile]:
    """Hollow out the top left and the bottom right, for the start and the exit."""
    rows, columns = range(1, 2 * field.rows), range(1, 2 * field.columns)
    lines = field.clear(rows[:3], columns[:3]) + field.clear(rows[-3:], columns[-3:])
    return [tile for line in lines for tile in line]
