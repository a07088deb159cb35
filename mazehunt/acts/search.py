"""Act two: search for a path to the exit."""

from ..catalogue.options import Settings
from ..maze import Maze
from ..moves import Moves
from ..routes import route_cost
from ..search import SEARCHES, query_for
from ..trace.events import Run, event
from .take import Outcome, Take

FOUND = event("found", "steps cost *route")


def take(settings: Settings, maze: Maze) -> Take:
    grid = maze.grid
    return Take(settings["algorithm"], grid, _run(settings, maze), grid.is_lattice)


def _run(settings: Settings, maze: Maze) -> Run[Outcome]:
    moves = Moves(maze.grid, int(settings["moves"]), settings["corners"])
    heuristic = None if settings["heuristic"] == "auto" else settings["heuristic"]
    route = yield from SEARCHES[settings["algorithm"]](
        query_for(maze, moves, heuristic)
    )
    if route:
        yield FOUND, len(route) - 1, route_cost(maze.grid, route), *route
    return Outcome(maze)
