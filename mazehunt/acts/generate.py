"""Act one: generate the maze."""

from ..catalogue.options import Settings
from ..generators import generation
from ..grid import WALL, Grid
from ..trace.events import Run
from .take import Outcome, Take


def take(settings: Settings) -> Take:
    rows, columns = int(settings["rows"]), int(settings["columns"])
    ground = Grid.filled(2 * rows + 1, 2 * columns + 1, WALL)
    return Take(settings["generator"], ground, _run(settings), lattice=True)


def _run(settings: Settings) -> Run[Outcome]:
    maze = yield from generation(
        int(settings["rows"]),
        int(settings["columns"]),
        int(settings["seed"]),
        settings["generator"],
        float(settings["loops"]),
        int(settings["treasures"]) if settings["treasures"] else None,
    )
    return Outcome(maze)
