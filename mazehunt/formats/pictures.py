"""Pictures of mazes: square tiles at any scale, or thin lines on a lattice.

Both axes are cut into bands, one for each row or column of tiles, and each tile takes
the shade at its middle. The tiles are then drawn again and compared with the picture,
so a picture that is neither kind is refused and not misread.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from ..errors import Message
from ..grid import check_size
from .sheet import Sheet, Unreadable

MAX_PIXELS = 25_000_000

Band = range  # the pixels of one row or column of tiles
Picker = Callable[[Sequence[int]], tuple[int, ...]]

INK, PAPER = b"\1", b"\0"
FULL = bytes([100])  # the level of ink at its darkest
# Under a half, since smoothing may spread a hairline over two pixels.
IS_INK = bytes(level >= 38 for level in range(256))
# By level: paper, four shades between that may be coloured marks, and ink.
SHADES = b"." * 20 + b"a" * 15 + b"b" * 15 + b"c" * 15 + b"d" * 13 + b"#" * 178
GREYS = {"a": "grey 1", "b": "grey 2", "c": "grey 3", "d": "grey 4"}


class Picture(NamedTuple):
    """One byte a pixel, row by row, from 0 for black to 255 for white."""

    width: int
    height: int
    grey: bytes

    def __repr__(self) -> str:
        return f"<Picture of {self.width}×{self.height} pixels>"


class Scan(NamedTuple):
    """A picture's ink, as rows and again as columns."""

    rows: list[bytes]
    columns: list[bytes]


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > 32_000:
        raise Unreadable(
            "too-many-pixels", width=width, height=height, limit=MAX_PIXELS
        )


def sheet_of_picture(picture: Picture, given: Mapping[str, str]) -> Sheet:
    width, height, grey = picture
    check_pixels(width, height)
    if min(width, height) < 1 or len(grey) != width * height:
        raise Unreadable("pixels", width=width, height=height, count=len(grey))
    grey = bytes(grey)
    shades = _shades(grey)
    if shades[-1] - shades[0] < 48:
        raise Unreadable("blank-picture")
    inverted = given.get("light") == "wall" or given.get("dark") == "floor"
    levels = _levels(shades, inverted)
    scan = _scan(grey.translate(levels), width)
    if not given.keys() & {"dark", "light"} and _is_light_on_dark(scan):
        inverted, levels = True, _levels(shades, True)
        scan = _scan(grey.translate(levels), width)
    sheet = _tiles(scan, picture, levels) if _is_pixel_art(scan) else None
    sheet = sheet or _lattice(scan) or _tiles(scan, picture, levels)
    if sheet is None:
        raise Unreadable("not-a-drawing")
    ink, paper = ("light", "dark") if inverted else ("dark", "light")
    sheet.names |= {"#": ink, ".": paper}
    sheet.roles = {ink: "wall", paper: "floor"}
    return sheet


def _shades(grey: bytes) -> list[int]:
    common = bytes(set(grey[:: len(grey) // 5000 + 1]))
    return sorted({*common, *grey.translate(None, common)})


def _levels(shades: list[int], inverted: bool) -> bytes:
    """For each grey, how much ink it is: 0 for paper, up to 100."""
    paper, ink = (shades[0], shades[-1]) if inverted else (shades[-1], shades[0])
    return bytes(
        min(100, max(0, 100 * (g - paper) // (ink - paper))) for g in range(256)
    )


def _scan(levels: bytes, width: int) -> Scan:
    ink = levels.translate(IS_INK)
    rows = [ink[start : start + width] for start in range(0, len(ink), width)]
    return Scan(rows, [ink[x::width] for x in range(width)])


def _span(lines: list[bytes], shade: bytes = INK) -> range:
    found = [index for index, line in enumerate(lines) if shade in line]
    return range(found[0], found[-1] + 1)


def _is_light_on_dark(scan: Scan) -> bool:
    """Whether a dark margin surrounds a thin light frame, which is then the wall."""
    if any(PAPER in lines[end] for lines in scan for end in (0, -1)):
        return False
    thinner = 2 * _usual_run(scan, PAPER) <= _usual_run(scan, INK)
    return thinner and _frame_share(scan, PAPER) > 0.8


def _frame_share(scan: Scan, shade: bytes) -> float:
    """How much of the smallest box round a shade is outlined in that shade."""
    down, across = _span(scan.rows, shade), _span(scan.columns, shade)
    inset = 1 if min(_usual_run(scan, shade), len(down), len(across)) > 2 else 0
    frame = b"".join(
        lines[index][along.start : along.stop]
        for lines, span, along in zip(scan, (down, across), (across, down), strict=True)
        for index in (span[0] + inset, span[-1] - inset)
    )
    return frame.count(shade) / len(frame)


def _runs(scan: Scan, shade: bytes) -> Counter[int]:
    """The lengths of a shade's runs, in a sample of lines, away from the margins."""
    other = PAPER if shade == INK else INK
    sample = [line for lines in scan for line in lines[:: len(lines) // 97 + 1]]
    trimmed = (line[:4000].strip(PAPER) for line in sample)
    return Counter(len(run) for line in trimmed for run in line.split(other) if run)


def _usual_run(scan: Scan, shade: bytes) -> int:
    """The shortest length that is common: a wall's thickness, or a corridor's width."""
    runs = _runs(scan, shade)
    most = max(runs.values(), default=0)
    usual = min((length for length in runs if 3 * runs[length] >= most), default=1)
    # In a small maze, runs of several rooms may outnumber those of one.
    shorter = (n for n in runs if 4 <= n < 0.6 * usual and 30 * runs[n] >= most)
    return min(shorter, default=usual)


def _is_pixel_art(scan: Scan) -> bool:
    """Whether walls and corridors are about equally wide, as tiles would make them."""
    wall, corridor = _usual_run(scan, INK), _usual_run(scan, PAPER)
    return wall == corridor or (wall > 2 and abs(wall - corridor) <= 1)


def _tiles(scan: Scan, picture: Picture, levels: bytes) -> Sheet | None:
    """The sheet of a picture made of equal squares."""
    size = min(_usual_run(scan, INK), _usual_run(scan, PAPER))
    # Round a border, paper is a margin; without one it is floor.
    roomy = min(len(_span(lines)) for lines in scan) >= 3 * size
    bordered = roomy and _frame_share(scan, INK) > 0.7
    spans = [_span(lines) if bordered else range(len(lines)) for lines in scan]
    edges = [_edges(lines, span, size) for lines, span in zip(scan, spans, strict=True)]
    smallest = min(b - a for axis in edges for a, b in pairwise(axis))
    if min(smallest, size) == 1 and len(_shades(picture.grey)) > 16:
        return None  # a photograph, or a smoothed drawing that is on no grid
    for parts in range(1, min(smallest, 4) + 1):
        down, across = (_even_bands(axis, smallest / parts) for axis in edges)
        if down and across and abs(len(down[0]) - len(across[0])) <= 1 + smallest // 8:
            rows = _sampled(picture, levels, down, across)
            if _matches(scan, rows, down, across):
                sheet = _with_shades(rows)
                sheet.assumed.append(
                    Message("assumed.pixels", {"size": len(across[0])})
                )
                return sheet
    return None


def _edges(lines: list[bytes], span: range, size: int) -> list[int]:
    """Where the picture changes along one axis, by at least most of a tile."""
    numbers = (int.from_bytes(lines[index]) for index in span)
    change, edges = INK * (size * 2 // 3 or 1), [span.start]
    for index, (a, b) in enumerate(pairwise(numbers), span.start + 1):
        differs = a != b and change in (a ^ b).to_bytes(len(lines[0]))
        if differs and 2 * min(index - edges[-1], span.stop - index) > size:
            edges.append(index)
    return [*edges, span.stop]


def _even_bands(edges: list[int], size: float) -> list[Band]:
    """Bands of about one size with a boundary at every edge; none if that cannot be."""
    gaps = [b - a for a, b in pairwise(edges)]
    single = [gap for gap in gaps if gap < 1.5 * size]
    size = sum(single) / len(single) if single else size
    bands = []
    for edge, gap in zip(edges, gaps, strict=False):
        count = round(gap / size)
        if not count or abs(gap - count * size) > max(min(1.5, size / 3), size / 6):
            return []
        cuts = [edge + gap * part // count for part in range(count + 1)]
        bands += [range(a, b) for a, b in pairwise(cuts)]
    return bands if all(bands) else []


def _lattice(scan: Scan) -> Sheet | None:
    """The sheet of a line drawing: posts and walls on lines, and rooms between."""
    stroke = INK * (_usual_run(scan, INK) + _usual_run(scan, PAPER))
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
    sheet = _with_shades([bytes(tiles[at : at + len(across)]) for at in starts])
    sheet.assumed.append(Message("assumed.rooms", rooms))
    if marked:
        sheet.assumed.append(Message("assumed.room-marks"))
    return sheet


def _walls(lines: list[bytes], bands: list[Band], along: list[Band]) -> list[bytes]:
    """Each line's walls and doorways; nothing if any is drawn only part of the way."""
    margin, walls = len(along[0]) // 2 + 1, []
    middles, spread, inner = _probes(along[1::2], margin)
    for band in bands[::2]:
        line = _merged(lines, band)
        walls.append(bytes(middles(line)))
        if spread(walls[-1]) != inner(line):
            return []
    return walls


def _probes(bands: list[Band], margin: int) -> tuple[Picker, Picker, Picker]:
    """Pickers of each band's middle, of the band for each inner pixel, and of those."""
    inner = [
        (index, x) for index, band in enumerate(bands) for x in _core(band, margin)
    ]
    indices, pixels = map(list, zip(*inner, strict=True))
    return _picker(_middles(bands)), _picker(indices), _picker(pixels)


def _merged(lines: list[bytes], band: Band) -> bytes:
    """Full ink wherever any line of the band has some."""
    ink = 0
    for index in band:
        ink |= int.from_bytes(lines[index])
    return (100 * ink).to_bytes(len(lines[0]))


def _marked_rooms(scan: Scan, down: list[Band], across: list[Band]) -> int:
    cores = [_core(band, 1) for band in across[1::2]]
    insides = [slice(core.start, core.stop) for core in cores]
    lines = (_merged(scan.rows, _core(band, 1)) for band in down[1::2])
    return sum(sum(map(any, map(line.__getitem__, insides))) for line in lines)


def _bare_posts(scan: Scan, down: list[Band], across: list[Band]) -> int:
    """How many crossings of the lattice have no ink."""
    pick = _picker(_middles(across[::2]))
    return sum(pick(_merged(scan.rows, band)).count(0) for band in down[::2])


def _middles(bands: list[Band]) -> list[int]:
    return [band[len(band) // 2] for band in bands]


def _leaves_walls_out(scan: Scan, down: list[Band], across: list[Band]) -> bool:
    """Whether ink runs on well past the lattice, as a caption or an arrow does not."""
    for lines, bands, along in (scan.rows, down, across), (scan.columns, across, down):
        reach = len(bands[1]) // 2
        posts = _picker(_middles(along[::2]))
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


def _core(band: Band, margin: int) -> Band:
    """A band less its blurred edges."""
    margin = min(margin, (len(band) - 1) // 2)
    return band[margin : len(band) - margin]


def _picker(indices: list[int]) -> Picker:
    if len(indices) == 1:
        return lambda line: (line[indices[0]],)
    return itemgetter(*indices)


def _sampled(
    picture: Picture, levels: bytes, down: list[Band], across: list[Band]
) -> list[bytes]:
    """How much ink is at the middle of each tile."""
    check_size(len(down), len(across))
    width, _, grey = picture
    starts = (band[len(band) // 2] * width for band in down)
    if len(across) == across[-1].stop - across[0].start:
        return [
            bytes(grey[s + across[0].start : s + across[-1].stop]).translate(levels)
            for s in starts
        ]
    pick = _picker(_middles(across))
    return [
        bytes(pick(grey[start : start + width])).translate(levels) for start in starts
    ]


def _matches(
    scan: Scan, rows: list[bytes], down: list[Band], across: list[Band]
) -> bool:
    """Whether every tile is of one shade, but for its edges."""
    if max(map(len, down + across)) == 1:
        return True
    margin = 1 + len(across[0]) // 8
    _, spread, inner = _probes(across, margin)
    for row, band in zip(rows, down, strict=True):
        if row.translate(SHADES).strip(b"#."):
            continue  # it has a tile of another colour, which will be asked about
        drawn, lines = (
            spread(row.translate(IS_INK)),
            {scan.rows[y] for y in _core(band, margin)},
        )
        if any(inner(line) != drawn for line in lines):
            return False
    return True


def _with_shades(rows: list[bytes]) -> Sheet:
    return Sheet([row.translate(SHADES).decode() for row in rows], dict(GREYS))
