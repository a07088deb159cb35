"""The tiles that can be reached at all."""

from ..grid import Tile
from ..moves import Moves
from ..trace.events import BUSY, Run


def region(moves: Moves, start: Tile) -> Run[list[Tile]]:
    """Every tile with a route from the start."""
    steps = moves.steps
    tiles, seen = [start], {start}
    for count, tile in enumerate(tiles, 1):
        for step, _ in steps[tile]:
            if (near := tile + step) not in seen:
                seen.add(near)
                tiles.append(near)
        if count % 4096 == 0:
            yield BUSY
    return tiles
