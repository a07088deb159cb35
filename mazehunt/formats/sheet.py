"""What every reader makes of its input: a rectangle of symbols, not yet given roles."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..errors import BadInput, Message
from ..grid import Grid, Position

MAX_BYTES = 32_000_000
MAX_SYMBOLS = 64

Place = tuple[int, int]  # a line and a column of the text, from 1
NOWHERE: Place = (0, 0)


class Unreadable(BadInput):
    """Input that is no maze as it stands. `line` and `column` are 0 if unknown."""

    line = column = 0

    def at(self, place: Place) -> "Unreadable":
        self.line, self.column = place
        return self


def place_of(text: str, offset: int) -> Place:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def any_of(characters: str) -> str:
    """The regular expression for one of these characters."""
    return f"[{re.escape(characters)}]"


def alphabet(text: str, limit: int = MAX_SYMBOLS) -> str:
    """The distinct characters in order of appearance, stopping once past the limit.

    Deleting those of a sample from the rest is many times faster than `set(text)`.
    """
    found = ""
    while text and len(found) <= limit:
        sample = "".join(dict.fromkeys(text[:2000]))
        found += sample
        if text.isascii():
            text = text.encode().translate(None, sample.encode()).decode()
        else:
            text = re.sub(any_of(sample) + "+", "", text)
    return found


@dataclass
class Sheet:
    """One character a tile. `names` spells out those that stand for longer symbols.

    Row r came from `text` at offset `starts[r]`; `outside` is the text round the grid.
    """

    rows: list[str]
    names: dict[str, str] = field(default_factory=dict)
    text: str = ""
    starts: Sequence[int] = ()
    outside: str = ""
    title: str = ""
    assumed: list[Message] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)  # those that the format fixes

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def tiles(self) -> str:
        return "".join(self.rows)

    @cached_property
    def symbols(self) -> dict[str, str]:
        """Each symbol as it was written, and the character that holds it."""
        return {self.names.get(each, each): each for each in alphabet(self.tiles)}

    @cached_property
    def rim(self) -> str:
        """The outermost tiles, clockwise; none if nothing is inside them."""
        if min(self.size) < 3:
            return ""
        width = len(self.rows[0])
        left, right = self.tiles[::width], self.tiles[width - 1 :: width]
        return self.rows[0] + right[1:-1] + self.rows[-1][::-1] + left[-2:0:-1]

    @property
    def corners(self) -> set[str]:
        first, last = self.rows[0], self.rows[-1]
        return {first[0], first[-1], last[0], last[-1]}

    def count(self, symbol: str) -> int:
        return self.tiles.count(self.symbols[symbol])

    def positions(self, symbol: str, limit: int) -> list[Position]:
        """Where a symbol stands, in reading order, up to a limit."""
        found: list[Position] = []
        character, width, index = self.symbols[symbol], len(self.rows[0]), -1
        while (
            len(found) < limit and (index := self.tiles.find(character, index + 1)) >= 0
        ):
            found.append(divmod(index, width))
        return found

    def mapped(self, values: dict[str, int]) -> bytes:
        """A byte for each tile: its symbol's value, or 0."""
        tiles, table = self.tiles, bytearray(256)
        spare = (code for code in range(128) if chr(code) not in self.symbols.values())
        for symbol, each in self.symbols.items():
            # Replacing wide characters first is far faster than `str.translate`.
            code = ord(each) if each.isascii() else next(spare)
            tiles, table[code] = tiles.replace(each, chr(code)), values.get(symbol, 0)
        return tiles.encode().translate(table)

    def place(self, position: Position) -> Place:
        """Where a tile was written."""
        if not self.starts:
            return NOWHERE
        row, column = position
        character, start = self.rows[row][column], self.starts[row]
        symbol, offset = self.names.get(character, character), start - 1
        for _ in range(self.rows[row].count(character, 0, column + 1)):
            offset = self.text.find(symbol, offset + 1)
            if offset < 0:
                return place_of(self.text, start)
        return place_of(self.text, offset)


def grid_of(costs: bytes, columns: int) -> Grid:
    """The grid with these costs in reading order, copied along its longer side."""
    rows = len(costs) // columns
    if rows <= 8 * columns:
        starts = range(0, len(costs), columns)
        return Grid.from_rows([costs[start : start + columns] for start in starts])
    padded = bytearray((rows + 1) * (columns + 1) + 1)
    for column in range(columns):
        padded[column : rows * (columns + 1) : columns + 1] = costs[column::columns]
    return Grid(rows, columns, bytes(padded))
