"""The stages that push the bound up. Kicks go on between them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from ...trace.events import Run, event
from .one_tree import Edge, Tolls, Tree, ascend, first_tolls, lightest_tree, likeliest
from .record import Record
from .search import Search, descent, kicks
from .survey import Survey

Trees = Callable[[Tolls], Tree]

BOLDNESS = (1.5, 1.0, 0.7, 0.5, 0.3, 0.2)  # of each spell of tuning the tolls
DRAWN_STOPS = 2_500  # a larger tree is not drawn

OPEN_EDGE = event("open-edge", "a b")
OPEN_FORK = event("open-fork", "stop")
OPEN_BOUND = event("open-bound", "bound forks")


def bound_by(trees: Trees, tolls: Tolls, record: Record) -> Run[Tree]:
    """A tour is a tree that never forks. So no tour is
    lighter than the lightest tree, whatever the tolls."""
    tree = trees(tolls)
    if (yield from record.bound(tree.bound)):
        forks = [s for s, n in enumerate(tree.forks) if n > 0]
        if len(tolls) <= DRAWN_STOPS:
            for a, b, _ in tree.edges:
                yield OPEN_EDGE, a, b
            for stop in forks:
                yield OPEN_FORK, stop
        yield OPEN_BOUND, record.plan.lower_bound, len(forks)
    return tree


def bound_from_table(search: Search, edges: list[Edge]) -> Run[Tree]:
    """Tune the tolls on the likeliest edges, but take bounds from all the edges."""
    record, weights = search.record, search.roads.weights
    trees = partial(lightest_tree, edges)
    tolls = first_tolls(search.stops, record.tour)
    tree = best = yield from bound_by(trees, tolls, record)
    for boldness in BOLDNESS:
        near = yield from likeliest(tree, edges)
        pairs = [(a, b) for a, row in enumerate(near) for b, _ in row]
        pairs += [*pairwise(search.circuit.order), *(edge[:2] for edge in tree.edges)]
        likely = sorted({(min(a, b), max(a, b), weights[a][b]) for a, b in pairs})
        likely_trees, aims = partial(lightest_tree, likely), record.aims
        tuned = yield from ascend(likely_trees, tree.tolls, *aims, 30, boldness)
        tree = yield from bound_by(trees, tuned.tolls, record)
        best = max(best, tree, key=lambda each: each.bound)
        yield from descent(search, near)
        yield from kicks(search)
    return best


def bound_from_survey(search: Search, survey: Survey) -> Run[None]:
    record, trees = search.record, surveyed_trees(survey)
    tolls = first_tolls(search.stops, record.tour)
    for boldness in BOLDNESS * 2:
        tolls = (yield from ascend(trees, tolls, *record.aims, 15, boldness / 2)).tolls
        yield from bound_by(trees, tolls, record)
        yield from kicks(search)


def surveyed_trees(survey: Survey) -> Trees:
    """Trees in which a pair that was not surveyed weighs the mean of its two radii.

    That is never too much. Of all such edges at a stop, the lightest leads to the same
    hub, so one star of edges stands for them all.
    """
    weights, finish = survey.roads.weights, survey.roads.finish
    edges = [(a, b, weights[a][b]) for a, b in survey.pairs]
    edges += [(stop, finish, weight) for stop, weight in weights[finish].items()]
    halves = [radius / 2 for radius in survey.radius]

    def tree_for(tolls: Tolls) -> Tree:
        hub = min(range(finish), key=lambda stop: halves[stop] + tolls[stop])
        star = [(stop, hub, half + halves[hub]) for stop, half in enumerate(halves)]
        return lightest_tree(edges + star, tolls)

    return tree_for
