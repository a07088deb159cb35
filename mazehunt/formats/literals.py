"""Grids in source code: rows in brackets or in quotes, in any language."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from .sheet import Unreadable, alphabet, any_of, place_of
from .words import is_prose

MAX_ROWS = 100_000
SEPARATORS = ' \t,;"'

BRACKETED = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
QUOTED = re.compile(r"\"([^\"\n]*+)\"|'([^'\n]*+)'")
SEVERAL_ITEMS = re.compile(r"\s*+[^\s,;]*+[\s,;]++[^\s,;]")
ONE_STRING = re.compile(r"\s*+(\"[^\"]*+\"|'[^']*+')[\s,]*+")
BLOCK_COMMENT = re.compile(r"/\*(?:[^*/]|\*(?!/)|/(?!\*)){0,2000}\*/")
LINE_COMMENT = re.compile(r"//|(?:#|--|%)(?= ?[\[{(\"\d]| *[^\W\d_]{2})")


class Row(NamedTuple):
    """The text of a row, and its offset in the whole."""

    start: int
    text: str
    escapes: int = 0  # how much longer it is as written

    @property
    def end(self) -> int:
        return self.start + len(self.text) + self.escapes


def blanked(match: re.Match[str]) -> str:
    """Spaces in place of a match, so that everything else keeps its line and column."""
    return "\n".join(" " * len(line) for line in match[0].split("\n"))


def without_comments(code: str) -> str:
    if "/*" in code:
        code = BLOCK_COMMENT.sub(blanked, code)
    if not any(sign in code for sign in ("//", "#", "--", "%")):
        return code
    return "\n".join(map(_without_comment, code.split("\n")))


def _without_comment(line: str) -> str:
    for sign in islice(LINE_COMMENT.finditer(line), 20):
        code = line[: sign.start()]
        if code.count('"') % 2 == code.count("'") % 2 == 0:
            return code.ljust(len(line))
    return line


def bracketed_rows(code: str) -> list[Row]:
    """The rows of the largest list of lists, such as `{{1, 0}, {0, 1}}`."""
    rows = (
        Row(match.start(1), match[1])
        for match in islice(BRACKETED.finditer(code), 2 * MAX_ROWS)
        if SEVERAL_ITEMS.match(match[1]) and not ONE_STRING.fullmatch(match[1])
    )
    return _largest(code, _lists(code, rows))


def quoted_rows(code: str) -> list[Row]:
    """The rows of the largest list of strings, such as `["#.#", "S.E"]`."""
    return _largest(code, _lists(code, _strings(code)))


def _strings(code: str) -> Iterator[Row]:
    for match in islice(QUOTED.finditer(code), MAX_ROWS):
        start = match.start() + 1
        for line in match[0][1:-1].split("\\n", MAX_ROWS):
            row = _unescaped(line.removesuffix("\\r"))
            if len(row) > 1 and not is_prose(row):
                yield Row(start, row, len(line) - len(row))
            start += len(line) + 2


def _unescaped(string: str) -> str:
    if "\\u" not in string:
        return string
    import json

    try:
        return str(json.loads(f'"{string}"')).replace("\ufe0f", "")
    except ValueError:
        return string


def _lists(code: str, rows: Iterator[Row]) -> list[list[Row]]:
    """The rows, grouped by the list that they are in."""
    lists: list[list[Row]] = []
    for count, row in enumerate(rows):
        if count == MAX_ROWS:
            raise Unreadable("too-many-lines", limit=MAX_ROWS)
        if lists and _follows(code, lists[-1][-1], row):
            lists[-1].append(row)
        else:
            lists.append([row])
    return lists


def _follows(code: str, row: Row, following: Row) -> bool:
    gap = code[row.end : following.start]
    if code[row.start - 1] != code[following.start - 1] in "[{(":
        return False
    if sum(map(gap.count, "[{(")) != sum(map(gap.count, "]})")):
        return False
    if "=" not in gap and ":" not in gap:
        return not re.search(r"[\]})]\s*[\]})]\s*,?\s*[\[{(]\s*[\[{(]", gap)
    return "\n" in gap and _lead_in(code, row) == _lead_in(code, following)


def _lead_in(code: str, row: Row) -> str:
    """What stands before a row on its line, less any index: `maze[] = {`."""
    line = code[max(0, row.start - 80) : row.start].rpartition("\n")[2]
    return re.sub(r"[\d\s]", "", line)


def _largest(code: str, lists: list[list[Row]]) -> list[Row]:
    """The one list that is a grid, and not a table of moves or of positions."""
    grids = [rows for rows in lists if len(rows) > 1 and not is_prose(rows[0].text)]
    wide = [rows for rows in grids if _width(rows[0].text) > 2]
    grid = max(
        wide or grids, key=lambda rows: sum(len(row.text) for row in rows), default=[]
    )
    for rows in wide:
        if rows is not grid and len(rows) > 2 and _width(rows[0].text) > 3:
            raise second_grid(code, grid, rows[0])
    return grid


def _width(row: str) -> int:
    return row.count(",") + 1 if "," in row else len(row.replace(" ", ""))


def second_grid(text: str, grid: list[Row], stray: Row) -> Unreadable:
    first, last = place_of(text, grid[0].start)[0], place_of(text, grid[-1].start)[0]
    error = Unreadable("second-grid", first=first, last=last)
    return error.at(place_of(text, stray.start))


def symbols_in(rows: list[Row]) -> str:
    return alphabet("".join(row.text[:200] for row in rows[:200]))


def check_no_stray(text: str, grid: list[Row], share: float) -> None:
    """Refuse to leave out a run of the grid's symbols beyond this share of a row."""
    width = len(grid[len(grid) // 2].text.strip())
    like_a_row = re.compile(f"{any_of(symbols_in(grid))}++")
    for start, end in (0, grid[0].start), (grid[-1].end, len(text)):
        for match in like_a_row.finditer(text, start, end):
            found = match[0].strip(SEPARATORS + "\n")
            tiles = re.findall(r"[^-=_\s,;\"']", found[:99])
            is_moves = "-1" in text[max(0, match.start() - 1) : match.end() + 2]
            long = len(found) > share * width and len(tiles) > 3
            if long and not is_moves and not is_prose(found):
                raise second_grid(text, grid, Row(match.start(), found))


def check_no_gap(code: str, grid: list[Row]) -> None:
    """Refuse to step over a row whose brackets or quotes are broken."""
    gaps = [Row(a.end, code[a.end : b.start]) for a, b in pairwise(grid)]
    sizes = [len("".join(gap.text.split())) for gap in gaps]
    allowed = min(sizes, default=0) + 3
    for gap, size in zip(gaps, sizes, strict=True):
        if size > allowed:
            skipped = len(gap.text) - len(gap.text.lstrip("]})\"',; \t\n"))
            raise Unreadable("broken-row").at(place_of(code, gap.start + skipped))
