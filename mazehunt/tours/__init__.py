"""Tours that collect every treasure."""

from ..errors import BadInput, one_of
from ..maze import Maze, check_maze
from ..moves import Moves
from ..trace.allowance import Allowance
from ..trace.events import Run, drain
from .distances import check_table_size
from .held_karp import check_dp_size
from .hunt import Hunt
from .plan import Plan, Tour, tour_from
from .planner import best_plan
from .reach import check_reach
from .strategies import TABLE_STRATEGIES, planned_on_table

__all__ = ["STRATEGIES", "Tour", "check_size", "plan_tour"]

STRATEGIES = ("best", *TABLE_STRATEGIES)


def plan_tour(
    maze: Maze,
    strategy: str = "best",
    *,
    finish: str | None = None,
    moves: int = 4,
    corners: str = "never",
    seconds: float = 5,
    budget: int | None = None,
) -> Tour:
    """A tour from the start over every treasure.

    It finishes at the nearest "exit", back at the "start" or "anywhere": by default at
    the exit if the maze has one. `best` looks for the shortest tour and a proof
    within `seconds`; the other strategies run to their end.

    With a `budget`, it is instead the tour of the most value that costs no more: a
    `quests.Haul`, which adds `value`.

    >>> from mazehunt import read
    >>> tour = plan_tour(read("T.S.T.E"))
    >>> tour.steps, tour.order, tour.legs, tour.proved
    (8, ((0, 0), (0, 4)), (2, 4, 2), True)
    """
    check_maze(maze)
    one_of(STRATEGIES, strategy, "strategy")
    allowance = Allowance.of(seconds)
    hunt = Hunt.of(maze, Moves(maze.grid, moves, corners), finish)
    if budget is not None:
        from ..quests.budget import planned_haul  # which is built on this package

        if strategy != "best":
            raise BadInput("budget-strategy", strategy=strategy)
        return drain(planned_haul(maze, hunt, budget, allowance))
    return tour_from(drain(_planned(hunt, strategy, allowance)), hunt, maze)


def check_size(hunt: Hunt, strategy: str) -> None:
    """Refuse a hunt that is past the strategy's limit, before any work is done."""
    if strategy == "held-karp":
        check_dp_size(len(hunt.treasures))
    if strategy in TABLE_STRATEGIES:
        check_table_size(hunt)


def _planned(hunt: Hunt, strategy: str, allowance: Allowance) -> Run[Plan]:
    check_size(hunt, strategy)
    yield from check_reach(hunt)
    if strategy == "best":
        return (yield from best_plan(hunt, allowance))
    return (yield from planned_on_table(hunt, strategy))
