"""Doors that open and shut while the hunter walks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from ...dice import MAX_SEED
from ...errors import BadInput, like, within
from ...grid import FLOOR, Grid, Position
from ...maze import Maze, check_maze
from ...moves import Moves
from ...tours.hunt import Hunt
from ...trace.events import Run, drain
from ..common import Journey, journey_from, live_hunt
from .schedule import DOORS, MAX_DOORS, MAX_TIME, Change, may_swing, seeded_schedule
from .walk import Repair, Walk, totals, walk_among


@dataclass(frozen=True)
class DoorJourney(Journey):
    """A journey among doors, with one of `repairs` for each that swung on the way.

    `touched` adds up D* Lite's expansions, and `fresh` those of A* from scratch.
    """

    repairs: tuple[Repair, ...] = field(repr=False)
    touched: int
    fresh: int

    def as_dict(self) -> dict[str, object]:
        return super().as_dict() | {"repairs": [r._asdict() for r in self.repairs]}


def walk_doors(
    maze: Maze,
    swings: Iterable[tuple[int, Position]] | None = None,
    *,
    doors: int = DOORS,
    seed: int = 1,
    finish: str | None = None,
) -> DoorJourney:
    """Collect every treasure while doors open and shut, unforeseen.

    Each of `swings` is a time and a tile that turns from floor to wall, or back, just
    before the step that ends at that time. Without them, `seed` schedules `doors`.

    >>> from mazehunt import read
    >>> journey = walk_doors(read("S..E\\n...."), [(2, (0, 2))])
    >>> journey.route
    ((0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (0, 3))
    """
    check_maze(maze)
    within(0, MAX_DOORS, doors, "doors")
    within(0, MAX_SEED, seed, "seed")
    hunt = live_hunt(maze, finish, level=False)
    if swings is None:
        schedule = drain(seeded_schedule(hunt, doors, seed))
    else:
        schedule = list(_changes(maze.grid, swings))
    return drain(door_journey(maze, hunt, schedule))


def _changes(grid: Grid, swings: Iterable[tuple[int, Position]]) -> Iterator[Change]:
    anywhere = Grid.filled(grid.rows, grid.columns, FLOOR)
    example = "[(2, (0, 1))]"
    like(example, Iterable, swings, "swings")
    for swing in swings:
        if not isinstance(swing, tuple | list) or len(swing) != 2:
            value = str(swing)
            raise BadInput("wrong-type", name="swings", example=example, value=value)
        time, position = swing
        within(1, MAX_TIME, time, "time")
        tile = anywhere.floor_tile(position, "door")
        if not may_swing(grid, tile):
            raise BadInput("not-a-door", position=position)
        yield Change(time, tile)


def _opened(maze: Maze, doors: Iterable[int]) -> Moves:
    costs = bytearray(maze.grid.costs)
    for tile in doors:
        costs[tile] = costs[tile] or FLOOR
    return Moves(replace(maze.grid, costs=bytes(costs)))


def door_journey(maze: Maze, hunt: Hunt, schedule: list[Change]) -> Run[DoorJourney]:
    walk = Walk(hunt)
    yield from walk_among(walk, schedule)
    ever_open = _opened(
        maze, (c.tile for c in schedule if may_swing(maze.grid, c.tile))
    )
    journey = journey_from(maze, replace(hunt, moves=ever_open), walk.route)
    touched, fresh = totals(walk.repairs)
    repairs = tuple(walk.repairs)
    return DoorJourney(**vars(journey), repairs=repairs, touched=touched, fresh=fresh)
