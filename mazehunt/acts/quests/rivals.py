"""Rivals: a match, or for one person alone, the solo game."""

from dataclasses import replace

from ...catalogue.options import Settings
from ...catalogue.options.quests import EMPTY, SEATS
from ...errors import Message
from ...maze import Maze
from ...moves import Moves
from ...quests.rivals import MAX_PEOPLE, lined_up, match_from, match_hunt
from ...quests.rivals.keys import ticks_in
from ...quests.rivals.match import PERSON, PLAYER_WORDS, Hunter, play
from ...quests.rivals.solo import SOLO_AT, solo_game
from ...tours.hunt import Hunt
from ...tours.reach import check_reach
from ...trace.allowance import Allowance
from ...trace.events import Run, event, word
from ...trace.inputs import Inputs
from ..collect import FINISH_WORDS, allowance_from
from ..take import Outcome, Take
from .richest import SHORTEST
from .staging import quest_take, tick_notes

MATCH_BEGIN = event("match-begin", "count starts")
MATCH_KEYS = event("match-keys", "number")
MATCH_TWO_KEYS = event("match-two-keys", "first second")
MATCH_WON = event("match-won", "number player score second time")
MATCH_DRAWN = event("match-drawn", "count score time")
SOLO_BEGIN = event("solo-begin", "count finish")
SOLO_BEST = event("solo-best", "*tiles")
SOLO_BAR = event("solo-bar", "name cost least")
SOLO_LONGER = event("solo-longer", "cost which least more")
SOLO_MATCHED = event("solo-matched", "cost which least")

STARTS = {True: word("starts.apart"), False: word("starts.together")}
YOURS = word("quest-tour.yours")


def take(settings: Settings, maze: Maze) -> Take:
    seats = [settings[name] for name in SEATS if settings[name] != EMPTY]
    people = seats.count(PERSON)
    inputs, clock = Inputs(ticks_in(settings["keys"], people)), None
    if solo := seats == [PERSON]:
        hunt, clock = Hunt.of(maze, Moves(maze.grid)), allowance_from(settings)
        run = played_alone(maze, hunt, inputs, clock)
    else:
        hunt = match_hunt(maze, seats)
        run = played(maze, hunt, seats, int(settings["chance"]), inputs)
    notes = tick_notes(settings, maze, level=not solo)
    shown = quest_take("rivals", maze, hunt, run, notes, clock)
    full = Message("error.match-people", {"limit": MAX_PEOPLE})
    barred = [s for s in SEATS if settings[s] != PERSON and people == MAX_PEOPLE]
    unavailable = {f"{seat}.{PERSON}": full for seat in barred}
    return replace(shown, people=people, inputs=inputs, unavailable=unavailable)


def played(
    maze: Maze, hunt: Hunt, seats: list[str], seed: int, inputs: Inputs
) -> Run[Outcome]:
    arena, hunters = yield from lined_up(maze, hunt, seats, seed)
    yield MATCH_BEGIN, len(seats), STARTS[len(set(arena.places)) > 1]
    people = [hunter.seat + 1 for hunter in hunters if hunter.player == PERSON]
    if people[1:]:
        yield MATCH_TWO_KEYS, *people
    elif people:
        yield MATCH_KEYS, *people
    yield from play(arena, hunters, inputs)
    match = match_from(maze, hunt, hunters)
    yield from verdict(hunters, match.time)
    scores = {f"score-{seat}": score for seat, score in enumerate(match.scores, 1)}
    return Outcome(maze, None, {"time": match.time, **scores})


def verdict(hunters: list[Hunter], time: int) -> Run[None]:
    first, second, *_ = sorted(hunters, key=lambda hunter: -hunter.parts)
    if first.parts > second.parts:
        player = PLAYER_WORDS[first.player]
        yield MATCH_WON, first.seat + 1, player, first.score, second.score, time
    else:
        count = sum(hunter.parts == first.parts for hunter in hunters)
        yield MATCH_DRAWN, count, first.score, time


def played_alone(
    maze: Maze, hunt: Hunt, inputs: Inputs, clock: Allowance
) -> Run[Outcome]:
    count = len(hunt.treasures)
    yield from check_reach(hunt)
    yield SOLO_AT, hunt.start, 0, hunt.treasures.count(hunt.start), count
    yield SOLO_BEGIN, count, FINISH_WORDS["exit" if hunt.ends else "anywhere"]
    game = yield from solo_game(maze, hunt, inputs, clock)
    cost, least, which = game.cost, game.best.cost, SHORTEST[game.best.proved]
    yield SOLO_BEST, *map(maze.grid.tile, game.best.route)
    yield SOLO_BAR, YOURS, cost, cost <= least
    yield SOLO_BAR, which, least, least <= cost
    if cost > least:
        yield SOLO_LONGER, cost, which, least, cost - least
    else:
        yield SOLO_MATCHED, cost, which, least
    return Outcome(maze, game, {"cost": cost})
