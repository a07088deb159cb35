"""Mazes and texts packed for a link, in letters, digits, `-` and `_`.

Links last, so this layout never changes; a new one would take a new first letter.
After that letter comes URL-safe Base64 of a raw deflate stream, then six characters
of the CRC-32 of all that precedes them. For a text (`t`) the stream holds UTF-8.
For a maze (`m`) it holds, with every number in 32 bits, little end first:

- rows, columns, bits a tile (1, or 4 with terrain), and how many numbers follow;
- the numbers: all their first bytes, then all their second bytes, and so on. They
  are lists, each led by its length: the start, the exits, the treasures, the values,
  and each guard's round. A position is `row * columns + column`, and every entry
  is stored as its difference from the one before;
- each tile's cost in reading order, high bits first, filled with zeros to a byte;
- the title, in UTF-8.
"""

import binascii
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from ..errors import BadInput
from ..grid import MAX_COST, MAX_TILES, Grid, Position, check_size
from ..maze import MAX_TREASURES, Maze
from .sheet import MAX_MARKS, grid_of

MAX_TEXT = 1_000_000  # bytes
MAX_NUMBERS = 2 * (MAX_MARKS + MAX_TREASURES) + 10
MAX_MAZE = MAX_TILES // 2 + 4 * MAX_NUMBERS + MAX_TEXT

HEADER = struct.Struct("<4I")
TO_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")
FROM_DIGITS = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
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
    numbers = list(_flattened([start, exits, treasures, maze.values, *guards]))
    if len(numbers) > MAX_NUMBERS:
        raise BadInput("too-many-marks", limit=MAX_MARKS)
    words = struct.pack(f"<{len(numbers)}i", *numbers)
    depth = 4 if grid.has_terrain else 1
    header = HEADER.pack(grid.rows, grid.columns, depth, len(numbers))
    marks = header + b"".join(words[byte::4] for byte in range(4))
    return _sealed("m", [marks, _packed_tiles(grid, depth), _encoded(maze.title)])


def unpack_maze(packed: str) -> Maze:
    data = _opened("m", packed, MAX_MAZE)
    rows, columns, depth, count = HEADER.unpack_from(data.ljust(HEADER.size))
    _expect(depth in (1, 4) and rows * columns > 0 and count <= MAX_NUMBERS)
    check_size(rows, columns)
    tiles_at = HEADER.size + 4 * count
    title_at = tiles_at + (rows * columns * depth + 7) // 8
    _expect(title_at <= len(data))
    lists = _lists(data[HEADER.size : tiles_at])
    _expect(len(lists) >= 4 and len(lists[0]) == 1)
    values = tuple(lists.pop(3))
    start, exits, treasures, *guards = (_positions(each, columns) for each in lists)
    grid = _grid(data[tiles_at:title_at], rows, columns, depth)
    title = _decoded(data[title_at:])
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


def _packed_tiles(grid: Grid, depth: int) -> bytes:
    digits = b"".join(map(grid.row, range(grid.rows))).translate(TO_DIGITS)
    digits += b"0" * (-len(digits) % (8 // depth))
    if depth == 4:
        return binascii.unhexlify(digits)
    return int(digits, 2).to_bytes(len(digits) // 8)


def _grid(data: bytes, rows: int, columns: int, depth: int) -> Grid:
    digits = data.hex() if depth == 4 else f"{int.from_bytes(data):0{8 * len(data)}b}"
    costs = digits.encode().translate(FROM_DIGITS)
    _expect(depth == 1 or not costs.translate(None, bytes(range(MAX_COST + 1))))
    return grid_of(costs[: rows * columns], columns)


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
