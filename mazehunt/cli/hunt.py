"""Plan a tour that collects every treasure."""

import argparse
import json
from collections.abc import Iterator
from itertools import pairwise

from ..errors import Message
from ..moves import Moves
from ..quests import Haul
from ..tours import STRATEGIES, Tour, plan_tour
from ..tours.comparison import rival_costs
from ..tours.hunt import Hunt
from ..tours.plan import excess
from ..trace.events import drain
from .flags import add_shared
from .source import add_source, maze_from

RIVALS = ("nearest", "two-opt", "cheapest-insertion", "or-opt")
COMPARED_WORK = 2_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add = parser.add_argument
    add("--strategy", choices=STRATEGIES, default="best", help="default: best")
    add("--budget", type=int, metavar="N", help="collect the most value in N steps")
    add_shared(parser, "finish", "moves", "corners", "seconds", "json")


def run(arguments: argparse.Namespace) -> None:
    maze = maze_from(arguments)
    names = "finish", "moves", "corners", "seconds", "budget"
    options = {name: getattr(arguments, name) for name in names}
    tour = plan_tour(maze, arguments.strategy, **options)
    if arguments.json:
        print(json.dumps(tour.as_dict()))
        return
    if isinstance(tour, Haul):
        print(tour, "", *leg_lines(tour), "", haul_summary(tour), sep="\n")
        return
    settled = tour.proved or arguments.strategy == "best"
    best = tour if settled else plan_tour(maze, **options)
    moves = Moves(maze.grid, arguments.moves, arguments.corners)
    hunt = Hunt.of(maze, moves, arguments.finish)
    print(tour, "", *leg_lines(tour), "", *strategy_lines(hunt, tour, best), sep="\n")
    print(f"\n{summary(tour, best)}")


def leg_lines(tour: Tour) -> Iterator[str]:
    places = [tour.route[0], *tour.order, tour.route[-1]]
    yield f"{'Leg':>5}  {'From':<14}{'To':<14}{'Length':>8}"
    legs = zip(pairwise(places), tour.legs, strict=False)  # the last may not be a leg
    for number, ((here, there), cost) in enumerate(legs, 1):
        yield f"{number:>5}  {here!s:<14}{there!s:<14}{round(cost, 2):>8,}"


def strategy_lines(hunt: Hunt, tour: Tour, best: Tour) -> Iterator[str]:
    known = {tour.method: tour.cost, best.method: best.cost}
    costs = drain(rival_costs(hunt, known, rivals=RIVALS, work=COMPARED_WORK))
    yield f"{'Strategy':<35}{'Length':>8}  Gap"
    for method, cost in costs.items():
        gap = excess(cost, best.lower_bound)
        sign = "+" if best.proved else "at most +"
        shown = f"{sign}{percent(gap)}" if gap else "optimal"
        yield f"{Message(f'method.{method}')!s:<35}{round(cost, 2):>8,}  {shown}"


def percent(gap: float) -> str:
    """A gap that is not nothing never shows as 0.0%."""
    return f"{gap:.{1 if gap >= 0.001 else 3}%}"


def summary(tour: Tour, best: Tour) -> str:
    cost = "" if tour.cost == tour.steps else f", cost {round(tour.cost, 2):,}"
    least = max(tour.lower_bound, best.lower_bound)
    gap = excess(tour.cost, least)
    if not gap:
        verdict = "shortest, proved"
    elif best.proved:
        verdict = f"{percent(gap)} longer than the shortest"
    else:
        verdict = (
            f"within {percent(gap)} of the shortest (at least {round(least, 2):,})"
        )
    return f"{tour.steps:,} steps{cost}: {verdict}."


def haul_summary(haul: Haul) -> str:
    cost = "" if haul.cost == haul.steps else f" (cost {round(haul.cost, 2):,})"
    most = haul.upper_bound
    verdict = "the most, proved" if haul.proved else f"the most is at most {most:,}"
    return (
        f"Value {haul.value:,} of {sum(haul.maze.values):,} in {haul.steps:,} "
        f"steps{cost} of a budget of {haul.budget:,}: {verdict}.\n"
        f"Always taking the most value per step collects {haul.greedy_value:,}."
    )
