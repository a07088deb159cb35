"""Branch and bound: a tour either uses an edge or does not, so bound each case."""

from functools import partial
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from ...trace.events import BUSY, Run, event
from .one_tree import Edge, Tree, ascend, lightest_tree, sieved
from .record import Record
from .roads import Weight
from .search import Search, kicks

MAX_EDGES = 3_000_000  # in all the open cases together, which caps their memory
ROUNDS = 25  # of tuning the tolls, for each case
TOLD = 40  # after this many cases, only a split that makes progress is narrated

OPEN_SIEVE = event("open-sieve", "left edges length")
OPEN_SPLIT = event("open-split", "a b open made length")


class Case(NamedTuple):
    """The tours that use every `kept` edge, and otherwise only `free` ones."""

    bound: Weight
    number: int
    tree: Tree
    kept: list[Edge]
    free: list[Edge]


class Cases:
    """The cases that may still hold a shorter tour, lowest bound first."""

    def __init__(self, record: Record, tree: Tree, edges: list[Edge]) -> None:
        self.record, self.made = record, 1
        self.size = len(edges) + 8 * len(tree.tolls)
        self.open = [Case(tree.bound, 0, tree, [], edges)]

    @property
    def full(self) -> bool:
        return len(self.open) * self.size > MAX_EDGES

    def consider(self, parent: Case, kept: list[Edge], free: list[Edge]) -> Run[None]:
        """Bound a new case, and keep it open if it could hold a shorter tour."""
        record, trees = self.record, partial(lightest_tree, free, kept=kept)
        tree = yield from ascend(trees, parent.tree.tolls, *record.aims, ROUNDS, 1.5)
        self.made += 1
        if tree.bound <= record.enough:
            bound = max(tree.bound, parent.bound)
            heappush(self.open, Case(bound, -self.made, tree, kept, free))


def branch_and_bound(
    search: Search,
    tree: Tree,
    edges: list[Edge],
) -> Run[None]:
    """Split cases, and go on kicking: a shorter tour
    closes cases sooner. Fruitless kicks get rarer."""
    record, failures = search.record, 0
    left = yield from sieved(tree, edges, record.enough)
    yield OPEN_SIEVE, len(left), len(edges), record.plan.cost
    cases = Cases(record, tree, left)
    while cases.open and not cases.full:
        for _ in range(1 + failures * 20 // search.stops):
            if cases.open:
                yield from split(cases)
        helped = yield from kicks(search)
        failures = 0 if helped else failures + 1


def split(cases: Cases) -> Run[None]:
    """Replace the lowest case by two: without an edge,
    and with it."""
    case, record = heappop(cases.open), cases.record
    before = record.points
    # On one-way costs a tree that is a tour may cost
    # more than it weighs, so even that case is split.
    if not any(case.tree.forks):
        yield from record.offer(case.tree.as_order())
    edge, enough = disputed(case), record.enough
    if edge and case.bound <= enough:
        free = yield from sieved(case.tree, case.free, enough)
        free = [other for other in free if other != edge]
        yield from cases.consider(case, case.kept, free)
        yield from cases.consider(case, *keeping(edge, case, free))
    lowest = cases.open[0].bound if cases.open else inf
    yield from record.bound(lowest)
    if record.plan.proved:
        record.credit("branch-and-bound")
    if edge and (record.points > before or cases.made < TOLD):
        left = sum(c.bound <= record.enough for c in cases.open)
        counts = left, cases.made, record.plan.cost
        yield OPEN_SPLIT, edge[0], edge[1], *counts
    yield BUSY


def disputed(case: Case) -> Edge | None:
    """The heaviest free edge at the tree's worst fork."""
    forks, kept = case.tree.forks, set(case.kept)
    return max(
        (edge for edge in case.tree.edges if edge not in kept),
        key=lambda edge: (max(forks[edge[0]], forks[edge[1]]), edge[2]),
        default=None,
    )


def keeping(edge: Edge, case: Case, free: list[Edge]) -> tuple[list[Edge], list[Edge]]:
    """Keep the edge too. A stop that then has all its edges can have no other."""
    kept, finish = [*case.kept, edge], len(case.tree.tolls) - 1
    for stop in edge[:2]:
        if sum(stop in other[:2] for other in kept) == (2 if 0 < stop < finish else 1):
            free = [other for other in free if stop != other[0] and stop != other[1]]
    return kept, free
