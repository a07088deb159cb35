"""The Held-Karp DP: the shortest tour, in time n²·2ⁿ instead of n!.

How a set of treasures was collected does not matter to the rest of the tour. Only the
set does, and where the hunter stands. A *mask* is such a set: bit k - 1 is treasure k.
"""

from collections.abc import Callable
from itertools import combinations
from math import comb

from ..errors import BadInput
from ..moves import Cost
from ..trace.events import BUSY, Run, event
from .distances import START, Order, Stop, Table, treasures_of

Mask = int
Best = Callable[[Mask, Stop], Cost]  # the least cost of a mask that ends at a stop

MAX_DP_TREASURES = 20
WATCHED_TREASURES = 7  # with more, the table fills a layer at a time
SLOW_MASKS = 16  # the rows that fit on screen are played slowly

STATE = "mask last before rest so_far leg cost"
DP_BEGIN = event("dp-begin", "count states")
DP_STATE = event("dp-state", STATE)
DP_LATER_STATE = event("dp-later-state", STATE)
DP_LAYER = event("dp-layer", "size count states done mask")
DP_BACK = event("dp-back", "mask last after cost leg total")
DP_DONE = event("dp-done", "start first length")


def check_dp_size(count: int) -> None:
    if count > MAX_DP_TREASURES:
        raise BadInput("dp-too-large", count=count, limit=MAX_DP_TREASURES)


def held_karp(table: Table) -> Run[Order]:
    """Fill the table, then read the tour out of it."""
    count = len(treasures_of(table))
    check_dp_size(count)
    yield DP_BEGIN, count, count * 2**count // 2
    watched = count <= WATCHED_TREASURES
    fill = fill_states if watched else fill_layers
    best = yield from fill(table)
    return (yield from trace_back(table, best))


def fill_states(table: Table) -> Run[Best]:
    """best[mask, last]: collect mask, and end at last."""
    treasures = treasures_of(table)
    best: dict[tuple[Mask, Stop], Cost] = {(0, START): 0}
    for mask in range(1, 2 ** len(treasures)):
        for last in members(mask):
            rest = mask - bit(last)
            cost, before = min(
                (best[rest, stop] + table[stop][last], stop)
                for stop in members(rest) or [START]
            )
            best[mask, last] = cost
            leg = table[before][last]
            how = before, rest, cost - leg, leg, cost
            if mask < SLOW_MASKS:
                yield DP_STATE, mask, last, *how
            else:
                yield DP_LATER_STATE, mask, last, *how
    return lambda mask, last: best[mask, last]


def fill_layers(table: Table) -> Run[Best]:
    """All sets of 1 treasure, then of 2, and so on.

    onward[mask] holds, for every treasure at once, the
    least cost of collecting mask and then going there.
    """
    lanes, stops = Lanes(table), treasures_of(table)
    bits = [bit(stop) for stop in stops]
    onward = [lanes.rows[START]] * 2 ** len(stops)
    done = 0
    for size in stops:
        for number, chosen in enumerate(combinations(bits, size)):
            mask = sum(chosen)
            onward[mask] = lanes.cheapest(onward, mask, chosen)
            if number % 256 == 0:
                yield BUSY
        states = size * comb(len(stops), size)
        done += states
        yield DP_LAYER, size, len(stops), states, done, mask
    return lambda mask, s: lanes.cost(onward[mask - bit(s)], s)


def trace_back(table: Table, best: Best) -> Run[Order]:
    """From the finish, ask which stop came before."""
    order = [len(table) - 1]
    mask = 2 ** len(treasures_of(table)) - 1
    length = table[START][-1]
    while mask:
        after = order[0]
        # Ties go to the longer leg, so that no treasure
        # is walked over and left for later.
        ends = [(best(mask, s), s) for s in members(mask)]
        ways = [(c + table[s][after], c, s) for c, s in ends]
        total, cost, last = min(ways)
        leg = total - cost
        yield DP_BACK, mask, last, after, cost, leg, total
        length = max(length, total)
        order.insert(0, last)
        mask -= bit(last)
    yield DP_DONE, START, order[0], length
    return [START, *order]


def bit(treasure: Stop) -> Mask:
    return 1 << treasure - 1


def members(mask: Mask) -> list[Stop]:
    return [k + 1 for k in range(mask.bit_length()) if mask >> k & 1]


class Lanes:
    """A row of costs as one big integer, with a lane of bits for each treasure.

    One addition then adds whole rows, and a few more operations take their minimum.
    The top bit of a lane is a guard: it survives a subtraction only in the lanes where
    nothing had to be borrowed.
    """

    def __init__(self, table: Table) -> None:
        stops = treasures_of(table)
        rows = [row[1:-1] for row in table[:-1]]
        # Diagonal steps are whole multiples of 2⁻³⁰.
        self.scale = 2**30 if any(cost % 1 for row in rows for cost in row) else 1
        self.width = int(sum(map(max, rows)) * self.scale).bit_length() + 1
        self.full = (1 << self.width - 1) - 1
        self.ones = sum(1 << self.shift(stop) for stop in stops)
        self.guards = self.ones << self.width - 1
        self.rows = [
            sum(int(row[stop] * self.scale) << self.shift(stop) for stop in stops)
            for row in table[:-1]
        ]
        self.by_bit = {
            bit(stop): (self.shift(stop), self.guards - self.rows[stop])
            for stop in stops
        }

    def shift(self, treasure: Stop) -> int:
        return (treasure - 1) * self.width

    def cost(self, row: int, treasure: Stop) -> Cost:
        lane = row >> self.shift(treasure) & self.full
        return lane / self.scale if self.scale > 1 else lane

    def cheapest(self, onward: list[int], mask: Mask, bits: tuple[Mask, ...]) -> int:
        """Lane by lane, the least of: end the mask at one of its bits, and go on."""
        ones, guards, full, by_bit = self.ones, self.guards, self.full, self.by_bit
        top = self.width - 1
        least = guards - ones
        for last in bits:
            shift, guards_less_row = by_bit[last]
            so_far = onward[mask - last] >> shift & full
            excess = least + guards_less_row - so_far * ones
            beaten = excess & guards
            least -= excess & beaten - (beaten >> top)
        return least
