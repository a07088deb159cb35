"""A student's tour strategy, in the Collect act."""

from collections import Counter
from typing import Any, Self

from ..errors import Message
from ..grid import Position
from ..moves import Cost
from ..tours.distances import START, Order, Stop, Table, tour_length
from ..tours.hunt import Hunt
from ..trace.events import Run, event, word
from .answers import position_in, positions_in
from .program import Misuse, Program

BEGIN = event("own-tour-begin", "file count")
LOOK_UP = event("own-look-up", "file line here there cost")
LOOK_UP_END = event("own-look-up-limit", "count")
ORDER = event("own-order", "file line length *order")

METHOD = word("method.mine")
MAX_LOOK_UPS = 400  # that are drawn


class TourMaze:
    """What a student's strategy is given: the distance table, by position."""

    def __init__(self, hunt: Hunt, table: Table, program: Program) -> None:
        position = hunt.moves.grid.position
        self._table, self._program, self._look_ups = table, program, 0
        self._start = position(hunt.start)
        self._treasures = list(map(position, hunt.treasures))
        self._stops = {p: s for s, p in enumerate([self._start, *self._treasures])}

    def __repr__(self) -> str:
        return f"<maze with {len(self._treasures)} treasures>"

    def __deepcopy__(self, memo: object) -> Self:
        return self  # nothing can change it

    def distance(self, here: Position, there: Position) -> Cost:
        return self._distance(self._stop(here), self._stop(there))

    def distance_to_finish(self, here: Position) -> Cost:
        return self._distance(self._stop(here), len(self._table) - 1)

    def _distance(self, here: Stop, there: Stop) -> Cost:
        if self._look_ups <= MAX_LOOK_UPS:
            self._program.log.events += self._look_up(here, there)
        return self._table[here][there]

    def _look_up(self, here: Stop, there: Stop) -> Run[None]:
        self._look_ups += 1
        if self._look_ups > MAX_LOOK_UPS:
            yield LOOK_UP_END, MAX_LOOK_UPS
        else:
            file, line = self._program.file, self._program.line()
            yield LOOK_UP, file, line, here, there, self._table[here][there]

    def _stop(self, given: Any) -> Stop:
        position = given if type(given) is tuple else position_in(given)
        if position not in self._stops:
            raise Misuse(Message("own.not-a-stop", {"position": position_in(given)}))
        return self._stops[position]

    def _order(self, answer: Any) -> Order:
        """The answer as stops. It may name the start first."""
        stops = list(map(self._stop, positions_in(answer, 2 * len(self._table))))
        times = Counter(stops)
        for stop, position in enumerate(self._treasures, 1):
            if not times[stop]:
                raise Misuse(Message("own.missed", {"position": position}))
            if times[stop] > 1 + (position == self._start):
                raise Misuse(Message("own.twice", {"position": position}))
        return [START, *filter(None, times), len(self._table) - 1]


def own_strategy(program: Program, hunt: Hunt, table: Table) -> Run[Order]:
    """Run the student's strategy. The order that comes out has each treasure once."""
    maze = TourMaze(hunt, table, program)
    yield BEGIN, program.file, len(hunt.treasures)
    order = program.call(maze._order, maze, maze._start, list(maze._treasures))
    yield from program.log.taken()
    length = tour_length(table, order)
    yield ORDER, program.file, program.answer_line, length, *order
    return order
