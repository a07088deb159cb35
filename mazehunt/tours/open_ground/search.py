"""Push the tour down and the bound up, in turn, until they meet."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from ...dice import Dice
from ...trace.events import BUSY, Run, event
from ..distances import Order, Table, measure
from ..held_karp import held_karp
from .branching import Cases
from .exchange import Circuit
from .local_search import WATCHED_STOPS, descend, kick
from .one_tree import (
    Edge,
    Tolls,
    Tree,
    ascend,
    first_tolls,
    lightest_tree,
    likeliest,
    sieved,
)
from .record import Record
from .roads import Neighbours, one_way
from .survey import Survey, surveyed

DP_TREASURES = 12
ONE_WAY_DP_TREASURES = 17  # trees are a weak bound on one-way costs
BOLDNESS = (1.5, 1.0, 0.7, 0.5, 0.3, 0.2)  # of each spell of tuning the tolls
BATCH = 250  # kicks, at most, between two looks at the tour
DRAWN_STOPS = 2_500  # a larger tree is not drawn
NARRATED_CASES = 40  # after these, only a split that moves the bound is told

OPEN_DESCENT = event("open-descent", "length bound saving")
OPEN_KICK = event("open-kick", "length bound saving kicks")
OPEN_EDGE = event("open-edge", "a b")
OPEN_FORK = event("open-fork", "stop")
OPEN_BOUND = event("open-bound", "length bound forks")
OPEN_SIEVE = event("open-sieve", "left edges length")
OPEN_SPLIT = event("open-split", "length bound a b made open")


class Search:
    def __init__(self, record: Record, order: Order) -> None:
        self.record, self.roads = record, record.roads
        self.stops = len(order)
        self.circuit = Circuit(order, self.roads.weights, [])
        self.dice, self.kicked = Dice(0), 0

    def descend(
        self, neighbours: Neighbours | None = None, stops: Order | None = None
    ) -> Run[None]:
        """Make every exchange that begins at these stops, by default any."""
        roads, order = self.roads, self.circuit.order
        neighbours = neighbours or (yield from roads.neighbours())
        self.circuit = Circuit(order, roads.weights, neighbours)
        stops, share = stops or order, max(1000, self.stops // 8)
        for first in range(0, len(stops), share):
            some = stops[first : first + share]
            yield from descend(self.circuit, some, self.stops <= WATCHED_STOPS)
            yield from report_descent(self.record, self.circuit.order)

    def kicks(self) -> Run[bool]:
        """One batch of kicks. Whether it found a shorter tour."""
        saved, before = 0.0, self.record.plan.cost
        for _ in range(min(self.stops, BATCH)):
            saved += yield from kick(self.circuit, self.dice)
            self.kicked += 1
        if saved or one_way(self.roads.hunt):
            yield from report_kicks(self.record, self.circuit.order, self.kicked)
        return self.record.plan.cost < before

    def without_table(self) -> Run[None]:
        """Work with the ways from each stop to those around it."""
        survey = yield from surveyed(self.roads)
        yield from self.descend()
        while widened := (yield from survey.widen(self.circuit.order)):
            yield from self.descend(stops=widened)
        if one_way(self.roads.hunt):  # a survey measures only one direction
            return
        tree_for = surveyed_trees(survey, self.record)
        tolls = first_tolls(self.stops, self.record.tour)
        for boldness in BOLDNESS * 2:
            tree = yield from self.tuned(tree_for, tolls, 15, boldness / 2)
            yield from report_bound(self.record, tree)
            yield from self.kicks()
            tolls = tree.tolls

    def with_table(self, briefly: bool) -> Run[None]:
        """Work with every distance, towards a proof."""
        roads, record = self.roads, self.record
        table = (yield from measure(roads.hunt)).table
        yield from roads.add_table(table)
        few = ONE_WAY_DP_TREASURES if one_way(roads.hunt) else DP_TREASURES
        if len(roads.hunt.treasures) <= few:
            yield from self.by_dp(table)
            return
        yield from self.descend()
        yield from self.kicks()
        rows = enumerate(roads.weights)
        edges = [
            (a, b, weight) for a, row in rows for b, weight in row.items() if a < b
        ]
        tree = yield from self.best_tree(edges)
        if briefly:
            return
        left = yield from sieved(tree, edges, record.enough)
        yield OPEN_SIEVE, len(left), len(edges), record.plan.cost
        yield from self.branch(Cases(record, tree, left))

    def by_dp(self, table: Table) -> Run[None]:
        record = self.record
        yield from record.offer((yield from held_karp(table)))
        record.bound(record.tour)
        record.plan = record.plan._replace(method="held-karp")

    def best_tree(self, edges: list[Edge]) -> Run[Tree]:
        """Tune the tolls on the likeliest edges, but take bounds from all the edges."""
        weights, record = self.roads.weights, self.record
        tree = best = lightest_tree(edges, first_tolls(self.stops, record.tour))
        yield from report_bound(record, tree)
        for boldness in BOLDNESS:
            near = yield from likeliest(tree, edges)
            pairs = [(a, b) for a, row in enumerate(near) for b, _ in row]
            pairs += [*pairwise(self.circuit.order), *(edge[:2] for edge in tree.edges)]
            likely = sorted({(min(a, b), max(a, b), weights[a][b]) for a, b in pairs})
            tree_for = partial(lightest_tree, likely)
            tuned = yield from self.tuned(tree_for, tree.tolls, 30, boldness)
            tree = lightest_tree(edges, tuned.tolls)
            best = max(best, tree, key=lambda each: each.bound)
            yield from report_bound(record, tree)
            yield from self.descend(near)
            yield from self.kicks()
        return best

    def branch(self, cases: Cases) -> Run[None]:
        """Split cases, and go on kicking: a shorter tour closes cases sooner.

        The longer that kicks find nothing, the less of the time they get.
        """
        failures = 0
        while cases.open and not cases.full:
            for _ in range(1 + failures * 20 // self.stops):
                if cases.open:
                    yield from report_split(self.record, cases)
                    yield BUSY
            failures = 0 if (yield from self.kicks()) else failures + 1

    def tuned(
        self,
        tree_for: Callable[[Tolls], Tree],
        tolls: Tolls,
        rounds: int,
        boldness: float,
    ) -> Run[Tree]:
        record = self.record
        return ascend(tree_for, tolls, record.tour, record.enough, rounds, boldness)


def surveyed_trees(survey: Survey, record: Record) -> Callable[[Tolls], Tree]:
    """Trees in which a pair that was not surveyed weighs the mean of its two radii.

    That is never too much. Of all such edges at a stop, the lightest leads to the same
    hub, so one star of edges stands for them all.
    """
    weights, finish = record.roads.weights, record.roads.finish
    edges = [(a, b, weights[a][b]) for a, b in survey.pairs]
    edges += [(stop, finish, weight) for stop, weight in weights[finish].items()]
    halves = [radius / 2 for radius in survey.radius]

    def tree_for(tolls: Tolls) -> Tree:
        hub = min(range(finish), key=lambda stop: halves[stop] + tolls[stop])
        star = [(stop, hub, half + halves[hub]) for stop, half in enumerate(halves)]
        return lightest_tree(edges + star, tolls)

    return tree_for


def report_descent(record: Record, order: Order) -> Run[None]:
    if saving := (yield from record.offer(order)):
        yield OPEN_DESCENT, *(yield from record.point()), saving


def report_kicks(record: Record, order: Order, kicks: int) -> Run[None]:
    if saving := (yield from record.offer(order)):
        yield OPEN_KICK, *(yield from record.point()), saving, kicks


def report_bound(record: Record, tree: Tree) -> Run[None]:
    if record.bound(tree.bound):
        forks = [stop for stop, extra in enumerate(tree.forks) if extra > 0]
        if len(tree.forks) <= DRAWN_STOPS:
            for a, b, _ in tree.edges:
                yield OPEN_EDGE, a, b
            for stop in forks:
                yield OPEN_FORK, stop
        yield OPEN_BOUND, *(yield from record.point()), len(forks)


def report_split(record: Record, cases: Cases) -> Run[None]:
    before = record.plan
    edge = yield from cases.split()
    if record.plan.proved:
        record.plan = record.plan._replace(method="branch-and-bound")
    if edge and (record.plan != before or cases.made < NARRATED_CASES):
        yield (
            OPEN_SPLIT,
            *(yield from record.point()),
            *edge[:2],
            cases.made,
            len(cases.open),
        )
