"""Searches for a path from the start to an exit."""

from dataclasses import dataclass

from ..errors import NoRoute
from ..maze import Maze
from ..moves import Moves
from ..routes import Result, validated_cost
from ..trace.events import drain
from .best_first import astar
from .heuristics import estimator
from .query import Query

SEARCHES = {"astar": astar}


@dataclass(frozen=True)
class Path(Result):
    pass


def query_for(maze: Maze, moves: Moves, heuristic: str | None) -> Query:
    grid = maze.grid
    goals = [grid.tile(position) for position in maze.exits]
    heuristic = heuristic or ("octile" if moves.diagonal else "manhattan")
    estimate = estimator(grid, goals, heuristic)
    return Query(moves, grid.tile(maze.start), frozenset(goals), estimate)


def find_path(maze: Maze, *, heuristic: str | None = None, moves: int = 4) -> Path:
    query = query_for(maze, Moves(maze.grid, moves), heuristic)
    route = drain(astar(query))
    if route is None:
        raise NoRoute("exit-unreachable", position=maze.exits[0])
    cost = validated_cost(query.moves, route, query.start, query.goals)
    return Path(maze, tuple(map(maze.grid.position, route)), cost)
