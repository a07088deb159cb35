"""Rivals: two to four hunters race for the same treasures."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields

from ...dice import MAX_SEED
from ...errors import BadInput, like, one_of, within
from ...grid import Position
from ...maze import Maze, check_maze
from ...moves import Moves
from ...routes import validated_cost
from ...tours.hunt import Hunt
from ...tours.reach import check_reach
from ...trace.allowance import Allowance
from ...trace.events import Run, drain
from ..common import live_hunt, positions, without_waits, worth_of
from .arena import Arena, arena_for
from .keys import Script, ticks_in
from .match import PERSON, PLAYERS, Hunter, play, seated
from .solo import Solo, solo_game
from .starts import fair_starts

MAX_SEATS, MAX_PEOPLE = 4, 2


@dataclass(frozen=True)
class Match:
    """A finished match. Each tuple has an entry for each of `seats`.

    `routes[seat][t]` is where that hunter stood at time t, and `orders[seat]` the
    treasures that it took or shared. `winners` are the top scorers' seats, from 0.
    """

    maze: Maze = field(repr=False)
    seats: tuple[str, ...]
    scores: tuple[float, ...]
    winners: tuple[int, ...]
    time: int
    orders: tuple[tuple[Position, ...], ...] = field(repr=False)
    routes: tuple[tuple[Position, ...], ...] = field(repr=False)

    def as_dict(self) -> dict[str, object]:
        """The attributes that `--json` prints."""
        return {each.name: getattr(self, each.name) for each in fields(self)[1:]}


def play_match(
    maze: Maze,
    seats: Sequence[str] = ("nearest", "look-ahead"),
    *,
    keys: str = "",
    seed: int = 1,
) -> Match:
    """Race "nearest", "planner" and "look-ahead" bots, or a "person" who has `keys`.

    `keys` holds, tick by tick, one of u, d, l, r and w for each person. `seed` picks
    among fair starting places.

    >>> from mazehunt import generate
    >>> match = play_match(generate(8, 8, seed=1, loops=0.1, treasures=9))
    >>> sum(match.scores)
    9
    """
    check_maze(maze)
    within(0, MAX_SEED, seed, "seed")
    hunt = match_hunt(maze, seats)
    script = Script(ticks_in(keys, seats.count(PERSON)))
    arena, hunters = drain(lined_up(maze, hunt, seats, seed))
    drain(play(arena, hunters, script))
    return match_from(maze, hunt, hunters)


def play_solo(
    maze: Maze, keys: str, *, finish: str | None = None, seconds: float = 5
) -> Solo:
    """Walk a hunt by the letters u, d, l and r, and compare it with the best tour.

    >>> from mazehunt import read
    >>> game = play_solo(read("T.S.E"), "rlllrrrr")
    >>> game.steps, game.best.steps
    (8, 6)
    """
    check_maze(maze)
    hunt, script = Hunt.of(maze, Moves(maze.grid), finish), Script(ticks_in(keys, 1))
    drain(check_reach(hunt))
    return drain(solo_game(maze, hunt, script, Allowance.of(seconds)))


def match_hunt(maze: Maze, seats: Sequence[str]) -> Hunt:
    """The hunt that these seats race over, if they make a match."""
    like("['nearest', 'planner']", list | tuple, seats, "seats")
    for seat in seats:
        one_of(PLAYERS, seat, "player")
    if not 2 <= len(seats) <= MAX_SEATS:
        raise BadInput("match-seats", count=len(seats), limit=MAX_SEATS)
    if seats.count(PERSON) > MAX_PEOPLE:
        raise BadInput("match-people", limit=MAX_PEOPLE)
    if not maze.treasures:
        raise BadInput("match-no-treasure")
    return live_hunt(maze, "anywhere")


def lined_up(
    maze: Maze, hunt: Hunt, seats: Sequence[str], seed: int
) -> Run[tuple[Arena, list[Hunter]]]:
    yield from check_reach(hunt)
    arena = yield from arena_for(hunt, worth_of(maze))
    starts = yield from fair_starts(arena, len(seats), seed)
    return arena, (yield from seated(arena, seats, starts))


def match_from(maze: Maze, hunt: Hunt, hunters: list[Hunter]) -> Match:
    """The match, once the validator has passed every hunter's route."""
    for hunter in hunters:
        taken = [hunt.treasures[stop - 1] for stop in hunter.order]
        route = without_waits(hunter.route)
        validated_cost(hunt.moves, route, route[0], treasures=taken)
    top = max(hunter.parts for hunter in hunters)
    return Match(
        maze,
        seats=tuple(h.player for h in hunters),
        scores=tuple(h.score for h in hunters),
        winners=tuple(h.seat for h in hunters if h.parts == top),
        time=len(hunters[0].route) - 1,
        orders=tuple(tuple(maze.treasures[s - 1] for s in h.order) for h in hunters),
        routes=tuple(positions(maze, h.route) for h in hunters),
    )
