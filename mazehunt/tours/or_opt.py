"""Or-opt: move a short run of treasures to a better place in the tour."""

from collections.abc import Iterator
from itertools import pairwise

from ..moves import Cost
from ..trace.events import BUSY, Run, event
from .distances import Order, Table, tour_length

LONGEST_RUN = 3

OR_OPT_TOUR = event("or-opt-tour", "length *order")
OR_OPT_BEGIN = event("or-opt-begin", "length")
OR_OPT_LIFT = event("or-opt-lift", "a b c d head tail first last saving *run")
OR_OPT_DROP = event("or-opt-drop", "length moves")
OR_OPT_DONE = event("or-opt-done", "length moves")


def or_opt(table: Table, order: Order) -> Run[Order]:
    """Lift a run from between a and b; put it in c→d."""
    length = tour_length(table, order)
    yield OR_OPT_TOUR, length, *order
    yield OR_OPT_BEGIN, length
    moves, settled = 0, False
    while not settled:
        settled = True
        for i, j in runs(len(order)):
            old, rest = order[i:j], order[:i] + order[j:]
            saving, k, run = best_place(table, rest, old, i)
            if saving > 0:
                legs = *rest[i - 1 : i + 1], *rest[k - 1 : k + 1]
                ends = old[0], old[-1], run[0], run[-1]
                yield OR_OPT_LIFT, *legs, *ends, saving, *old
                order = rest[:k] + run + rest[k:]
                length -= saving
                moves, settled = moves + 1, False
                yield OR_OPT_TOUR, length, *order
                yield OR_OPT_DROP, length, moves
            yield BUSY
    yield OR_OPT_DONE, length, moves
    return order


def runs(stops: int) -> Iterator[tuple[int, int]]:
    """The slices of an order that hold one to three treasures."""
    for size in range(1, LONGEST_RUN + 1):
        for i in range(1, stops - size):
            yield i, i + size


def best_place(
    table: Table, rest: Order, run: Order, i: int
) -> tuple[Cost, int, Order]:
    """The most that moving the run from before rest[i] saves, where, and which way."""
    a, b = rest[i - 1], rest[i]
    freed = tour_length(table, [a, *run, b]) - table[a][b]
    places = []
    for way in [run, run[::-1]] if run[1:] else [run]:
        first, onward = way[0], table[way[-1]]
        extras = [table[c][first] + onward[d] - table[c][d] for c, d in pairwise(rest)]
        extra = min(extras)
        saving = freed - extra - tour_length(table, way)
        places.append((saving, extras.index(extra) + 1, way))
    return max(places)
