"""Play a harder hunt: valuable treasure, doors, guards, rivals or a solo game.

For a time limit, see `mazehunt hunt --budget`.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

from .. import quests
from ..errors import Message
from ..grid import Position
from ..moves import Moves
from ..quests.common import worth_of
from ..quests.doors.schedule import DOORS
from ..quests.rivals.match import PLAYERS
from ..quests.values.delay import arrival_times, total_delay
from ..tours import plan_tour
from ..tours.hunt import Hunt
from .flags import SHARED
from .source import add_source, maze_from


def swing(text: str) -> tuple[int, Position]:
    time, position = text.split(":")
    row, column = map(int, position.split(","))
    return int(time), (row, column)


FLAGS: dict[str, dict[str, Any]] = {
    **SHARED,
    "seed": {"type": int, "default": 1, "metavar": "N", "help": "default: 1"},
    "doors": {
        "type": int,
        "default": DOORS,
        "metavar": "N",
        "help": f"how many the seed schedules; default: {DOORS}",
    },
    "swings": {
        "type": swing,
        "nargs": "+",
        "metavar": "TIME:R,C",
        "help": "tiles that turn from floor to wall or back, in place of a seed's",
    },
    "seats": {
        "choices": PLAYERS,
        "nargs": "+",
        "default": ["nearest", "look-ahead"],
        "help": "two to four; default: nearest look-ahead",
    },
    "keys": {"default": "", "help": "u, d, l, r or w for each person, tick by tick"},
}
VARIANTS: dict[str, tuple[Callable[..., Any], str]] = {
    "richest": (quests.richest_first, "finish moves corners seconds"),
    "doors": (quests.walk_doors, "finish doors seed swings"),
    "guards": (quests.dodge_guards, "finish seconds seed"),
    "rivals": (quests.play_match, "seats keys seed"),
    "solo": (quests.play_solo, "keys finish seconds"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    variants = parser.add_subparsers(required=True, dest="variant", metavar="VARIANT")
    for name, (play, flags) in VARIANTS.items():
        about = (play.__doc__ or "").split("\n")[0]
        variant = variants.add_parser(name, help=about, description=about)
        add_source(variant)
        for flag in [*flags.split(), "json"]:
            variant.add_argument(f"--{flag}", **FLAGS[flag])


def run(arguments: argparse.Namespace) -> None:
    maze, (play, flags) = maze_from(arguments), VARIANTS[arguments.variant]
    options = {name: getattr(arguments, name) for name in flags.split()}
    if arguments.variant == "guards":
        seed = options.pop("seed")
        if not maze.guards:
            maze = quests.post_guards(maze, seed)
            posted = {"count": len(maze.guards), "seed": str(seed)}
            print("mazehunt:", Message("assumed.guards", posted), file=sys.stderr)
    result = play(maze, **options)
    if arguments.json:
        guards = {"guards": maze.guards} if arguments.variant == "guards" else {}
        print(json.dumps(result.as_dict() | guards))
    elif isinstance(result, quests.Match):
        print(*match_lines(result), sep="\n")
    elif isinstance(result, quests.RichTour):
        print(result, "", *richest_lines(result, options), sep="\n")
    elif isinstance(result, quests.DoorJourney):
        print(result, "", *door_lines(result), sep="\n")
    elif isinstance(result, quests.GuardedJourney):
        print(result, "", guards_summary(result), sep="\n")
    else:
        print(result, "", result.best, "", solo_summary(result), sep="\n")


def richest_lines(tour: quests.RichTour, options: dict[str, Any]) -> Iterator[str]:
    maze = tour.maze
    values = dict(zip(maze.treasures, maze.values, strict=True))
    yield f"{'Treasure':<14}{'Value':>6}{'Arrival':>10}"
    for place, time in zip(tour.order, tour.arrivals, strict=True):
        yield f"{place!s:<14}{values[place]:>6}{round(time, 2):>10,}"
    moves = Moves(maze.grid, options["moves"], options["corners"])
    short = plan_tour(maze, **options)
    route = list(map(maze.grid.tile, short.route))
    delay = total_delay(worth_of(maze), arrival_times(Hunt.of(maze, moves), route))
    bound = round(tour.least_delay, 2)
    verdict = "the least, proved" if tour.proved else f"the least is at least {bound:,}"
    yield f"\n{tour.steps:,} steps, delay {round(tour.delay, 2):,}: {verdict}."
    which = "shortest tour" if short.proved else "shortest tour found"
    yield f"The {which}: {short.steps:,} steps, delay {round(delay, 2):,}."


def door_lines(journey: quests.DoorJourney) -> Iterator[str]:
    yield f"{'Time':>6}  {'Door':<22}{'Way on':>8}{'D* Lite':>9}{'Fresh A*':>10}"
    for each in journey.repairs:
        door = f"{each.door} {'opens' if each.opened else 'shuts'}"
        cost = "none" if each.cost is None else f"{each.cost:,}"
        yield f"{each.time:>6,}  {door:<22}{cost:>8}{each.touched:>9,}{each.fresh:>10,}"
    yield (
        f"\nSteps: {journey.steps:,}. Waits: {journey.waits:,}. Tiles expanded: "
        f"{journey.touched:,} by D* Lite's repairs, {journey.fresh:,} by fresh A*."
    )


def guards_summary(journey: quests.GuardedJourney) -> str:
    return (
        f"Never caught. Time: {journey.time:,} (steps: {journey.steps:,}, waits: "
        f"{journey.waits:,}). With no guards this plan takes {journey.unguarded:,}."
    )


def match_lines(match: quests.Match) -> Iterator[str]:
    yield f"{'Seat':>4}  {'Player':<12}{'Start':<14}{'Treasures':>9}{'Score':>9}"
    for seat, player in enumerate(match.seats):
        start, taken = match.routes[seat][0], len(match.orders[seat])
        score = round(match.scores[seat], 2)
        yield f"{seat + 1:>4}  {player:<12}{start!s:<14}{taken:>9}{score:>9,}"
    top = " and ".join(str(seat + 1) for seat in match.winners)
    verdict = f"Seats {top} draw" if match.winners[1:] else f"Seat {top} wins"
    yield f"\n{verdict} at time {match.time:,}."


def solo_summary(game: quests.Solo) -> str:
    which = "the shortest" if game.best.proved else "the shortest found"
    return f"Your route (above) is {game.cost:,} long; {which} is {game.best.cost:,}."
