"""Three bots. Each chooses the treasure to head for next."""

from collections.abc import Callable
from heapq import nlargest, nsmallest
from operator import itemgetter

from ...tours.distances import Stop, Table, tour_length
from ...tours.strategies import nearest_then_two_opt
from ...trace.events import Run, event, unseen
from .arena import Arena, Seat
from .future import Future

Bot = Callable[[Arena, Seat], Run[Stop]]

IN_SIGHT = 16  # a bot thinks about this many of the nearest treasures
FIRST_CHOICES, DEPTH, BEAM = 8, 3, 3

BOT_NEAREST = event("bot-nearest", "seat number goal steps")
BOT_PLANS = event("bot-plans", "seat number goal steps *order")
BOT_PONDERS = event("bot-ponders")
BOT_OPTION = event("bot-option", "goal steps gain")
BOT_FORESEES = event("bot-foresees", "seat number goal steps gain")


def nearest(arena: Arena, seat: Seat) -> Run[Stop]:
    """Head for the nearest treasure."""
    steps = arena.steps_from(arena.places[seat])
    goal = min(steps, key=steps.__getitem__)
    yield BOT_NEAREST, seat, seat + 1, goal, steps[goal]
    return goal


def planner(arena: Arena, seat: Seat) -> Run[Stop]:
    """Plan a short tour, as if there were no rivals."""
    steps = arena.steps_from(arena.places[seat])
    stops = nsmallest(IN_SIGHT, steps, key=steps.__getitem__)
    rows = [steps, *(arena.between[stop] for stop in stops)]
    table: Table = [[0, *(row[s] for s in stops), 0] for row in rows]
    table.append([0] * len(table[0]))
    order = yield from unseen(nearest_then_two_opt(table))
    tour = [stops[k - 1] for k in order[1:-1]]
    length = tour_length(table, order)
    yield BOT_PLANS, seat, seat + 1, tour[0], length, *tour
    return tour[0]


def look_ahead(arena: Arena, seat: Seat) -> Run[Stop]:
    """Play the match out for a few plans; extend the best."""
    steps = arena.steps_from(arena.places[seat])
    stops = nsmallest(IN_SIGHT, steps, key=steps.__getitem__)
    future = Future(arena, seat, sorted(stops))
    plans = [[stop] for stop in stops[:FIRST_CHOICES]]
    gains = {first: 0.0 for [first] in plans}
    for _ in range(DEPTH):
        tried = [(future.gain(plan), plan) for plan in plans]
        for gain, (first, *_) in tried:
            gains[first] = max(gains[first], gain)
        best = nlargest(BEAM, tried, key=itemgetter(0))
        plans = [p for _, b in best for p in future.longer(b)]
    yield (BOT_PONDERS,)
    for first, gain in gains.items():
        yield BOT_OPTION, first, steps[first], gain
    goal = max(gains, key=gains.__getitem__)
    choice = goal, steps[goal], gains[goal]
    yield BOT_FORESEES, seat, seat + 1, *choice
    return goal


BOTS: dict[str, Bot] = {
    "nearest": nearest,
    "planner": planner,
    "look-ahead": look_ahead,
}
