"""From the page's settings to the maze and the take that they describe."""

from ..acts.choice import built_in
from ..acts.settings import ACTS, MINE, OWN, checked
from ..acts.take import Outcome, Take
from ..catalogue.options import Settings
from ..errors import MazeError
from ..formats.links import unpack_maze
from ..maze import Maze
from ..trace.events import Run, drain

# The latest few mazes, so that each act does not generate or unpack its own.
_mazes: dict[tuple[str, ...], Maze] = {}
_KEPT = 3


def _key(settings: Settings) -> tuple[str, ...]:
    if settings["maze"]:
        return (settings["maze"],)
    source = settings["source"] if settings["generator"] == MINE else ""
    return source, *(settings[option.name] for option in ACTS["generate"].OPTIONS)


def remember(settings: Settings, maze: Maze) -> Maze:
    key = _key(settings)
    _mazes.pop(key, None)
    _mazes[key] = maze
    if len(_mazes) > _KEPT:
        del _mazes[next(iter(_mazes))]
    return maze


def maze_for(given: Settings) -> Maze:
    settings = checked(given)
    if known := _mazes.get(_key(settings)):
        return remember(settings, known)
    if settings["maze"]:
        return remember(settings, unpack_maze(settings["maze"]))
    unwatched = chosen("generate", {**settings, "lines": ""}, None)
    return remember(settings, drain(unwatched.run).maze)


def take_for(act: str, given: Settings) -> tuple[Take, Maze | None]:
    """The take, and the maze that it begins with, if there is one yet."""
    settings = checked(given)
    if act == "generate" and not settings["maze"]:
        take = chosen(act, settings, None)
        take.run = _remembering(settings, take.run)
        return take, None
    maze = maze_for(settings)
    if act == "generate":
        return Take("", maze.grid, _not_generated(), maze.grid.is_lattice), maze
    take = chosen(act, settings, maze)
    return take, take.maze or maze


def chosen(act: str, settings: Settings, maze: Maze | None) -> Take:
    """The built-in take, unless a student's code runs or lines are stepped."""
    if settings["lines"] == "on" or any(settings[name] == MINE for name in OWN):
        from ..homework import takes  # the page starts without it

        return takes.take(act, settings, maze)
    return built_in(act, settings, maze)


def _remembering(settings: Settings, run: Run[Outcome]) -> Run[Outcome]:
    outcome = yield from run
    remember(settings, outcome.maze)
    return outcome


def _not_generated() -> Run[Outcome]:
    yield from ()
    raise MazeError("not-generated")
