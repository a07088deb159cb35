"""Grids whose floor is left empty: spreadsheets, Markdown tables and padded text.

Empty rows and columns round an open field are part of it. Round a maze with a border
they are only a margin.
"""

from collections.abc import Callable
from itertools import takewhile

from ..errors import Message
from .cells import CELL, Codes, halved, separated
from .literals import Row
from .sheet import Sheet
from .words import lacks_floor


def table_sheet(text: str, rows: list[Row], ruled: bool) -> Sheet | None:
    """The sheet of a table with empty cells for floor, or None if it is not one."""
    rows = [row for row in rows if row.text.strip(" ")]
    separator = _separator(rows, "|" if ruled else ",;\t")
    if not separator:
        return None
    empty, codes = separator * rows[0].text.count(separator), Codes()
    rows = _with_empty_rows(text, rows, lambda line: _tight(line) == empty)
    lines = [_tight(row.text) for row in rows]
    if not any(2 * separator in separator + line + separator for line in lines):
        return None
    if ruled and all(line[0] == line[-1] == "|" for line in lines):
        lines = [line[1:-1] for line in lines]
    whole = Sheet(separated(lines, separator, codes), codes.names, text, _starts(rows))
    inner = _cropped(whole)
    if not inner or not (lacks_floor(inner.symbols) or _has_gaps(inner)):
        return None
    return _chosen(whole, inner)


def field_sheet(text: str, rows: list[Row]) -> Sheet | None:
    """The sheet of an open field whose rows are all filled out with spaces, or None."""
    empty = " " * len(rows[0].text)
    rows = _with_empty_rows(text, rows, lambda line: line == empty)
    if not any(row.text.endswith(" ") for row in rows) or "\t" in rows[0].text:
        return None
    whole = Sheet([row.text for row in rows], {}, text, _starts(rows))
    inner = _cropped(whole)
    if not inner or _has_corners(inner) or not lacks_floor(inner.symbols):
        return None
    is_spaced = inner.size[1] > 4 and halved(inner.rows)
    return None if is_spaced else _chosen(whole, inner)


def _chosen(whole: Sheet, inner: Sheet) -> Sheet:
    if inner.rows == whole.rows:
        return whole
    if _has_border(inner):
        inner.assumed.append(Message("assumed.blank-edges"))
        return inner
    whole.assumed.append(Message("assumed.empty-edges"))
    return whole


def _separator(rows: list[Row], candidates: str) -> str:
    """The one that parts every row into as many cells, or ""."""
    lines = [row.text for row in rows]
    for separator in candidates:
        counts = {line.count(separator) for line in lines}
        if len(counts) == 1 and counts != {0}:
            cells = [c for line in lines[:9] for c in line[:400].split(separator)[:40]]
            return separator if all(map(CELL.fullmatch, cells)) else ""
    return ""


def _tight(line: str) -> str:
    """The line with nothing at all in its empty cells."""
    return line.replace(" ", "").replace('""', "")


def _starts(rows: list[Row]) -> list[int]:
    return [row.start for row in rows]


def _with_empty_rows(
    text: str, rows: list[Row], is_empty: Callable[[str], bool]
) -> list[Row]:
    """The rows, and the empty ones that touch them above and below."""
    above, below = [], []
    start = text.rfind("\n", 0, rows[0].start) + 1
    for line in takewhile(is_empty, reversed(text[:start].split("\n")[:-1])):
        start -= len(line) + 1
        above.append(Row(start, line))
    rest, *lines = text[rows[-1].end :].split("\n")
    start = rows[-1].end + len(rest) + 1
    for line in takewhile(is_empty, lines):
        below.append(Row(start, line))
        start += len(line) + 1
    return [*reversed(above), *rows, *below]


def _cropped(sheet: Sheet) -> Sheet | None:
    """The sheet less its empty edges; None if it is ragged, or all empty."""
    lines = sheet.rows
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if not filled or len(set(map(len, lines))) > 1:
        return None
    down = slice(filled[0], filled[-1] + 1)
    left = min(len(line) - len(line.lstrip()) for line in lines)
    right = max(len(line.rstrip()) for line in lines)
    rows = [line[left:right] for line in lines[down]]
    return Sheet(rows, sheet.names, sheet.text, sheet.starts[down])


def _has_gaps(sheet: Sheet) -> bool:
    return " " in sheet.symbols and sheet.size[1] > 1


def _has_corners(sheet: Sheet) -> bool:
    return len(sheet.corners) == 1 and " " not in sheet.corners


def _has_border(sheet: Sheet) -> bool:
    """Whether one symbol goes all round, but for two gaps that are not at corners."""
    rim = sheet.rim
    gaps = len(rim) - rim.count(rim[:1])
    return bool(rim) and _has_corners(sheet) and gaps <= min(2, len(rim) // 8)
