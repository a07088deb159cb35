"""Shrink the maze, sketch a tour, then prove the shortest or mend the sketch."""

from typing import NamedTuple

from ...moves import Cost
from ...routes import Route
from ...trace.allowance import Allowance
from ...trace.events import Run, event, unseen
from ..hunt import Hunt
from . import scenes
from .bounds import treasure_moats
from .improving import Standing, improved
from .network import Network, Times
from .order import Order, good_order
from .pacing import Pacer, Work, finished
from .pruning import degrees, is_open_ground, passages_of, trim, wither
from .reduction import Reduction, reduced
from .scenes import SweepScene
from .sketch import sketch
from .sweep import Sweep

BEGIN = event("corridors-begin", "treasures")
NO_LOOPS = event("corridors-no-loops", "total")
SKETCH = event("corridors-sketch", "cost bound")
JOIN = event("corridors-join", "gates ways left first second")
CLOSE = event("corridors-close", "gates ways left cost")
PROVED = event("corridors-proved", "cost")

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
    reduction = yield from shrunk(hunt)
    if reduction is None:
        return Attempt(None, 0, False)
    if reduction.network.passages:
        yield from scenes.contracted(reduction.network, hunt)
        return (yield from _through_loops(reduction, Pacer(allowance)))
    yield NO_LOOPS, reduction.fixed
    return (yield from _proved(reduction, []))


def has_quick_proof(hunt: Hunt, allowance: Allowance) -> Run[bool]:
    """Whether `corridor_tour` would prove the hunt in a few seconds. Shows nothing."""
    reduction = yield from unseen(shrunk(hunt))
    if reduction is None or not reduction.network.passages:
        return reduction is not None
    return bool((yield from Pacer(allowance).tried(_quick_order(reduction.network))))


def _quick_order(network: Network) -> Work[Order | None]:
    # A free finish doubles the ways.
    return good_order(network, QUICK / 2 if network.finishes else QUICK)


def shrunk(hunt: Hunt) -> Run[Reduction | None]:
    """The hunt's loops; None if the method is no use."""
    moves, grid = hunt.moves, hunt.moves.grid
    if moves.diagonal and grid.has_terrain:
        return None  # costs differ there and back
    degree = degrees(hunt)
    if is_open_ground(grid, degree):
        return None
    yield BEGIN, len(hunt.treasures)
    yield from wither(hunt, degree)
    yield from trim(moves, degree)
    passages = yield from passages_of(hunt, degree)
    return (yield from reduced(hunt, passages))


def first_tour(reduction: Reduction, pacer: Pacer) -> Run[Standing]:
    """A quick tour, and a cost that no tour is below."""
    network, start = reduction.network, reduction.start
    times, tree = yield from finished(sketch(network))
    pacer.allowance.leave_time_to_finish()
    flooding = treasure_moats(network, start)
    moats = yield from pacer.tried(flooding)
    best = Standing(reduction, times, moats)
    best.at_least(max(tree, moats.bound) if moats else tree)
    yield from scenes.whole_tour(reduction, times)
    yield SKETCH, best.cost, best.bound
    return best


def _through_loops(reduction: Reduction, pacer: Pacer) -> Run[Attempt]:
    """Sketch a tour, then prove the shortest if time allows."""
    network = reduction.network
    best = yield from first_tour(reduction, pacer)
    order = yield from pacer.tried(_quick_order(network))
    if not order:
        order = yield from improved(best, pacer)
    if order:
        sweep = Sweep(network, order)
        if shortest := (yield from frontier_sweep(sweep, pacer)):
            return (yield from _proved(reduction, shortest))
    if best.proved:
        return (yield from _proved(reduction, best.times))
    return Attempt(reduction.route(best.times), best.bound, False)


def frontier_sweep(sweep: Sweep, pacer: Pacer) -> Run[Times | None]:
    """Join regions two by two until one is left.

    A join pairs each way through one region with each
    way through the other. It drops a pair that shuts
    in an odd junction or a loose piece. Of pairs that
    look the same at the gates, it keeps the cheapest.
    """
    scene = SweepScene(sweep)
    for new in sweep.order.joins():
        join = yield from pacer.tried(sweep.join(new))
        if join is None:
            return None  # out of time or memory
        if (yield from scene.set_for(new)):
            gates = len(join.gates)
            kept = len(sweep.regions[new].ways)
            pairs = len(join.left.ways), len(join.right.ways)
            yield JOIN, gates, kept, scene.left, *pairs
            yield from scene.example(new, join)
    times = sweep.best()
    yield CLOSE, 0, 1, 0, sweep.network.cost(times)
    return times


def _proved(reduction: Reduction, times: Times) -> Run[Attempt]:
    """Euler's walk turns the counts into a route."""
    yield from scenes.unfolded(reduction, times)
    route, cost = reduction.route(times), reduction.cost(times)
    yield PROVED, cost
    return Attempt(route, cost, True)
