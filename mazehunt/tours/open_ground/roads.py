"""The known ways between stops, weighted so that direction does not matter.

A move costs what the tile that it enters costs, so there and back differ. The *weight*
of a way from a to b is twice its cost, plus a's cost, less b's. With straight moves
that counts both tiles of every move, so it is the same in each direction, and a whole
tour weighs twice its cost plus the start's. The finish counts as a tile of cost 0.

Diagonal moves on terrain leave a difference. There weights only guide the search, and
the bounds take the lighter direction.
"""

from itertools import pairwise
from math import inf

from ...moves import Cost
from ...routes import Route, route_cost
from ...trace.events import BUSY, Run
from ..distances import START, Order, Stop, Table, leg
from ..hunt import Hunt
from ..plan import arrivals
from .territories import Border, Territories

Weight = float
Neighbours = list[list[tuple[Stop, Weight]]]  # for each stop, lightest first

NEIGHBOURS = 8


def one_way(hunt: Hunt) -> bool:
    """Whether even weights depend on the direction."""
    return hunt.moves.diagonal and hunt.moves.grid.has_terrain


class Roads:
    """`weights[a][b]`, for the pairs of stops between which a way is known."""

    def __init__(self, hunt: Hunt) -> None:
        self.hunt = hunt
        self.tiles = (hunt.start, *hunt.treasures)
        self.finish = len(self.tiles)
        self.heights = [*(hunt.moves.grid.costs[tile] for tile in self.tiles), 0]
        self.weights: list[dict[Stop, Weight]] = [{} for _ in self.heights]
        self.ways: dict[tuple[Stop, Stop], Route | Border] = {}
        self.territories: Territories | None = None
        self.reversible = True
        if not hunt.ends:
            for stop in range(1, self.finish):
                self.add(stop, self.finish, self.weight(stop, self.finish, 0))

    def weight(self, a: Stop, b: Stop, cost: Cost) -> Weight:
        return 2 * cost + self.heights[a] - self.heights[b]

    def add(
        self, a: Stop, b: Stop, weight: Weight, way: Route | Border | None = None
    ) -> None:
        """Keep a lighter way. Without its tiles, it is the cheapest way there is."""
        if weight < self.weights[a].get(b, inf):
            self.weights[a][b] = self.weights[b][a] = weight
            self.ways.pop((a, b), None)
            self.ways.pop((b, a), None)
            if way:
                self.ways[a, b] = way

    def add_table(self, table: Table) -> Run[None]:
        """Know every cheapest way. A route then costs just what the table says."""
        self.reversible = not one_way(self.hunt)
        if not self.reversible:
            self.ways.clear()
        for a, row in enumerate(table[:-1]):
            for b, cost in enumerate(row):
                if b not in (a, START) and (a, b) != (START, self.finish):
                    self.add(a, b, self.weight(a, b, cost))
            yield BUSY

    def add_borders(self, territories: Territories) -> None:
        """Know the ways between neighbouring territories."""
        self.territories = territories
        stops = {tile: stop for stop, tile in enumerate(self.tiles)}
        for border in territories.borders:
            self.add(stops[border.a], stops[border.b], border.weight, border)

    def add_route(self, route: Route) -> Order:
        """Know the legs of a tour. The order in which it collects the treasures."""
        met = [(0, START), *arrivals(self.hunt, route)]
        met.append((len(route) - 1 if self.hunt.ends else met[-1][0], self.finish))
        for (left, a), (came, b) in pairwise(met):
            way = route[left : came + 1]
            cost = route_cost(self.hunt.moves.grid, way)
            self.add(a, b, self.weight(a, b, cost), way)
        return [stop for _, stop in met]

    def neighbours(self) -> Run[Neighbours]:
        """A finish that is anywhere is near every stop, which says nothing."""
        barred, near = None if self.hunt.ends else self.finish, []
        for number, row in enumerate(self.weights):
            nearest = sorted(row, key=row.__getitem__)[:NEIGHBOURS]
            near.append([(stop, row[stop]) for stop in nearest if stop != barred])
            if number % 256 == 0:
                yield BUSY
        return near

    def route(self, order: Order) -> Run[Route]:
        """The tiles of a tour. Only legs that no earlier tour had need a search."""
        route = [self.hunt.start]
        for a, b in pairwise(order):
            if (a, b) in self.ways:
                route += self._tiles(a, b)[1:]
            elif (b, a) in self.ways and self.reversible:
                route += self._tiles(b, a)[-2::-1]
            else:
                goals = self.hunt.ends if b == self.finish else (self.tiles[b],)
                way = yield from leg(self.hunt.moves, route[-1:], goals)
                self.ways[a, b] = way
                route += way[1:]
        return route

    def _tiles(self, a: Stop, b: Stop) -> Route:
        way = self.ways[a, b]
        if isinstance(way, Border):
            assert self.territories
            way = self.ways[a, b] = self.territories.way_across(way)
        return way
