"""What the variations of the hunt share."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ..errors import BadInput
from ..grid import LEVEL, Position
from ..maze import Maze
from ..moves import Moves
from ..routes import Result, Route, validated_cost
from ..tours.distances import (
    MAX_TABLE_TREASURES,
    MAX_TABLE_WORK,
    Order,
    Table,
    table_work,
    treasures_of,
)
from ..tours.flood import Flood
from ..tours.held_karp import held_karp
from ..tours.hunt import Hunt
from ..tours.plan import arrivals
from ..tours.strategies import nearest_then_two_opt
from ..trace.events import BUSY, Run, unseen

Worth = Sequence[int]  # worth[stop], which is 0 for the start and the finish
Field = dict[int, int]  # field[tile] is how many steps away some place is

# Doors, guards and rivals flood the maze from every treasure, and keep or repeat that.
LIVE_TREASURES = 200
LIVE_WORK = 3_000_000
EXACTLY_ORDERED = 9


@dataclass(frozen=True)
class Journey(Result):
    """A walk against the clock: `route[t]` is where the hunter stands at time t.

    `order` is the treasures as they were picked up. Waiting costs time but no step.
    """

    order: tuple[Position, ...] = field(repr=False)
    time: int
    waits: int

    @property
    def steps(self) -> int:
        return self.time - self.waits


def journey_from(maze: Maze, hunt: Hunt, route: Route) -> Journey:
    """The timed route as a journey, once the validator has passed its moves."""
    moved = without_waits(route)
    cost = validated_cost(hunt.moves, moved, hunt.start, hunt.ends, hunt.treasures)
    order, waits = order_met(maze, hunt, route), len(route) - len(moved)
    return Journey(maze, positions(maze, route), cost, order, len(route) - 1, waits)


def without_waits(route: Route) -> Route:
    return [tile for tile, _ in groupby(route)]


def positions(maze: Maze, route: Sequence[int]) -> tuple[Position, ...]:
    return tuple(map(maze.grid.position, route))


def order_met(maze: Maze, hunt: Hunt, route: Route) -> tuple[Position, ...]:
    return tuple(maze.treasures[stop - 1] for _, stop in arrivals(hunt, route))


def tiles_of(hunt: Hunt, stop: int) -> tuple[int, ...]:
    """The tile of a treasure, or every tile that counts as the finish."""
    return hunt.treasures[stop - 1 : stop] or hunt.ends


def worth_of(maze: Maze) -> Worth:
    return (0, *maze.values, 0)


def check_size(
    hunt: Hunt, treasures: int = MAX_TABLE_TREASURES, work: int = MAX_TABLE_WORK
) -> None:
    """Refuse more treasures, or more flooding from them, than a variation takes."""
    count = len(hunt.treasures)
    floor = table_work(hunt) // (count + 1)
    if floor > work:
        raise BadInput("quest-maze-too-large", floor=floor, limit=work)
    if count > (limit := min(treasures, work // floor - 1)):
        raise BadInput("quest-too-large", count=count, limit=limit)


def live_hunt(maze: Maze, finish: str | None, level: bool = True) -> Hunt:
    """A hunt with one straight step a tick. On `level` ground every step costs 1."""
    grid = maze.grid
    if level:
        grid = replace(grid, costs=grid.costs.translate(LEVEL))
    hunt = Hunt.of(maze, Moves(grid), finish)
    check_size(hunt, LIVE_TREASURES, LIVE_WORK)
    return hunt


def field_of(flood: Flood) -> Run[Field]:
    """How far each tile is from the flood's sources, where no step is diagonal."""
    away: Field = {}
    for cost, wave in flood:
        for tile in wave:
            away[tile] = int(cost)
        if flood.winded():
            yield BUSY
    return away


def short_order(table: Table) -> Run[Order]:
    """A short tour, quickly: the shortest if the treasures are few."""
    few = len(treasures_of(table)) <= EXACTLY_ORDERED
    return unseen(held_karp(table) if few else nearest_then_two_opt(table))


def part_of(table: Table, stops: Sequence[int]) -> Table:
    """The table for just these stops, numbered anew in the order given."""
    return [[table[here][there] for there in stops] for here in stops]
