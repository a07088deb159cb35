"""Guards: search in space and time, then walk the answer among them."""

from collections import deque

from ...catalogue.options import Settings
from ...errors import Message
from ...maze import Maze
from ...quests.common import live_hunt
from ...quests.guards import guarded_journey, patrols_of, post_guards
from ...quests.guards.patrols import Patrols
from ...quests.guards.space_time import SNEAK_GUARDS
from ...routes import Route
from ...tours.hunt import Hunt
from ...tours.plan import arrivals
from ...trace.allowance import Allowance
from ...trace.events import Run, event
from ..collect import allowance_from, finish_from
from ..take import Outcome, Take
from .staging import quest_take, tick_notes

STRIDES = 1_000  # a longer journey is walked several ticks at a time

GUARDS_BEGIN = event("guards-begin", "count")
GUARDS_SET_OUT = event("guards-set-out", "time")
GUARDS_AT = event("guards-at", "tile time waits taken count")
GUARDS_TRAIL = event("guards-trail", "tile shade")
GUARDS_PAUSE = event("guards-pause", "tile time")
GUARDS_TAKEN = event("guards-taken", "stop")
GUARDS_STEP = event("guards-step", "time goal")
GUARDS_WAIT = event("guards-wait", "time tile")
GUARDS_PICK_UP = event("guards-pick-up", "time stop taken count")
GUARDS_DONE = event("guards-done", "time steps waits unguarded")


def take(settings: Settings, maze: Maze) -> Take:
    hunt, clock = live_hunt(maze, finish_from(settings)), allowance_from(settings)
    notes = tick_notes(settings, maze)
    if not maze.guards:
        maze = post_guards(maze, int(settings["chance"]))
        key = "note.seeded-guards" if maze.guards else "note.no-room-for-guards"
        notes.append(Message(key, {"count": len(maze.guards)}))
    return quest_take("guards", maze, hunt, played(maze, hunt, clock), notes, clock)


def played(maze: Maze, hunt: Hunt, clock: Allowance) -> Run[Outcome]:
    patrols = patrols_of(maze)
    yield SNEAK_GUARDS, *patrols.at(0)
    yield GUARDS_BEGIN, len(patrols.rounds)
    walk = yield from guarded_journey(maze, hunt, clock)
    yield from walked(hunt, patrols, list(map(maze.grid.tile, walk.route)))
    yield GUARDS_DONE, walk.time, walk.steps, walk.waits, walk.unguarded
    return Outcome(maze, walk, {"cost": walk.cost, "time": walk.time})


def walked(hunt: Hunt, patrols: Patrols, route: Route) -> Run[None]:
    ahead, count = deque(arrivals(hunt, route)), len(hunt.treasures)
    waits = 0
    for time, tile in enumerate(route):
        waiting = time and tile == route[time - 1]
        stop = ahead.popleft()[1] if ahead and ahead[0][0] == time else None
        waits, taken = waits + waiting, count - len(ahead)
        if waiting:
            yield GUARDS_PAUSE, tile, time
        else:
            yield GUARDS_TRAIL, tile, time / len(route)
        if stop:
            yield GUARDS_TAKEN, stop
        elif time % (len(route) // STRIDES + 1) and time < len(route) - 1:
            continue
        yield SNEAK_GUARDS, *patrols.at(time)
        yield GUARDS_AT, tile, time, waits, taken, count
        if not time:
            yield GUARDS_SET_OUT, len(route) - 1
        elif stop:
            yield GUARDS_PICK_UP, time, stop, taken, count
        elif waiting:
            yield GUARDS_WAIT, time, tile
        else:
            yield GUARDS_STEP, time, ahead[0][1] if ahead else count + 1
