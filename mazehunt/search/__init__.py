"""Searches for a path from the start to an exit."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ..errors import MazeError, Message, NoRoute, one_of
from ..grid import Grid, Position
from ..maze import Maze, check_maze
from ..moves import Moves
from ..trace.events import drain
from .path import Attempt, Path, sentence
from .query import Query
from .searches import SEARCHES, TAKERS, fastest, search_for
from .verdict import NO_ROUTE

__all__ = ["SEARCHES", "GaveUp", "Path", "Unreachable", "find_path"]


class Unreachable(NoRoute):
    """No goal can be reached. `region` is the positions in `maze` that can."""

    maze: Maze
    region: tuple[Position, ...]


class GaveUp(MazeError):
    """There is a route, but this search would loop or take hours to find it."""


def find_path(
    maze: Maze,
    *,
    start: Position | None = None,
    goal: Position | None = None,
    algorithm: str | None = None,
    heuristic: str | None = None,
    moves: int = 4,
    corners: str = "never",
    weight: float | None = None,
    ties: str | None = None,
) -> Path:
    """A path from the start to the nearest exit, or with no exit the nearest treasure.

    With no algorithm named this is the fastest exact search, unless a heuristic or
    tie-break asks for A*, or a weight for weighted A*.

    >>> from mazehunt import read
    >>> maze = read("S9E\\n...")
    >>> path = find_path(maze)
    >>> path.steps, path.cost, path.proved
    (4, 4, True)
    >>> print(find_path(maze, algorithm="bfs").verdict)  # doctest: +ELLIPSIS
    Not the shortest: it costs 10, which is 6 more than the best, 4. ...
    """
    check_maze(maze)
    given = {"heuristic": heuristic, "weight": weight, "ties": ties}
    tuning: dict[str, Any] = {k: v for k, v in given.items() if v not in (None, "auto")}
    query = Query.of(maze, Moves(maze.grid, moves, corners), start, goal, **tuning)
    name = _chosen(query, algorithm, tuning)
    if unused := ", ".join(each for each in tuning if name not in TAKERS[each]):
        note = Message("note.unused-setting", {"name": name, "settings": unused})
        query = replace(query, notes=(*query.notes, note))
    if start is not None:
        maze = replace(maze, start=maze.grid.position(query.start))
    if goal is not None:
        maze = replace(maze, exits=tuple(map(maze.grid.position, query.goals)))
    attempt = Attempt(maze, query, name, search_for(query, name))
    drain(attempt.run())
    if attempt.path is None:
        raise _error(attempt, maze.grid)
    return attempt.path


def _chosen(query: Query, algorithm: str | None, tuning: Collection[str]) -> str:
    if algorithm is not None:
        return one_of(SEARCHES, algorithm, "algorithm")
    if tuning:
        return "weighted-astar" if "weight" in tuning else "astar"
    return fastest(query)


def _error(attempt: Attempt, grid: Grid) -> MazeError:
    ruling, goals = attempt.last_word, attempt.query.goals
    if ruling[0] != NO_ROUTE:
        return GaveUp("gave-up", verdict=sentence(grid, ruling))
    error = Unreachable(
        "goal-unreachable" if len(goals) == 1 else "goals-unreachable",
        start=grid.position(attempt.query.start),
        goal=grid.position(min(goals)),
        goals=len(goals),
        count=ruling[1],
    )
    error.maze = attempt.maze
    error.region = tuple(grid.position(int(tile)) for tile in ruling[2:])
    return error
