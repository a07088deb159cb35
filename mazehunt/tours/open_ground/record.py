"""The best tour and the best bound so far, which hold wherever the search is cut."""

from math import floor

from ...moves import Cost
from ...routes import route_cost
from ...trace.events import Run, event
from ..distances import START, Order
from ..hunt import Hunt
from ..plan import Plan, excess
from .roads import Roads, Weight

RECORD = event("open-record", "number length bound gap")
RECORD_TOUR = event("open-tour", "*order")


class Record:
    def __init__(self, roads: Roads, plan: Plan) -> None:
        self.roads, self.plan, self.points = roads, plan, 0
        self.grain = grain(roads.hunt)
        self._round_bound()

    @property
    def tour(self) -> Weight:
        return 2 * self.plan.cost + self.roads.heights[START]

    @property
    def enough(self) -> Weight:
        """The most that a shorter tour could weigh. A bound past this rules it out."""
        # Two different costs a + b√2, neither above c, differ by over 1 / (2c + 1).
        return self.tour - 2 * (self.grain or 1 / (4 * self.plan.cost + 4))

    def offer(self, order: Order, method: str = "local-search") -> Run[Cost]:
        """Keep the tour if it is shorter, and say by how much it is."""
        route = yield from self.roads.route(order)
        cost = route_cost(self.roads.hunt.moves.grid, route)
        saving = self.plan.cost - cost
        if saving > 0:
            self.plan = Plan(method, route, cost, self.plan.lower_bound)
            self._round_bound()
            yield RECORD_TOUR, *order
        return max(0, saving)

    def bound(self, weight: Weight) -> bool:
        """Note that no shorter tour weighs less than this. Whether that is news."""
        cost, least = self.plan.cost, (weight - self.roads.heights[START]) / 2
        if weight > self.enough:
            least = cost
        elif self.grain:
            least = cost - self.grain * floor((cost - least) / self.grain)
        news = least > self.plan.lower_bound
        if news:
            self.plan = self.plan._replace(lower_bound=least)
        return news

    def _round_bound(self) -> None:
        self.bound(2 * self.plan.lower_bound + self.roads.heights[START])

    def point(self) -> Run[tuple[Cost, Cost]]:
        """Add to the plot. The length and the bound."""
        _, _, cost, least = self.plan
        self.points += 1
        yield RECORD, self.points, cost, least, excess(cost, least)
        return cost, least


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
