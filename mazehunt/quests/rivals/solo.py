"""The solo game: walk the maze yourself, then see your route beside the shortest."""

from dataclasses import dataclass, field

from ...maze import Maze
from ...routes import Route
from ...tours.hunt import Hunt
from ...tours.plan import Tour, excess, tour_from
from ...tours.planner import best_plan
from ...trace.allowance import Allowance
from ...trace.events import Run, event, unseen
from ...trace.inputs import Inputs
from ..common import Journey, journey_from
from .keys import next_keys, pressed

SOLO_AT = event("solo-at", "tile steps taken count")
SOLO_TAKEN = event("solo-taken", "stop")
SOLO_STEP = event("solo-step", "steps left")
SOLO_HOMEWARD = event("solo-homeward", "steps")
SOLO_PICK_UP = event("solo-pick-up", "steps stop left")
SOLO_STILL = event("solo-still", "steps")


@dataclass(frozen=True)
class Solo(Journey):
    """A person's walk, and the `best` tour that the planner has for the same hunt."""

    best: Tour = field(repr=False)

    @property
    def gap(self) -> float:
        """By what fraction the walk cost more than `best`."""
        return excess(self.cost, self.best.cost) if self.best.cost else 0

    def as_dict(self) -> dict[str, object]:
        return super().as_dict() | {"best": self.best.as_dict(), "gap": self.gap}


def walked_by_hand(hunt: Hunt, inputs: Inputs) -> Run[Route]:
    """A key is a step, until all is collected and done."""
    route, steps, count = [hunt.start], 0, len(hunt.treasures)
    left = {t: s for s, t in enumerate(hunt.treasures, 1)}
    if stop := left.pop(hunt.start, None):
        yield SOLO_TAKEN, stop
    while left or route[-1] not in (hunt.ends or route[-1:]):
        key = yield from next_keys(inputs, 1)
        route.append(tile := pressed(hunt.moves.grid, route[-1], key))
        if tile == route[-2]:
            yield SOLO_STILL, steps
            continue
        steps, stop = steps + 1, left.pop(tile, None)
        yield SOLO_AT, tile, steps, count - len(left), count
        if stop:
            yield SOLO_TAKEN, stop
            yield SOLO_PICK_UP, steps, stop, len(left)
        elif left:
            yield SOLO_STEP, steps, len(left)
        else:
            yield SOLO_HOMEWARD, steps
    return route


def solo_game(maze: Maze, hunt: Hunt, inputs: Inputs, clock: Allowance) -> Run[Solo]:
    route = yield from walked_by_hand(hunt, inputs)
    best = tour_from((yield from unseen(best_plan(hunt, clock))), hunt, maze)
    return Solo(**vars(journey_from(maze, hunt, route)), best=best)
