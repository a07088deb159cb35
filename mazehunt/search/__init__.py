"""Searches for a path from the start to an exit."""

from ..errors import BadInput, MazeError, NoRoute, one_of
from ..grid import Grid, Position
from ..maze import Maze
from ..moves import Moves
from ..trace.events import drain
from .path import Attempt, Path, sentence
from .query import Query
from .searches import SEARCHES, fastest, search_for
from .verdict import NO_ROUTE

__all__ = ["SEARCHES", "GaveUp", "Path", "Unreachable", "find_path"]


class Unreachable(NoRoute):
    """No goal can be reached. `region` is the positions that can."""

    region: tuple[Position, ...] = ()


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
    if not isinstance(maze, Maze):
        raise BadInput("search-needs-maze", kind=type(maze).__name__)
    rules = Moves(maze.grid, moves, corners)
    tuning = heuristic or "auto", 2 if weight is None else weight, ties or "nearest"
    query = Query.of(maze, rules, start, goal, *tuning)
    if algorithm is not None:
        name = one_of(SEARCHES, algorithm, "algorithm")
    elif weight is not None:
        name = "weighted-astar"
    else:
        name = "astar" if ties or heuristic not in (None, "auto") else fastest(query)
    attempt = Attempt(maze, query, name, search_for(query, name))
    drain(attempt.run())
    if attempt.path is None:
        raise _error(attempt, maze.grid)
    return attempt.path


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
    error.region = tuple(grid.position(int(tile)) for tile in ruling[2:])
    return error
