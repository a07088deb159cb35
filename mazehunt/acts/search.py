"""Act two: search for a path to the exit."""

from ..catalogue.options import Settings
from ..errors import BadInput
from ..maze import Maze
from ..moves import Moves
from ..search.path import Attempt
from ..search.query import Query
from ..search.searches import BULK, SEARCHES, Search, search_for
from ..trace.events import Run
from .take import Outcome, Take


def take(settings: Settings, maze: Maze) -> Take:
    name, grid = settings["algorithm"], maze.grid
    try:
        query = query_for(settings, maze)
    except BadInput as error:
        return Take(name, grid, _refused(error), grid.is_lattice)
    unavailable = {
        f"algorithm.{other}": reason
        for other, search in SEARCHES.items()
        if other not in BULK and (reason := search.refusal(query))
    }
    run = searched(maze, query, name)
    return Take(name, grid, run, grid.is_lattice, (), query.notes, unavailable)


def query_for(settings: Settings, maze: Maze) -> Query:
    return Query.of(
        maze,
        Moves(maze.grid, int(settings["moves"]), settings["corners"]),
        heuristic=settings["heuristic"],
        weight=float(settings["weight"]),
        ties=settings["ties"],
    )


def searched(
    maze: Maze, query: Query, name: str, search: Search | None = None
) -> Run[Outcome]:
    """A search and its verdict. Pass `search` to run one that is not built in."""
    attempt = Attempt(maze, query, name, search or search_for(query, name))
    yield from attempt.run()
    path, effort = attempt.path, attempt.effort
    quality = {"cost": path.cost, "gap": path.gap} if path else {}
    work = {"expanded": effort.expanded, "peak-frontier": effort.peak_frontier}
    return Outcome(maze, path, quality | work)


def _refused(error: BadInput) -> Run[Outcome]:
    """A run that ends at once, so that the page shows the maze with the message."""
    yield from ()
    raise error
