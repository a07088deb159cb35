"""Hadlock's search: A* with two buckets in place of a heap.

With four moves and no terrain, a step towards the goal leaves f = g + Manhattan as it
is, and a step away, a detour, adds 2. So the frontier only ever holds two values of f.
"""

from ..grid import Grid, Tile
from ..routes import route_to
from ..trace.events import BUSY, Run, event
from .effort import WAVE, counted
from .query import Finding, Query

FLOOD = counted("hadlock-flood", "count waiting detours f *tiles", WAVE)
DETOUR = event("hadlock-detour", "count detours *tiles")


def hadlock(query: Query) -> Finding:
    """Flood towards the goal; then allow one more detour."""
    grid, (goal,) = query.grid, query.goals
    ground = Ground(grid, query.start, goal)
    bucket, detours = [query.start], 0
    while bucket:
        waiting, f = len(bucket), ground.distance + 2 * detours
        wave = yield from ground.flood(bucket)
        yield FLOOD, len(wave), waiting, detours, f, *wave
        if wave[-1] == goal:
            return route_to(goal, ground.came_from)
        bucket, detours = ground.beside(wave), detours + 1
        if bucket:
            yield DETOUR, len(bucket), detours, *bucket
    return None


class Ground:
    """The tiles not yet reached, and which way the goal lies from each."""

    def __init__(self, grid: Grid, start: Tile, goal: Tile) -> None:
        row, column = grid.position(goal)
        from_row, from_column = grid.position(start)
        self.distance = abs(row - from_row) + abs(column - from_column)
        self.goal, self.stride = goal, grid.stride
        self.down = [grid.stride] * row + [0] + [-grid.stride] * (grid.rows - row)
        self.across = [1] * column + [0] + [-1] * (grid.columns - column)
        self.came_from: dict[Tile, Tile] = {}
        self.free = bytearray(grid.costs)
        self.free[start] = 0

    def flood(self, stack: list[Tile]) -> Run[list[Tile]]:
        """The stack's tiles and all that they reach with no detour, up to the goal."""
        free, came_from, goal = self.free, self.came_from, self.goal
        down, across, stride = self.down, self.across, self.stride
        wave = []
        while stack:
            for _ in range(8192):
                tile = stack.pop()
                wave.append(tile)
                if tile == goal:
                    return wave
                if free[near := tile + down[tile // stride]]:
                    free[near], came_from[near] = 0, tile
                    stack.append(near)
                if free[near := tile + across[tile % stride]]:
                    free[near], came_from[near] = 0, tile
                    stack.append(near)
                elif not stack:
                    return wave
            yield BUSY
        return wave

    def beside(self, wave: list[Tile]) -> list[Tile]:
        """The new tiles next to a finished wave: each is one detour further."""
        free, came_from = self.free, self.came_from
        bucket = []
        for step in (1, self.stride, -1, -self.stride):
            for tile in wave:
                if free[near := tile + step]:
                    free[near], came_from[near] = 0, tile
                    bucket.append(near)
        return bucket
