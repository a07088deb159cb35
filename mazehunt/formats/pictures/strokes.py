"""Line drawings: thin walls on a lattice of rooms."""

import re
from itertools import pairwise

from ...errors import Message
from ...grid import check_size
from ..sheet import Sheet
from .bands import Band, core_of, middles_of, picker, probes
from .scan import (
    FULL,
    INK,
    PAPER,
    Scan,
    usual_run,
    with_shades,
)


def sheet_of_lines(scan: Scan) -> Sheet | None:
    """The sheet of a line drawing: posts and walls on lines, and rooms between."""
    stroke = INK * (usual_run(scan, INK) + usual_run(scan, PAPER))
    strokes = [_strokes(lines, stroke) for lines in scan]
    # Rooms are square if they can be, since one axis may lack a wall on some lines.
    side = min((gap for axis in strokes for gap in _gaps(axis)), default=0)
    down, across = (
        _line_bands(axis, side) or _line_bands(axis, min(_gaps(axis), default=0))
        for axis in strokes
    )
    check_size(len(down), len(across))
    rooms = {"rows": len(down) // 2, "columns": len(across) // 2}
    count = rooms["rows"] * rooms["columns"]
    if count < 2 or _leaves_walls_out(scan, down, across):
        return None
    marked = _marked_rooms(scan, down, across)
    if marked > count // 5 or _bare_posts(scan, down, across) > count // 4 + 1:
        return None  # the lines are regular by chance, or one of them is a solution
    level, upright = _walls(scan.rows, down, across), _walls(scan.columns, across, down)
    if not level or not upright:
        return None
    tiles = bytearray(len(down) * len(across))
    for index, walls in enumerate(level):
        row = bytearray(FULL * len(across))
        row[1::2] = walls
        tiles[2 * index * len(across) : (2 * index + 1) * len(across)] = row
    for index, walls in enumerate(upright):
        tiles[len(across) + 2 * index :: 2 * len(across)] = walls
    starts = range(0, len(tiles), len(across))
    sheet = with_shades([bytes(tiles[at : at + len(across)]) for at in starts])
    sheet.assumed.append(Message("assumed.rooms", rooms))
    if marked:
        sheet.assumed.append(Message("assumed.room-marks"))
    return sheet


def _walls(lines: list[bytes], bands: list[Band], along: list[Band]) -> list[bytes]:
    """Each line's walls and doorways; nothing if any is drawn only part of the way."""
    margin, walls = len(along[0]) // 2 + 1, []
    middles, spread, inner = probes(along[1::2], margin)
    for band in bands[::2]:
        line = _merged(lines, band)
        walls.append(bytes(middles(line)))
        if spread(walls[-1]) != inner(line):
            return []
    return walls


def _merged(lines: list[bytes], band: Band) -> bytes:
    """Full ink wherever any line of the band has some."""
    ink = 0
    for index in band:
        ink |= int.from_bytes(lines[index])
    return (100 * ink).to_bytes(len(lines[0]))


def _marked_rooms(scan: Scan, down: list[Band], across: list[Band]) -> int:
    cores = [core_of(band, 1) for band in across[1::2]]
    insides = [slice(core.start, core.stop) for core in cores]
    lines = (_merged(scan.rows, core_of(band, 1)) for band in down[1::2])
    return sum(sum(map(any, map(line.__getitem__, insides))) for line in lines)


def _bare_posts(scan: Scan, down: list[Band], across: list[Band]) -> int:
    """How many crossings of the lattice have no ink."""
    pick = picker(middles_of(across[::2]))
    return sum(pick(_merged(scan.rows, band)).count(0) for band in down[::2])


def _leaves_walls_out(scan: Scan, down: list[Band], across: list[Band]) -> bool:
    """Whether ink runs on well past the lattice, as a caption or an arrow does not."""
    for lines, bands, along in (scan.rows, down, across), (scan.columns, across, down):
        reach = len(bands[1]) // 2
        posts = picker(middles_of(along[::2]))
        for start in bands[0].start - reach - 1, bands[-1].stop:
            beyond = lines[max(0, start) : max(0, start + reach + 1)]
            crossings = zip(*map(posts, beyond), strict=True)
            if len(beyond) > reach and sum(map(all, crossings)) > 1:
                return True
    return False


def _line_bands(found: list[Band], side: float) -> list[Band]:
    """Walls and rooms by turns, if the strokes are whole numbers of sides apart."""
    gaps = _gaps(found)
    if not gaps:
        return []
    single = [gap for gap in gaps if gap < 1.2 * side + 1] or [side]
    pitch, walls = sum(single) / len(single), found[:1]
    for (wall, following), gap in zip(pairwise(found), gaps, strict=True):
        count = round(gap / pitch)
        if abs(gap - count * pitch) > max(1.1, pitch / 8):
            return []
        shifts = (round(gap * part / count) for part in range(1, count))
        walls += [range(wall.start + shift, wall.stop + shift) for shift in shifts]
        walls.append(following)
    bands = [band for a, b in pairwise(walls) for band in (a, range(a.stop, b.start))]
    return [*bands, walls[-1]] if all(bands) else []


def _strokes(lines: list[bytes], stroke: bytes) -> list[Band]:
    """The bands of lines that hold a stroke of ink."""
    has_stroke = bytes(stroke in line for line in lines)
    return [range(*run.span()) for run in re.finditer(b"\1+", has_stroke)]


def _gaps(bands: list[Band]) -> list[float]:
    return [(b.start + b.stop - a.start - a.stop) / 2 for a, b in pairwise(bands)]
