"""Kruskal's minimum spanning tree, for edges that are already sorted."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

Edge = TypeVar("Edge", bound=tuple[Any, ...])  # begins with its two ends


def apart(count: int) -> list[list[int]]:
    """For each of the points 0 to count - 1, a group of its own."""
    return [[point] for point in range(count)]


def joining(
    edges: Iterable[Edge], group: list[list[int]]
) -> Iterator[tuple[Edge, list[int], list[int]]]:
    """Each edge that joins two groups of points, with the groups before it does."""
    for edge in edges:
        small, large = group[edge[0]], group[edge[1]]
        if small is not large:
            if len(small) > len(large):
                small, large = large, small
            yield edge, small, large
            large += small
            for point in small:
                group[point] = large
            if len(large) == len(group):
                return
