"""Rooms with corridors, laid out as in Rogue: one chamber in each sector of a grid."""

from itertools import chain, pairwise

from ..dice import Dice
from ..grid import Position, Tile
from ..trace.events import Run, event
from .lattice import Lattice

CHAMBER = event("dungeon-chamber", "first last rows columns *tiles")
CORRIDOR = event("dungeon-corridor", "here bend there length *tiles")

SECTOR = 7  # tiles a side, at least
BOTH_WAYS = 0.3  # the chance of a second corridor, which makes a loop


def dungeon(field: Lattice, dice: Dice) -> Run[None]:
    """Hollow out a chamber in each sector; link them up."""
    middles = {}
    for i, band in enumerate(_sectors(field.blank.rows)):
        for j, strip in enumerate(_sectors(field.blank.columns)):
            rows, columns = _part(band, dice), _part(strip, dice)
            middles[i, j] = _middle(rows), _middle(columns)
            tiles = chain(*field.clear(rows, columns))
            corner = field.blank.tile((band[0], strip[0]))
            far = field.blank.tile((band[-1], strip[-1]))
            size = len(rows), len(columns)
            yield CHAMBER, corner, far, *size, *tiles
    for (i, j), here in middles.items():
        earlier = (i - 1, j), (i, j - 1)
        near = [middles[k] for k in earlier if k in middles]
        if near and dice.random() >= BOTH_WAYS:
            near = [dice.choice(near)]
        for there in near:
            yield from corridor(field, here, there)


def corridor(field: Lattice, here: Position, there: Position) -> Run[None]:
    """Dig along the row, then along the column."""
    bend = here[0], there[1]
    tiles = _dig(field, here, bend) + _dig(field, bend, there)
    ends = map(field.blank.tile, (here, bend, there))
    yield CORRIDOR, *ends, len(tiles) - 2, *tiles


def _sectors(tiles: int) -> list[range]:
    """Nearly equal spans, with a wall before, between and after them."""
    count = max(1, tiles // SECTOR)
    walls = [(tiles - 1) * number // count for number in range(count + 1)]
    return [range(wall + 1, next_wall) for wall, next_wall in pairwise(walls)]


def _part(span: range, dice: Dice) -> range:
    """A random stretch of at least half the span."""
    length = len(span) - dice.below(len(span) // 2 + 1)
    first = dice.below(len(span) - length + 1)
    return span[first : first + length]


def _middle(span: range) -> int:
    return span[len(span) // 2]


def _dig(field: Lattice, here: Position, there: Position) -> list[Tile]:
    (top, left), (bottom, right) = sorted([here, there])
    return list(chain(*field.clear(range(top, bottom + 1), range(left, right + 1))))
