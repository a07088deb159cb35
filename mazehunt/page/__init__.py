"""What the page may ask of Python. `browser.py` is the way in."""

from ..grid import Grid
from ..maze import Maze

Reply = dict[str, object]


def marks_of(maze: Maze) -> Reply:
    tile = maze.grid.tile
    return {
        "start": tile(maze.start),
        "exits": list(map(tile, maze.exits)),
        "treasures": list(map(tile, maze.treasures)),
        "values": maze.values,
        "guards": [list(map(tile, patrol)) for patrol in maze.guards],
        "title": maze.title,
    }


def first_slice(grid: Grid, maze: Maze | None, **header: object) -> Reply:
    """The beginning of a trace: enough to draw the ground and what stands on it."""
    size = {"rows": grid.rows, "columns": grid.columns, "lattice": grid.is_lattice}
    marks = marks_of(maze) if maze else None
    return {"header": {**size, "marks": marks, **header}, "ground": grid.costs}
