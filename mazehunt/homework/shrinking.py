"""From a maze that shows a mistake to the smallest one that still does."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..grid import FLOOR, Grid, Position
from ..maze import Maze


def shrunk(
    maze: Maze, shows: Callable[[Maze], bool], hurry: Callable[[], bool]
) -> Maze:
    """Take any simpler maze that `shows` the mistake, until none does.

    >>> from mazehunt import read
    >>> has_wall = lambda maze: 0 in maze.grid.row(0)
    >>> print(shrunk(read("S.#5.E\\n......"), has_wall, lambda: False))
    S#E
    """
    tried: set[Maze] = set()
    while True:
        for simpler in _simpler(maze):
            if hurry():
                return maze
            if simpler not in tried and shows(simpler):
                maze = simpler
                break
            tried.add(simpler)
        else:
            return maze


def _simpler(maze: Maze) -> Iterator[Maze]:
    """The boldest changes come first."""
    width = max(maze.rows, maze.columns) // 2
    while width:
        for axis, size in enumerate((maze.rows, maze.columns)):
            for first in range(0, size - width + 1, width) if width < size else ():
                yield from _without(maze, axis, first, width)
        width //= 2
    for gone in maze.treasures:
        yield replace(
            maze, treasures=tuple(t for t in maze.treasures if t != gone), values=()
        )
    costs = maze.grid.costs
    for tile, cost in enumerate(costs):
        for lower in dict.fromkeys((FLOOR, cost - 1)) if cost > FLOOR else ():
            eased = costs[:tile] + bytes([lower]) + costs[tile + 1 :]
            yield replace(maze, grid=replace(maze.grid, costs=eased))


def _without(maze: Maze, axis: int, first: int, width: int) -> Iterator[Maze]:
    """The maze less some rows (axis 0) or columns. A mark on them moves aside."""
    lines = [bytearray(maze.grid.row(row)) for row in range(maze.rows)]
    for part in lines if axis else [lines]:
        del part[first : first + width]
    last = len(lines[0] if axis else lines) - 1

    def moved(position: Position) -> Position:
        at = position[axis]
        at = min(last, at if at < first else max(first, at - width))
        return (position[0], at) if axis else (at, position[1])

    marks = list(map(moved, [maze.start, *maze.exits, *maze.treasures]))
    for row, column in marks:
        lines[row][column] = lines[row][column] or FLOOR
    if len(set(marks)) == len(marks):
        split = 1 + len(maze.exits)
        ends, spots = tuple(marks[1:split]), tuple(marks[split:])
        yield Maze(Grid.from_rows(lines), marks[0], ends, spots)
