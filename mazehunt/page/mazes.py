"""Mazes on their way into and out of the page.

The readers and the SVG writer are imported on first use, so that Python starts sooner.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from .. import editing
from ..acts.settings import checked
from ..acts.take import Outcome, Take
from ..catalogue.options import Settings
from ..formats.links import pack_maze
from ..formats.writers import as_array, as_json, as_text
from ..grid import Tile
from ..maze import Maze
from ..routes import Result
from ..trace.events import keeping
from . import Reply, first_slice
from .takes import maze_for, remember, take_for


def adopt(maze: Maze, values: Sequence[int], guards: Sequence[Sequence[Tile]]) -> Maze:
    """Make the values or guards that a hunt has added for show the maze's own."""
    if set(maze.values) == {1} and len(values) == len(maze.values):
        maze = replace(maze, values=tuple(values))
    rounds = tuple(tuple(map(maze.grid.position, each)) for each in guards)
    return replace(maze, guards=maze.guards or rounds)


EDITS: dict[str, Callable[..., Maze]] = {
    "blank": lambda _, rows, columns: editing.blank(rows, columns),
    "stroke": editing.stroke,
    "move": editing.move_mark,
    "treasure": editing.toggle_treasure,
    "exit": editing.toggle_exit,
    "value": editing.set_value,
    "guard": editing.toggle_guard,
    "resize": editing.resize,
    "adopt": adopt,
}
WRITERS = {"text": as_text, "json": as_json, "array": as_array}


def check(settings: Settings) -> Reply:
    """Raise if a link's settings or maze are damaged."""
    if checked(settings)["maze"]:
        maze_for(settings)
    return {}


def _kept(maze: Maze) -> Reply:
    packed = pack_maze(maze)
    remember({"maze": packed}, maze)
    return {"maze": packed, "rows": maze.rows, "columns": maze.columns}


def packed(settings: Settings) -> Reply:
    return _kept(maze_for(settings))


def edit(settings: Settings, edits: Sequence[Sequence[Any]]) -> Reply:
    """The maze after some edits (a name and arguments each), unless unchanged."""
    maze = before = maze_for(settings)
    for name, *given in edits:
        arguments = [tuple(each) if isinstance(each, list) else each for each in given]
        maze = EDITS[name](maze, *arguments)
    return {} if maze == before else _kept(maze)


def _shown(maze: Maze | None) -> Reply | None:
    return {**_kept(maze), "picture": first_slice(maze.grid, maze)} if maze else None


def preview(
    size: Sequence[int] | None,
    legend: Mapping[str, str],
    query: int,
    content: bytes,
    scenarios: bytes = b"",
) -> Reply:
    """What the Open dialog shows for a text, or for the grey pixels of a picture."""
    from ..formats.pictures import Picture
    from ..formats.reading import interpret
    from ..formats.scenarios import read_scenarios, with_scenario

    source = (
        Picture(size[0], size[1], content)
        if size
        else content.decode("utf-8", "replace")
    )
    reading = interpret(source, legend)
    reply: Reply = {
        "legend": reading.legend,
        "assumed": reading.assumed,
        "problem": reading.problem,
        "place": [reading.line, reading.column],
        "alternatives": [
            {"legend": each, "opened": _shown(interpret(source, each).maze)}
            for each in reading.alternatives
        ],
    }
    maze = reading.maze
    if maze and scenarios:
        queries = read_scenarios(scenarios.decode("utf-8", "replace"))
        chosen = queries[max(1, min(query, len(queries))) - 1]
        maze = with_scenario(maze, chosen)
        reply |= {"queries": len(queries), "published": chosen.cost, "assumed": []}
    return {**reply, "opened": _shown(maze)}


def _result_of(take: Take) -> Result | None:
    """A game that is still waiting for keys has none."""
    outcomes: list[Outcome] = []
    for _ in keeping(take.run, outcomes):
        if take.inputs and take.inputs.waiting:
            return None
    return outcomes[0].result


def export(settings: Settings, act: str, form: str, solved: bool) -> Reply:
    """The maze as a file's text, with the act's result if it is to be solved."""
    from ..formats.svg import as_svg

    maze = maze_for(settings)
    result = None
    if solved:
        take, _ = take_for(act, settings)
        maze, result = take.maze or maze, _result_of(take)
    if form == "svg":
        return {"text": as_svg(maze, result.route if result else ())}
    return {"text": WRITERS[form](maze, result)}
