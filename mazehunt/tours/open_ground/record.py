"""The best tour and the best bound so far, which hold wherever the search is cut."""

from math import floor

from ...moves import Cost
from ...routes import route_cost
from ...trace.events import Run, event
from ..distances import START, Order
from ..hunt import Hunt
from ..plan import Plan, excess
from .roads import Roads, Weight

METHOD = "local-search"

RECORD = event("open-record", "number length bound gap")
RECORD_TOUR = event("open-tour", "*order")


class Record:
    def __init__(self, roads: Roads, plan: Plan) -> None:
        self.roads, self.plan, self.points = roads, plan, 0
        self.grain = grain(roads.hunt)

    def weight(self, cost: Cost) -> Weight:
        return 2 * cost + self.roads.heights[START]

    @property
    def tour(self) -> Weight:
        return self.weight(self.plan.cost)

    @property
    def enough(self) -> Weight:
        """The most that a shorter tour could weigh. A bound past this rules it out."""
        # Two different costs a + b√2, neither above c, differ by over 1 / (2c + 1).
        return self.tour - 2 * (self.grain or 1 / (4 * self.plan.cost + 4))

    @property
    def aims(self) -> tuple[Weight, Weight]:
        return self.tour, self.enough

    def offer(self, order: Order) -> Run[Cost]:
        """Keep the tour if it is shorter, and say by how much it is."""
        route = yield from self.roads.route(order)
        cost = route_cost(self.roads.hunt.moves.grid, route)
        saving = self.plan.cost - cost
        if saving > 0:
            yield from self.keep(
                Plan(METHOD, route, cost, self.plan.lower_bound), order
            )
        return max(0, saving)

    def keep(self, plan: Plan, order: Order) -> Run[None]:
        self.plan = plan
        yield RECORD_TOUR, *order
        yield from self._plot(self._rounded(self.weight(plan.lower_bound)))

    def bound(self, weight: Weight) -> Run[bool]:
        """Note that no shorter tour weighs less than this. Whether that is news."""
        least = self._rounded(weight)
        news = least > self.plan.lower_bound
        if news:
            yield from self._plot(least)
        return news

    def credit(self, method: str) -> None:
        self.plan = self.plan._replace(method=method)

    def _rounded(self, weight: Weight) -> Cost:
        """The least cost that a tour of at least this weight can have."""
        cost, least = self.plan.cost, (weight - self.weight(0)) / 2
        if weight > self.enough:
            return cost
        return (
            cost - self.grain * floor((cost - least) / self.grain)
            if self.grain
            else least
        )

    def _plot(self, least: Cost) -> Run[None]:
        self.plan, cost = self.plan._replace(lower_bound=least), self.plan.cost
        self.points += 1
        yield RECORD, self.points, cost, least, excess(cost, least)


def grain(hunt: Hunt) -> int:
    """What the costs of any two tours differ by a multiple of; 0 with diagonals.

    Colour the grid as a chessboard. Every step changes colour, so all the tours that
    end on one colour are even, or all are odd.
    """
    grid = hunt.moves.grid
    if hunt.moves.diagonal:
        return 0
    colours = {sum(grid.position(end)) % 2 for end in hunt.ends}
    return 2 if len(colours) == 1 and not grid.has_terrain else 1
