"""The maze that a subcommand works on, and how to read it."""

import argparse
import sys

from ..errors import BadInput, Message, within
from ..formats.files import source_at, source_in
from ..formats.notes import parse_legend
from ..formats.reading import checked
from ..formats.scenarios import Scenario, read_scenarios, with_scenario
from ..formats.sheet import Unreadable
from ..formats.words import ROLES
from ..maze import Maze


def add_source(parser: argparse.ArgumentParser) -> None:
    about = "a maze as text or as an image, or - for standard input"
    parser.add_argument("file", metavar="FILE", help=about)
    group = parser.add_argument_group("reading the maze")
    group.add_argument("--wall", metavar="SYMBOL", help="the symbol that is wall")
    group.add_argument(
        "--legend",
        metavar="SYMBOL=ROLE,...",
        action="append",
        default=[],
        help=f"what symbols mean, as in 'x=wall,o=start'; roles: {', '.join(ROLES)}",
    )
    about = "a Moving AI .scen file, to take the start and exit from"
    group.add_argument("--scenarios", "--scen", metavar="FILE", help=about)
    about = "which of its queries, from 1 (default: 1)"
    group.add_argument("--query", metavar="N", type=int, help=about)


def maze_from(arguments: argparse.Namespace) -> Maze:
    """The maze that the arguments name. What was assumed goes to standard error."""
    legend: dict[str, str] = {}
    for entries in arguments.legend:
        legend |= parse_legend(entries)
    if arguments.wall is not None:
        legend[arguments.wall] = "wall"
    path = arguments.file
    if path != "-":
        source = source_at(path)
    else:
        source = source_in(sys.stdin.buffer) if sys.stdin else ""
    reading = checked(source, legend)
    maze, told = reading.required("command"), reading.assumed
    if arguments.scenarios:
        scenario = _scenario(arguments.scenarios, arguments.query)
        maze = with_scenario(maze, scenario)
        told = [each for each in told if "position" not in each.values]
        values = {**scenario._asdict(), "cost": str(scenario.cost)}
        told.append(Message("assumed.scenario", values))
    elif arguments.query is not None:
        raise BadInput("query-alone")
    if told:
        print("mazehunt:", *told, file=sys.stderr)
    return maze


def _scenario(path: str, query: int | None) -> Scenario:
    text = source_at(path)
    try:
        scenarios = read_scenarios(text if isinstance(text, str) else "")
    except Unreadable as error:
        raise BadInput(
            "in-file", path=path, line=error.line, problem=error.message
        ) from None
    number = 1 if query is None else query
    within(1, len(scenarios), number, "--query")
    return scenarios[number - 1]
