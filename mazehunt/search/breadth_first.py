"""Breadth-first search: a plain queue, so the fewest moves come first."""

from collections import deque

from ..grid import Tile
from ..routes import route_to
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

SEED = counted("bfs-seed", "tile depth turn", JOINS)
ENQUEUE = counted("bfs-enqueue", "tile parent depth turn", JOINS)
DEQUEUE = counted("bfs-dequeue", "tile depth", EXPANDS | LEAVES)


def breadth_first(query: Query) -> Finding:
    """Expand the tile that has waited longest."""
    start, steps = query.start, query.moves.steps
    came_from: dict[Tile, Tile] = {}
    queue = deque([(start, 0)])
    yield SEED, start, 0, 1
    while queue:
        tile, depth = queue.popleft()
        yield DEQUEUE, tile, depth
        if tile in query.goals:
            return route_to(tile, came_from)
        for step, _ in steps[tile]:
            near = tile + step
            if near not in came_from and near != start:
                came_from[near] = tile
                queue.append((near, depth + 1))
                turn = len(came_from) + 1
                yield ENQUEUE, near, tile, depth + 1, turn
    return None
