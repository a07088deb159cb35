"""Branch and bound: a tour either uses an edge or does not, so bound each case."""

from functools import partial
from heapq import heappop, heappush
from typing import NamedTuple

from ...trace.events import Run
from .one_tree import Edge, Tree, ascend, lightest_tree, sieved
from .record import Record
from .roads import Weight

MAX_EDGES = 3_000_000  # in all the open cases together, which caps their memory
ROUNDS = 25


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

    def split(self) -> Run[Edge | None]:
        """Replace the lowest case by two, and say on which edge they differ."""
        case, record = heappop(self.open), self.record
        if not any(case.tree.forks):
            # With one-way costs this tour may cost more than it weighs: go on.
            yield from record.offer(case.tree.as_order(), "branch-and-bound")
        edge = disputed(case)
        if edge and case.bound <= record.enough:
            useful = yield from sieved(case.tree, case.free, record.enough)
            free = [other for other in useful if other != edge]
            yield from self._add(case, case.kept, free)
            yield from self._add(case, *keeping(edge, case, free))
        record.bound(self.open[0].bound if self.open else record.tour)
        return edge

    def _add(self, parent: Case, kept: list[Edge], free: list[Edge]) -> Run[None]:
        record, tree_for = self.record, partial(lightest_tree, free, kept=kept)
        aims = record.tour, record.enough
        tree = yield from ascend(tree_for, parent.tree.tolls, *aims, ROUNDS, 1.5)
        self.made += 1
        if tree.bound <= record.enough:
            bound = max(tree.bound, parent.bound)
            heappush(self.open, Case(bound, -self.made, tree, kept, free))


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
