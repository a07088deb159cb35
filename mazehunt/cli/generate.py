"""Generate a maze and print it in the text format."""

import argparse
import re
import sys

from ..errors import BadInput, Message
from ..generators import GENERATORS, Recipe, fresh_seed, generate
from ..generators.growing_tree import PICKS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", default="10x10", metavar="RxC", help="rooms (default: %(default)s)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    add(
        "--algorithm",
        default=Recipe.algorithm,
        metavar="NAME",
        help=f"{', '.join(GENERATORS)} (default: %(default)s)",
    )
    add(
        "--loops",
        type=float,
        default=0,
        metavar="FRACTION",
        help="how much of the inner wall to open afterwards, from 0 to 1",
    )
    add(
        "--treasures",
        type=int,
        metavar="N",
        help="default: one for every ten rooms, up to 5",
    )
    add(
        "--terrain",
        type=int,
        default=Recipe.terrain,
        metavar="N",
        help="lay patches of terrain that cost up to N, at most 9",
    )
    add(
        "--values",
        type=int,
        default=Recipe.values,
        metavar="N",
        help="make each treasure worth from 1 to N",
    )
    add(
        "--pick",
        default=Recipe.pick,
        metavar="RULE",
        help=f"for growing-tree: {', '.join(PICKS)} (default: %(default)s)",
    )
    add(
        "--density",
        type=float,
        default=Recipe.density,
        metavar="FRACTION",
        help="for scatter: the share of obstacles, up to 0.5 (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    maze = generate(
        *size_from(arguments.size),
        seed=seed,
        algorithm=arguments.algorithm,
        loops=arguments.loops,
        treasures=arguments.treasures,
        terrain=arguments.terrain,
        values=arguments.values,
        pick=arguments.pick,
        density=arguments.density,
    )
    if arguments.seed is None:
        print(Message("note.seed-drawn", {"seed": str(seed)}), file=sys.stderr)
    print(maze)


def size_from(text: str) -> tuple[int, int]:
    """Rows and columns, from `10x15`, or from `10` for a square."""
    size = re.fullmatch(r"(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?", text.strip())
    if not size:
        raise BadInput("not-a-size", value=text)
    return int(size[1]), int(size[2] or size[1])
