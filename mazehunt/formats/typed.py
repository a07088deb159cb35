"""From any text to a sheet: find the grid, and split it into symbols."""

import re
from itertools import islice

from ..errors import Message
from ..grid import check_size
from .cells import split
from .lines import check_alone, grid_lines, is_ruled, peeled_numbers, without_rulers
from .literals import (
    MAX_ROWS,
    Row,
    bracketed_rows,
    check_no_gap,
    check_no_stray,
    quoted_rows,
    without_comments,
)
from .notes import NOTE, POSITIONS, notes_of_json
from .sheet import MAX_BYTES, Sheet, Unreadable, alphabet, place_of
from .tables import field_sheet, table_sheet
from .thin import thin_sheet

OWN_GRID = re.compile(r"[#.SET1-9\n]*+")
OWN_MARKS = re.compile(r"^[ \t]*+(?:exits|treasures): \(", re.M | re.I)
MATLAB = re.compile(r"\[([^\[\];]++(?:;[^\[\];]*+)++)\]")
MOVING_AI = re.compile(
    r"\s*type \w+\s+height (\d{1,9})\s+width (\d{1,9})\s+map\s", re.I
)
MOVING_AI_ROLES = dict.fromkeys(".GSgs", "floor") | dict.fromkeys("@OTWotw", "wall")

# Full-width forms, curly quotes, odd spaces, and characters that take up no room.
PLAIN = {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
PLAIN |= dict(zip("、“”‘’【】\u3000\xa0\u2007\u202f−–", ",\"\"''[]    --", strict=True))
PLAIN |= dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\u2060", "")
PLAIN |= dict.fromkeys("\u2028\x85", "\n")


def sheet_of_text(text: str) -> Sheet:
    if len(text) > MAX_BYTES:
        raise Unreadable("too-many-bytes", limit=MAX_BYTES // 10**6)
    text = _plain(text)
    if sheet := _own_sheet(text):
        return sheet
    if "\0" in text:
        raise Unreadable("not-text").at(place_of(text, text.index("\0")))
    if text.count("\n") > MAX_ROWS:
        raise Unreadable("too-many-lines", limit=MAX_ROWS)
    if header := MOVING_AI.match(text):
        return _moving_ai_sheet(text, header)
    is_drawn_in_brackets = "[][][][]" in text
    return _found_sheet(text.replace("[]", "##") if is_drawn_in_brackets else text)


def _found_sheet(text: str) -> Sheet:
    """The sheet of a grid that may stand among other things."""
    code, notes = notes_of_json(text) or _parted(text)
    rows, listed = _literal(code)
    if rows:
        sheet = (not listed and thin_sheet(text, rows)) or split(text, rows, listed)
    else:
        sheet, rows = _lined_sheet(code)
    above, below = code[: rows[0].start], code[rows[-1].end :]
    sheet.text, sheet.title = text, _title(above)
    sheet.outside = "\n".join([above, below, sheet.outside, notes])
    symbols = "".join(sheet.symbols).upper()
    if OWN_MARKS.search(notes) and OWN_GRID.fullmatch(symbols):
        sheet.roles = {POSITIONS: "row-column"}
        if "#" in symbols and "." in symbols:
            sheet.roles |= {each: "cost" for each in symbols if each.isdigit()}
    if re.search(r"\w", above + below):
        first, last = (place_of(text, row.start)[0] for row in (rows[0], rows[-1]))
        told = Message("assumed.lines", {"first": first, "last": last})
        sheet.assumed.insert(0, told)
    return sheet


def _matches(pattern: str, text: str, start: int, end: int) -> list[Row]:
    found = islice(re.compile(pattern).finditer(text, start, end), MAX_ROWS + 1)
    rows = [Row(match.start(), match[0]) for match in found]
    if len(rows) > MAX_ROWS:
        raise Unreadable("too-many-lines", limit=MAX_ROWS)
    return rows


def _plain(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\x1b" in text:  # a terminal's colours
        text = re.sub(r"\x1b\[[0-9;]*+m", "", text)
    if not text.isascii():
        for odd in PLAIN.keys() & alphabet(text, limit=2000):
            text = text.replace(odd, PLAIN[odd])
    return text.removesuffix("\x1a")


def _own_sheet(text: str) -> Sheet | None:
    """The sheet of mazehunt's own format, about which nothing needs guessing."""
    match = OWN_GRID.match(text)
    grid, notes = (match[0], text[match.end() :]) if match else ("", text)
    if grid.count("S") != 1 or (notes and not grid.endswith("\n")):
        return None
    grid = grid.rstrip("\n")
    count, width = grid.count("\n") + 1, len(grid.partition("\n")[0])
    ends = grid[width :: width + 1]
    if len(grid) != count * (width + 1) - 1 or ends.strip("\n"):
        return None
    check_size(count, width)
    if not all(
        NOTE.match(line) for line in notes.split("\n", MAX_ROWS) if line.strip()
    ):
        return None
    starts = range(0, len(grid), width + 1)
    return Sheet(
        grid.split("\n"), {}, text, starts, notes, roles={POSITIONS: "row-column"}
    )


def _moving_ai_sheet(text: str, header: re.Match[str]) -> Sheet:
    height, width = int(header[1]), int(header[2])
    check_size(height, width)
    rows = _matches(r"\S+", text, header.end(), len(text))
    for row in rows:
        if len(row.text) != width:
            error = Unreadable("ragged", tiles=len(row.text), width=width)
            raise error.at(place_of(text, row.end))
    if len(rows) != height or not rows:
        error = Unreadable(
            "size-header", header=f"{height} {width}", rows=len(rows), columns=width
        )
        raise error.at(place_of(text, header.start(1)))
    starts = [row.start for row in rows]
    return Sheet([row.text for row in rows], {}, text, starts, roles=MOVING_AI_ROLES)


def _parted(text: str) -> tuple[str, str]:
    """The text with its `key: value` lines blanked, and those lines."""
    if ":" not in text and "=" not in text:
        return text, ""
    lines, notes = text.split("\n"), []
    for index, line in enumerate(lines):
        if NOTE.match(line) and line.count("[") == line.count("]"):
            notes.append(line)
            lines[index] = " " * len(line)
    return "\n".join(lines), "\n".join(notes)


def _literal(text: str) -> tuple[list[Row], bool]:
    """The rows of an array literal, if the grid is one, and whether they are lists."""
    if not any(sign in text for sign in "[{(\"'"):
        return [], False
    code = without_comments(text)
    rows, listed = bracketed_rows(code), True
    if not rows and (matrix := MATLAB.search(code)):
        rows = _matches(r"[^;\s][^;\n]*", code, *matrix.span(1))
    if not rows:
        rows, listed = quoted_rows(code), False
    if not rows or _is_outweighed(text, rows):
        return [], False
    check_no_gap(code, rows)
    check_no_stray(code, rows, 0.4)
    return rows, listed


def _is_outweighed(text: str, rows: list[Row]) -> bool:
    """Whether a larger grid of plain lines stands beside a literal."""
    rest = grid_lines(f"{text[: rows[0].start]}literal\n{text[rows[-1].end :]}")
    bare = [row for row in rest if not re.search(r"[\[{(\"']", row.text)]
    are_positions = len(bare) > 1 and all(row.text.count(",") == 1 for row in rows)
    size = sum(len(row.text.strip()) for row in bare)
    return size > (8 if are_positions else rows[-1].end - rows[0].start)


def _lined_sheet(text: str) -> tuple[Sheet, list[Row]]:
    lines = grid_lines(text)
    if not lines:
        raise Unreadable("no-grid")
    above, body, below = peeled_numbers(lines)
    rows = without_rulers(lines)
    if len(rows) < len(lines) and not above[1:] and not below:
        above, body = [], lines
    else:
        rows = without_rulers(body)
    check_alone(text, [*above, *body, *below])
    thin = thin_sheet(text, rows)
    sheet = (
        thin
        or table_sheet(text, rows, is_ruled(body))
        or field_sheet(text, rows)
        or split(text, rows, listed=False)
    )
    if rows != body:
        sheet.assumed.append(Message("assumed.rulers"))
    sheet.outside = _stated_positions(sheet, above, below, bool(thin))
    return sheet, lines


def _stated_positions(
    sheet: Sheet, above: list[Row], below: list[Row], thin: bool
) -> str:
    """The start and exit among the numbers round a grid, once its size is checked."""
    header, footer = (
        [int(n) for row in rows for n in re.findall(r"\d+", row.text)]
        for rows in (above, below)
    )
    rows, columns = sheet.size
    sizes = [(rows, columns), (rows // 2, columns // 2)] if thin else [(rows, columns)]
    if header and not any(
        set(size) <= set(header) or header in ([size[0]], [1, size[0]])
        for size in sizes
    ):
        words = " ".join(map(str, header))
        error = Unreadable("size-header", header=words, rows=rows, columns=columns)
        raise error.at(place_of(sheet.text, above[0].start))
    if footer in ([0], [0, 0]) and header:  # how contests end their input
        footer = []
    numbers = footer or (header[-4:] if len(header) > 4 else [])
    if numbers and len(numbers) != 4:
        raise Unreadable("stray-numbers").at(place_of(sheet.text, below[0].start))
    return "start: {} {}\nexit: {} {}".format(*numbers) if numbers else ""


def _title(above: str) -> str:
    """The first line above the grid, unless it is code or speaks of the symbols."""
    line = above.strip().partition("\n")[0].strip('#/*: \t,;"')
    is_title = re.search(r"[^\W\d]{2}", line) and not re.search(
        r"[=\[\]{};`]|^import ", line
    )
    return line if is_title and len(line) <= 100 else ""
