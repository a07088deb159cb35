"""Make an open field one connected piece."""

from collections.abc import Sequence

from ..grid import FLOOR, Tile
from ..trace.events import BUSY, Run, event
from .lattice import Lattice
from .waves import dry_floor, waves

TUNNEL = event("field-tunnel", "pocket size length *tiles")


def connect(field: Lattice) -> Run[None]:
    """Dig from each pocket to floor that is connected."""
    dry = dry_floor(field.costs)
    start = pocket = dry.find(FLOOR)
    while pocket >= 0:
        size = 0
        for wave in waves(dry, pocket, field.stride):
            size += len(wave)
            yield BUSY
        if pocket != start:
            tiles = _tunnel(field, pocket, start)
            for tile in tiles:
                field.costs[tile] = FLOOR
            yield TUNNEL, pocket, size, len(tiles), *tiles
        pocket = dry.find(FLOOR, pocket)


def _tunnel(field: Lattice, pocket: Tile, start: Tile) -> Sequence[Tile]:
    """The walls between a pocket's first tile and the nearer floor above or left of it.

    Pockets are met in reading order, so all earlier floor is already connected. With
    none either way, the tunnel turns left along the row of the start, which is the
    top left corner.
    """
    costs, stride = field.costs, field.stride
    row_first = pocket - pocket % stride
    up = range(pocket - stride, start - 1, -stride)
    corner = up[-1] if up else pocket
    left = costs.rfind(FLOOR, row_first, pocket)
    for dug, tile in enumerate(up[: pocket - left] if left >= 0 else up):
        if costs[tile]:
            return up[:dug]
    if left >= 0:
        return range(pocket - 1, left, -1)
    return [*up, *range(corner - 1, costs.rfind(FLOOR, 0, corner), -1)]
