"""Pictures made of equal squares, one for each tile."""

from itertools import pairwise

from ...errors import Message
from ...grid import check_size
from ..sheet import Sheet
from .bands import Band, core_of, middles_of, picker, probes
from .scan import (
    INK,
    IS_INK,
    PAPER,
    SHADES,
    Picture,
    Scan,
    frame_share,
    shades_of,
    span_of,
    usual_run,
    with_shades,
)


def sheet_of_squares(scan: Scan, picture: Picture, levels: bytes) -> Sheet | None:
    """The sheet of a picture made of equal squares."""
    size = min(usual_run(scan, INK), usual_run(scan, PAPER))
    # Round a border, paper is a margin; without one it is floor.
    roomy = min(len(span_of(lines)) for lines in scan) >= 3 * size
    bordered = roomy and frame_share(scan, INK) > 0.7
    spans = [span_of(lines) if bordered else range(len(lines)) for lines in scan]
    edges = [_edges(lines, span, size) for lines, span in zip(scan, spans, strict=True)]
    smallest = min(b - a for axis in edges for a, b in pairwise(axis))
    if min(smallest, size) == 1 and len(shades_of(picture.grey)) > 16:
        return None  # a photograph, or a smoothed drawing that is on no grid
    for parts in range(1, min(smallest, 4) + 1):
        down, across = (_even_bands(axis, smallest / parts) for axis in edges)
        if down and across and abs(len(down[0]) - len(across[0])) <= 1 + smallest // 8:
            rows = _sampled(picture, levels, down, across)
            if _matches(scan, rows, down, across):
                sheet = with_shades(rows)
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
    pick = picker(middles_of(across))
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
    _, spread, inner = probes(across, margin)
    for row, band in zip(rows, down, strict=True):
        if row.translate(SHADES).strip(b"#."):
            continue  # it has a tile of another colour, which will be asked about
        drawn, lines = (
            spread(row.translate(IS_INK)),
            {scan.rows[y] for y in core_of(band, margin)},
        )
        if any(inner(line) != drawn for line in lines):
            return False
    return True
