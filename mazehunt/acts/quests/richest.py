"""Richest first: plan it, walk it, and set it beside the shortest tour."""

from ...catalogue.options import Settings
from ...maze import Maze
from ...quests.common import worth_of
from ...quests.values import RichTour, rich_tour
from ...quests.values.delay import arrival_times, total_delay
from ...tours.hunt import Hunt
from ...tours.plan import Plan
from ...tours.planner import best_plan
from ...trace.allowance import Allowance
from ...trace.events import Run, event, unseen, word
from ..collect import allowance_from, hunt_from
from ..collect.walk import walked
from ..take import Outcome, Take
from .staging import quest_take, with_values

RICH_BEGIN = event("rich-begin", "count total")
RICH_ARRIVAL = event("rich-arrival", "stop value time place other")
RICH_BAR = event("rich-bar", "name delay cost least")
RICH_SHORTEST = event("rich-shortest", "which delay cost *order")
RICH_SHORT_ROUTE = event("rich-short-route", "*tiles")
RICH_FACTS = event("rich-facts", "delay cost")
RICH_DIFFERS = event("rich-differs", "delay saving cost *order")
RICH_AGREES = event("rich-agrees", "delay")
RICH_WITHIN = event("rich-within", "delay other least")

RICHEST = word("variant.richest")
SHORTEST = {True: word("quest-tour.shortest"), False: word("quest-tour.shortest-found")}


def take(settings: Settings, maze: Maze) -> Take:
    maze, notes = with_values(settings, maze)
    hunt, clock = hunt_from(settings, maze), allowance_from(settings)
    return quest_take("richest", maze, hunt, played(maze, hunt, clock), notes, clock)


def played(maze: Maze, hunt: Hunt, clock: Allowance) -> Run[Outcome]:
    yield RICH_BEGIN, len(maze.values), sum(maze.values)
    tour = yield from rich_tour(maze, hunt, clock)
    short = yield from unseen(best_plan(hunt, clock))
    yield from walked(hunt, list(map(maze.grid.tile, tour.route)))
    yield from compared(hunt, tour, short)
    return Outcome(maze, tour, {"cost": tour.cost, "delay": tour.delay})


def compared(hunt: Hunt, tour: RichTour, short: Plan) -> Run[None]:
    worth, which = worth_of(tour.maze), SHORTEST[short.proved]
    ours = arrival_times(hunt, list(map(tour.maze.grid.tile, tour.route)))
    theirs = arrival_times(hunt, short.route)
    other = total_delay(worth, theirs)
    for place, (stop, time) in enumerate(ours.items(), 1):
        yield RICH_ARRIVAL, stop, worth[stop], time, place, theirs[stop]
    yield RICH_BAR, RICHEST, tour.delay, tour.cost, tour.delay <= other
    yield RICH_BAR, which, other, short.cost, other <= tour.delay
    yield RICH_SHORT_ROUTE, *short.route
    yield RICH_FACTS, tour.delay, tour.cost
    if theirs:
        yield RICH_SHORTEST, which, other, short.cost, *theirs
    if not tour.proved:
        yield RICH_WITHIN, tour.delay, other, tour.least_delay
    elif (saving := other - tour.delay) > 1e-6:
        yield RICH_DIFFERS, tour.delay, saving, tour.cost, *ours
    else:
        yield RICH_AGREES, tour.delay
