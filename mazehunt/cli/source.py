"""The maze that a subcommand works on, and how to read it."""

import argparse

from ..formats import load
from ..maze import Maze


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a maze, or - for standard input")


def maze_from(arguments: argparse.Namespace) -> Maze:
    return load(arguments.file)
