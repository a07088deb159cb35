"""Space-time A*: a state is a tile *and* a time, and waiting is a move.

The guards repeat, so times a whole period apart are the same state, and a search
with no answer comes to an end.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from ...errors import NoRoute
from ...grid import Tile
from ...moves import Moves
from ...routes import Route
from ...trace.allowance import Allowance
from ...trace.events import BUSY, Run, event
from ..common import Field
from .patrols import Patrols

WATCHED_STATES = 1_500
MAX_STATES = 2_000_000
WAIT = ((0, 0),)  # a step that goes nowhere
NEVER = inf, inf

SNEAK_GUARDS = event("sneak-guards", "*tiles")
SNEAK_BARRED = event("sneak-barred", "tile time")
SNEAK_EXPAND = event("sneak-expand", "tile time h f goal states")
SNEAK_LEG = event("sneak-leg", "tile time goal states *route")


class Goal(NamedTuple):
    """A stop to reach, and how far each tile is from it when no guard is about."""

    stop: int
    away: Field


class Sneak:
    """One search for the goals in turn, with its states in flat lists.

    The later a state's leg, the sooner it is expanded. So each leg is as quick as can
    be, unless it leads into a trap, and then the search falls back on the leg before.
    A `thorough` search tells states apart by every treasure held, not only by their
    leg, so it finds a way if there is one in any order. Of two ways that are equally
    quick it keeps the one of fewer steps, so the hunter waits rather than paces.
    """

    def __init__(
        self, moves: Moves, patrols: Patrols, goals: Sequence[Goal], thorough: bool
    ) -> None:
        self.steps, self.patrols, self.goals = moves.steps, patrols, goals
        self.thorough = thorough
        self.bits: dict[Tile, int] = {}  # the treasures, by their place in `goals`
        self.tiles: list[Tile] = []
        self.parents: list[int] = []
        self.frontier: list[tuple[int, int, int, int, int, int]] = []
        self.earliest: dict[tuple[int, Tile, int], tuple[int, int]] = {}
        self.leg = 0  # the farthest so far
        self.expanded = 0

    def push(
        self, tile: Tile, time: int, steps: int, parent: int, leg: int, held: int
    ) -> None:
        goals = self.goals
        held |= self.bits.get(tile, 0)
        while leg < len(goals) and (held >> leg & 1 or not goals[leg].away[tile]):
            leg += 1
        state = held if self.thorough else leg, tile, time % self.patrols.period
        if leg == len(goals) or (time, steps) < self.earliest.get(state, NEVER):
            self.earliest[state] = time, steps
            h = goals[leg].away[tile] if leg < len(goals) else 0
            entry = -leg, time + h, steps + h, h, len(self.tiles), held
            heappush(self.frontier, entry)
            self.tiles.append(tile)
            self.parents.append(parent)

    def route_to(self, state: int, steps: float = inf) -> Route:
        """The tiles up to a state: all of them, or those of its last few steps."""
        route = [self.tiles[state]]
        while (state := self.parents[state]) >= 0 and len(route) <= steps:
            route.append(self.tiles[state])
        return route[::-1]


def space_time_astar(
    search: Sneak, clock: Allowance, patience: float = inf
) -> Run[Route | None]:
    """Expand the (tile, time) with the least time + h."""
    frontier, patrols, goals = search.frontier, search.patrols, search.goals
    began = idle = 0
    while frontier and idle < patience:
        rank, f, far, h, state, held = heappop(frontier)
        leg, tile, time = -rank, search.tiles[state], f - h
        search.expanded = count = search.expanded + 1
        idle += 1
        if leg > search.leg:
            way = search.route_to(state, max(0, time - began))
            stop = goals[search.leg].stop
            yield SNEAK_GUARDS, *patrols.at(time)
            yield SNEAK_LEG, tile, time, stop, count, *way
            search.leg, began, idle = leg, time, 0
        if leg == len(goals):
            return search.route_to(state)
        for step, _ in search.steps[tile] + WAIT:
            near, steps = tile + step, far - h + bool(step)
            if not patrols.catch(tile, near, time + 1):
                search.push(near, time + 1, steps, state, leg, held)
            elif count <= WATCHED_STATES:
                yield SNEAK_BARRED, near, time + 1
        if count <= WATCHED_STATES:
            stop = goals[leg].stop
            yield SNEAK_GUARDS, *patrols.at(time)
            yield SNEAK_EXPAND, tile, time, h, f, stop, count
        elif count % 512 == 0:
            yield BUSY
            if clock.spent() or len(search.tiles) > MAX_STATES:
                raise NoRoute("guards-gave-up", states=count)
    return None
