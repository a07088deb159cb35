"""Mazes drawn with thin walls: `+--+`, `|_|` or box-drawing characters."""

import math
import re
from collections import Counter
from collections.abc import Callable
from itertools import compress, count, pairwise

from ..errors import Message
from ..grid import check_size
from .cells import dedented
from .literals import Row
from .sheet import Sheet, Unreadable, any_of, place_of
from .words import BOX_DRAWING

ACROSS = "-=─━═╌┄"
UPRIGHT = "|│┃║╎┆"
JOINTS = "+" + "".join(each for each in BOX_DRAWING if each not in ACROSS + UPRIGHT)
DOWNWARD = UPRIGHT + "┌┐├┤┬┼╷╭╮╔╗╠╣╦╬┏┓┣┫┳╋╻"
LINES = ACROSS + UPRIGHT + JOINTS
POSTS = "o.*:·"  # that are not joints
MARKED_POSTS = "+" + POSTS

DRAWN = any_of(LINES + POSTS + " ")
TOP = re.compile(rf"{DRAWN}*+(?:[^\W_]{DRAWN}*+)?")
HAS_ACROSS = re.compile(any_of(ACROSS))
HAS_POSTS = re.compile(any_of(ACROSS + JOINTS))
HAS_UPRIGHT = re.compile(any_of(UPRIGHT + JOINTS))
MARK = re.compile(f"[^ {re.escape(LINES)}]")
WALLS = str.maketrans(dict.fromkeys(LINES, "#"))


def thin_sheet(text: str, rows: list[Row]) -> Sheet | None:
    """The tiles of a drawing of rooms, or None if the rows are not one."""
    rows = [row for row in rows if row.text.strip()]
    if len(rows) < 2 or not HAS_UPRIGHT.search(rows[1].text):
        return None
    lines = _drawing(rows)
    if (down := _height(lines)) < 2:
        return None
    across, down = _with_unseen_posts(lines, _pitch(lines), down)
    if across < 2 or (len(lines) - 1) % down or (len(lines[0]) - 1) % across:
        if any("#" in line for line in lines):  # a frame round a maze of tiles
            return None
        raise Unreadable("thin-walls").at(place_of(text, _odd_one(rows).end))
    if not (tiles := _tiles(lines, across, down)):
        return None
    lines_each = 1 if len(lines) == len(rows) else 2
    sources = (
        (row * down // 2 + lines_each - 1) // lines_each for row in range(len(tiles))
    )
    starts = [rows[index].start for index in sources]
    if len(tiles) > 3 and not _has_doors(tiles):  # a table, whose cells are the tiles
        return Sheet([row[1::2] for row in tiles[1::2]], text=text, starts=starts[1::2])
    rooms = {"rows": len(tiles) // 2, "columns": len(tiles[0]) // 2}
    return Sheet(
        tiles, text=text, starts=starts, assumed=[Message("assumed.rooms", rooms)]
    )


def _drawing(rows: list[Row]) -> list[str]:
    """Equal lines, with posts and rooms on separate ones; none if it is not thin."""
    lines = dedented([row.text.rstrip() for row in rows])
    width = max(map(len, lines))
    check_size(len(lines) // 4, width // 4)
    lines = [line.ljust(width) for line in lines]
    if "_" in lines[0] and not lines[0].strip("_ ."):
        return _from_underscores(lines)
    if not (TOP.fullmatch(lines[0]) and HAS_ACROSS.search(lines[0])):
        return []
    return (
        _from_joints(lines) if not lines[0].isascii() and _is_compact(lines) else lines
    )


def _odd_one(rows: list[Row]) -> Row:
    """The first row of an unusual length, or else the last."""
    lengths = Counter(len(row.text.rstrip()) for row in rows)
    usual = lengths.most_common(1)[0][0]
    return next((row for row in rows if len(row.text.rstrip()) != usual), rows[-1])


def _has_doors(tiles: list[str]) -> bool:
    return any(
        " " in (row[::2] if index % 2 else row) for index, row in enumerate(tiles)
    )


def _is_compact(lines: list[str]) -> bool:
    """Whether two lines of posts touch, leaving no line for the rooms between them."""
    has_posts = [bool(HAS_POSTS.search(line)) for line in lines]
    return any(a and b for a, b in pairwise(has_posts))


def _from_underscores(lines: list[str]) -> list[str]:
    """In `|_|`, one line holds both a row of rooms and the walls below it."""
    both = [
        half
        for line in lines
        for half in (
            re.sub("[_.]", " ", line),
            re.sub("[^_]", " ", line).replace("_", "-"),
        )
    ]
    return both[1:]


def _from_joints(lines: list[str]) -> list[str]:
    """In `├─┐`, the rooms lie between the lines, and the joints tell their walls."""

    def below(line: str) -> str:
        return re.sub("[^ ]", "│", re.sub(f"[^{DOWNWARD}]", " ", line))

    return [half for line in lines for half in (line, below(line))][:-1]


def _height(lines: list[str]) -> int:
    """How many lines lie from one line of posts to the next."""
    post = lines[0][0] if lines and lines[0][0] in POSTS else None
    has_posts = [HAS_POSTS.search(line) or line[0] == post for line in lines]
    return math.gcd(*compress(count(), has_posts))


def _pitch(lines: list[str]) -> int:
    """How many characters lie from one post to the next."""
    sample = lines[:200]
    posts = {
        match.start() for line in sample for match in HAS_UPRIGHT.finditer(line[:400])
    }
    corner = lines[0][0]
    if corner in POSTS:
        posts |= {index for index, each in enumerate(lines[0][:400]) if each == corner}
    pitch = math.gcd(*posts)
    return pitch or len(lines[0]) - 1


def _with_unseen_posts(lines: list[str], across: int, down: int) -> tuple[int, int]:
    """A whole row or column of posts may leave no mark, except where walls end."""
    sample = [re.sub(any_of(ACROSS), "-", line[:400]) for line in lines[:200]]
    uprights = [re.sub(f"[^{UPRIGHT}]", " ", line) for line in sample]

    def is_partial(span: str) -> bool:
        post, wall = span[0], span[1:]
        is_styled = post in MARKED_POSTS and wall == wall[::-1]  # `+- -+` or `+ - +`
        return "-" in wall and " " in wall and not is_styled

    def fits_across(pitch: int) -> bool:
        """Whether each wall is there from post to post, or not at all."""
        spans = {
            line[post : post + pitch]
            for line in sample
            for post in range(0, len(line) - pitch, pitch)  # the sample may cut one
        }
        posts = {
            line[p - 1 : p + 2]
            for line in sample
            for p in range(pitch, len(line), pitch)
        }
        return " - " not in posts and not any(map(is_partial, spans))

    def fits_down(pitch: int) -> bool:
        rooms = (uprights[at : at + pitch - 1] for at in range(1, len(sample), pitch))
        return all(len(set(room)) == 1 for room in rooms)

    across = _largest_part(across, fits_across)
    if lines[0][0] not in MARKED_POSTS and down % 2 == 0 and down >= across:
        return across, 2
    return across, _largest_part(down, fits_down)


def _largest_part(whole: int, fits: Callable[[int], bool]) -> int:
    parts = (part for part in range(min(whole, 400), 1, -1) if whole % part == 0)
    return next(filter(fits, parts), whole)


def _tiles(lines: list[str], across: int, down: int) -> list[str] | None:
    """Posts, walls and rooms as tiles; None if a room holds more than one symbol."""
    columns = 2 * (len(lines[0]) // across) + 1
    check_size(2 * (len(lines) // down) + 1, columns)
    tiles: list[list[str]] = []
    for index, line in enumerate(lines):
        on_posts = index % down == 0
        if on_posts or index % down == 1:
            tiles.append([" "] * columns)
        row, walls = tiles[-1], line.translate(WALLS)
        if on_posts:
            row[::2], row[1::2] = "#" * (columns // 2 + 1), walls[across // 2 :: across]
        elif index % down == 1:
            row[::2] = walls[::across]
        for mark in MARK.finditer(line):
            room, offset = divmod(mark.start(), across)
            column = 2 * room + bool(offset)
            if on_posts and not offset:
                continue
            if row[column] not in (" ", mark[0]):
                return None
            row[column] = mark[0]
    return ["".join(row) for row in tiles]
