"""Shrink the maze, sketch a tour, then prove the shortest or mend the sketch."""

from math import ceil
from typing import NamedTuple

from ...dice import Dice
from ...moves import Cost
from ...routes import Route
from ...trace.allowance import Allowance
from ...trace.events import Run, event
from ..hunt import Hunt
from . import scenes
from .mending import mended, patches
from .moats import moat_bound
from .network import Times
from .order import Order, good_order
from .reduction import Reduction, degrees, fold, is_open_ground, passages_of, wither
from .sketch import sketch
from .sweep import Sweep

BEGIN = event("corridors-begin", "treasures")
NO_LOOPS = event("corridors-no-loops", "total")
SKETCH = event("corridors-sketch", "cost bound")
TOO_WIDE = event("corridors-too-wide", "loops patches cost bound")
MEND = event("corridors-mend", "patches saved cost bound *tiles")
PROVED = event("corridors-proved", "cost")

QUICK = 3e6  # an effort that needs no better tour in hand, in case time runs out
PATCH_LOOPS = (12, 20, 30, 40, 50, 60, 70, 80)


class Attempt(NamedTuple):
    """The best route found, if the method applies, and what none can cost less than."""

    route: Route | None
    lower_bound: Cost
    proved: bool


def corridor_tour(hunt: Hunt, allowance: Allowance) -> Run[Attempt]:
    """The shortest tour, if the maze has few enough loops.

    >>> from mazehunt import generate
    >>> from mazehunt.moves import Moves
    >>> from mazehunt.trace.events import drain
    >>> maze = generate(9, 9, seed=1, loops=0.1, treasures=40)
    >>> hunt = Hunt.of(maze, Moves(maze.grid))
    >>> drain(corridor_tour(hunt, Allowance())).proved
    True
    """
    moves = hunt.moves
    one_way = moves.diagonal and moves.grid.has_terrain
    degree = degrees(hunt)
    if one_way or is_open_ground(moves.grid, degree):
        return Attempt(None, 0, False)
    yield BEGIN, len(hunt.treasures)
    yield from wither(hunt, degree)
    passages = yield from passages_of(hunt, degree)
    reduction = yield from fold(hunt, passages)
    if reduction.network.passages:
        return (yield from _through_loops(reduction, hunt, allowance))
    yield NO_LOOPS, reduction.fixed
    return (yield from _proved(reduction, []))


def _through_loops(
    reduction: Reduction, hunt: Hunt, allowance: Allowance
) -> Run[Attempt]:
    """Prove the tour if the sweep can; else keep the best."""
    network = reduction.network
    yield from scenes.contracted(network)
    times = yield from sketch(network)
    bound = reduction.fixed + (yield from moat_bound(network, hunt.start))
    bound = bound if hunt.moves.diagonal else ceil(bound)
    yield from scenes.redrawn(network, dict(enumerate(times)))
    yield SKETCH, reduction.cost(times), bound
    order = yield from good_order(network, allowance)
    if not order or order.effort() > QUICK:
        sizes = PATCH_LOOPS[:3] if order else PATCH_LOOPS
        yield from _mend(reduction, times, bound, sizes, allowance)
    if order and (best := (yield from _swept(reduction, order, allowance))):
        return (yield from _proved(reduction, best))
    return Attempt(reduction.route(times), bound, reduction.cost(times) == bound)


def _swept(
    reduction: Reduction, order: Order, allowance: Allowance
) -> Run[Times | None]:
    """Join regions, two at a time, until one holds everything."""
    sweep = Sweep(reduction.network, order, allowance)
    show = scenes.SweepScene(sweep, reduction.fixed)
    for region in order.joins():
        join = yield from sweep.join(region)
        if join is None:
            return None
        yield from show.joined(region, join)
    return sweep.best()


def _mend(
    reduction: Reduction,
    times: Times,
    bound: Cost,
    sizes: tuple[int, ...],
    allowance: Allowance,
) -> Run[None]:
    """Improve `times` with patches of each size in turn."""
    network, dice = reduction.network, Dice(0)
    cost, count = reduction.cost(times), 0
    yield TOO_WIDE, network.loops, count, cost, bound
    for loops in sizes:
        for patch in patches(network, loops, dice):
            if cost == bound or allowance.spent():
                return
            count += 1
            saved, changes = yield from mended(network, times, patch, allowance)
            if saved:
                cost -= saved
                for number, walks in changes.items():
                    times[number] = walks
                yield from scenes.redrawn(network, changes)
                yield MEND, count, saved, cost, bound, *patch


def _proved(reduction: Reduction, times: Times) -> Run[Attempt]:
    """Euler's walk turns the counts into a route."""
    yield from scenes.unfolded(reduction, times)
    route, cost = reduction.route(times), reduction.cost(times)
    yield PROVED, cost
    return Attempt(route, cost, True)
