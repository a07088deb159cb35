"""Cheapest insertion: grow the tour by the smallest detour."""

from itertools import pairwise

from ..moves import Cost
from ..trace.events import Run, event
from .distances import START, Order, Stop, Table, treasures_of

Detour = tuple[Cost, Stop, Stop]  # what it adds, and the leg that it leaves

INSERT_TOUR = event("insert-tour", "length *order")
INSERT_BEGIN = event("insert-begin", "length")
INSERT_CHOOSE = event("insert-choose", "stop a b extra left")
INSERT_JOIN = event("insert-join", "stop length joined")


def cheapest_insertion(table: Table) -> Run[Order]:
    """Add the treasure that lengthens the tour least."""
    order = [START, len(table) - 1]
    length = table[START][-1]
    yield INSERT_TOUR, length, *order
    yield INSERT_BEGIN, length
    left = treasures_of(table)
    detours = {s: least_detour(table, order, s) for s in left}
    while detours:
        stop = min(detours, key=detours.__getitem__)
        extra, a, b = detours.pop(stop)
        yield INSERT_CHOOSE, stop, a, b, extra, len(detours) + 1
        order.insert(order.index(b), stop)
        length += extra
        yield INSERT_TOUR, length, *order
        yield INSERT_JOIN, stop, length, len(order) - 2
        for other, old in detours.items():
            new = least_detour(table, [a, stop, b], other)
            if old[1] == a and new[0] > old[0]:  # its leg is gone
                new = least_detour(table, order, other)
            detours[other] = new if old[1] == a else min(old, new)
    return order


def least_detour(table: Table, order: Order, stop: Stop) -> Detour:
    """The cheapest way to fit the stop into one of these legs."""
    onward = table[stop]
    return min(
        (table[a][stop] + onward[b] - table[a][b], a, b) for a, b in pairwise(order)
    )
