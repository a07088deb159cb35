"""Spreadsheets and Markdown tables in which an empty cell is a tile."""

from ..errors import Message
from .cells import CELL, Codes, separated
from .literals import Row
from .sheet import Sheet
from .words import USUAL_ROLE


def table_sheet(text: str, rows: list[Row], ruled: bool) -> Sheet | None:
    """The sheet of a table whose floor is left empty, or None if it is no such table.

    Empty rows and columns round an open field are part of it. Round a maze with a
    border they are only a margin.
    """
    rows = [row for row in rows if row.text.strip(" ")]
    separator = _separator(rows, "|" if ruled else ",;\t")
    if not separator:
        return None
    rows, codes = _with_empty_rows(text, rows, separator), Codes()
    if not any(_has_gap(row.text, separator) for row in rows):
        return None
    lines = separated([row.text for row in rows], separator, codes)
    if ruled and all(row.text.lstrip().startswith("|") for row in rows):
        lines = [line[1:-1] for line in lines]
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if not filled or len(set(map(len, lines))) > 1:
        return None
    top, bottom = filled[0], filled[-1] + 1
    left = min(len(line) - len(line.lstrip()) for line in lines)
    right = max(len(line.rstrip()) for line in lines)
    starts = [row.start for row in rows]
    inner = [line[left:right] for line in lines[top:bottom]]
    cropped = Sheet(inner, codes.names, text, starts[top:bottom])
    if not _has_empty_floor(cropped):
        return None
    if inner == lines:
        return cropped
    if _has_border(cropped):
        cropped.assumed.append(Message("assumed.blank-edges"))
        return cropped
    told = [Message("assumed.empty-edges")]
    return Sheet(lines, codes.names, text, starts, assumed=told)


def _separator(rows: list[Row], candidates: str) -> str:
    """The one that parts every row into as many cells, or ""."""
    lines = [row.text for row in rows]
    for separator in candidates:
        counts = {line.count(separator) for line in lines}
        if len(counts) == 1 and counts != {0}:
            cells = [c for line in lines[:9] for c in line[:400].split(separator)[:40]]
            return separator if all(map(CELL.fullmatch, cells)) else ""
    return ""


def _has_gap(line: str, separator: str) -> bool:
    return 2 * separator in f"{separator}{line}{separator}".replace(" ", "")


def _with_empty_rows(text: str, rows: list[Row], separator: str) -> list[Row]:
    """The rows, and those above and below them that hold only separators."""
    empty = separator * rows[0].text.count(separator)
    above, below = [], []
    start = text.rfind("\n", 0, rows[0].start) + 1
    for line in reversed(text[:start].split("\n")[:-1]):
        if line.replace(" ", "") != empty:
            break
        start -= len(line) + 1
        above.append(Row(start, line))
    rest, *lines = text[rows[-1].end :].split("\n")
    start = rows[-1].end + len(rest) + 1
    for line in lines:
        if line.replace(" ", "") != empty:
            break
        below.append(Row(start, line))
        start += len(line) + 1
    return [*reversed(above), *rows, *below]


def _has_empty_floor(sheet: Sheet) -> bool:
    """Whether no other symbol may be the floor, or empty cells lie among the tiles."""
    written = sheet.symbols.keys() - {" "}
    roles = {USUAL_ROLE.get(symbol.lower(), "floor") for symbol in written}
    return "floor" not in roles or (" " in sheet.symbols and sheet.size[1] > 1)


def _has_border(sheet: Sheet) -> bool:
    """Whether one symbol goes all round, but for two gaps that are not at corners."""
    first, last, rim = sheet.rows[0], sheet.rows[-1], sheet.rim
    corners = {first[0], first[-1], last[0], last[-1]}
    is_framed = bool(rim) and corners == {rim[0]} != {" "}
    return is_framed and len(rim) - rim.count(rim[0]) <= min(2, len(rim) // 8)
