"""A maze as a printable picture. A tile is one unit, centred on (column, row)."""

import binascii
import math
import re
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ..grid import MAX_COST, Grid, Position
from ..maze import Maze

# The light colours of web/palette.css, since paper is white.
FLOOR, WALL, TERRAIN, INK = "#fffef8", "#262f4a", "#8a6a3a", "#1b2236"
START, EXIT, GUARD, GOLD, GOLD_EDGE = (
    "#1868a8",
    "#0b7a53",
    "#c0262d",
    "#f7b736",
    "#6b4700",
)
ONE_LEG = "#5a3fd0"
LEGS = ("#1868a8", "#5a3fd0", "#b82d93", "#d9503a", "#b86b00")

MOST_TILES_AS_SHAPES = 250_000  # beyond this the ground is an embedded bitmap
NOT_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")

Point = tuple[float, float]


def as_svg(maze: Maze, route: Sequence[Position] = ()) -> str:
    """The maze, and the route if one is given, as an SVG document.

    >>> from mazehunt import read
    >>> as_svg(read("S.E")).startswith("<svg")
    True
    """
    grid, longest = maze.grid, max(maze.rows, maze.columns)
    thin = grid.is_lattice and grid.rows * grid.columns <= MOST_TILES_AS_SHAPES
    radius = max(0.66 if thin else 0.42, longest / 130)
    margin = radius + 0.5
    heading = max(longest / 28, 0.5) if maze.title else 0
    width, height = (
        grid.columns - 1 + 2 * margin,
        grid.rows - 1 + 2 * margin + 2 * heading,
    )
    scale = min(36, max(720 / max(width, height), min(2, 2000 / max(width, height))))
    box = " ".join(map(_n, (-margin, -margin - 2 * heading, width, height)))
    title = _escaped(maze.title)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" role="img" '
        f'width="{math.ceil(width * scale)}" height="{math.ceil(height * scale)}" '
        'font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle">',
        f"<title>{title or f'{maze.rows}×{maze.columns}'}</title>",
        f'<rect x="{_n(-margin)}" y="{_n(-margin - 2 * heading)}" width="{_n(width)}" '
        f'height="{_n(height)}" fill="#fff"/>',
        *_ground(grid, thin),
        *_route(
            maze,
            route,
            min(0.9, 0.2 + longest / 300) if thin else max(0.16, longest / 220),
        ),
        *_marks(maze, radius),
    ]
    if title:
        size = min(
            heading, 1.5 * width / sum(1 if c.isascii() else 2 for c in maze.title)
        )
        parts.append(
            _text(((grid.columns - 1) / 2, -margin - 0.8 * heading), title, size, INK)
        )
    return "\n".join([*parts, "</svg>"])


def _n(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def _escaped(text: str) -> str:
    text = NOT_XML.sub(" ", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _text(at: Point, text: object, size: float, colour: str) -> str:
    # Scaled down from a usual size, because browsers round tiny fonts up.
    move = f"translate({_n(at[0])} {_n(at[1])})scale({size / 20:.3g})"
    return (
        f'<text transform="{move}" y="7" font-size="20" fill="{colour}">{text}</text>'
    )


def _ground(grid: Grid, thin: bool) -> Iterator[str]:
    inset = 0 if thin else 0.5
    frame = (
        f'x="{_n(-inset or 0)}" y="{_n(-inset or 0)}" '
        f'width="{_n(grid.columns - 1 + 2 * inset)}" '
        f'height="{_n(grid.rows - 1 + 2 * inset)}"'
    )
    if grid.rows * grid.columns > MOST_TILES_AS_SHAPES:
        source = f"data:image/png;base64,{_png(grid)}"
        yield f'<image {frame} style="image-rendering:pixelated" href="{source}"/>'
        return
    edge = "" if thin else ' stroke="#a9aec0" stroke-width=".04"'
    yield f'<rect {frame} fill="{FLOOR}"{edge}/>'
    rows = list(enumerate(map(grid.row, range(grid.rows))))
    for cost in range(2, MAX_COST + 1):
        if cost in grid.costs:
            yield _tiles(rows, cost, _terrain_colour(cost))
    if grid.has_terrain and grid.rows * grid.columns <= 2500:
        for row, costs in rows:
            for column, cost in enumerate(costs):
                if cost > 1:
                    yield _text((column, row), cost, 0.45, INK)
    yield _thin_walls(grid, rows) if thin else _tiles(rows, 0, WALL)


def _terrain_colour(cost: int) -> str:
    return _blend(FLOOR, TERRAIN, 0.1 + 0.6 * cost / MAX_COST)


def _strokes(
    lines: Iterable[tuple[int, bytes]], run: bytes, axis: str, trim: int
) -> str:
    """Path data for each run in each line, in moves from the end of the one before."""
    data, pattern = [], re.compile(run)
    for index, line in lines:
        end = None
        for match in pattern.finditer(line):
            step = (match.start(), index) if end is None else (match.start() - end, 0)
            x, y = step if axis == "h" else step[::-1]
            data.append(
                f"{'M' if end is None else 'm'}{x} {y}{axis}{len(match[0]) - trim}"
            )
            end = match.end() - trim
    return "".join(data)


def _tiles(rows: list[tuple[int, bytes]], cost: int, colour: str) -> str:
    data = _strokes(rows, rb"\x%02x+" % cost, "h", 0)
    return (
        f'<path transform="translate(-.5)" stroke="{colour}" stroke-width="1.01" '
        f'shape-rendering="crispEdges" d="{data}"/>'
    )


def _thin_walls(grid: Grid, rows: list[tuple[int, bytes]]) -> str:
    columns = (
        (c, grid.costs[c :: grid.stride][: grid.rows])
        for c in range(0, grid.columns, 2)
    )
    data = _strokes(rows[::2], rb"\0{2,}", "h", 1) + _strokes(
        columns, rb"\0{2,}", "v", 1
    )
    for row, costs in rows[2:-2:2]:  # a post that no wall touches is still in the way
        for lone in re.finditer(rb"(?<=[^\0])\0(?=[^\0])", costs):
            column = lone.start()
            if rows[row - 1][1][column] and rows[row + 1][1][column]:
                data += f"M{column} {row}h0"
    return (
        f'<path stroke="{WALL}" stroke-width=".3" stroke-linecap="square" d="{data}"/>'
    )


def _png(grid: Grid) -> str:
    def chunk(body: bytes) -> bytes:
        return (
            struct.pack(">I", len(body) - 4)
            + body
            + struct.pack(">I", zlib.crc32(body))
        )

    colours = [WALL, FLOOR, *map(_terrain_colour, range(2, MAX_COST + 1))]
    # The wall that pads each row serves as the next one's filter byte.
    pixels = b"\0" + grid.costs[: grid.rows * grid.stride - 1]
    chunks = (
        b"IHDR" + struct.pack(">2I5B", grid.columns, grid.rows, 8, 3, 0, 0, 0),
        b"PLTE" + bytes.fromhex("".join(colour[1:] for colour in colours)),
        b"IDAT" + zlib.compress(pixels, 4),
        b"IEND",
    )
    data = b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))
    return binascii.b2a_base64(data, newline=False).decode()


def _blend(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _route(maze: Maze, route: Sequence[Position], width: float) -> Iterator[str]:
    """A line for each leg. A route that doubles back keeps right, so both ways show."""
    if len(route) < 2:
        return
    doubles_back = len(set(route)) < len(route)
    firsts = {position: index for index, position in reversed(list(enumerate(route)))}
    stops = sorted(
        {0, len(route) - 1, *(firsts.get(each, 0) for each in maze.treasures)}
    )
    yield (
        f'<g fill="none" stroke-width="{_n(width)}" stroke-linecap="round" '
        'stroke-linejoin="round">'
    )
    for leg, (first, last) in enumerate(pairwise(stops)):
        along = leg / max(1, len(stops) - 2) * (len(LEGS) - 1)
        shade = min(int(along), len(LEGS) - 2)
        colour = _blend(LEGS[shade], LEGS[shade + 1], along - shade)
        points = _corners(route[first : last + 1], 0.2 * doubles_back)
        data = " ".join(f"{_n(x)} {_n(y)}" for x, y in points)
        yield f'<path stroke="{colour if len(stops) > 2 else ONE_LEG}" d="M{data}"/>'
    yield "</g>"


def _corners(leg: Sequence[Position], lane: float) -> Iterator[Point]:
    """Where a leg starts, turns and ends, moved to its right by `lane`."""
    moves = [(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(leg)]
    turns = zip(leg, [None, *moves], [*moves, None], strict=True)
    for (row, column), into, out in turns:
        if into != out:
            ways = [way for way in (into, out) if way]
            right = -sum(y for _, y in ways), sum(x for x, _ in ways)
            reach = lane / (max(map(abs, right)) or 1)
            yield column + right[0] * reach, row + right[1] * reach


def _marks(maze: Maze, radius: float) -> Iterator[str]:
    def disc(position: Position, colour: str, letter: str) -> str:
        row, column = position
        circle = f'<circle cx="{column}" cy="{row}" r="{_n(radius)}" fill="{colour}"/>'
        return circle + _text((column, row), letter, 1.15 * radius, "#fff")

    for patrol in filter(None, maze.guards):
        data = " ".join(f"{column} {row}" for row, column in patrol)
        dashes = 'stroke-width=".08" stroke-dasharray=".2"'
        yield f'<path d="M{data}z" fill="none" stroke="{GUARD}" {dashes}/>'
        yield disc(patrol[0], GUARD, "G")
    yield from (disc(position, EXIT, "E") for position in maze.exits)
    yield disc(maze.start, START, "S")
    if maze.treasures:
        yield from _treasures(maze, radius)


def _treasures(maze: Maze, radius: float) -> Iterator[str]:
    numbered = len(maze.treasures) < 100
    reach = 1.15 * radius if numbered else max(0.34, radius / 2)
    r, taken = _n(reach), {maze.start, *maze.exits}
    # One that shares its tile with the start or an exit steps aside.
    middles = [
        (
            column + radius * ((row, column) in taken),
            row - radius * ((row, column) in taken),
        )
        for row, column in maze.treasures
    ]
    data = "".join(
        f"M{_n(x)} {_n(y - reach)}l{r} {r}-{r} {r}-{r}-{r}z" for x, y in middles
    )
    edge = f'stroke="{GOLD_EDGE}" stroke-width="{_n(reach / 11)}"'
    yield f'<path d="{data}" fill="{GOLD}" {edge}/>'
    if numbered:
        for number, middle in enumerate(middles, 1):
            yield _text(middle, number, radius * (1.05 if number < 10 else 0.85), INK)
