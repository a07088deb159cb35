"""Richest first: the tour that keeps value waiting least."""

from dataclasses import dataclass, field

from ...grid import Position
from ...maze import Maze, check_maze
from ...moves import Cost, Moves
from ...routes import Result, validated_cost
from ...tours.distances import measure
from ...tours.hunt import Hunt
from ...tours.plan import excess
from ...tours.reach import check_reach
from ...trace.allowance import Allowance
from ...trace.events import Run, drain, unseen
from ..common import check_size, order_met, positions, worth_of
from ..greedy import Greedy
from .delay import arrival_times, least_delay, total_delay
from .exact import EXACT_TREASURES, richest_order
from .local import improved


@dataclass(frozen=True)
class RichTour(Result):
    """A route over every treasure that gets to the valuable ones early.

    `arrivals` is when each treasure of `order` is reached, and `delay` the sum of value
    × arrival. No tour's delay is below `least_delay`; if `proved`, that is this one's.
    """

    order: tuple[Position, ...] = field(repr=False)
    arrivals: tuple[Cost, ...] = field(repr=False)
    delay: Cost
    least_delay: Cost
    proved: bool

    @property
    def gap(self) -> float:
        """By what fraction, at most, the delay is above the least."""
        return excess(self.delay, self.least_delay)


def richest_first(
    maze: Maze,
    *,
    finish: str | None = None,
    moves: int = 4,
    corners: str = "never",
    seconds: float = 5,
) -> RichTour:
    """The tour with the least sum of value × arrival time.

    It is exact to 15 treasures; with more, local search runs for up to `seconds`.

    >>> from mazehunt import read
    >>> tour = richest_first(read("TS..T\\nvalues: 1 9"))
    >>> tour.order, tour.arrivals, tour.delay, tour.proved
    (((0, 4), (0, 0)), (3, 7), 34, True)
    """
    check_maze(maze)
    hunt = Hunt.of(maze, Moves(maze.grid, moves, corners), finish)
    return drain(rich_tour(maze, hunt, Allowance.of(seconds)))


def rich_tour(maze: Maze, hunt: Hunt, allowance: Allowance) -> Run[RichTour]:
    check_size(hunt)
    yield from check_reach(hunt)
    distances = yield from unseen(measure(hunt))
    table, worth = distances.table, worth_of(maze)
    if exact := len(hunt.treasures) <= EXACT_TREASURES:
        order = yield from richest_order(table, worth)
    else:
        greedy = yield from Greedy(table, worth).prepared()
        order = yield from improved(table, worth, greedy.order(), allowance)
    route = yield from distances.route(order)
    cost = validated_cost(hunt.moves, route, hunt.start, hunt.ends, hunt.treasures)
    times = arrival_times(hunt, route)
    delay = total_delay(worth, times)
    least = delay if exact else least_delay(table, worth)
    proved = not excess(delay, least)
    return RichTour(
        maze,
        positions(maze, route),
        cost,
        order=order_met(maze, hunt, route),
        arrivals=tuple(times.values()),
        delay=delay,
        least_delay=delay if proved else least,
        proved=proved,
    )
