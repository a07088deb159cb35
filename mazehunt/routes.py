"""Routes: the one validator that every result passes, and the results' base class."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import pairwise

from .grid import Grid, Position, Tile
from .maze import Maze
from .moves import DIAGONAL, Cost, Moves

Route = list[Tile]


class InvalidRoute(AssertionError):
    """An algorithm returned a route that breaks the rules: a fault in mazehunt."""


def route_to(tile: Tile, came_from: Mapping[Tile, Tile]) -> Route:
    """The route to a tile from the one tile that came from nowhere."""
    route = [tile]
    while tile in came_from:
        tile = came_from[tile]
        route.append(tile)
    return route[::-1]


def route_cost(grid: Grid, route: Sequence[Tile], diagonal: float = DIAGONAL) -> Cost:
    """Each move's length times the cost of the tile that it enters, added up."""
    costs, straight = grid.costs, {1, -1, grid.stride, -grid.stride}
    total = sum([costs[tile] for tile in route[1:]])
    slanted = sum([costs[b] for a, b in pairwise(route) if b - a not in straight])
    return total - slanted + slanted * diagonal if slanted else total


def validated_cost(
    moves: Moves,
    route: Sequence[Tile],
    start: Tile,
    ends: Collection[Tile] = (),
    treasures: Collection[Tile] = (),
    claimed: Cost | None = None,
) -> Cost:
    """The route's true cost, if it is legal and does its job. No ends means any end."""
    grid = moves.grid
    if not route or route[0] != start or (ends and route[-1] not in ends):
        raise InvalidRoute("the route does not run from the start to the finish")
    costs, straight = grid.costs, {1, -1, grid.stride, -grid.stride}
    for a, b in pairwise(route):
        if not (costs[b] if b - a in straight else moves.allows(a, b)):
            raise InvalidRoute(f"no move from {grid.position(a)} to {grid.position(b)}")
    if treasures and (missed := set(treasures).difference(route)):
        raise InvalidRoute(f"the route misses {grid.position(min(missed))}")
    cost = route_cost(grid, route, math.sqrt(2))
    if claimed is not None and not math.isclose(cost, claimed, rel_tol=1e-8):
        raise InvalidRoute(f"the route costs {cost}, not {claimed}")
    return cost


@dataclass(frozen=True)
class Result:
    """A validated route through a maze."""

    maze: Maze = field(repr=False)
    route: tuple[Position, ...] = field(repr=False)
    cost: Cost

    @property
    def steps(self) -> int:
        """The number of moves: one less than the number of tiles."""
        return len(self.route) - 1

    def as_dict(self) -> dict[str, object]:
        """The attributes that `--json` prints."""
        names = ["steps", *(each.name for each in fields(self) if each.name != "maze")]
        return {name: getattr(self, name) for name in names}

    def __str__(self) -> str:
        from .formats.writers import as_drawing

        return as_drawing(self.maze, self.route)

    def _repr_svg_(self) -> str:
        from .formats.svg import as_svg

        return as_svg(self.maze, self.route)
