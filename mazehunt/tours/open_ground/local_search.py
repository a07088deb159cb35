"""Improve a tour by exchanges; when none is left, kick it and try again."""

from collections.abc import Iterable
from math import inf

from ...dice import Dice
from ...trace.events import BUSY, Run, event
from ..distances import Stop
from .exchange import Circuit
from .roads import Weight

KICK_TRIES = 20
HOPS = 8  # from one cut of a kick to the next, at most, from neighbour to neighbour

EXCHANGE_CUT = event("exchange-cut", "a b")
EXCHANGE_JOIN = event("exchange-join", "a b")
EXCHANGE = event("exchange", "legs saving *order")


def descend(
    circuit: Circuit,
    stops: Iterable[Stop],
    watched: bool = False,
) -> Run[Weight]:
    """Exchange legs until no stop offers a saving."""
    waiting, saved = dict.fromkeys(stops), 0.0
    while waiting:
        stop, _ = waiting.popitem()
        if found := circuit.exchange_at(stop):
            saving, chain = found
            touched = circuit.stops(chain)
            if watched:
                yield from legs_of(touched)
                legs = len(chain) // 2
                yield EXCHANGE, legs, saving / 2, *circuit.order
            circuit.rewire(circuit.stretches(chain))
            waiting.update(dict.fromkeys(touched))
            saved += saving
        yield BUSY
    return saved


def legs_of(chain: list[Stop]) -> Run[None]:
    for i in range(0, len(chain), 2):
        yield EXCHANGE_CUT, chain[i], chain[i + 1]
        yield EXCHANGE_JOIN, chain[i - 1], chain[i]


def kick(circuit: Circuit, dice: Dice) -> Run[Weight]:
    """Scramble a few legs and descend again. Keep the result unless it is worse."""
    order, place = circuit.order[:], circuit.place[:]
    harm, touched = double_bridge(circuit, dice)
    saving = (yield from descend(circuit, [order[-1], *touched])) - harm
    if saving < 0:
        circuit.order, circuit.place = order, place
    return max(0, saving)


def double_bridge(circuit: Circuit, dice: Dice) -> tuple[Weight, list[Stop]]:
    """Cut four legs that lie close, and turn stretches A B C into C B A.

    No single chain of exchanges undoes that.
    """
    order, weights, neighbours = circuit.order, circuit.weights, circuit.choices[0]
    for _ in range(KICK_TRIES):
        stop, cuts = dice.below(len(order) - 1), set()
        for _ in range(12):
            cuts.add(min(circuit.place[stop], len(order) - 2))
            if len(cuts) == 4:
                break
            for _ in range(1 + dice.below(HOPS)):
                stop = dice.choice(neighbours[stop])[0]
        else:
            continue
        ports = [2 * cut + side for cut in sorted(cuts) for side in (1, 2)]
        a, b, c, d, e, f, g, h = touched = circuit.stops(ports)
        old = sum(weights[x][y] for x, y in [(a, b), (c, d), (e, f), (g, h)])
        new = sum(weights[x].get(y, inf) for x, y in [(a, f), (g, d), (e, b), (c, h)])
        if new < inf:
            ends = [0, *ports, circuit.last_port]
            circuit.rewire([(ends[i], ends[i + 1]) for i in (0, 6, 4, 2, 8)])
            return new - old, touched
    return 0, []
