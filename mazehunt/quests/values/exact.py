"""Richest first, exactly: a DP over the sets of treasures collected.

A leg delays every treasure that is still out by its length. So it adds its length
times their value, which depends on the set collected and not on the order.
"""

from collections.abc import Iterator
from itertools import combinations

from ...moves import Cost
from ...tours.distances import START, Order, Stop, Table, treasures_of
from ...tours.held_karp import WATCHED_TREASURES, Mask, bit, members
from ...trace.events import BUSY, Run, event
from ..common import Worth

Delays = list[dict[Stop, Cost]]  # least[mask][last]

EXACT_TREASURES = 15

RICH_CELL = event("rich-cell", "mask last delay")
RICH_SET = event("rich-set", "mask last delay out")
RICH_LAYER = event("rich-layer", "size count mask last delay out")
RICH_BACK = event("rich-back", "mask before last leg out added delay")


def least_delays(table: Table, worth: Worth) -> Run[Delays]:
    """least[mask][last]: collect mask, and end at last."""
    count = len(treasures_of(table))
    into = list(zip(*table, strict=True))
    least: Delays = [{START: 0}] * 2**count
    for size in range(1, count + 1):
        for mask, stops in sets_of(size, count):
            out = value_out(worth, stops)
            least[mask] = row = {}
            for last in stops:
                legs, waiting = into[last], out + worth[last]
                rest = least[mask - bit(last)].items()
                ways = [d + legs[s] * waiting for s, d in rest]
                row[last] = min(ways)
            last = min(row, key=row.__getitem__)
            best = mask, last, row[last], out
            if count <= WATCHED_TREASURES:
                for stop in stops:
                    yield RICH_CELL, mask, stop, row[stop]
                yield RICH_SET, *best
            elif mask % 64 == 0:
                yield BUSY
        if count > WATCHED_TREASURES:
            yield RICH_LAYER, size, count, *best
    return least


def richest_order(table: Table, worth: Worth) -> Run[Order]:
    """Fill the table, then ask which stop came before."""
    least = yield from least_delays(table, worth)
    mask, finish = len(least) - 1, len(table) - 1
    ends = least[mask].items()
    *_, last = min((d, table[s][finish], s) for s, d in ends)
    order = [last, finish]
    while mask:
        rest = mask - bit(last)
        out = value_out(worth, members(rest))
        ways = least[rest].items()
        delay, before = min((d + table[s][last] * out, s) for s, d in ways)
        leg = table[before][last]
        yield RICH_BACK, mask, before, last, leg, out, leg * out, delay
        order.insert(0, before)
        mask, last = rest, before
    return order


def sets_of(size: int, count: int) -> Iterator[tuple[Mask, tuple[Stop, ...]]]:
    for stops in combinations(range(1, count + 1), size):
        yield sum(map(bit, stops)), stops


def value_out(worth: Worth, collected: tuple[Stop, ...] | list[Stop]) -> int:
    return sum(worth) - sum(map(worth.__getitem__, collected))
