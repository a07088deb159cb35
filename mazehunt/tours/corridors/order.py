"""Choose the order in which small regions are joined into larger ones.

A region's **gates** are the junctions that it shares with the rest of the maze. Its
table of ways grows about threefold with each gate, so the order decides everything.
(The result is a branch decomposition of the network.)
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from math import fsum, inf

from ...dice import Dice
from ...grid import Tile
from .network import Network
from .pacing import Work

Gates = frozenset[Tile]

MAX_GATES = 14
SAMPLE = 1200  # loops
MAX_SEARCH = 1e6  # units of work
MAX_ROUNDS = 100
HEAT = 0.9

_WAYS = [1.0, 2.0, 5.0, 15.0]  # a guess at the size of a table, by its gates
while len(_WAYS) <= 2 * MAX_GATES:
    _WAYS.append(_WAYS[-1] * 3.6)


@dataclass
class Order:
    """A tree of regions, by number: the passages, the `anchors`, then the joins.

    An anchor is a region of one tile, which keeps that tile a gate until it is joined.
    The first joins make the `corridors`.
    """

    anchors: list[Tile]
    corridors: list[int]
    gates: list[Gates]
    parts: dict[int, tuple[int, int]]
    first_free: int = 0  # the first join after those

    def add(self, a: int, b: int, gates: Gates) -> int:
        self.parts[len(self.gates)] = a, b
        self.gates.append(gates)
        return len(self.gates) - 1

    def effort(self) -> float:
        """A guess at how many pairs of ways the joins of corridors will try."""
        gates, joins = self.gates, range(self.first_free, len(self.gates))
        return fsum(_effort(*(gates[m] for m in (*self.parts[n], n))) for n in joins)

    def joins(self) -> list[int]:
        """The joins, each after its parts, finishing one area before the next."""
        joins, stack = [], [len(self.gates) - 1]
        while stack:
            if (region := stack.pop()) in self.parts:
                joins.append(region)
                stack += self.parts[region]
        return joins[::-1]


def _effort(a: Gates, b: Gates, joined: Gates) -> float:
    closed = len(a | b) - len(joined)
    return _WAYS[len(a)] * _WAYS[len(b)] / (1 << closed) + 6 * _WAYS[len(joined)]


def corridor_order(network: Network) -> Order:
    """The beginning of every order: join the passages of each corridor in a row."""
    ends = Counter(c.stations[end] for c in network.corridors for end in (0, -1))
    anchors = [tile for tile in ends if ends[tile] <= 2 or tile in network.odd]
    gates = [Gates(passage[:2]) for passage in network.passages]
    order = Order(anchors, [], gates + [Gates([tile]) for tile in anchors], {})
    for stations, (region, *numbers) in network.corridors:
        for number, tile in zip(numbers, stations[2:], strict=True):
            region = order.add(region, number, Gates([stations[0], tile]))
        order.corridors.append(region)
    order.first_free = len(order.gates)
    return order


def greedy_order(base: Order, passages: int, dice: Dice) -> Work[Order | None]:
    """Always make the join with the fewest gates. None if even that has too many."""
    order = replace(base, gates=base.gates.copy(), parts=base.parts.copy())
    gates = order.gates
    regions = [*order.corridors, *range(passages, passages + len(order.anchors))]
    owners: dict[Tile, list[int]] = defaultdict(list)
    for region in regions:
        for tile in gates[region]:
            owners[tile].append(region)
    queue: list[tuple[float, int, int, Gates]] = []
    joined_up: set[int] = set()

    def offer(a: int) -> None:
        for b in sorted({b for tile in gates[a] for b in owners[tile] if b < a}):
            closed = [tile for tile in gates[a] & gates[b] if len(owners[tile]) == 2]
            joined = (gates[a] | gates[b]).difference(closed)
            growth = len(joined) - max(len(gates[a]), len(gates[b]))
            rank = len(joined) + 2 * dice.random() if growth > 0 else growth
            heappush(queue, (rank, a, b, joined))

    for region in regions:
        offer(region)
        yield 20
    while queue:
        _, a, b, joined = heappop(queue)
        if a in joined_up or b in joined_up:
            continue
        if len(joined) > MAX_GATES:
            return None
        joined_up |= {a, b}
        region = order.add(a, b, joined)
        for tile in joined:
            owners[tile] = [*(n for n in owners[tile] if n != a and n != b), region]
        offer(region)
        yield 30
    return order


def reshuffle(order: Order, dice: Dice, heat: float, joins: list[int]) -> None:
    """Try (A + B) + C as (A + C) + B at each join. With heat, worse may do."""
    gates, parts, random = order.gates, order.parts, dice.random
    for top in joins:
        inner, c = parts[top] if random() < 0.5 else parts[top][::-1]
        if inner < order.first_free:
            continue
        a, b = parts[inner] if random() < 0.5 else parts[inner][::-1]
        at_a, at_b, at_c, at_top = gates[a], gates[b], gates[c], gates[top]
        if at_a.isdisjoint(at_c):
            continue
        old, new = gates[inner], (at_a | at_c) & (at_b | at_top)
        before = _effort(at_a, at_b, old) + _effort(old, at_c, at_top)
        after = _effort(at_a, at_c, new) + _effort(new, at_b, at_top)
        if len(new) <= MAX_GATES and after * (1 - heat * random()) <= before:
            gates[inner], parts[inner], parts[top] = new, (a, c), (inner, b)


def annealed(order: Order, dice: Dice) -> Iterator[int]:
    """Reshuffle the wide joins, ever more coolly; yields the work."""
    gates, parts = order.gates, order.parts
    joins = range(order.first_free, len(gates))
    wide = [n for n in joins if max(len(gates[part]) for part in parts[n]) > 2]
    rounds = int(min(MAX_ROUNDS, order.effort() / (30 * len(wide) + 1)))
    for left in reversed(range(rounds)):
        reshuffle(order, dice, HEAT * left / rounds, wide)
        yield 3 * len(wide)


def good_order(network: Network, max_effort: float) -> Work[Order | None]:
    """Search for an order for as long as that is cheaper than following the best."""
    if network.loops > 2 * SAMPLE and not (yield from _sample_fits(network)):
        return None
    base, dice = corridor_order(network), Dice(0)
    best, least, spent = None, inf, 0
    while spent < min(least / 4, max_effort / 15, MAX_SEARCH):
        order = yield from greedy_order(base, len(network.passages), dice)
        if order is None:
            break
        spent += 50 * len(base.corridors)
        for work in annealed(order, dice):
            spent += work
            yield work
        if (effort := order.effort()) < least:
            best, least = order, effort
        if least > 5 * max_effort:
            break
    return best if least <= max_effort else None


def _sample_fits(network: Network) -> Work[bool]:
    """Whether a patch from the middle has an order: if not, the whole has none."""
    tiles = list(network.exits)
    numbers = network.among(network.patch(tiles[len(tiles) // 2], SAMPLE))
    sample = Network([network.passages[n] for n in numbers], set(), set(), {})
    order = yield from greedy_order(corridor_order(sample), len(numbers), Dice(0))
    return order is not None
