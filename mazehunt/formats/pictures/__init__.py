"""Pictures of mazes: square tiles at any scale, or thin lines on a lattice.

Both axes are cut into bands, one for each row or column of tiles, and each tile takes
the shade at its middle. The tiles are then drawn again and compared with the picture,
so a picture that is neither kind is refused and not misread.
"""

from collections.abc import Mapping

from ..sheet import Sheet, Unreadable
from .scan import (
    INK,
    PAPER,
    Picture,
    Scan,
    frame_share,
    ink_levels,
    scan_of,
    shades_of,
    usual_run,
)
from .squares import sheet_of_squares
from .strokes import sheet_of_lines

__all__ = ["MAX_PIXELS", "Picture", "check_pixels", "sheet_of_picture"]

MAX_PIXELS = 25_000_000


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
    shades = shades_of(grey)
    if shades[-1] - shades[0] < 48:
        raise Unreadable("blank-picture")
    inverted = given.get("light") == "wall" or given.get("dark") == "floor"
    levels = ink_levels(shades, inverted)
    scan = scan_of(grey.translate(levels), width)
    if not given.keys() & {"dark", "light"} and _is_light_on_dark(scan):
        inverted, levels = True, ink_levels(shades, True)
        scan = scan_of(grey.translate(levels), width)
    sheet = sheet_of_squares(scan, picture, levels) if _is_pixel_art(scan) else None
    sheet = sheet or sheet_of_lines(scan) or sheet_of_squares(scan, picture, levels)
    if sheet is None:
        raise Unreadable("not-a-drawing")
    ink, paper = ("light", "dark") if inverted else ("dark", "light")
    sheet.names |= {"#": ink, ".": paper}
    sheet.roles = {ink: "wall", paper: "floor"}
    return sheet


def _is_light_on_dark(scan: Scan) -> bool:
    """Whether a dark margin surrounds a thin light frame, which is then the wall."""
    if any(PAPER in lines[end] for lines in scan for end in (0, -1)):
        return False
    thinner = 2 * usual_run(scan, PAPER) <= usual_run(scan, INK)
    return thinner and frame_share(scan, PAPER) > 0.8


def _is_pixel_art(scan: Scan) -> bool:
    """Whether walls and corridors are about equally wide, as tiles would make them."""
    wall, corridor = usual_run(scan, INK), usual_run(scan, PAPER)
    return wall == corridor or (wall > 2 and abs(wall - corridor) <= 1)
