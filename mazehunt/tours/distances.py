"""The distance table, which turns a maze into a question about order alone.

A *stop* is a number: 0 is the start, 1 to n are the treasures and n + 1 is the finish.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from ..errors import BadInput
from ..grid import Tile
from ..moves import Cost, Moves
from ..routes import Route
from ..trace.events import BUSY, Run, event
from .flood import Flood
from .hunt import Hunt

Stop = int
Order = list[Stop]  # the start, the treasures as they are collected, and the finish
Table = list[list[Cost]]  # table[here][there], which need not equal table[there][here]

START = 0
MAX_TABLE_TREASURES = 2_000
MAX_TABLE_WORK = 100_000_000  # stops × floor tiles: about a minute in CPython
WATCHED_TREASURES = 12  # with more, the table fills a row at a time
DRAWN_WORK = 100_000  # past this, the floods are not drawn

TABLE_FLOOD = event("table-flood", "here")
TABLE_WAVE = event("table-wave", "cost *tiles")
TABLE_CELL = event("table-cell", "here there cost")
TABLE_ROW = event("table-row", "here done rows nearest cost")


@dataclass(frozen=True)
class Distances:
    """The cost of the cheapest way from every stop to every other.

    The way to the finish is the way to the nearest of the hunt's ends, and costs
    nothing if the hunt may end anywhere. A stop out of reach is `inf` away, and so is
    every other stop from the finish.

    >>> from mazehunt import read
    >>> from mazehunt.trace.events import drain
    >>> maze = read("T.S.E")
    >>> distances = drain(measure(Hunt.of(maze, Moves(maze.grid))))
    >>> distances.table[0], distances.table[1]
    ([0, 2, 2], [2, 0, 4])
    >>> drain(distances.route([0, 1, 2]))
    [2, 1, 0, 1, 2, 3, 4]
    """

    hunt: Hunt
    table: Table

    @property
    def finish(self) -> Stop:
        return len(self.table) - 1

    def route(self, order: Sequence[Stop]) -> Run[Route]:
        """The tiles of a cheapest walk through any stops, in this order."""
        tiles = (self.hunt.start, *self.hunt.treasures)
        route = [tiles[order[0]]]
        for stop in order[1:]:
            goals = self.hunt.ends if stop == self.finish else (tiles[stop],)
            route += (yield from leg(self.hunt.moves, route[-1:], goals))[1:]
        return route


def tour_length(table: Table, order: Sequence[Stop]) -> Cost:
    return sum(table[here][there] for here, there in pairwise(order))


def treasures_of(table: Table) -> range:
    return range(1, len(table) - 1)


def leg(moves: Moves, sources: Sequence[Tile], goals: Collection[Tile]) -> Run[Route]:
    """A cheapest route to the nearest goal, which is in reach. With none, stay."""
    flood, wanted = Flood(moves, sources), set(goals or sources)
    for _, wave in flood:
        if not wanted.isdisjoint(wave):
            break
        if flood.winded():
            yield BUSY
    yield BUSY
    return flood.way_back(min(wanted.intersection(wave)))[::-1]


def table_work(hunt: Hunt) -> int:
    """How many tiles the floods of the distance table cover, at most."""
    costs = hunt.moves.grid.costs
    return (len(hunt.treasures) + 1) * (len(costs) - costs.count(0))


def check_table_size(hunt: Hunt) -> None:
    count, work = len(hunt.treasures), table_work(hunt)
    if count > MAX_TABLE_TREASURES or work > MAX_TABLE_WORK:
        limit = min(MAX_TABLE_TREASURES, (count + 1) * MAX_TABLE_WORK // work - 1)
        raise BadInput("table-too-large", count=count, limit=limit)


def measure(hunt: Hunt) -> Run[Distances]:
    """Flood the maze from each stop in turn."""
    check_table_size(hunt)
    rows, table = len(hunt.treasures) + 1, []
    for here in range(rows):
        yield TABLE_FLOOD, here
        row = yield from distances_from(here, hunt)
        table.append(row)
        if not watched(hunt):
            cost, near = nearest_treasure(row, here)
            yield TABLE_ROW, here, here + 1, rows, near, cost
        yield BUSY
    return Distances(hunt, [*table, [inf] * rows + [0]])


def watched(hunt: Hunt) -> bool:
    return len(hunt.treasures) <= WATCHED_TREASURES


def nearest_treasure(row: list[Cost], here: Stop) -> tuple[Cost, Stop]:
    others = [inf, *row[1:-1]]
    others[here] = inf
    return min(others), others.index(min(others))


def distances_from(here: Stop, hunt: Hunt) -> Run[list[Cost]]:
    """One row: when does the flood reach each stop?"""
    tiles = (hunt.start, *hunt.treasures)
    row = [inf] * len(tiles) + [inf if hunt.ends else 0]
    dry = stops_by_tile(hunt)
    shown = watched(hunt)
    drawn = shown and table_work(hunt) <= DRAWN_WORK
    flood = Flood(hunt.moves, [tiles[here]])
    for cost, wave in flood:
        if drawn:
            yield TABLE_WAVE, cost, *wave
        for tile in filter(dry.__contains__, wave):
            for there in dry.pop(tile):
                if cost < row[there]:  # not a farther exit
                    row[there] = cost
                    if shown and there not in (here, START):
                        yield TABLE_CELL, here, there, cost
        if not dry:
            break
        if flood.winded():
            yield BUSY
    return row


def stops_by_tile(hunt: Hunt) -> dict[Tile, tuple[Stop, ...]]:
    """The stops on each tile. The start, a treasure and an end may share one."""
    count = len(hunt.treasures)
    stops: dict[Tile, tuple[Stop, ...]]
    stops = dict(zip(hunt.treasures, zip(range(1, count + 1)), strict=True))
    stops[hunt.start] = (START, *stops.get(hunt.start, ()))
    for end in hunt.ends:
        stops[end] = (*stops.get(end, ()), count + 1)
    return stops
