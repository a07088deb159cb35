"""Three bots. Each chooses the treasure to head for next."""

from collections.abc import Callable
from heapq import nsmallest
from math import inf

from ...tours.distances import Stop, Table, tour_length
from ...tours.strategies import nearest_then_two_opt
from ...trace.events import Run, event, unseen
from .arena import Arena, Seat

Bot = Callable[[Arena, Seat], Run[Stop]]
Steps = dict[Stop, int]

IN_SIGHT = 16  # a bot thinks about this many of the nearest treasures
FIRST_CHOICES, SECOND_CHOICES = 6, 3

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
    """Play the match out from each likely pair of goals."""
    steps = arena.steps_from(arena.places[seat])
    stops = nsmallest(IN_SIGHT, steps, key=steps.__getitem__)
    views = [arena.steps_from(tile) for tile in arena.places]
    views.insert(0, views.pop(seat))
    gains = {}
    yield (BOT_PONDERS,)
    for first in stops[:FIRST_CHOICES]:
        onward = arena.between[first].__getitem__
        near = sorted(stops, key=onward)[1 : SECOND_CHOICES + 1]
        plans = [[first, second] for second in near] or [[first]]
        gains[first] = max(played_out(arena, stops, views, p) for p in plans)
        yield BOT_OPTION, first, steps[first], gains[first]
    goal = max(gains, key=gains.__getitem__)
    yield BOT_FORESEES, seat, seat + 1, goal, steps[goal], gains[goal]
    return goal


def played_out(
    arena: Arena, stops: list[Stop], views: list[Steps], plan: list[Stop]
) -> float:
    """The value that hunter 0 collects by this plan, if rivals take the nearest.

    After the plan it takes the nearest treasure that no rival will reach first.
    """
    left, views, plan = stops[:], views[:], plan[::-1]
    rivals = range(1, len(views))
    goals = [plan.pop(), *(min(left, key=views[k].__getitem__) for k in rivals)]
    due: list[float] = [view[goal] for view, goal in zip(views, goals, strict=True)]
    gain = 0.0
    while left:
        now = min(due)
        k = due.index(now)
        goal = goals[k]
        if goal in left:
            left.remove(goal)
            if goals[0] == goal and due[0] == now:
                sharing = sum(goals[r] == goal and due[r] == now for r in rivals)
                gain += arena.worth[goal] / (1 + sharing)
        view, choices = arena.between[goal], left
        if k == 0:
            lost = [goals[r] for r in rivals if due[r] < now + view[goals[r]]]
            choices = [s for s in plan if s in left] or [
                s for s in left if s not in lost
            ]
            plan = []
        goals[k] = min(choices or left or [goal], key=view.__getitem__)
        due[k] = now + view[goals[k]] if left else inf
    return gain


BOTS: dict[str, Bot] = {
    "nearest": nearest,
    "planner": planner,
    "look-ahead": look_ahead,
}
