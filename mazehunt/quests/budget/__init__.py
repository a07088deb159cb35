"""A time limit: collect the most value and still reach the finish."""

from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from ...errors import NoRoute, within
from ...maze import Maze
from ...moves import Cost
from ...routes import InvalidRoute, route_cost
from ...tours.distances import MAX_TABLE_TREASURES, Distances, Order, leg, measure
from ...tours.hunt import Hunt
from ...tours.plan import Plan, Tour, arrivals, tour_from
from ...tours.reach import check_reach
from ...trace.allowance import Allowance
from ...trace.events import Run, unseen
from ..common import Worth, check_size, worth_of
from ..greedy import Greedy
from .anytime import Ceiling, Shop, searched
from .knapsack import fits, menu_of_tree
from .offers import Menu, best_within
from .sets import EXACT_TREASURES, in_reach, menu_of_sets
from .tree import table_of, tree_of

MAX_BUDGET = 10**9


@dataclass(frozen=True)
class Haul(Tour):
    """A tour that costs at most `budget`, and so may leave treasures out.

    No such tour collects more than `upper_bound`; if `proved`, that is this `value`.
    None collects this value for less than `lower_bound`. Always heading for the most
    value per step collects `greedy_value`.
    """

    value: int
    budget: int
    upper_bound: int
    greedy_value: int

    @property
    def gap(self) -> float:
        """By what fraction, at most, the value falls short of the most."""
        return 0 if self.proved else 1 - self.value / self.upper_bound


class Survey(NamedTuple):
    """All that can be known before the budget is. Only an exact method has a menu."""

    method: str
    distances: Distances
    greedy: Greedy
    menu: Menu | None


def planned_haul(maze: Maze, hunt: Hunt, budget: int, clock: Allowance) -> Run[Haul]:
    within(0, MAX_BUDGET, budget, "budget")
    yield from check_budget(hunt, budget)
    survey = yield from surveyed(hunt, worth_of(maze))
    return (yield from haul_within(maze, survey, budget, clock))


def check_budget(hunt: Hunt, budget: int) -> Run[None]:
    """Say how much is needed, if even the direct way to the finish costs more."""
    yield from check_reach(replace(hunt, treasures=()))
    direct = yield from leg(hunt.moves, [hunt.start], hunt.ends)
    if (needed := ceil(route_cost(hunt.moves.grid, direct))) > budget:
        raise NoRoute("budget-too-small", budget=budget, needed=needed)


def surveyed(hunt: Hunt, worth: Worth) -> Run[Survey]:
    """Measure the maze, and solve it for every budget if an exact method can."""
    few = len(hunt.treasures) + len(hunt.ends) <= MAX_TABLE_TREASURES + 1
    if few and (nodes := (yield from tree_of(hunt))):
        distances = Distances(hunt, (yield from table_of(nodes, hunt)))
    else:
        check_size(hunt)
        nodes, distances = None, (yield from unseen(measure(hunt)))
    table = distances.table
    if nodes and fits(nodes, worth):
        method, menu = "tree-knapsack", (yield from menu_of_tree(nodes, hunt, worth))
    elif len(in_reach(table)) <= EXACT_TREASURES:
        method, menu = "every-set", (yield from menu_of_sets(table, worth))
    else:
        method, menu = "ruin-and-rebuild", None
    return Survey(method, distances, (yield from Greedy(table, worth).prepared()), menu)


def haul_within(maze: Maze, survey: Survey, budget: int, clock: Allowance) -> Run[Haul]:
    method, distances, greedy, menu = survey
    hunt, table, worth = distances.hunt, distances.table, greedy.worth
    hasty: Order = greedy.order(budget)
    least: Cost
    if menu:
        least, bound = offer = best_within(menu.offers, budget)
        order = menu.order_for(offer)
    else:
        least, bound = table[0][-1], Ceiling(table, worth).within(budget)
        order = yield from searched(Shop(table, worth, budget), hasty, bound, clock)
    route = yield from distances.route(order)
    stops = [stop for _, stop in arrivals(hunt, route)]
    plan = Plan(method, route, route_cost(maze.grid, route), least)
    if plan.cost > budget:
        raise InvalidRoute(f"the route costs {plan.cost}, past the budget of {budget}")
    # To the validator this is a whole tour of a maze with fewer treasures.
    met = tuple(maze.treasures[stop - 1] for stop in stops)
    fewer = replace(hunt, treasures=tuple(map(maze.grid.tile, met)))
    tour = tour_from(plan, fewer, replace(maze, treasures=met, values=()))
    value = sum(worth[stop] for stop in stops)
    return Haul(
        **vars(replace(tour, maze=maze, proved=value == bound)),
        value=value,
        budget=budget,
        upper_bound=bound,
        greedy_value=sum(worth[stop] for stop in hasty),
    )
