"""Grids written a row a line, among titles, size headers, rulers and fences."""

import re
from itertools import accumulate, pairwise

from .literals import SEPARATORS, Row, blanked, check_no_stray, second_grid, symbols_in
from .words import BOX_DRAWING, is_prose

OPENING = re.compile(r"[^=]{0,80}=[^\"'`\[{(]{0,30}(?:\"\"\"|'''|`|[\[{(]++)\\?")
DECORATION = re.compile(r"\s*+(?:```.*|~~~.*|[\[{(]++)")
CLOSING = re.compile(r"(?:\"\"\"|''').{0,30}$|[`\]})]{1,4}[;,]? *$")
REMARK = re.compile(r"\s(?://.*|(?:#|<-+|←|--|%) ?[^#%|]*$)")
MARGIN = re.compile(r"\s*+(?:>|//|(?<= )\*(?! \* ))(?: |$)")
TABLE_RULE = re.compile(r"\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*")
FEW_NUMBERS = re.compile(r"[\s(]*\d{1,4}(?:[\s,;x×*()>-]+\d{1,4}){0,5}[\s,;)]*")
# A row of walls written as 1, with empty cells between them.
SPARSE_ONES = re.compile(r"(?=.*[,;\t].*[,;\t])(?!(?:1[,;\t])+1$)[1,;\t]+")
ROW_LABEL = re.compile(r"[\s|\"]*(\d{1,4})\"?(?:[:.]? *[|,;\t]|[:.]? )")
# Rows with any of a key's symbols may border on rows with its others, or its value's.
FAMILIES = {"01": "", "|" + BOX_DRAWING: "+-_o"}


def grid_lines(text: str) -> list[Row]:
    """The longest stretch of lines that are not prose, blank ones included."""
    lines = text.split("\n")
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    rows = [Row(start, _bare(line)) for start, line in zip(starts, lines, strict=False)]
    stretches = [trimmed for each in _stretches(rows) if (trimmed := _trimmed(each))]
    if not stretches:
        return []
    return max(stretches, key=lambda rows: sum(len(row.text.strip()) for row in rows))


def _bare(line: str) -> str:
    """The line less the code that may open or close a grid, and less any remark."""
    tail = max(0, len(line) - 100)
    opening = OPENING.match(line) if "=" in line else DECORATION.match(line)
    if opening and not is_prose(line[opening.end() :]):
        closed = CLOSING.search(line, max(tail, opening.end()))
        if not (closed and "=" in line):  # else a statement, such as `goal = (3, 5)`
            line = blanked(opening) + line[opening.end() :]
    remark = REMARK.search(line, tail)
    if remark and line[: remark.start()].strip() and _is_remark(remark[0]):
        line = line[: remark.start()]
    closing = CLOSING.search(line, tail)
    return line[: closing.start()] if closing else line


def _is_remark(text: str) -> bool:
    return "//" in text or is_prose(text) or bool(re.search("[a-z]+ [a-z]{3}", text))


def is_blank(row: Row) -> bool:
    return not row.text.strip(SEPARATORS)


def _stretches(rows: list[Row]) -> list[list[Row]]:
    stretches: list[list[Row]] = [[]]
    for row in rows:
        current = stretches[-1]
        if is_prose(row.text) and not (current and _framed_alike(current[-1], row)):
            if current:
                stretches.append([])
        elif current or not is_blank(row):
            current.append(row)
    return stretches


def _framed_alike(row: Row, other: Row) -> bool:
    """Whether two lines begin and end alike, as `#####` and `#key#` do."""
    a, b = row.text.rstrip(), other.text.rstrip()
    return len(a) == len(b) > 0 and (a.lstrip()[0], a[-1]) == (b.lstrip()[0], b[-1])


def _trimmed(rows: list[Row]) -> list[Row]:
    """The stretch less the lines at its ends that have little in common with it."""
    filled = [row for row in rows if not is_blank(row)]
    inner = [row for row in filled if row.text.strip("=-~ ")] or filled
    if not inner:
        return []
    longest = max(inner, key=lambda row: len(row.text.strip()))
    model = inner[len(inner) // 2] if len(inner) > 2 else longest
    third = len(inner) // 3
    usual = set(symbols_in([model, *inner[third : 2 * third + 1]]) + "#.SET")
    for family in FAMILIES:
        if not usual.isdisjoint(family):
            usual |= set(family + FAMILIES[family])
    kept = [row for row in filled if not _is_foreign(row.text, model.text, usual)]
    return [
        row for row in rows if kept and kept[0].start <= row.start <= kept[-1].start
    ]


def _is_foreign(line: str, model: str, usual: set[str]) -> bool:
    marks = [each for each in line.strip()[:200] if each not in SEPARATORS]
    if not marks or FEW_NUMBERS.fullmatch(line):
        return False
    if set(marks) <= set("=-~") and usual.isdisjoint(marks):
        return True
    cells = [
        len(re.findall(r"[\t,;]|\d +(?=-?\d)", each.strip()[:400]))
        for each in (line, model)
    ]
    if len(line.strip()) == len(model.strip()) or cells[0] == cells[1] > 0:
        return False
    return 2 * sum(each in usual for each in marks) <= len(marks)


def check_alone(text: str, grid: list[Row]) -> None:
    """Refuse to drop a line that is very like a row, or to join two mazes into one."""
    filled = [row for row in grid if not is_blank(row)]
    check_no_stray(text, filled, 0.8)
    _check_neighbours(text, filled)
    if len(grid) < 2 * len(filled) - 1:  # else every row has a blank line after it
        _check_one_maze(text, filled)


def _check_neighbours(text: str, grid: list[Row]) -> None:
    """A line that touches the grid may be a row that a slip made look like prose."""
    above_end = text.rfind("\n", 0, grid[0].start)
    above_start = text.rfind("\n", 0, max(0, above_end)) + 1
    below_start = text.find("\n", grid[-1].end) + 1
    neighbours = [
        Row(above_start, text[above_start : max(0, above_end)]),
        Row(below_start, text[below_start:].partition("\n")[0] if below_start else ""),
    ]
    symbols, width = symbols_in(grid), len(grid[len(grid) // 2].text.strip())
    for line in neighbours:
        marks = [each for each in line.text[:400] if each not in SEPARATORS]
        if not line.text.strip(" -=_"):
            continue
        share = sum(each in symbols for each in marks) / (len(marks) or 1)
        length = len(line.text.strip())
        if (length == width and share > 0.5) or (
            length > max(3, 0.8 * width) and share > 0.85
        ):
            raise second_grid(text, grid, line)


def _check_one_maze(text: str, grid: list[Row]) -> None:
    """A blank line between two copies of a solid top row parts two mazes."""
    top = grid[0].text.strip()
    marks = [each for each in top[:400] if each not in SEPARATORS]
    if len(marks) < 3 or len(set(marks)) > 2 or "." in top or "0" in top:
        return
    for above, below in pairwise(grid):
        alike = above.text.strip() == below.text.strip() == top
        if alike and text.count("\n", above.end, below.start) > 1:
            raise second_grid(text, [grid[0], above], below)


def peeled_numbers(rows: list[Row]) -> tuple[list[Row], list[Row], list[Row]]:
    """The lines of a few numbers above the grid, the grid, and those below it."""
    filled = [row for row in rows if not is_blank(row)]
    model = max(filled[len(filled) // 2 :][:2], key=lambda row: len(row.text.strip()))

    def shape(line: str) -> tuple[int, int]:
        numbers = re.findall(r"\d+", line)
        return len(numbers), len(numbers[0]) if len(numbers) == 1 else 0

    def is_extra(row: Row) -> bool:
        if not FEW_NUMBERS.fullmatch(row.text) or SPARSE_ONES.fullmatch(row.text):
            return False
        if FEW_NUMBERS.fullmatch(model.text.replace("-", "")):
            return shape(row.text) != shape(model.text)
        return len(row.text.strip()) != len(model.text.strip()) or (
            " " in row.text.strip() and " " not in model.text.strip()
        )

    body = [row for row in filled if not is_extra(row)]
    first, last = body[0].start, body[-1].start
    return (
        [row for row in filled if row.start < first],
        [row for row in rows if first <= row.start <= last],
        [row for row in filled if row.start > last],
    )


def is_ruled(rows: list[Row]) -> bool:
    """Whether the rows are a Markdown table."""
    has_heading = len(rows) > 2 and "|" in rows[0].text
    return has_heading and bool(TABLE_RULE.fullmatch(rows[1].text[:9999]))


def without_rulers(rows: list[Row]) -> list[Row]:
    """The rows less a table's rule, a quotation's margin, and numbered axes."""
    rows = _after([MARGIN.match(row.text) for row in rows], rows) or rows
    if is_ruled(rows):
        rows = rows[2:] if not rows[0].text.strip("| ") else [rows[0], *rows[2:]]
    heading, body = rows[0].text, rows[1:]
    counts = _counts_up(heading)
    if counts and (unlabelled := _without_labels(body)):
        return unlabelled
    if counts and body and not any("2" in row.text or "C" in row.text for row in body):
        return body
    return _without_labels(rows) or rows


def _after(prefixes: list[re.Match[str] | None], rows: list[Row]) -> list[Row]:
    """What follows each row's prefix, or nothing unless every row has one."""
    rests = [
        Row(row.start + prefix.end(), row.text[prefix.end() :])
        for prefix, row in zip(prefixes, rows, strict=True)
        if prefix
    ]
    return rests if len(rests) == len(rows) else []


def _counts_up(line: str) -> bool:
    """Whether a line numbers or letters the columns."""
    marks = re.sub(r"[\s,;|\"]|[a-zV](?=\d)", "", line[:60])
    return len(marks) > 2 and any(
        ruler.startswith(marks[:9])
        for ruler in ("0123456789", "123456789", "ABCDEFGHI")
    )


def _without_labels(rows: list[Row]) -> list[Row]:
    """The rows less their numbers, or nothing if they are not numbered."""
    labels = [ROW_LABEL.match(row.text) for row in rows]
    numbers = [int(label[1]) for label in labels if label]
    if len(rows) < 3 or numbers not in (
        [*range(len(rows))],
        [*range(1, len(rows) + 1)],
    ):
        return []
    bare = _after(labels, rows)
    could_be_costs = len(rows) < 5 and any(re.search("[2-9]", row.text) for row in bare)
    return [] if could_be_costs else bare
