"""2-opt: swap two legs for two others, for as long as that helps."""

from itertools import accumulate, pairwise

from ..moves import Cost
from ..trace.events import BUSY, Run, event
from .distances import Order, Table, tour_length

TWO_OPT_TOUR = event("two-opt-tour", "length *order")
TWO_OPT_BEGIN = event("two-opt-begin", "length")
TWO_OPT_SWAP = event("two-opt-swap", "a b c d saving")
TWO_OPT_TURN = event("two-opt-turn", "b c length swaps")
TWO_OPT_DONE = event("two-opt-done", "length swaps")


def two_opt(table: Table, order: Order) -> Run[Order]:
    """Replace legs a→b and c→d with a→c and b→d."""
    order, length = order[:], tour_length(table, order)
    yield TWO_OPT_TOUR, length, *order
    yield TWO_OPT_BEGIN, length
    swaps, settled = 0, False
    while not settled:
        settled = True
        for i in range(1, len(order) - 2):
            saving, j = best_reversal(table, order, i)
            if saving > 0:
                a, b = order[i - 1], order[i]
                c, d = order[j], order[j + 1]
                yield TWO_OPT_SWAP, a, b, c, d, saving
                order[i : j + 1] = order[j : i - 1 : -1]
                length -= saving
                swaps, settled = swaps + 1, False
                yield TWO_OPT_TOUR, length, *order
                yield TWO_OPT_TURN, b, c, length, swaps
            yield BUSY
    yield TWO_OPT_DONE, length, swaps
    return order


def best_reversal(table: Table, order: Order, i: int) -> tuple[Cost, int]:
    """The most that reversing order[i..j] can save, and that j.

    On terrain a leg may cost more one way than the other, so the legs that are turned
    round count too. Without them the search could swap for ever.
    """
    a, b = table[order[i - 1]], table[order[i]]
    old, rest = a[order[i]], order[i:]
    turned = accumulate(table[c][d] - table[d][c] for c, d in pairwise(rest[:-1]))
    savings = [
        old + table[c][d] - a[c] - b[d] + gain
        for (c, d), gain in zip(pairwise(rest[1:]), turned, strict=True)
    ]
    saving = max(savings)
    return saving, i + 1 + savings.index(saving)
