"""A picture's ink: where it is, and how thick its lines are."""

from collections import Counter
from typing import NamedTuple

from ..sheet import Sheet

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


def shades_of(grey: bytes) -> list[int]:
    common = bytes(set(grey[:: len(grey) // 5000 + 1]))
    return sorted({*common, *grey.translate(None, common)})


def ink_levels(shades: list[int], inverted: bool) -> bytes:
    """For each grey, how much ink it is: 0 for paper, up to 100."""
    paper, ink = (shades[0], shades[-1]) if inverted else (shades[-1], shades[0])
    return bytes(
        min(100, max(0, 100 * (g - paper) // (ink - paper))) for g in range(256)
    )


def scan_of(levels: bytes, width: int) -> Scan:
    ink = levels.translate(IS_INK)
    rows = [ink[start : start + width] for start in range(0, len(ink), width)]
    return Scan(rows, [ink[x::width] for x in range(width)])


def span_of(lines: list[bytes], shade: bytes = INK) -> range:
    found = [index for index, line in enumerate(lines) if shade in line]
    return range(found[0], found[-1] + 1)


def frame_share(scan: Scan, shade: bytes) -> float:
    """How much of the smallest box round a shade is outlined in that shade."""
    down, across = span_of(scan.rows, shade), span_of(scan.columns, shade)
    inset = 1 if min(usual_run(scan, shade), len(down), len(across)) > 2 else 0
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


def usual_run(scan: Scan, shade: bytes) -> int:
    """The shortest length that is common: a wall's thickness, or a corridor's width."""
    runs = _runs(scan, shade)
    most = max(runs.values(), default=0)
    usual = min((length for length in runs if 3 * runs[length] >= most), default=1)
    # In a small maze, runs of several rooms may outnumber those of one.
    shorter = (n for n in runs if 4 <= n < 0.6 * usual and 30 * runs[n] >= most)
    return min(shorter, default=usual)


def with_shades(rows: list[bytes]) -> Sheet:
    return Sheet([row.translate(SHADES).decode() for row in rows], dict(GREYS))
