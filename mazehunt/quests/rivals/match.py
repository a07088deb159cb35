"""The rules of a match.

All hunters move at once, a step a tick, and pass through each other. Those who reach a
treasure on the same tick share its value equally. The match ends with the last one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...grid import Tile
from ...routes import Route
from ...tours.distances import Stop
from ...trace.events import Run, event, word
from ...trace.inputs import Inputs
from .arena import Arena, Seat, downhill
from .bots import BOTS
from .keys import next_keys, pressed

PERSON = "person"
PLAYERS = (PERSON, *BOTS)
PARTS = 12  # of a point, so that two, three or four can share one exactly
RETHINK = 8  # ticks between the look-ahead bot's second thoughts
RETHINK_UNTIL = 64  # then it keeps to its goal, so that every match ends

PLAYER_WORDS = {player: word(f"player.{player}") for player in PLAYERS}

MATCH_AT = event("match-at", "seat number before tile")
MATCH_SCORE = event("match-score", "seat number player score leads")
MATCH_TAKEN = event("match-taken", "stop seat")
MATCH_CLOCK = event("match-clock", "time left")
MATCH_TICK = event("match-tick", "time left")
MATCH_WIN = event("match-win", "time number stop value score")
MATCH_SHARE = event("match-share", "time count stop value each")


@dataclass
class Hunter:
    seat: Seat
    player: str
    route: Route
    parts: int = 0
    goal: Stop = 0
    order: list[Stop] = field(default_factory=list)

    @property
    def score(self) -> float:
        return self.parts / PARTS if self.parts % PARTS else self.parts // PARTS


def seated(arena: Arena, seats: Sequence[str], starts: list[Tile]) -> Run[list[Hunter]]:
    arena.places = list(starts)
    hunters = [Hunter(seat, seats[seat], [tile]) for seat, tile in enumerate(starts)]
    for seat, tile in enumerate(starts):
        yield MATCH_AT, seat, seat + 1, tile, tile
    yield MATCH_CLOCK, 0, len(arena.left)
    yield from scoreboard(hunters)
    return hunters


def play(arena: Arena, hunters: list[Hunter], inputs: Inputs) -> Run[None]:
    """Everyone chooses a step; then everyone takes it."""
    people = [h for h in hunters if h.player == PERSON]
    grid, time = arena.hunt.moves.grid, 0
    calm = 0  # ticks since a treasure was taken
    yield from pick_up(arena, hunters, time)
    while arena.left:
        keys = (yield from next_keys(inputs, len(people))) if people else ""
        for hunter in hunters:
            here = hunter.route[-1]
            if hunter.player == PERSON:
                there = pressed(grid, here, keys[people.index(hunter)])
            else:
                there = yield from bot_step(arena, hunter, calm)
            hunter.route.append(there)
        time += 1
        for hunter in hunters:
            seat, (here, there) = hunter.seat, hunter.route[-2:]
            arena.places[seat] = there
            yield MATCH_AT, seat, seat + 1, here, there
        if (yield from pick_up(arena, hunters, time)):
            calm = 0
        else:
            calm += 1
            yield MATCH_TICK, time, len(arena.left)


def bot_step(arena: Arena, bot: Hunter, calm: int) -> Run[Tile]:
    """A bot chooses again whenever a treasure has been taken."""
    wary = bot.player == "look-ahead" and calm % RETHINK == 0 and calm < RETHINK_UNTIL
    if wary or not calm:
        bot.goal = yield from BOTS[bot.player](arena, bot.seat)
    return downhill(arena.steps, arena.away[bot.goal], arena.places[bot.seat])


def pick_up(arena: Arena, hunters: list[Hunter], time: int) -> Run[bool]:
    """Share each treasure among those who stand on it."""
    tiles = arena.hunt.treasures
    found = [s for s in arena.left if tiles[s - 1] in arena.places]
    for stop in found:
        takers = [h for h in hunters if h.route[-1] == tiles[stop - 1]]
        value, count, first = arena.worth[stop], len(takers), takers[0]
        arena.left.remove(stop)
        for hunter in takers:
            hunter.parts += value * PARTS // count
            hunter.order.append(stop)
        yield MATCH_TAKEN, stop, first.seat
        yield MATCH_CLOCK, time, len(arena.left)
        yield from scoreboard(hunters)
        if count > 1:
            yield MATCH_SHARE, time, count, stop, value, value / count
        else:
            yield MATCH_WIN, time, first.seat + 1, stop, value, first.score
    return bool(found)


def scoreboard(hunters: list[Hunter]) -> Run[None]:
    top = max(hunter.parts for hunter in hunters)
    for hunter in hunters:
        who = hunter.seat, hunter.seat + 1, PLAYER_WORDS[hunter.player]
        yield MATCH_SCORE, *who, hunter.score, 0 < top == hunter.parts
