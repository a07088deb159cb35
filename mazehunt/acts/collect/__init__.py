"""Act three: plan a tour of the treasures, walk it, and see how good it is."""

from dataclasses import replace

from ...catalogue.options import Settings
from ...errors import BadInput, Message
from ...maze import Maze
from ...moves import Moves
from ...tours import check_size
from ...tours.hunt import Hunt
from ...tours.plan import tour_from
from ...tours.reach import check_reach
from ...tours.strategies import TABLE_STRATEGIES
from ...trace.allowance import Allowance
from ...trace.events import Run, event, word
from ..take import NOWHERE, Outcome, Take
from .planning import IN_TURN_TREASURES, Planning, best, in_turn, single
from .verdict import judged
from .walk import walked

HUNT_BEGIN = event("hunt-begin", "count finish")

FINISH_WORDS = {
    finish: word(f"finishing.{finish}") for finish in ("exit", "start", "anywhere")
}


def take(settings: Settings, maze: Maze) -> Take:
    hunt, allowance = hunt_from(settings, maze), allowance_from(settings)
    strategy, notes = settings["strategy"], []
    if strategy == "in-turn" and not fits_in_turn(hunt):
        strategy = "best"
        notes.append(Message("note.in-turn-too-large", {"limit": IN_TURN_TREASURES}))
    if strategy == "in-turn":
        planning = in_turn(hunt)
    elif strategy == "best":
        planning = best(hunt, allowance)
    else:
        planning = single(hunt, strategy, TABLE_STRATEGIES[strategy], allowance)
    shown = hunt_take(strategy, maze, hunt, played(maze, hunt, planning), allowance)
    timed = strategy not in ("in-turn", "held-karp")
    return replace(shown, notes=notes, allowance=allowance if timed else None)


def hunt_from(settings: Settings, maze: Maze) -> Hunt:
    moves = Moves(maze.grid, int(settings["moves"]), settings["corners"])
    return Hunt.of(maze, moves, finish_from(settings))


def finish_from(settings: Settings) -> str | None:
    """With no exit to finish at, a hunt finishes anywhere."""
    return None if settings["finish"] == "exit" else settings["finish"]


def allowance_from(settings: Settings) -> Allowance:
    work = settings.get("work")
    return Allowance(float(settings["seconds"]), int(work) if work else None)


def hunt_take(
    name: str, maze: Maze, hunt: Hunt, run: Run[Outcome], allowance: Allowance
) -> Take:
    """A take whose stop numbers are those of the hunt's distance table."""
    return Take(
        name,
        maze.grid,
        run,
        maze.grid.is_lattice,
        stops=(hunt.start, *hunt.treasures, hunt.ends[0] if hunt.ends else NOWHERE),
        unavailable=too_large(hunt),
        allowance=allowance,
    )


def too_large(hunt: Hunt) -> dict[str, Message]:
    """Why each strategy that cannot take this hunt cannot."""
    reasons = {}
    for strategy in TABLE_STRATEGIES:
        try:
            check_size(hunt, strategy)
        except BadInput as error:
            reasons[f"strategy.{strategy}"] = error.message
    return reasons


def fits_in_turn(hunt: Hunt) -> bool:
    return len(hunt.treasures) <= IN_TURN_TREASURES and not too_large(hunt)


def played(maze: Maze, hunt: Hunt, planning: Planning) -> Run[Outcome]:
    """Plan the tour, walk it, and judge it."""
    finish = "exit" if hunt.ends else "anywhere"
    if hunt.ends == (hunt.start,):
        finish = "start"
    yield HUNT_BEGIN, len(hunt.treasures), FINISH_WORDS[finish]
    yield from check_reach(hunt)
    plan, costs = yield from planning
    tour = tour_from(plan, hunt, maze)
    yield from walked(hunt, plan.route)
    figures = yield from judged(hunt, plan, tour, costs)
    return Outcome(maze, tour, figures)
