"""A maze as text, JSON or an array literal, each of which reads back the same."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ..grid import FLOOR, Position
from ..maze import Maze

if TYPE_CHECKING:
    from ..routes import Result

SYMBOLS = b"#.23456789".ljust(256)
WALLS_AS_ONES = b"10".ljust(256)
COSTS_AS_DIGITS = b"0123456789".ljust(256)
WIDEST_DOUBLED = 60  # tiles; any wider, two characters a tile would wrap in a terminal


def as_text(maze: Maze, result: "Result | None" = None) -> str:
    """The text format, with `key: value` lines for what the grid cannot show.

    >>> from dataclasses import replace
    >>> from mazehunt import read
    >>> print(as_text(replace(read("S.4E"), treasures=((0, 2),))))
    S.TE
    costs: (0, 2)=4
    """
    lines = [*_rows(maze), *_notes(maze)]
    if result:
        lines += [f"steps: {result.steps}", f"cost: {result.cost}"]
        lines.append(f"route: {_listed(result.route)}")
    return "\n".join(lines)


def as_drawing(maze: Maze, route: Sequence[Position] = ()) -> str:
    """The maze for a terminal, with a dot on each tile of the route.

    >>> from mazehunt import read
    >>> print(as_drawing(read("S.#\\n#.E"), [(0, 0), (0, 1), (1, 1), (1, 2)]))
    S • ██
    ██• E
    """
    text = "\n".join(_rows(maze, route)).replace(".", " ")
    if maze.columns <= WIDEST_DOUBLED:
        text = "\n".join(" ".join(row) + " " for row in text.split("\n"))
        text = text.replace("# ", "##")
    rows = text.replace("#", "█").replace("*", "•").split("\n")
    return "\n".join(row.rstrip() for row in rows)


def as_json(maze: Maze, result: "Result | None" = None) -> str:
    """One object, with the grid as a list of rows and positions as [row, column]."""
    import json

    fields = {"title": maze.title} if maze.title else {}
    legend, rows = _matrix(maze)
    entries = {
        name: json.dumps(value)
        for name, value in {
            **fields,
            "legend": legend,
            "grid": None,
            **_marks(maze),
        }.items()
    }
    entries["grid"] = "[\n" + ",\n".join(f"    {row}" for row in rows) + "\n  ]"
    if maze.guards:
        entries["guards"] = json.dumps(maze.guards)
    if result:
        entries["result"] = json.dumps(result.as_dict(), default=str)
    return (
        "{\n"
        + ",\n".join(f'  "{name}": {text}' for name, text in entries.items())
        + "\n}"
    )


def as_array(maze: Maze, result: "Result | None" = None) -> str:
    """A Python list of lists, and the marks as assignments.

    >>> from mazehunt import read
    >>> print(as_array(read("S#\\n.E")))
    # legend: 1=wall, 0=floor, positions=row-column
    maze = [
        [0, 1],
        [0, 0],
    ]
    start = (0, 0)
    exits = [(1, 1)]
    """
    legend, rows = _matrix(maze)
    lines = [f"# {line}" for line in _title(maze)]
    lines.append("# legend: " + ", ".join(f"{s}={role}" for s, role in legend.items()))
    lines += ["maze = [", *(f"    {row}," for row in rows), "]"]
    lines += [f"{name} = {value}" for name, value in _marks(maze).items()]
    lines += [f"# guard: {_listed(patrol)}" for patrol in maze.guards]
    if result:
        lines += [f"steps = {result.steps}", f"cost = {result.cost}"]
        lines.append(f"route = {list(result.route)}")
    return "\n".join(lines)


def _shown(maze: Maze) -> dict[Position, str]:
    """The one letter on each marked tile."""
    letters = dict.fromkeys(maze.exits, "E") | dict.fromkeys(maze.treasures, "T")
    return letters | {maze.start: "S"}


def _rows(maze: Maze, route: Sequence[Position] = ()) -> list[str]:
    grid = maze.grid
    tiles = bytearray(grid.costs.translate(SYMBOLS))
    for position, letter in (dict.fromkeys(route, "*") | _shown(maze)).items():
        tiles[grid.tile(position)] = ord(letter)
    tiles[grid.columns :: grid.stride] = b"\n" * (grid.rows + 1)
    return tiles.decode().split("\n")[: grid.rows]


def _notes(maze: Maze) -> Iterator[str]:
    shown, grid = _shown(maze), maze.grid
    if hidden := [position for position in maze.exits if shown[position] != "E"]:
        yield f"exits: {_listed(hidden)}"
    elif not maze.exits and not maze.treasures:
        yield "exits: none"
    if maze.start in maze.treasures or list(maze.treasures) != sorted(maze.treasures):
        yield f"treasures: {_listed(maze.treasures)}"
    if set(maze.values) - {1}:
        yield f"values: {_listed(maze.values)}"
    costs = {position: grid.costs[grid.tile(position)] for position in sorted(shown)}
    if covered := [f"{at}={cost}" for at, cost in costs.items() if cost != FLOOR]:
        yield f"costs: {_listed(covered)}"
    for patrol in maze.guards:
        yield f"guard: {_listed(patrol)}"
    yield from _title(maze)


def _title(maze: Maze) -> list[str]:
    words = maze.title.replace("\0", " ").split()
    return [f"title: {_listed(words)}"] if words else []


def _listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _matrix(maze: Maze) -> tuple[dict[str, str], list[str]]:
    """The legend and the rows in numbers: 1 for a wall, or with terrain, each cost."""
    grid = maze.grid
    if grid.has_terrain:
        table = COSTS_AS_DIGITS
        legend = {"0": "wall"} | {
            str(n): "cost" for n in range(1, 10) if n in grid.costs
        }
    else:
        table, legend = WALLS_AS_ONES, {"1": "wall", "0": "floor"}
    rows = (grid.row(row).translate(table).decode() for row in range(grid.rows))
    return legend | {"positions": "row-column"}, [f"[{', '.join(row)}]" for row in rows]


def _marks(maze: Maze) -> dict[str, object]:
    marks: dict[str, object] = {"start": maze.start, "exits": list(maze.exits)}
    if maze.treasures:
        marks["treasures"] = list(maze.treasures)
    if set(maze.values) - {1}:
        marks["values"] = list(maze.values)
    return marks
