"""A time limit: what each budget buys, and this one's route beside the greedy one."""

from math import ceil

from ...catalogue.options import Settings
from ...maze import Maze
from ...quests.budget import (
    MAX_BUDGET,
    Haul,
    Survey,
    check_budget,
    haul_within,
    surveyed,
)
from ...quests.budget.anytime import Ceiling, Shop
from ...quests.budget.offers import Offer, best_within, unbeaten
from ...quests.common import Worth, worth_of
from ...tours.distances import START, tour_length
from ...tours.hunt import Hunt
from ...tours.plan import arrivals
from ...trace.allowance import Allowance
from ...trace.events import BUSY, Event, Run, event, keeping
from ..collect import allowance_from, hunt_from
from ..collect.walk import walked
from ..take import Outcome, Take
from .staging import quest_take, with_values

POINTS = 200  # on the plot, at most
SHOWN_OFFERS = 12
SHOWN_TREASURES = 30  # with more, only the chosen budget's route is drawn

BUDGET_BEGIN = event("budget-begin", "count total")
BUDGET_POINT = event("budget-point", "budget value greedy")
BUDGET_GUESS = event("budget-guess", "budget value greedy bound")
BUDGET_OFFER = event("budget-offer", "budget value *tiles")
BUDGET_CHOSEN = event("budget-chosen", "budget value cost count greedy")
BUDGET_GREEDY = event("budget-greedy", "budget value count *tiles")
BUDGET_BEATS = event("budget-beats", "budget value greedy")
BUDGET_EQUALS = event("budget-equals", "budget value")
BUDGET_WITHIN = event("budget-within", "budget value greedy bound")

# Dragging along the plot reruns the act for budget after budget. The survey is the
# same for all of them, so the latest is kept, with its events.
_surveys: dict[tuple[Hunt, Worth], tuple[list[Event], Survey]] = {}


def take(settings: Settings, maze: Maze) -> Take:
    maze, notes = with_values(settings, maze)
    hunt, clock = hunt_from(settings, maze), allowance_from(settings)
    budget = int(settings["budget"]) if settings["budget"] else None
    if settings["lines"] == "on":
        _surveys.clear()  # replayed events have no lines to step through
    run = played(maze, hunt, budget, clock)
    return quest_take("budget", maze, hunt, run, notes, clock)


def played(
    maze: Maze, hunt: Hunt, budget: int | None, clock: Allowance
) -> Run[Outcome]:
    yield BUDGET_BEGIN, len(maze.values), sum(maze.values)
    yield from check_budget(hunt, MAX_BUDGET if budget is None else budget)
    survey = yield from kept_survey(hunt, worth_of(maze))
    if budget is None:
        budget = telling_budget(survey)
    haul = yield from haul_within(maze, survey, budget, clock)
    route = list(map(maze.grid.tile, haul.route))
    if survey.menu:
        yield from exact_curves(survey, survey.menu.offers, budget)
    else:
        stops = [stop for _, stop in arrivals(hunt, route)]
        yield from rough_curves(survey, stops, budget)
    yield from beside_greedy(survey, haul)
    yield from walked(hunt, route)
    yield from verdict(haul)
    return Outcome(maze, haul, {"cost": haul.cost, "value": haul.value})


def kept_survey(hunt: Hunt, worth: Worth) -> Run[Survey]:
    if kept := _surveys.get((hunt, worth)):
        yield from kept[0]
        return kept[1]
    _surveys.clear()
    events: list[Event] = []
    results: list[Survey] = []
    for each in keeping(surveyed(hunt, worth), results):
        if each is not BUSY:
            events.append(each)
        yield each
    _surveys[hunt, worth] = events, results[0]
    return results[0]


def telling_budget(survey: Survey) -> int:
    """Where greedy falls farthest short, or else midway to taking everything."""
    table, greedy = survey.distances.table, survey.greedy
    offers = survey.menu.offers if survey.menu else []
    most = offers[-1].cost if offers else tour_length(table, greedy.order())
    shortfalls = {ceil((table[START][-1] + most) / 2): 0}
    for cost, value in offers[:-1][:: len(offers) // SHOWN_OFFERS + 1]:
        shortfalls[ceil(cost)] = value - greedy_value(survey, ceil(cost))
    return max(shortfalls, key=shortfalls.__getitem__)


def budgets_over(offers: list[Offer], chosen: int) -> list[int]:
    """Where the plot has a point."""
    least, most = ceil(offers[0].cost), ceil(offers[-1].cost)
    gap = (most - least) // POINTS + 1
    return sorted({*range(least, most, gap), most, min(chosen, most)})


def greedy_value(survey: Survey, budget: int) -> int:
    return sum(map(survey.greedy.worth.__getitem__, survey.greedy.order(budget)))


def exact_curves(survey: Survey, offers: list[Offer], chosen: int) -> Run[None]:
    """Draw the plot from left to right, with the routes at a few of its steps."""
    few = len(survey.distances.hunt.treasures) <= SHOWN_TREASURES
    shown = set(offers[::-1][:: len(offers) // SHOWN_OFFERS + 1] * few)
    for budget in budgets_over(offers, chosen):
        offer = best_within(offers, budget)
        yield BUDGET_POINT, budget, offer.value, greedy_value(survey, budget)
        if survey.menu and offer in shown:
            shown.remove(offer)
            route = yield from survey.distances.route(survey.menu.order_for(offer))
            yield BUDGET_OFFER, budget, offer.value, *route
        yield BUSY


def rough_curves(survey: Survey, stops: list[int], chosen: int) -> Run[None]:
    """With no exact answer: tours that are known to exist, under a ceiling."""
    table, worth = survey.distances.table, survey.greedy.worth
    order = [START, *stops, len(table) - 1]
    offers = unbeaten((yield from Shop(table, worth, chosen).neighbours(order)))
    ceiling, best = Ceiling(table, worth), 0
    for budget in budgets_over(offers, chosen):
        greedy = greedy_value(survey, budget)
        best = max(best, greedy, best_within(offers, budget).value)
        yield BUDGET_GUESS, budget, best, greedy, ceiling.within(budget)
        yield BUSY


def beside_greedy(survey: Survey, haul: Haul) -> Run[None]:
    order, budget = survey.greedy.order(haul.budget), haul.budget
    route = yield from survey.distances.route(order)
    facts = haul.value, haul.cost, len(haul.order), haul.greedy_value
    yield BUDGET_CHOSEN, budget, *facts
    yield BUDGET_GREEDY, budget, haul.greedy_value, len(order) - 2, *route


def verdict(haul: Haul) -> Run[None]:
    budget, value, greedy = haul.budget, haul.value, haul.greedy_value
    if not haul.proved:
        yield BUDGET_WITHIN, budget, value, greedy, haul.upper_bound
    elif greedy < value:
        yield BUDGET_BEATS, budget, value, greedy
    else:
        yield BUDGET_EQUALS, budget, value
