"""Splitting rows of text into symbols, one for each tile."""

import re
from collections import Counter

from ..errors import Message
from ..grid import check_size
from .literals import Row
from .sheet import MAX_SYMBOLS, Sheet, Unreadable, alphabet, place_of
from .words import TILE_WORDS

NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d*)?(?:e[-+]?\d+)?[fL]?")
WHOLE = re.compile(r"\+?(-?\d+)(?:[.,]0*(?:e[-+]?0+)?)?[fL]?")
CELL = re.compile(rf"\s*(?:[\"']?(?:.|{NUMBER.pattern}|[\w.:]+)?[\"']?)\s*")
PRIVATE_USE = 0xE000


class Codes(dict[str, str]):
    """Gives each cell, however it is spelled, one character."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def __missing__(self, cell: str) -> str:
        symbol = cell.strip()
        if len(symbol) > 1 and symbol[0] == symbol[-1] in "\"'":
            symbol = symbol[1:-1].strip()
        if whole := WHOLE.fullmatch(symbol[:40]):
            symbol = whole[1]
        if len(symbol) > 1:
            known = {name: code for code, name in self.names.items()}
            code = known.get(symbol, chr(PRIVATE_USE + len(known)))
            self.names[code], symbol = symbol, code
        if len(self.names) > MAX_SYMBOLS:
            raise Unreadable("too-many-symbols", limit=MAX_SYMBOLS)
        self[cell] = symbol or " "
        return self[cell]


def split(text: str, rows: list[Row], listed: bool) -> Sheet:
    """The sheet of these rows. Those `listed` in brackets always have separators."""
    lines = [row.text for row in rows]
    separator = _separator(lines, listed)
    if separator is None:
        sheet = _packed(dedented(lines))
    else:
        codes = Codes()
        sheet = Sheet(_separated(lines, separator, codes), codes.names)
        if separator != " " and not listed:
            sheet.rows = _less_empty_columns(sheet.rows)
    sheet.text = text
    gaps_are_floor = any(" " in line.strip() for line in sheet.rows)
    width = max(map(len, sheet.rows))
    kept = [
        (row, line)
        for row, line in zip(rows, sheet.rows, strict=True)
        if line.strip() or ((gaps_are_floor or listed) and len(row.text) >= width > 0)
    ]
    if not kept:
        raise Unreadable("no-grid")
    sheet.rows, sheet.starts = (
        [line for _, line in kept],
        [row.start for row, _ in kept],
    )
    _check_rectangle(sheet, [row for row, _ in kept])
    return sheet


def dedented(lines: list[str]) -> list[str]:
    lines = [line.expandtabs(4) if "\t" in line else line for line in lines]
    indents = (len(line) - len(line.lstrip()) for line in lines if line.strip())
    indent = min(indents, default=0)
    return [line[indent:] for line in lines]


def _separator(lines: list[str], listed: bool) -> str | None:
    filled = [line.strip(" ") for line in lines if line.strip()]
    sample = [line[:400] for line in filled[:: len(filled) // 8 + 1]]
    for separator in ",;\t|":
        parted = [
            line.split(separator)
            for line in sample
            if separator in line.strip().rstrip(",;")
        ]
        if 2 * len(parted) <= len(sample):
            continue
        if separator == "|" and len({len(cells) for cells in parted}) > 1:
            continue
        if all(CELL.fullmatch(cell) for cells in parted for cell in cells[:-1]):
            return separator
    if listed:
        return "," if "," in filled[0] else " "
    words = [word.rstrip(",;") for line in sample for word in line.split()[:40]]
    if len(words) == len(sample) or not all(map(_is_one_symbol, set(words))):
        return None
    # Where a space may be floor, only the columns tell how many tiles a gap holds.
    numeric = all(NUMBER.fullmatch(word) or word.isalpha() for word in set(words))
    even = len({len(line.split()) for line in filled[:: len(filled) // 30 + 1]}) == 1
    digits = {"0", "1"} <= set(words)
    return (
        " "
        if digits or (even and (numeric or not any("  " in s for s in sample)))
        else None
    )


def _is_one_symbol(word: str) -> bool:
    number = NUMBER.fullmatch(word) and not (len(word) > 2 and word.isdigit())
    return len(word.strip("\"'")) <= 1 or bool(number) or word.lower() in TILE_WORDS


def _separated(lines: list[str], separator: str, codes: Codes) -> list[str]:
    rows, tiles = [], 0
    for line in lines:
        line = line.strip(" \n" if separator == "\t" else None)
        if separator == " ":
            line = line.rstrip(",;")
        elif (
            "\n" in line
            or line.endswith(",")
            and "," not in line[-2:-1]
            and len(rows) < 0
        ):
            line = line.rstrip(",")
        rows.append(
            _one_character_cells(line, separator) or _any_cells(line, separator, codes)
        )
        tiles += len(rows[-1])
        if tiles > 4_000_000:
            check_size(len(lines), tiles // len(rows) - 2)
    return rows


def _one_character_cells(line: str, separator: str) -> str:
    """The cells, if each is one character: slicing is far faster than splitting."""
    for gap in separator, separator + " ":
        step = len(gap) + 1
        columns = (line[index + 1 :: step] for index in range(len(gap)))
        if all(
            column.count(each) == len(column)
            for column, each in zip(columns, gap, strict=True)
        ):
            cells = line[::step]
            return "" if separator in cells else cells
    return ""


def _any_cells(line: str, separator: str, codes: Codes) -> str:
    check_size(1, line.count(separator) // 2)
    if separator == " ":
        cells = line.replace("' '", "''").replace('" "', '""').split()
    else:
        cells = line.removesuffix(separator).split(separator) if line else []
    return "".join(map(codes.__getitem__, cells))


def _less_empty_columns(rows: list[str]) -> list[str]:
    """A spreadsheet's rows, less the empty columns beside the maze."""
    rows = dedented(rows)
    width = max(len(row.rstrip()) for row in rows)
    if any(" " in row.strip() for row in rows):
        return [
            row[:width].ljust(width) if len(row) >= width - 1 else row for row in rows
        ]
    return [row.rstrip() for row in rows]


def _packed(lines: list[str]) -> Sheet:
    """Rows without separators: one character a tile, or two."""
    if (
        all(line.rstrip().endswith((",", ";")) for line in lines[:-1])
        and len(lines) > 1
    ):
        lines = [line.rstrip().rstrip(",;") for line in lines]
    bare = [line.rstrip() for line in lines]
    if not any(" " in line for line in bare):
        sheet = Sheet(bare)
    elif not any(
        line.startswith(" ") or " " in line.lstrip() for line in map(str.strip, bare)
    ) and (len({len(line.strip()) for line in bare if line}) == 1):
        sheet = Sheet([line.strip() for line in bare])  # uneven indentation
    else:
        sheet = _padded(lines, bare)
    if halves := _halved(sheet.rows):
        sheet.rows = halves
        sheet.assumed.append(Message("assumed.two-characters"))
    return sheet


def _padded(lines: list[str], bare: list[str]) -> Sheet:
    """Rows in which a space is a tile, so that an editor may have cut some short."""
    if _is_wide(bare):
        return Sheet([line.replace("  ", " ") for line in bare])
    width = max(map(len, bare))
    full = sum(len(line) >= width for line in lines)
    if 2 * full < sum(map(bool, bare)) and not all(
        not line[1::2].strip() for line in bare
    ):
        return Sheet(bare)
    # A row that ends in wall one tile early has lost a character: no gap is there.
    wall = bare[0].strip()[:1]
    rows = [
        line
        if not line or (len(line) == width - 1 and line[-1] == wall)
        else line[:width].ljust(width)
        for line in lines
    ]
    rows = [
        row if line.strip() else line[:width]
        for row, line in zip(rows, lines, strict=True)
    ]
    cut = sum(len(line) < len(row) for line, row in zip(lines, rows, strict=True))
    return Sheet(
        rows, assumed=[Message("assumed.padded", {"count": cut})] if cut else []
    )


def _is_wide(lines: list[str]) -> bool:
    """Whether pairs of spaces stand beside characters two columns wide, such as emoji."""
    if lines[0].isascii() or len(set(map(len, lines))) == 1:
        return False
    return len({len(line.replace("  ", " ")) for line in lines if line}) == 1


def _halved(rows: list[str]) -> list[str]:
    """One character for each pair, if every tile is written as a pair; else nothing."""
    width = max(map(len, rows))
    if not any(row[1::2].strip() for row in rows) and width > 2:
        return [row[::2] for row in rows]
    if width % 2 or width < 6 or len(rows) < 3 or any(len(row) % 2 for row in rows):
        return []
    wall, halves = rows[0].strip()[:1], []
    for row in rows:
        left, right = row[::2], row[1::2]
        if left != right:
            pairs = list(map(str.__add__, left, right))
            tiles = {pair: _tile_of(pair, wall) for pair in set(pairs)}
            if not all(tiles.values()):
                return []
            left = "".join(map(tiles.__getitem__, pairs))
        halves.append(left)
    symbols = alphabet("".join(halves))
    return halves if len(symbols) > 1 and not set(symbols) <= set("01SET") else []


def _tile_of(pair: str, wall: str) -> str:
    if pair[0] == pair[1]:
        return pair[0]
    mark = pair.strip(" ") if " " in pair else pair.strip(".")
    return mark if len(mark) == 1 and mark != wall else ""


def _check_rectangle(sheet: Sheet, rows: list[Row]) -> None:
    widths = Counter(map(len, sheet.rows))
    width = widths.most_common(1)[0][0]
    check_size(len(rows), width)
    for row, tiles in zip(rows, sheet.rows, strict=True):
        if len(tiles) != width:
            place = place_of(sheet.text, row.start + len(row.text.rstrip()))
            raise Unreadable("ragged", tiles=len(tiles), width=width).at(place)
