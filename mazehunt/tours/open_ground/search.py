"""The state of the search, and the stages that push its tour down."""

from ...dice import Dice
from ...trace.events import Run, event
from ..distances import Order
from .exchange import Circuit
from .local_search import descend, kick
from .record import Record
from .roads import Neighbours, one_way

WATCHED_STOPS = 250  # with more, single exchanges are not shown
BATCH = 250  # kicks, at most, between two looks at the tour

OPEN_DESCENT = event("open-descent", "length saving")
OPEN_KICK = event("open-kick", "length saving kicks")


class Search:
    def __init__(self, record: Record, order: Order) -> None:
        self.record, self.roads = record, record.roads
        self.stops = len(order)
        self.circuit = Circuit(order, self.roads.weights, [])
        self.dice, self.kicked = Dice(0), 0

    def look_among(self, neighbours: Neighbours | None = None) -> Run[None]:
        """Try these neighbours from now on: by default, the nearest that are known."""
        neighbours = neighbours or (yield from self.roads.neighbours())
        self.circuit = Circuit(self.circuit.order, self.roads.weights, neighbours)


def exchanges(search: Search, stops: Order) -> Run[None]:
    """Make every exchange that begins at these stops."""
    circuit, record = search.circuit, search.record
    watched = search.stops <= WATCHED_STOPS
    share = 1 + search.stops // 8  # between two points of the plot
    for first in range(0, len(stops), share):
        some = stops[first : first + share]
        yield from descend(circuit, some, watched)
        if saving := (yield from record.offer(circuit.order)):
            yield OPEN_DESCENT, record.plan.cost, saving


def descent(search: Search, neighbours: Neighbours | None = None) -> Run[None]:
    yield from search.look_among(neighbours)
    yield from exchanges(search, search.circuit.order[:])


def kicks(search: Search) -> Run[bool]:
    """Scramble and repair, many times. Did it help?"""
    circuit, record = search.circuit, search.record
    saving = 0.0
    for _ in range(min(search.stops, BATCH)):
        saving += yield from kick(circuit, search.dice)
        search.kicked += 1
    if saving or one_way(search.roads.hunt):
        saving = yield from record.offer(circuit.order)
    if saving:
        length = record.plan.cost
        yield OPEN_KICK, length, saving, search.kicked
    return saving > 0
