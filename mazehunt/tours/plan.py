"""What a strategy found, and the tour that a user gets from it."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ..grid import Position
from ..maze import Maze
from ..moves import Cost
from ..routes import Result, Route, route_cost, validated_cost
from .distances import Stop
from .hunt import Hunt


class Plan(NamedTuple):
    """A route, the method that found it, and a cost that no route can beat."""

    method: str
    route: Route
    cost: Cost
    lower_bound: Cost

    @property
    def proved(self) -> bool:
        return self.lower_bound >= self.cost

    def or_better(self, other: "Plan | None") -> "Plan":
        """The shorter of two routes, with the higher of their bounds."""
        if other is None:
            return self
        plan = other if other.proved or other.cost < self.cost else self
        return plan._replace(lower_bound=max(self.lower_bound, other.lower_bound))


@dataclass(frozen=True)
class Tour(Result):
    """A route over every treasure.

    `order` is the treasures as the route first meets them. `legs` is the cost of the
    way to each, and then to the finish if the route goes on. No tour costs less than
    `lower_bound`; when this one is `proved` shortest, that is its own cost.
    """

    order: tuple[Position, ...] = field(repr=False)
    legs: tuple[Cost, ...] = field(repr=False)
    method: str
    proved: bool
    lower_bound: Cost

    @property
    def gap(self) -> float:
        """By what fraction, at most, this tour is longer than the shortest."""
        return excess(self.cost, self.lower_bound)


def excess(cost: Cost, least: Cost) -> float:
    """By what fraction a cost is above the least. Rounding in √2 does not count."""
    return cost / least - 1 if cost > least * (1 + 1e-9) else 0


def arrivals(hunt: Hunt, route: Route) -> list[tuple[int, Stop]]:
    """After how many steps the route first meets each treasure, earliest first."""
    first = dict(zip(reversed(route), range(len(route) - 1, -1, -1), strict=True))
    stops = enumerate(hunt.treasures, 1)
    return sorted((first[tile], stop) for stop, tile in stops if tile in first)


def tour_from(plan: Plan, hunt: Hunt, maze: Maze) -> Tour:
    """The plan as a tour, once the validator has passed it."""
    grid, route = maze.grid, plan.route
    job = hunt.start, hunt.ends, hunt.treasures
    cost = validated_cost(hunt.moves, route, *job, claimed=plan.cost)
    met = arrivals(hunt, route)
    cuts = [0, *(steps for steps, _ in met)]
    if hunt.ends or cuts[-1] < len(route) - 1:
        cuts.append(len(route) - 1)
    if hunt.moves.diagonal or grid.has_terrain:
        legs = [route_cost(grid, route[a : b + 1], sqrt(2)) for a, b in pairwise(cuts)]
    else:
        legs = [b - a for a, b in pairwise(cuts)]
    # The searches round √2 up a little, so their bound must come down as much.
    bound = plan.lower_bound * (1 - 1e-9) if hunt.moves.diagonal else plan.lower_bound
    return Tour(
        maze,
        tuple(map(divmod, route, [grid.stride] * len(route))),
        cost,
        order=tuple(maze.treasures[stop - 1] for _, stop in met),
        legs=tuple(legs),
        method=plan.method,
        proved=plan.proved,
        lower_bound=cost if plan.proved else bound,
    )
