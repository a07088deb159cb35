"""Act one: generate the maze."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from ..catalogue.options import Settings
from ..dice import Dice
from ..generators import GENERATORS, aldous_broder, wilson
from ..generators.lattice import Lattice
from ..generators.recipe import PARTICULAR, Recipe, refusal, takers
from ..generators.texture import branching, flood, measure, openness
from ..maze import Maze
from ..trace.events import BUSY, Run, event
from .take import Outcome, Take

ABRIDGED = event("walk-abridged", "events")

# A random walk is offered if it is expected to take at most MAX_WATCHED steps. An
# unlucky one that passes MAX_SHOWN goes on with only its carving shown.
MAX_WATCHED = 3_500_000
MAX_SHOWN = 7_000_000
_WANDERING = {wilson.SET_OUT, wilson.WALK, wilson.ERASE, aldous_broder.WANDER}

Carver = Callable[[Lattice, Dice], Run[None]]


def recipe_for(settings: Settings) -> Recipe:
    """The settings as a recipe, less those that do not apply to its generator."""
    name = settings["generator"]
    chosen: dict[str, Any] = {
        "loops": float(settings["loops"]),
        "pick": settings["pick"],
        "density": float(settings["density"]),
    }
    return Recipe(
        int(settings["rows"]),
        int(settings["columns"]),
        int(settings["seed"]),
        name,
        treasures=int(settings["treasures"]) if settings["treasures"] else None,
        terrain=int(settings["terrain"]),
        values=int(settings["values"]),
        **{option: chosen[option] for option in PARTICULAR if name in takers(option)},
    )


def take(settings: Settings, carve: Carver | None = None) -> Take:
    """`carve` stands in for the generator that the settings name."""
    recipe = recipe_for(settings)
    lattice = recipe.lattice()
    unavailable = {
        f"generator.{name}": error.message
        for name in GENERATORS
        if (error := refusal(name, recipe.rows, recipe.columns, MAX_WATCHED))
    }
    run = _run(recipe, lattice, carve or _watched(recipe))
    perfect = recipe.generator.perfect
    return Take(recipe.algorithm, lattice.grid(), run, perfect, unavailable=unavailable)


def _run(recipe: Recipe, lattice: Lattice, carve: Carver) -> Run[Outcome]:
    dice = Dice(recipe.seed)
    yield from carve(lattice, dice)
    maze = yield from recipe.furnishing(lattice, dice)
    figures = yield from _survey(maze, recipe.generator.perfect)
    return Outcome(maze, figures=figures)


def _watched(recipe: Recipe) -> Carver:
    """The recipe's generator, kept to a trace that a browser can hold."""

    def walk(lattice: Lattice, dice: Dice) -> Run[None]:
        if error := refusal(recipe.algorithm, recipe.rows, recipe.columns, MAX_WATCHED):
            raise error
        run = recipe.carving(lattice, dice)
        yield from islice(run, MAX_SHOWN)
        for number, later in enumerate(run):
            if number == 0:
                yield ABRIDGED, MAX_SHOWN
            if later[0] not in _WANDERING:
                yield later
            elif number % 4096 == 0:
                yield BUSY

    return walk if recipe.generator.walk else recipe.carving


def _survey(maze: Maze, has_rooms: bool) -> Run[dict[str, float]]:
    """Flood the finished maze and describe it. The result is its row in Compare."""
    reach = yield from measure(maze)
    yield from flood(maze, reach)
    figures: dict[str, float] = {}
    if has_rooms:
        figures = yield from branching(maze.grid, reach)
    else:
        yield from openness(maze, reach)
    return {**figures, "solution": reach.solution, "farthest": reach.farthest}
