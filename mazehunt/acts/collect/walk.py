"""The hunter walks a route and picks up the treasures on it."""

from collections import deque
from itertools import pairwise

from ...routes import Route
from ...tours.distances import START
from ...tours.hunt import Hunt
from ...tours.plan import arrivals
from ...trace.events import Run, event

STRIDES = 300  # a longer route is walked several tiles at a time
LONG_ROUTE = 5_000  # a longer one is drawn in stretches, which saves events

WALK_BEGIN = event("hunter-begin", "tile steps taken count")
WALK_TILE = event("hunter-tile", "shade tile")
WALK_STRETCH = event("hunter-stretch", "shade *tiles")
WALK_TAKEN = event("hunter-taken", "before stop")
WALK_ON = event("hunter-on", "tile steps taken count goal")
WALK_PICK_UP = event("hunter-pick-up", "tile steps taken count stop")


def walked(hunt: Hunt, route: Route) -> Run[None]:
    """Follow the route, which may leave treasures out."""
    count, steps = len(hunt.treasures), len(route) - 1
    ahead = deque(arrivals(hunt, route))
    pauses = {0, *range(0, steps, steps // STRIDES + 1)}
    if count <= STRIDES:
        pauses.update(at for at, _ in ahead)
    yield WALK_BEGIN, route[0], 0, 0, count
    taken, last = 0, START
    for was, now in pairwise([*sorted(pauses - {steps} | {0}), steps]):
        yield from drawn(route, was, now)
        stop = None
        while ahead and ahead[0][0] <= now:
            stop, taken = ahead.popleft()[1], taken + 1
            yield WALK_TAKEN, last, stop
            last = stop
        progress = route[now], now, taken, count
        if stop:
            yield WALK_PICK_UP, *progress, stop
        elif steps:
            goal = ahead[0][1] if ahead else count + 1
            yield WALK_ON, *progress, goal


def drawn(route: Route, was: int, now: int) -> Run[None]:
    """The tiles between two pauses, shaded by how far along the route they are."""
    if len(route) > LONG_ROUTE:
        yield WALK_STRETCH, now / len(route), *route[was : now + 1]
    else:
        for at in range(was + bool(was), now + 1):
            yield WALK_TILE, at / len(route), route[at]
