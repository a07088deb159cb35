"""Moving AI `.scen` files: queries on a map, each with its published cost."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..grid import Position
from ..maze import MAX_MARKS, Maze
from .sheet import MAX_BYTES, Unreadable

HEADER = re.compile(r"\ufeff?\s*+version +[\d.]++\s++(?=\d+\s+\S*[^\s\d].*\d|$)", re.I)
NUMBER = r"\s+([0-9]{1,9})"
QUERY = re.compile(
    rf"[0-9]+\s+(\S.{{0,300}}?){NUMBER * 6}\s+([0-9]{{1,12}}(?:\.[0-9]*)?)"
)


class Scenario(NamedTuple):
    """A query. Its cost is for 8-way moves that cut no corner."""

    map: str
    rows: int
    columns: int
    start: Position
    goal: Position
    cost: float


def is_scenarios(text: str) -> bool:
    return bool(HEADER.match(text[:1000]))


def read_scenarios(text: str) -> list[Scenario]:
    """The queries in order, with the file's (x, y) turned into (row, column).

    >>> read_scenarios("version 1\\n0 tiny.map 4 3 0 1 3 2 3.41421")[0].goal
    (2, 3)
    """
    if not is_scenarios(text):
        raise Unreadable("not-scenarios").at((1, 1))
    if len(text) > MAX_BYTES or max(map(text.count, "\r\n")) > MAX_MARKS:
        raise Unreadable("too-many-lines", limit=MAX_MARKS)
    lines = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    filled = [(number, line) for number, line in lines if line.strip()]
    if len(filled) < 2:
        raise Unreadable("not-scenarios").at((1, 1))
    return [_scenario(number, line) for number, line in filled[1:]]


def _scenario(number: int, line: str) -> Scenario:
    if not (query := QUERY.fullmatch(" ".join(line[:1000].split()))):
        raise Unreadable("scenario").at((number, 1))
    width, height, x, y, goal_x, goal_y = map(int, query.groups()[1:7])
    return Scenario(query[1], height, width, (y, x), (goal_y, goal_x), float(query[8]))


def with_scenario(maze: Maze, scenario: Scenario) -> Maze:
    """The maze with the query's start, and its goal as the one exit."""
    if (scenario.rows, scenario.columns) != (maze.rows, maze.columns):
        wanted, size = (
            f"{scenario.rows}×{scenario.columns}",
            f"{maze.rows}×{maze.columns}",
        )
        raise Unreadable("scenario-size", map=scenario.map, wanted=wanted, size=size)
    return replace(maze, start=scenario.start, exits=(scenario.goal,))
