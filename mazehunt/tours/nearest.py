"""Nearest neighbour: the tour that never looks ahead."""

from heapq import nsmallest

from ..trace.events import Run, event
from .distances import START, Order, Table, treasures_of

SHOWN = 6  # candidates on screen

NEAREST_CANDIDATE = event("nearest-candidate", "here there cost nearest")
NEAREST_WEIGH = event("nearest-weigh", "here left")
NEAREST_GO = event("nearest-go", "here there cost length")
NEAREST_DONE = event("nearest-done", "here there cost length")


def nearest_neighbour(table: Table) -> Run[Order]:
    """Always go to the nearest treasure that is left."""
    order, left = [START], list(treasures_of(table))
    here, length = START, 0.0
    while left:
        away = table[here]
        near = nsmallest(SHOWN, left, key=away.__getitem__)
        there = near[0]
        for s in near:
            yield NEAREST_CANDIDATE, here, s, away[s], s == there
        yield NEAREST_WEIGH, here, len(left)
        left.remove(there)
        order.append(there)
        length += away[there]
        yield NEAREST_GO, here, there, away[there], length
        here = there
    finish = len(table) - 1
    last = table[here][finish]
    yield NEAREST_DONE, here, finish, last, length + last
    return [*order, finish]
