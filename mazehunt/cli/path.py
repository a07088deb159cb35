"""Find a path from the start to the nearest exit.

A maze with no exit is searched to its nearest treasure. With no algorithm named, the
fastest exact search is used.
"""

import argparse
import json
import textwrap

from ..errors import BadInput
from ..formats.writers import as_drawing
from ..grid import Position
from ..search import SEARCHES, Path, Unreachable, find_path
from ..search.frontier import TIES
from ..search.heuristics import HEURISTICS
from .flags import add_shared
from .source import add_source, maze_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source(parser)
    add = parser.add_argument
    add("--from", dest="start", metavar="R,C", help="start here: row, column, from 0")
    add("--to", dest="goal", metavar="R,C", help="end here instead of at an exit")
    add("--algorithm", metavar="NAME", help=", ".join(SEARCHES))
    add("--heuristic", metavar="NAME", help=", ".join(["auto", *HEURISTICS]))
    add("--weight", type=float, metavar="W", help="weighted A*'s weight (default 2)")
    add("--ties", choices=TIES, help="which tile goes first among equal f")
    add_shared(parser, "moves", "corners", "json")


def run(arguments: argparse.Namespace) -> None:
    maze = maze_from(arguments)
    try:
        path = find_path(
            maze,
            start=_position(arguments.start, "--from"),
            goal=_position(arguments.goal, "--to"),
            algorithm=arguments.algorithm,
            heuristic=arguments.heuristic,
            moves=arguments.moves,
            corners=arguments.corners,
            weight=arguments.weight,
            ties=arguments.ties,
        )
    except Unreachable as error:
        if not arguments.json:
            print(as_drawing(error.maze, error.region), "\n\n• can be reached", sep="")
        raise
    print(json.dumps(path.as_dict()) if arguments.json else _report(path))


def _position(text: str | None, flag: str) -> Position | None:
    if text is None:
        return None
    try:
        row, column = map(int, text.strip("()[] ").split(","))
    except ValueError:
        raise BadInput("not-a-position", what=flag, value=text) from None
    return row, column


def _report(path: Path) -> str:
    positions = " ".join(f"({row},{column})" for row, column in path.route)
    cost = round(path.cost, 2)
    return "\n".join(
        [
            str(path),
            "",
            *map(str, path.notes),
            textwrap.fill(f"Route (row,column): {positions}", 88),
            f"Steps: {path.steps}   Cost: {cost}   "
            f"Expanded: {path.expanded}   Algorithm: {path.algorithm}",
            str(path.verdict),
        ]
    )
