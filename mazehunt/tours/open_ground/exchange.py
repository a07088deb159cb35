"""Lin-Kernighan style exchanges: swap up to four legs of a tour for lighter ones.

The stop at place p has two *ports*: 2p, where the tour comes in, and 2p + 1, where it
leaves. An exchange is a chain of ports. The first and second are the ends of a leg to
cut, the second and third are joined, and so on round. With two cuts that is 2-opt, and
with three it includes Or-opt.
"""

from math import inf

from ..distances import Order, Stop
from .roads import Neighbours, Weight

Port = int

BREADTH = (7, 5, 1)  # how many neighbours to try for each new leg in a chain


class Circuit:
    """A tour that can be rewired. Its two ends stay where they are."""

    def __init__(
        self, order: Order, weights: list[dict[Stop, Weight]], neighbours: Neighbours
    ) -> None:
        self.order, self.weights = order[:], weights
        self.place = sorted(range(len(order)), key=order.__getitem__)
        self.choices = [[row[:breadth] for row in neighbours] for breadth in BREADTH]
        self.last_port = 2 * len(order) - 1

    def exchange_at(self, stop: Stop) -> tuple[Weight, list[Port]] | None:
        """A saving, and a chain from this stop that makes it."""
        place = self.place[stop]
        for port, other in (2 * place + 1, 2 * place + 2), (2 * place, 2 * place - 1):
            if 0 < port < self.last_port:
                legs, loose = self.weights[stop], self.order[other >> 1]
                if found := self._extend([port, other], loose, legs[loose], legs, 0):
                    return found
        return None

    def _extend(
        self,
        chain: list[Port],
        loose: Stop,
        gain: Weight,
        closing: dict[Stop, Weight],
        depth: int,
    ) -> tuple[Weight, list[Port]] | None:
        """Join the loose end to a neighbour and cut there, while still in profit."""
        order, place, weights = self.order, self.place, self.weights
        deeper = []
        for near, weight in self.choices[depth][loose]:
            if weight >= gain:
                break
            at = place[near]
            if abs(at - place[loose]) == 1:
                continue
            for port, other in (2 * at + 1, 2 * at + 2), (2 * at, 2 * at - 1):
                if 0 < port < self.last_port and port not in chain:
                    freed = order[other >> 1]
                    profit = gain - weight + weights[near][freed]
                    longer = [*chain, port, other]
                    saving = profit - closing.get(freed, inf)
                    if saving > 0 and self.stretches(longer):
                        return saving, longer
                    deeper.append((longer, freed, profit))
        for longer, freed, profit in deeper if depth + 1 < len(BREADTH) else ():
            if found := self._extend(longer, freed, profit, closing, depth + 1):
                return found
        return None

    def stretches(self, chain: list[Port]) -> list[tuple[Port, Port]]:
        """The uncut stretches in their new order; none if some would form a loop."""
        ports = [0, *sorted(chain), self.last_port]
        stretches, port = [], 0
        while True:
            far_end = ports[ports.index(port) ^ 1]
            stretches.append((port, far_end))
            if far_end == self.last_port:
                return stretches if 2 * len(stretches) == len(ports) else []
            link = chain.index(far_end)
            port = chain[(link + 1) % len(chain) if link % 2 else link - 1]

    def rewire(self, stretches: list[tuple[Port, Port]]) -> None:
        order, place, middle = self.order, self.place, []
        for enter, leave in stretches[1:-1]:
            if enter < leave:
                middle += order[enter >> 1 : (leave >> 1) + 1]
            else:
                middle += order[enter >> 1 : (leave >> 1) - 1 : -1]
        first = (stretches[0][1] >> 1) + 1
        order[first : first + len(middle)] = middle
        for at, stop in enumerate(middle, first):
            place[stop] = at

    def stops(self, chain: list[Port]) -> list[Stop]:
        return [self.order[port >> 1] for port in chain]
