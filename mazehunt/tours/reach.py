"""Whether a hunt can be done at all."""

from itertools import islice

from ..errors import NoRoute
from ..trace.events import BUSY, Run
from .flood import TILES_A_BREATH
from .hunt import Hunt


def check_reach(hunt: Hunt) -> Run[int]:
    """How many tiles can be reached. A treasure or exit that cannot be is named."""
    grid = hunt.moves.grid
    down = grid.stride
    steps = [1, down, -1, -down]
    if hunt.moves.diagonal and hunt.moves.corners == "squeeze":
        # Any other diagonal passes an open tile, so two straight steps do as well.
        steps += [down + 1, down - 1, -down - 1, -down + 1]
    unreached = bytearray(grid.costs)
    unreached[hunt.start] = 0
    reached = [hunt.start]
    queue, done = iter(reached), 0
    while done < len(reached):
        for tile in islice(queue, TILES_A_BREATH):
            for step in steps:
                if unreached[tile + step]:
                    unreached[tile + step] = 0
                    reached.append(tile + step)
        done += TILES_A_BREATH
        yield BUSY
    if lost := [tile for tile in hunt.treasures if unreached[tile]]:
        key = "treasures-unreachable" if lost[1:] else "treasure-unreachable"
        raise NoRoute(key, position=grid.position(lost[0]), others=len(lost) - 1)
    if hunt.ends and all(unreached[tile] for tile in hunt.ends):
        raise NoRoute("finish-unreachable", position=grid.position(hunt.ends[0]))
    return len(reached)
