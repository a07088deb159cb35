"""Shrink the maze, sketch a tour, then prove the shortest or mend the sketch."""

from math import inf
from typing import NamedTuple

from ...moves import Cost
from ...routes import Route
from ...trace.allowance import Allowance
from ...trace.events import Run, event
from ..hunt import Hunt
from . import scenes
from .bounds import treasure_moats
from .improving import Standing, improve
from .network import Times
from .order import good_order
from .pacing import Pacer, finished
from .pruning import degrees, is_open_ground, passages_of, trim, wither
from .reduction import Reduction, fold
from .scenes import SweepScene
from .sketch import sketch
from .sweep import Sweep

BEGIN = event("corridors-begin", "treasures")
NO_LOOPS = event("corridors-no-loops", "total")
SKETCH = event("corridors-sketch", "cost bound")
JOIN = event("corridors-join", "gates ways left first second")
CLOSE = event("corridors-close", "gates ways left cost")
PROVED = event("corridors-proved", "cost")

MAX_EFFORT = 1e8  # pairs of ways: about a minute
FREE_FINISH = 2  # times the effort, since each way may or may not hold the finish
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
    effort = order.effort() * (FREE_FINISH if network.finishes else 1) if order else inf
    slow = effort > QUICK
    if slow and moats and not (best.proved or pacer.allowance.ran_out):
        yield from improve(best, moats, pacer, enough=effort / 3)
    if order and not (slow and best.proved):
        sweep = Sweep(network, order)
        if shortest := (yield from frontier_sweep(sweep, pacer)):
            return (yield from _proved(reduction, shortest))
    if best.proved:
        return (yield from _proved(reduction, best.times))
    return Attempt(reduction.route(best.times), best.bound, False)


def frontier_sweep(sweep: Sweep, pacer: Pacer) -> Run[Times | None]:
    """Join regions two by two until one holds everything.

    A join pairs each way through one region with each way
    through the other. It drops a pair that shuts in an odd
    junction or a loose piece. Of pairs that look the same
    at the gates, it keeps the cheapest.
    """
    scene = SweepScene(sweep)
    for number in sweep.order.joins():
        join = yield from pacer.tried(sweep.join(number))
        if join is None:
            return None  # out of time or memory
        gates, ways, _ = sweep.regions[number]
        if (yield from scene.set_for(number)):
            sizes = len(join.left.ways), len(join.right.ways)
            yield JOIN, len(gates), len(ways), scene.left, *sizes
            yield from scene.example(number, join)
    times = sweep.best()
    yield CLOSE, 0, 1, 0, sweep.network.cost(times)
    return times


def _proved(reduction: Reduction, times: Times) -> Run[Attempt]:
    """Euler's walk turns the counts into a route."""
    yield from scenes.unfolded(reduction, times)
    route, cost = reduction.route(times), reduction.cost(times)
    yield PROVED, cost
    return Attempt(route, cost, True)
