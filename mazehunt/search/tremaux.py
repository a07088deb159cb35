"""Trémaux's method: chalk each passage, and never walk one a third time."""

from ..grid import Tile
from ..trace.events import event
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

# A passage joins two neighbouring tiles; `low` and `high` are its ends, in order.
BEGIN = counted("chalk-begin", "tile", EXPANDS | JOINS)
ENTER = counted("chalk-enter", "tile here low high", EXPANDS | JOINS)
BOUNCE = event("chalk-bounce", "near tile low high")
LEAVE = counted("chalk-leave", "here tile low high", LEAVES)


def tremaux(query: Query) -> Finding:
    """The passages with one mark lead back to the start."""
    steps = query.moves.steps
    route, visited = [query.start], {query.start}
    chalked: set[tuple[Tile, Tile]] = set()
    yield BEGIN, query.start
    while (here := route[-1]) not in query.goals:
        for step, _ in steps[here]:
            near = here + step
            if (way := passage(here, near)) in chalked:
                continue
            chalked.add(way)
            if near in visited:
                yield BOUNCE, near, here, *way
                continue
            visited.add(near)
            route.append(near)
            yield ENTER, near, here, *way
            break
        else:
            route.pop()
            if not route:
                return None
            back = route[-1]
            yield LEAVE, here, back, *passage(here, back)
    return route


def passage(one: Tile, other: Tile) -> tuple[Tile, Tile]:
    return (one, other) if one < other else (other, one)
