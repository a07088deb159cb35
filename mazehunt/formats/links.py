"""Mazes and texts packed for a link, in letters, digits, `-` and `_`.

Links last, so this layout never changes; a new one would take a new first letter.
After that letter comes URL-safe Base64 of a raw deflate stream, then six characters
of the CRC-32 of all that precedes them. For a text (`t`) the stream holds UTF-8.
For a maze (`m`) it holds, with every number in 32 bits, little end first:

- rows, columns, bits a tile (1, 2 or 4), and how many numbers follow;
- the numbers: all their first bytes, then all their second bytes, and so on. They
  are lists, each led by its length: the start, the exits, the treasures, the values,
  and each guard's round. A position is `row * columns + column`, and every entry
  is stored as its difference from the one before;
- each tile's cost in reading order, high bits first, filled with zeros to a byte.
  With 2 bits there is no terrain: 2 is an exit, and the list of exits is empty;
- the title, in UTF-8.
"""

import binascii
import re
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from ..errors import BadInput
from ..grid import MAX_COST, MAX_TILES, Grid, Position, check_size
from ..maze import MAX_MARKS, MAX_TREASURES, Maze
from .sheet import grid_of

MAX_TEXT = 1_000_000  # bytes
FEW_EXITS = 24  # any more take less room in the grid than in a list
# Exits, steps of guards, and a length for each guard; treasures and their values.
MAX_NUMBERS = 3 * MAX_MARKS + 2 * MAX_TREASURES + 10
MAX_MAZE = MAX_TILES // 2 + 4 * MAX_NUMBERS + MAX_TEXT

HEADER = struct.Struct("<4I")
TO_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
TO_URL, FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


def pack_text(text: str) -> str:
    """
    >>> unpack_text(pack_text("def solve(maze): ..."))
    'def solve(maze): ...'
    """
    return _sealed("t", [_encoded(text)])


def unpack_text(packed: str) -> str:
    return _decoded(_opened("t", packed, MAX_TEXT))


def pack_maze(maze: Maze) -> str:
    """
    >>> from mazehunt import read
    >>> print(unpack_maze(pack_maze(read("S.T#E"))))
    S.T#E
    """
    grid = maze.grid
    start, exits, treasures, *guards = (
        [row * grid.columns + column for row, column in positions]
        for positions in ([maze.start], maze.exits, maze.treasures, *maze.guards)
    )
    depth = 4 if grid.has_terrain else 2 if len(exits) > FEW_EXITS else 1
    listed, drawn = ([], exits) if depth == 2 else (exits, [])
    numbers = list(_flattened([start, listed, treasures, maze.values, *guards]))
    words = struct.pack(f"<{len(numbers)}i", *numbers)
    header = HEADER.pack(grid.rows, grid.columns, depth, len(numbers))
    marks = header + b"".join(words[byte::4] for byte in range(4))
    return _sealed(
        "m", [marks, _packed_tiles(grid, drawn, depth), _encoded(maze.title)]
    )


def unpack_maze(packed: str) -> Maze:
    data = _opened("m", packed, MAX_MAZE)
    rows, columns, depth, count = HEADER.unpack_from(data.ljust(HEADER.size))
    _expect(depth in (1, 2, 4) and rows * columns > 0 and count <= MAX_NUMBERS)
    check_size(rows, columns)
    tiles_at = HEADER.size + 4 * count
    title_at = tiles_at + (rows * columns * depth + 7) // 8
    _expect(title_at <= len(data))
    lists = _lists(data[HEADER.size : tiles_at])
    _expect(len(lists) >= 4 and len(lists[0]) == 1)
    costs = _unpacked_tiles(data[tiles_at:title_at], depth)[: rows * columns]
    if depth == 2:
        _expect(costs.count(2) <= MAX_MARKS and 3 not in costs)
        lists[1] = [match.start() for match in re.finditer(b"\2", costs)]
        costs = costs.replace(b"\2", b"\1")
    values = tuple(lists.pop(3))
    start, exits, treasures, *guards = (_positions(each, columns) for each in lists)
    grid, title = grid_of(costs, columns), _decoded(data[title_at:])
    return Maze(grid, start[0], exits, treasures, values, tuple(guards), title)


def _positions(indices: list[int], columns: int) -> tuple[Position, ...]:
    return tuple(divmod(index, columns) for index in indices)


def _flattened(lists: Iterable[Sequence[int]]) -> Iterator[int]:
    for entries in lists:
        yield len(entries)
        yield from (b - a for a, b in pairwise([0, *entries]))


def _lists(planes: bytes) -> list[list[int]]:
    count, words = len(planes) // 4, bytearray(len(planes))
    for byte in range(4):
        words[byte::4] = planes[byte * count : (byte + 1) * count]
    numbers, lists, index = struct.unpack(f"<{count}i", words), [], 0
    while index < count:
        end = index + 1 + numbers[index]
        _expect(index < end <= count)
        lists.append(list(accumulate(numbers[index + 1 : end])))
        index = end
    return lists


def _packed_tiles(grid: Grid, exits: list[int], depth: int) -> bytes:
    tiles = bytearray(grid.costs[: grid.rows * grid.stride])
    del tiles[grid.columns :: grid.stride]
    for index in exits:
        tiles[index] = 2
    digits = tiles.translate(TO_DIGITS) + b"0" * (-len(tiles) % (8 // depth))
    return int(digits, 2**depth).to_bytes(len(digits) * depth // 8)


def _unpacked_tiles(data: bytes, depth: int) -> bytes:
    each = 8 // depth
    tiles = bytearray(each * len(data))
    for place in range(each):
        tiles[place::each] = data.translate(_field(8 - depth * (place + 1), depth))
    _expect(depth < 4 or not tiles.translate(None, bytes(range(MAX_COST + 1))))
    return bytes(tiles)


def _field(shift: int, depth: int) -> bytes:
    """The table that picks some bits out of a byte."""
    cycle = b"".join(bytes([value]) * (1 << shift) for value in range(1 << depth))
    return cycle * (256 // len(cycle))


def _encoded(text: str) -> bytes:
    data = text.encode("utf-8", "replace")
    if len(data) > MAX_TEXT:
        raise BadInput("link-too-large")
    return data


def _decoded(data: bytes) -> str:
    return data.decode("utf-8", "replace")


def _sealed(kind: str, parts: list[bytes]) -> str:
    # Each part gets a block of its own, and so a code that suits it.
    packer = zlib.compressobj(6, wbits=-15)
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts]
    body = kind.encode() + _base64(b"".join(blocks) + packer.flush())
    return (body + _checksum(body)).decode()


def _opened(kind: str, packed: str, limit: int) -> bytes:
    """The data in a packed string, never inflated past the limit."""
    if len(packed) > 2 * limit:
        raise BadInput("link-too-large")
    _expect(packed.isascii() and packed.startswith(kind))
    body = packed[:-6].encode()
    _expect(packed[-6:].encode() == _checksum(body))
    unpacker = zlib.decompressobj(wbits=-15)
    try:
        stream = binascii.a2b_base64(body[1:].translate(FROM_URL) + b"==")
        data = unpacker.decompress(stream, limit + 1)
    except (binascii.Error, zlib.error):
        raise BadInput("link-damaged") from None
    if len(data) > limit:
        raise BadInput("link-too-large")
    _expect(unpacker.eof and not unpacker.unused_data)
    return data


def _base64(data: bytes) -> bytes:
    return binascii.b2a_base64(data, newline=False).translate(TO_URL, b"=")


def _checksum(body: bytes) -> bytes:
    return _base64(zlib.crc32(body).to_bytes(4))


def _expect(sound: bool) -> None:
    if not sound:
        raise BadInput("link-damaged")
