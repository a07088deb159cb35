"""The wall follower: keep your right hand on the wall."""

from ..grid import Tile
from ..moves import STRAIGHTS
from ..routes import route_to
from ..trace.events import Run, event, word
from .compass import compass
from .effort import EXPANDS, counted
from .query import Finding, Query

BEGIN = counted("follow-begin", "tile", EXPANDS)
SEEK = counted("follow-seek", "tile here", EXPANDS)
FOLLOW = counted("follow-step", "tile here turn way", EXPANDS)
LOOP = event("follow-loop", "tile way")

# Quarter turns clockwise, in the order that a right hand on the wall prefers them.
TURNS = {
    1: word("turn.right"),
    0: word("turn.none"),
    3: word("turn.left"),
    2: word("turn.back"),
}


def wall_follower(query: Query) -> Finding:
    """Go right if you can; else ahead, left, back."""
    costs, ways = query.grid.costs, compass(query.grid)
    steps = [query.grid.tile(way) for way in STRAIGHTS]
    came_from: dict[Tile, Tile] = {}
    approach = to_a_wall(query, steps, came_from)
    tile, facing = yield from approach
    been = set()
    while tile not in query.goals:
        if (tile, facing) in been:
            yield LOOP, tile, ways[steps[facing]]
            return None
        been.add((tile, facing))
        for turn, name in TURNS.items():
            step = steps[(facing + turn) % 4]
            if costs[tile + step]:
                here, tile = tile, tile + step
                facing = (facing + turn) % 4
                if tile != query.start:
                    came_from.setdefault(tile, here)
                yield FOLLOW, tile, here, name, ways[step]
                break
    return route_to(tile, came_from)


def to_a_wall(
    query: Query, steps: list[int], came_from: dict[Tile, Tile]
) -> Run[tuple[Tile, int]]:
    """Find a wall, and face so that it is on the right."""
    tile, costs = query.start, query.grid.costs
    yield BEGIN, tile
    while tile not in query.goals:
        for facing in range(4):
            if not costs[tile + steps[(facing + 1) % 4]]:
                return tile, facing
        here, tile = tile, tile + 1
        came_from[tile] = here
        yield SEEK, tile, here
    return tile, 0
