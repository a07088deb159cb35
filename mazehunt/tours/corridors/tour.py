"""Shrink the maze, sketch a tour, then prove the shortest or mend the sketch."""

from typing import NamedTuple

from ...moves import Cost
from ...routes import Route
from ...trace.allowance import Allowance
from ...trace.events import Run, event
from ..hunt import Hunt
from . import scenes
from .bounds import treasure_moats
from .improving import ROUNDS, Standing, improve
from .network import Times
from .order import Order, good_order
from .pacing import Pacer, finished
from .pruning import degrees, is_open_ground, passages_of, trim, wither
from .reduction import Reduction, fold
from .sketch import sketch
from .sweep import Sweep

BEGIN = event("corridors-begin", "treasures")
NO_LOOPS = event("corridors-no-loops", "total")
SKETCH = event("corridors-sketch", "cost bound")
PROVED = event("corridors-proved", "cost")

MAX_EFFORT = 1e8  # pairs of ways: about a minute
QUICK = 3e6  # an effort that needs no better tour in hand, in case time runs out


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
    yield from trim(moves, degree)
    passages = yield from passages_of(hunt, degree)
    reduction = yield from fold(hunt, passages)
    if reduction.network.passages:
        return (yield from _through_loops(reduction, hunt, Pacer(allowance)))
    yield NO_LOOPS, reduction.fixed
    return (yield from _proved(reduction, []))


def _through_loops(reduction: Reduction, hunt: Hunt, pacer: Pacer) -> Run[Attempt]:
    """Sketch a tour, then prove the shortest if time allows."""
    network = reduction.network
    yield from scenes.contracted(network)
    times, tree = yield from finished(sketch(network))
    best = Standing(reduction, times, whole=not hunt.moves.diagonal)
    best.at_least(tree)
    if moats := (yield from pacer.tried(treasure_moats(network, hunt.start))):
        best.at_least(moats.bound)
    yield from scenes.redrawn(network, dict(enumerate(times)))
    yield SKETCH, best.cost, best.bound
    order = yield from pacer.tried(good_order(network, MAX_EFFORT))
    slow = not order or order.effort() > QUICK
    if slow and moats and not (best.proved or pacer.allowance.ran_out):
        yield from improve(best, moats, ROUNDS[:2] if order else ROUNDS, pacer)
    if order and not (slow and best.proved):
        shortest = yield from _swept(reduction, order, pacer)
        if shortest:
            return (yield from _proved(reduction, shortest))
    if best.proved:
        return (yield from _proved(reduction, best.times))
    return Attempt(reduction.route(best.times), best.bound, False)


def _swept(reduction: Reduction, order: Order, pacer: Pacer) -> Run[Times | None]:
    """Join regions, two at a time, until one holds everything."""
    sweep = Sweep(reduction.network, order)
    show = scenes.SweepScene(sweep, reduction.fixed)
    for region in order.joins():
        join = yield from pacer.tried(sweep.join(region))
        if join is None:
            return None
        yield from show.joined(region, join)
    return sweep.best()


def _proved(reduction: Reduction, times: Times) -> Run[Attempt]:
    """Euler's walk turns the counts into a route."""
    yield from scenes.unfolded(reduction, times)
    route, cost = reduction.route(times), reduction.cost(times)
    yield PROVED, cost
    return Attempt(route, cost, True)
