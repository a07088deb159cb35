"""Splitting rows of text into symbols, one for each tile."""

import re
from collections import Counter

from ..errors import Message
from ..grid import check_size
from .literals import Row
from .sheet import MAX_SYMBOLS, Sheet, Unreadable, alphabet, place_of
from .words import TILE_WORDS, USUAL_ROLE, lacks_floor

NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d*)?(?:[eE][-+]?\d+)?[fL]?")
WHOLE = re.compile(r"\+?(-?\d+)(?:[.,]0*)?(?:[eE][-+]?0+)?[fL]?")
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
    quoted = all(text[row.start - 1 : row.start] in ("'", '"') for row in rows)
    sheet = _symbols([row.text for row in rows], listed, quoted)
    delimited = listed or quoted
    has_blank_tiles = delimited or any(" " in line.strip() for line in sheet.rows)
    width = max(map(len, sheet.rows))
    kept = {
        row: line
        for row, line in zip(rows, sheet.rows, strict=True)
        if line.strip() or (has_blank_tiles and len(line) == width > 0)
    }
    if not kept:
        raise Unreadable("no-grid")
    sheet.text, sheet.rows = text, list(kept.values())
    sheet.starts = [row.start for row in kept]
    _check_rectangle(sheet, list(kept))
    edge = sheet.rows[0] + sheet.rows[-1]
    if not delimited and 4 * edge.count(" ") > len(edge):
        sheet.assumed.append(Message("assumed.blank-edges"))
    return sheet


def _symbols(lines: list[str], listed: bool, quoted: bool) -> Sheet:
    separator, codes = _separator(lines, listed), Codes()
    if separator is None:
        # Spaces inside quotes are tiles, not indentation.
        sheet = Sheet(lines) if quoted else _packed(dedented(lines))
        if halves := halved(sheet.rows):
            sheet.rows = halves
            sheet.assumed.append(Message("assumed.two-characters"))
        return sheet
    if listed or separator == " ":
        lines = [line.rstrip().rstrip(",;") for line in lines]
        return Sheet(separated(lines, separator, codes), codes.names)
    return Sheet(_less_empty_columns(separated(lines, separator, codes)), codes.names)


def dedented(lines: list[str]) -> list[str]:
    lines = [line.expandtabs(4) if "\t" in line else line for line in lines]
    indents = (len(line) - len(line.lstrip()) for line in lines if line.strip())
    indent = min(indents, default=0)
    return [line[indent:] for line in lines]


def _separator(lines: list[str], listed: bool) -> str | None:
    """What stands between the cells, judged from a few rows; None if nothing does."""
    filled = [line for line in lines if line.strip()]
    sample = [line[:400] for line in filled[:: len(filled) // 8 + 1]]
    for separator in ",;\t|":
        if 2 * sum(_has_cells(line, separator) for line in sample) > len(sample):
            return separator
    if listed:
        return "," if "," in filled[0] else " "
    rows = [line.split()[:40] for line in sample]
    words = [word.rstrip(",;") for row in rows for word in row]
    if len(words) == len(rows) or 10 * sum(map(_is_one_symbol, words)) < 9 * len(words):
        return None
    if lacks_floor(words) and all(len(word) == 1 for word in words):
        return None
    # Where a space may be floor, only the columns tell how many tiles a gap holds.
    even = len({len(line.split()) for line in filled[:: len(filled) // 30 + 1]}) == 1
    aligned = all(map(str.isalnum, words)) or "  " not in "".join(
        map(str.strip, sample)
    )
    return " " if {"0", "1"} <= set(words) or (even and aligned) else None


def _has_cells(line: str, separator: str) -> bool:
    if separator not in line.strip(" ").strip("\t|").rstrip(",;\t"):
        return separator == "\t" and "\t\t" in line.lstrip()
    cells = line.split(separator)[:-1]
    is_wall = separator == "|" and ("||" in line or "| |" in line)
    return not is_wall and all(map(CELL.fullmatch, cells))


def _is_one_symbol(word: str) -> bool:
    number = NUMBER.fullmatch(word) and not (len(word) > 2 and word.isdigit())
    return len(word.strip("\"'")) <= 1 or bool(number) or word.lower() in TILE_WORDS


def separated(lines: list[str], separator: str, codes: Codes) -> list[str]:
    rows: list[str] = []
    for line in lines:
        line = line.strip(" " if separator == "\t" else None)
        line += " " * line.endswith(separator)
        rows.append(
            _single_cells(line, separator) or _any_cells(line, separator, codes)
        )
        if len(rows) == 3:  # refuse a huge grid before the work of splitting it
            check_size(sum(map(bool, map(str.strip, lines))), min(map(len, rows)) - 2)
    return rows


def _single_cells(line: str, separator: str) -> str:
    """The cells, if each is one character: slicing is far faster than splitting."""
    if line.startswith(("'", '"')) and line[2:3] == line[0]:
        line = line.replace(line[0], "")
    for gap in separator, separator + " ":
        step = len(gap) + 1
        if not any(line[at::step].strip(each) for at, each in enumerate(gap, 1)):
            return "" if separator in line[::step] else line[::step]
    return ""


def _any_cells(line: str, separator: str, codes: Codes) -> str:
    check_size(1, line.count(separator) // 2)
    if separator == " " and line.startswith(("'", '"')):
        cells = re.findall(r"'[^']*'|\"[^\"]*\"|\S+", line)
    elif separator == " ":
        cells = line.split()
    else:
        cells = line.split(separator) if line else []
    return "".join(map(codes.__getitem__, cells))


def _less_empty_columns(rows: list[str]) -> list[str]:
    """A spreadsheet's rows, less the empty columns beside the maze."""
    rows = dedented(rows)
    width = max(len(row.rstrip()) for row in rows)
    if any(" " in row.strip() for row in rows):
        return [row[:width] for row in rows]
    return [row.rstrip() for row in rows]


def _packed(lines: list[str]) -> Sheet:
    """Rows without separators."""
    if len(lines) > 1 and all(line.rstrip()[-1:] in ",;" for line in lines[:-1]):
        lines = [line.rstrip().rstrip(",;") for line in lines]
    bare = [line.strip() for line in lines]
    has_gaps = any(" " in line for line in bare)
    indented = any(line.startswith(" ") and line.strip() for line in lines)
    even = len({len(line) for line in bare if line}) == 1
    framed = len({line[0] + line[-1] for line in bare if line}) == 1
    if (even and (framed or not has_gaps)) or not (has_gaps or indented):
        return Sheet(bare)
    return _padded(lines)


def _padded(lines: list[str]) -> Sheet:
    """Rows in which a space is a tile, so that an editor may have cut some short."""
    bare = [line.rstrip() for line in lines]
    if _is_wide(bare):
        return Sheet([line.replace("  ", " ") for line in bare])
    width, wall = max(map(len, bare)), bare[0].strip()[:1]
    if 2 * sum(len(line) >= width for line in lines) < sum(map(bool, bare)):
        return Sheet(bare)
    rows = [line[:width] for line in lines]
    # No gap shortens the top or bottom row, or makes a row end in wall one tile early.
    cut = [
        index
        for index, row in enumerate(rows[1:-1], 1)
        if row.strip() and len(row) < width - row.endswith(wall)
    ]
    for index in cut:
        rows[index] = rows[index].ljust(width)
    told = [Message("assumed.padded", {"count": len(cut)})]
    return Sheet(rows, assumed=told if cut else [])


def _is_wide(lines: list[str]) -> bool:
    """Whether a pair of spaces is one tile, as it is beside emoji."""
    if lines[0].isascii() or len(set(map(len, lines))) == 1:
        return False
    return len({len(line.replace("  ", " ")) for line in lines if line}) == 1


def halved(rows: list[str]) -> list[str]:
    """One character for each pair, if every tile is written as a pair; else nothing."""
    width = max(map(len, rows))
    if not any(row[1::2].strip() for row in rows) and width > 2:
        halves = [row[::2] for row in rows]
        tiles = "".join(halves)
        # Where the floor is blank, a few marks may miss the odd columns by chance.
        is_slight = width < 5 or len(tiles) - tiles.count(" ") < 10
        return [] if " " in tiles and is_slight else halves
    if width % 2 or width < 6 or len(rows) < 3 or any(len(row) % 2 for row in rows):
        return []
    wall, halves = rows[0].strip()[:1], []
    for row in rows:
        left, right = row[::2], row[1::2]
        if left != right:
            pairs = list(map(str.__add__, left, right))
            tile = {pair: _tile_of(pair, wall) for pair in set(pairs)}
            if not all(tile.values()):
                return []
            left = "".join(map(tile.__getitem__, pairs))
        halves.append(left)
    symbols = alphabet("".join(halves))
    return halves if len(symbols) > 1 and not set(symbols) <= set("01SET") else []


def _tile_of(pair: str, wall: str) -> str:
    """The tile that is written twice or beside a space; "" for any other pair."""
    if pair[0] == pair[1]:
        return pair[0]
    mark = pair.strip()
    return (
        mark
        if len(mark) == 1 and mark != wall and USUAL_ROLE.get(mark) != "wall"
        else ""
    )


def _check_rectangle(sheet: Sheet, rows: list[Row]) -> None:
    widths = Counter(map(len, sheet.rows))
    width = widths.most_common(1)[0][0]
    check_size(len(rows), width)
    for row, tiles in zip(rows, sheet.rows, strict=True):
        if len(tiles) != width:
            place = place_of(sheet.text, row.start + len(row.text.rstrip()))
            raise Unreadable("ragged", tiles=len(tiles), width=width).at(place)
