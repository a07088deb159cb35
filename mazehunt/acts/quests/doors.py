"""Doors: a seeded schedule and the visitor's clicks."""

import re
from dataclasses import replace

from ...catalogue.options import Settings
from ...errors import BadInput
from ...grid import Grid
from ...maze import Maze
from ...quests.common import live_hunt
from ...quests.doors import door_journey
from ...quests.doors.schedule import MAX_DOORS, MAX_TIME, Change, seeded_schedule
from ...tours.hunt import Hunt
from ...trace.events import Run, event
from ..collect import finish_from
from ..take import Outcome, Take
from .staging import quest_take, tick_notes

DOORS_BEGIN = event("doors-begin", "time")
DOORS_DONE = event("doors-done", "time steps waits repairs touched fresh")
DOORS_LATE = event("doors-late", "time")


def take(settings: Settings, maze: Maze) -> Take:
    hunt = live_hunt(maze, finish_from(settings), level=False)
    clicks = clicks_in(settings["clicks"], maze.grid)
    run = played(maze, hunt, int(settings["doors"]), int(settings["chance"]), clicks)
    notes = tick_notes(settings, maze, level=False)
    return replace(quest_take("doors", maze, hunt, run, notes), clickable=True)


def clicks_in(log: str, grid: Grid) -> list[Change]:
    """A link's clicks. Each takes effect on the tick after the one that was on show."""
    clicks = []
    for number, text in enumerate(log.split("_", MAX_DOORS) if log else ()):
        found = re.fullmatch(r"([0-9]{1,7})\.([0-9]{1,8})", text)
        if not found or int(found[1]) >= MAX_TIME or number == MAX_DOORS:
            raise BadInput("clicks", limit=MAX_DOORS)
        row, column = grid.position(tile := int(found[2]))
        if row >= grid.rows or column >= grid.columns:
            raise BadInput("clicks", limit=MAX_DOORS)
        clicks.append(Change(int(found[1]) + 1, tile))
    return clicks


def played(
    maze: Maze, hunt: Hunt, doors: int, seed: int, clicks: list[Change]
) -> Run[Outcome]:
    yield DOORS_BEGIN, 0
    schedule = (yield from seeded_schedule(hunt, doors, seed)) + clicks
    walk = yield from door_journey(maze, hunt, schedule)
    effort = len(walk.repairs), walk.touched, walk.fresh
    yield DOORS_DONE, walk.time, walk.steps, walk.waits, *effort
    if any(click.time > walk.time for click in clicks):
        yield DOORS_LATE, walk.time
    return Outcome(maze, walk, {"cost": walk.cost, "time": walk.time})
