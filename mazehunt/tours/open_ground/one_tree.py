"""Held and Karp's lower bound.

A tour is a tree over the stops that never forks, so the lightest tree is a bound. Now
charge a toll for each edge at a stop, and refund the two that a tour needs. No tour's
weight changes, but a tree that forks at dear stops gets heavier, and the bound rises.
This is the 1-tree bound, for a tour whose two ends are apart.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from math import inf
from operator import itemgetter, mul
from typing import NamedTuple

from ...trace.events import BUSY, Run
from ..distances import START, Order, Stop
from .roads import Neighbours, Weight

Edge = tuple[Stop, Stop, Weight]
Tolls = list[float]

GRAIN = 1024  # tolls are whole multiples of 1 / GRAIN, so that sums are exact
LIKELY = 6  # edges at each stop
PATIENCE = 4  # rounds with no better bound before the changes get smaller


class Tree(NamedTuple):
    bound: Weight
    edges: list[Edge]
    forks: list[int]  # for each stop, how many edges it has beyond a tour's
    tolls: Tolls

    def as_order(self) -> Order:
        """The tour that a tree without forks is."""
        both = [0] * len(self.forks)  # the sum of each stop's neighbours
        for a, b, _ in self.edges:
            both[a] += b
            both[b] += a
        order = [START, both[START]]
        while len(order) < len(both):
            order.append(both[order[-1]] - order[-2])
        return order


def first_tolls(stops: int, tour: Weight) -> Tolls:
    """The two ends are so dear that a tree reaches each by just one edge."""
    return [4 * round(tour), *[0] * (stops - 2), 4 * round(tour)]


def apart(stops: int) -> list[list[Stop]]:
    """For each stop, a group of its own."""
    return [[stop] for stop in range(stops)]


def joining(
    edges: Iterable[Edge], group: list[list[Stop]]
) -> Iterator[tuple[Edge, list[Stop], list[Stop]]]:
    """Kruskal's algorithm: each edge that joins two groups, and those groups."""
    for edge in edges:
        small, large = group[edge[0]], group[edge[1]]
        if small is not large:
            if len(small) > len(large):
                small, large = large, small
            yield edge, small, large
            large += small
            for stop in small:
                group[stop] = large
            if len(large) == len(group):
                return


def lightest_tree(
    edges: Sequence[Edge], tolls: Tolls, kept: Sequence[Edge] = ()
) -> Tree:
    """The lightest tree, tolls included, among those that have all the kept edges."""
    tolled = [weight + tolls[a] + tolls[b] for a, b, weight in edges]
    ranked = map(edges.__getitem__, sorted(range(len(edges)), key=tolled.__getitem__))
    chosen = [edge for edge, _, _ in joining(chain(kept, ranked), apart(len(tolls)))]
    forks = [-1, *[-2] * (len(tolls) - 2), -1]
    bound = 0.0 if len(chosen) == len(tolls) - 1 else inf
    for a, b, weight in chosen:
        forks[a] += 1
        forks[b] += 1
        bound += weight
    return Tree(bound + sum(map(mul, forks, tolls)), chosen, forks, tolls)


def ascend(
    tree_for: Callable[[Tolls], Tree],
    tolls: Tolls,
    tour: Weight,
    enough: Weight,
    rounds: int,
    boldness: float,
) -> Run[Tree]:
    """Raise the tolls at forks and lower them at dead ends. The best tree found.

    Each change aims at the weight of the best `tour`. It ends once past `enough`.
    """
    best = tree = tree_for(tolls)
    heading, setbacks = [float(forks) for forks in tree.forks], 0
    for _ in range(rounds):
        yield BUSY
        if best.bound > enough or not any(tree.forks):
            return tree
        heading = [0.6 * f + 0.4 * h for f, h in zip(tree.forks, heading, strict=True)]
        misfit = sum(map(mul, tree.forks, tree.forks))
        step = GRAIN * boldness * (tour - tree.bound) / misfit
        changes = zip(tree.tolls, heading, strict=True)
        tree = tree_for([toll + round(step * h) / GRAIN for toll, h in changes])
        setbacks += 1
        if tree.bound > best.bound:
            best, setbacks = tree, 0
        elif setbacks % PATIENCE == 0:
            boldness *= 0.6
    return best


def regrets(tree: Tree, edges: Iterable[Edge]) -> Run[list[tuple[Weight, Edge]]]:
    """By how much the bound would rise if the tree had to use each edge, least first.

    The edge would replace the heaviest on the tree's path between its ends, which is
    the one that first joined their two groups.
    """
    tolls, groups, found = tree.tolls, apart(len(tree.tolls)), []
    leaving: list[list[tuple[Stop, Edge]]] = [[] for _ in tolls]
    for edge in edges:
        leaving[edge[0]].append((edge[1], edge))
        leaving[edge[1]].append((edge[0], edge))
    yield BUSY
    for (x, y, weight), small, large in joining(tree.edges, groups):
        heaviest = weight + tolls[x] + tolls[y]
        found += [
            (edge[2] + tolls[a] + tolls[b] - heaviest, edge)
            for a in small
            for b, edge in leaving[a]
            if groups[b] is large
        ]
    yield BUSY
    return sorted(found, key=itemgetter(0))


def sieved(tree: Tree, edges: Iterable[Edge], enough: Weight) -> Run[list[Edge]]:
    """The edges that would not lift the bound past `enough` by themselves."""
    regretted = yield from regrets(tree, edges)
    return [edge for regret, edge in regretted if tree.bound + regret <= enough]


def likeliest(tree: Tree, edges: Iterable[Edge]) -> Run[Neighbours]:
    """The edges of least regret at each stop: Helsgaun's α-nearness."""
    near: Neighbours = [[] for _ in tree.tolls]
    for _, (a, b, weight) in (yield from regrets(tree, edges)):
        if len(near[a]) < LIKELY:
            near[a].append((b, weight))
        if len(near[b]) < LIKELY:
            near[b].append((a, weight))
    return [sorted(row, key=itemgetter(1)) for row in near]
