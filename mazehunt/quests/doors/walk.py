"""A hunter walks a tour while doors open and shut."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from ...errors import NoRoute
from ...grid import FLOOR, WALL, Position, Tile
from ...moves import Cost, Moves
from ...routes import InvalidRoute
from ...search.best_first import EXPAND, astar
from ...search.heuristics import estimator, manhattan
from ...search.query import GUIDES, Query
from ...tours.distances import START, Stop, measure, tour_length
from ...tours.hunt import Hunt
from ...trace.events import BUSY, Run, event, unseen, word
from ..common import part_of, short_order, tiles_of
from .dstar import DSTAR_FORGET, DStarLite, settle
from .schedule import Change, may_swing

DOORS_AT = event("doors-at", "time tile taken count")
DOORS_TAKEN = event("doors-taken", "stop")
DOORS_CLEAR = event("doors-clear")
DOORS_FRESH = event("doors-fresh", "*tiles")
DOORS_TALLY = event("doors-tally", "method tiles fewer")
DOORS_PLAN = event("doors-plan", "time cost *order")
DOORS_STEP = event("doors-step", "time goal cost")
DOORS_PICK_UP = event("doors-pick-up", "time stop taken count")
DOORS_SHUT = event("doors-shut", "time tile")
DOORS_OPEN = event("doors-open", "time tile cost")
DOORS_STUCK = event("doors-stuck", "time tile why")
DOORS_SHUT_IN = event("doors-shut-in", "time goal")

IN_THE_WAY, MARKED = word("doors-why.hunter"), word("doors-why.mark")
FIXED = word("doors-why.fixed")
DSTAR, ASTAR = word("doors-by.dstar"), word("doors-by.astar")


class Repair(NamedTuple):
    """A door swung while the hunter stood `at` a tile on the way to `goal`.

    D* Lite made `touched` expansions and found the way to `cost` (None if there is
    none), where A* from scratch made `fresh`.
    """

    time: int
    door: Position
    opened: bool
    at: Position
    goal: tuple[Position, ...]
    cost: Cost | None
    touched: int
    fresh: int


class Walk:
    """The state of a hunt among doors. `route[t]` is the hunter's tile at time t."""

    def __init__(self, hunt: Hunt) -> None:
        self.hunt, self.grid = hunt, hunt.moves.grid
        self.costs = bytearray(self.grid.costs)
        self.route, self.time = [hunt.start], 0
        self.left = {tile: stop for stop, tile in enumerate(hunt.treasures, 1)}
        self.finish = len(hunt.treasures) + 1
        self.plan: list[Stop] = []  # the stops ahead that are in reach
        self.search: DStarLite | None = None
        self.repairs: list[Repair] = []

    @property
    def here(self) -> Tile:
        return self.route[-1]

    @property
    def done(self) -> bool:
        return not self.left and self.here in (self.hunt.ends or [self.here])

    def moves_now(self) -> Moves:
        return Moves(replace(self.grid, costs=bytes(self.costs)))


def walk_among(walk: Walk, schedule: Iterable[Change]) -> Run[None]:
    """Each tick the doors swing, then the hunter steps."""
    changes = deque(sorted(schedule, key=lambda c: c.time))
    yield from arrive(walk)
    yield from plan_again(walk)
    while not walk.done:
        if not walk.search:
            lost = min(walk.left.values(), default=walk.finish)
            yield DOORS_SHUT_IN, walk.time, lost
            if not changes:
                raise shut_in(walk, lost)
            walk.time = changes[0].time - 1
        walk.time += 1
        while changes and changes[0].time == walk.time:
            if (yield from swing(walk, changes.popleft())):
                yield from plan_again(walk)
        yield from step(walk)


def shut_in(walk: Walk, lost: Stop) -> NoRoute:
    at, goal = map(walk.grid.position, (walk.here, tiles_of(walk.hunt, lost)[0]))
    return NoRoute("doors-shut-in", time=walk.time, position=at, goal=goal)


def step(walk: Walk) -> Run[None]:
    """Go to the neighbour with the least cost onward."""
    walk.route += [walk.here] * (walk.time - len(walk.route))
    search = walk.search
    there = search.next_from(walk.here) if search else walk.here
    if not walk.costs[there]:
        raise InvalidRoute("the hunter walks into a shut door")
    walk.route.append(there)
    yield from arrive(walk)
    if search:
        search.walk_to(there)
        if there in search.goals:
            yield from set_out(walk)
        else:
            yield DOORS_STEP, walk.time, walk.plan[0], search.cost


def arrive(walk: Walk) -> Run[None]:
    """Pick up the treasure here, if there is one."""
    stop, count = walk.left.pop(walk.here, None), walk.finish - 1
    taken = count - len(walk.left)
    yield DOORS_AT, walk.time, walk.here, taken, count
    if stop:
        walk.plan = [s for s in walk.plan if s != stop]
        yield DOORS_TAKEN, stop
        yield DOORS_PICK_UP, walk.time, stop, taken, count


def set_out(walk: Walk) -> Run[None]:
    """Begin a search for the next stop, if any is in reach."""
    walk.search = None
    yield (DOORS_CLEAR,)
    yield (DSTAR_FORGET,)
    if walk.plan and not walk.done:
        goals, stride = tiles_of(walk.hunt, walk.plan[0]), walk.grid.stride
        walk.search = DStarLite(walk.costs, stride, walk.here, goals)
        yield from settle(walk.search, walk.time, walk.plan[0])


def swing(walk: Walk, change: Change) -> Run[bool]:
    """Open or shut a door, if it can be, and repair."""
    time, tile, opens = change
    shut = not walk.costs[tile]
    if opens not in (None, shut):
        return False  # it is that way already
    if why := hindrance(walk, tile):
        yield DOORS_STUCK, time, tile, why
        return False
    yield (DOORS_CLEAR,)
    if shut:
        walk.costs[tile] = walk.grid.costs[tile] or FLOOR
        yield DOORS_OPEN, time, tile, walk.costs[tile]
    else:
        walk.costs[tile] = WALL
        yield DOORS_SHUT, time, tile
    if walk.search:
        yield from repair(walk, walk.search, tile)
    return True


def hindrance(walk: Walk, tile: Tile) -> int | None:
    hunt = walk.hunt
    if tile == walk.here:
        return IN_THE_WAY
    if tile in (hunt.start, *hunt.treasures, *hunt.ends):
        return MARKED
    return None if may_swing(walk.grid, tile) else FIXED


def repair(walk: Walk, search: DStarLite, door: Tile) -> Run[None]:
    """Repair the search, and see what A* from scratch would have taken."""
    fresh = yield from expanded_by_astar(walk.moves_now(), walk.here, search.goals)
    yield DOORS_FRESH, *fresh
    search.notice(door)
    touched = yield from settle(search, walk.time, walk.plan[0], len(fresh))
    at, counts = walk.grid.position, (len(touched), len(fresh))
    goal = tuple(map(at, sorted(search.goals)))
    cost = search.cost if search.cost < inf else None
    swung = walk.time, at(door), bool(walk.costs[door])
    walk.repairs.append(Repair(*swung, at(walk.here), goal, cost, *counts))
    ours, theirs = totals(walk.repairs)
    yield DOORS_TALLY, DSTAR, ours, ours < theirs
    yield DOORS_TALLY, ASTAR, theirs, theirs < ours


def totals(repairs: Sequence[Repair]) -> tuple[int, int]:
    return sum(r.touched for r in repairs), sum(r.fresh for r in repairs)


def expanded_by_astar(
    moves: Moves, here: Tile, goals: frozenset[Tile]
) -> Run[list[Tile]]:
    aim = partial(estimator, moves.grid, manhattan)
    query = Query(moves, here, goals, aim, admissible=True, guide=GUIDES["manhattan"])
    tiles = []
    for code, tile, *_ in astar(query):
        if code == EXPAND:
            tiles.append(int(tile))
            if len(tiles) % 2048 == 0:
                yield BUSY
    return tiles


def plan_again(walk: Walk) -> Run[None]:
    """Order the stops in reach. A tie keeps the old plan."""
    old = walk.plan
    cost, walk.plan = yield from best_plan_from_here(walk)
    if walk.plan and walk.plan != old:
        yield DOORS_PLAN, walk.time, cost, *walk.plan
    if walk.plan[:1] != old[:1]:
        yield from set_out(walk)


def best_plan_from_here(walk: Walk) -> Run[tuple[Cost, list[Stop]]]:
    """The finish comes into a plan only when it and every treasure are in reach."""
    hunt = Hunt(walk.moves_now(), walk.here, tuple(walk.left), walk.hunt.ends)
    table = (yield from unseen(measure(hunt))).table
    stops = [START, *walk.left.values(), walk.finish]
    near = [k for k in range(len(stops) - 1) if table[START][k] < inf]
    finishes = bool(hunt.ends) and max(table[START]) < inf
    stops = [*(stops[k] for k in near), walk.finish]
    table = part_of(table, [*near, -1])
    if not finishes:
        table = [[*row[:-1], 0] for row in table]
    order = yield from short_order(table)
    ahead = [stop for stop in walk.plan if stop != walk.finish]
    if sorted(ahead) == stops[1:-1]:
        kept = [START, *map(stops.index, ahead), len(stops) - 1]
        order = min(kept, order, key=partial(tour_length, table))
    plan = [stops[k] for k in order[1 : None if finishes else -1]]
    return tour_length(table, order), plan
