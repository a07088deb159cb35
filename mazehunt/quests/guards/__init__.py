"""Guards who patrol known rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

from ...dice import MAX_SEED
from ...errors import NoRoute, within
from ...maze import Maze, check_maze
from ...routes import InvalidRoute, Route
from ...tours.distances import measure, tour_length
from ...tours.flood import Flood
from ...tours.hunt import Hunt
from ...tours.reach import check_reach
from ...trace.allowance import Allowance
from ...trace.events import Run, drain, unseen
from ..common import (
    Journey,
    field_of,
    journey_from,
    live_hunt,
    positions,
    short_order,
    tiles_of,
)
from .patrols import Patrols, Round, seeded_rounds
from .space_time import Goal, Sneak, space_time_astar

PATIENCE = 10  # states for each tile that a leg may take before a trap is suspected


@dataclass(frozen=True)
class GuardedJourney(Journey):
    """A journey that no guard catches. Without them its plan takes `unguarded`."""

    unguarded: int
    expanded: int


def post_guards(maze: Maze, seed: int = 1) -> Maze:
    """The maze with a few guards in place of its own, placed so that all can be passed.

    >>> from mazehunt import generate
    >>> len(post_guards(generate(8, 8, seed=1)).guards) > 0
    True
    """
    check_maze(maze)
    within(0, MAX_SEED, seed, "seed")
    rounds = seeded_rounds(live_hunt(maze, None), seed)
    return replace(maze, guards=tuple(positions(maze, each) for each in rounds))


def dodge_guards(
    maze: Maze, *, finish: str | None = None, seconds: float = 5
) -> GuardedJourney:
    """Collect every treasure, never sharing or swapping a tile with a guard.

    >>> from mazehunt import read
    >>> journey = dodge_guards(read("S.E\\n#.#\\nguard: (1, 1) (0, 1)"))
    >>> journey.route, journey.waits
    (((0, 0), (0, 0), (0, 1), (0, 2)), 1)
    """
    check_maze(maze)
    return drain(guarded_journey(maze, live_hunt(maze, finish), Allowance.of(seconds)))


def patrols_of(maze: Maze) -> Patrols:
    return Patrols([list(map(maze.grid.tile, each)) for each in maze.guards])


def guarded_journey(maze: Maze, hunt: Hunt, clock: Allowance) -> Run[GuardedJourney]:
    """Take the treasures in the order of a short tour, as if there were no guards."""
    patrols = patrols_of(maze)
    if hunt.start in patrols.at(0):
        raise NoRoute("guard-on-start", position=maze.start)
    floor = yield from check_reach(hunt)
    table = (yield from unseen(measure(hunt))).table
    order = yield from short_order(table)
    goals = []
    for stop in order[1 : None if hunt.ends else -1]:
        flood = Flood(hunt.moves, tiles_of(hunt, stop))
        goals.append(Goal(stop, (yield from field_of(flood))))
    search = begun(hunt, patrols, goals)
    patience = PATIENCE * floor  # this bounds the first search, so the clock need not
    route = yield from space_time_astar(search, Allowance(inf), patience)
    if not route:
        yield from check_way(hunt, patrols.rounds, goals[search.leg], clock)
        search = begun(hunt, patrols, goals, thorough=True)
        route = yield from unseen(space_time_astar(search, clock))
    if not route:
        raise NoRoute("guards-trap")
    check_unseen(route, patrols)
    walked = replace(hunt, moves=replace(hunt.moves, grid=maze.grid))
    return GuardedJourney(
        **vars(journey_from(maze, walked, route)),
        unguarded=int(tour_length(table, order)),
        expanded=search.expanded,
    )


def begun(
    hunt: Hunt, patrols: Patrols, goals: Sequence[Goal], thorough: bool = False
) -> Sneak:
    search = Sneak(hunt.moves, patrols, goals, thorough)
    for leg, goal in enumerate(goals):
        if goal.stop <= len(hunt.treasures):
            search.bits[hunt.treasures[goal.stop - 1]] = 1 << leg
    search.push(hunt.start, time=0, steps=0, parent=-1, leg=0, held=0)
    return search


def check_way(
    hunt: Hunt, rounds: Sequence[Round], goal: Goal, clock: Allowance
) -> Run[None]:
    """Name a goal that can never be reached.

    One guard is often enough to bar it, and repeats far sooner than all of them do.
    """
    for some in [*([each] for each in rounds), rounds]:
        search = begun(hunt, Patrols(some), [goal])
        if not (yield from unseen(space_time_astar(search, clock))):
            position = hunt.moves.grid.position(tiles_of(hunt, goal.stop)[0])
            raise NoRoute("guards-shut-in", position=position)


def check_unseen(route: Route, patrols: Patrols) -> None:
    for time, (here, there) in enumerate(pairwise(route), 1):
        if patrols.catch(here, there, time):
            raise InvalidRoute(f"a guard catches the hunter at time {time}")
