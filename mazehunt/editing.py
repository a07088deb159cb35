"""What the editor does to a maze. Each function returns a new maze.

A pointer may be anywhere, so an edit that makes no sense where it lands (a treasure
on a wall, a drag off the grid) returns the maze unchanged instead of raising.
"""

from collections.abc import Collection, Iterator
from copy import copy
from dataclasses import replace
from itertools import chain, compress

from .errors import NoRoute, within
from .grid import FLOOR, LEVEL, MAX_COST, MAX_TILES, WALL, Grid, Position
from .maze import MAX_VALUE, Maze
from .search import find_path


def blank(rows: int, columns: int) -> Maze:
    """Rows × columns tiles of floor, with the start and the exit in opposite corners.

    >>> blank(2, 3).exits
    ((1, 2),)
    """
    return Maze(_floor(rows, columns), (0, 0), ((rows - 1, columns - 1),))


def stroke(maze: Maze, here: Position, there: Position, cost: int) -> Maze:
    """Give a line of tiles one cost. A wall never buries a mark or a guard's round.

    >>> list(stroke(blank(1, 4), (0, 0), (0, 9), 0).grid.row(0))
    [1, 0, 0, 1]
    """
    within(WALL, MAX_COST, cost, "cost")
    grid = maze.grid
    line = set(_line(grid, here, there))
    if cost == WALL:
        line.difference_update(_marks(maze), *maze.guards)
    return _unchecked(maze, grid=_painted(grid, line, cost))


def move_mark(maze: Maze, here: Position, there: Position) -> Maze:
    """Drag the start, or else an exit, or else a treasure, onto free floor.

    >>> move_mark(blank(2, 3), (0, 0), (1, 0)).start
    (1, 0)
    """
    if not _is_free(maze, there):
        return maze
    if here == maze.start:
        return _unchecked(maze, start=there)
    if here in maze.exits:
        return _unchecked(maze, exits=tuple(sorted(_swapped(maze.exits, here, there))))
    if here in maze.treasures:
        return _unchecked(maze, treasures=_swapped(maze.treasures, here, there))
    return maze


def toggle_treasure(maze: Maze, at: Position) -> Maze:
    """Take away the treasure that is there, or add one worth 1 on free floor.

    >>> toggle_treasure(blank(2, 3), (0, 1)).treasures
    ((0, 1),)
    """
    if at in maze.treasures:
        kept = [treasure != at for treasure in maze.treasures]
        treasures, values = compress(maze.treasures, kept), compress(maze.values, kept)
        return replace(maze, treasures=tuple(treasures), values=tuple(values))
    if _is_free(maze, at):
        return replace(maze, treasures=(*maze.treasures, at), values=(*maze.values, 1))
    return maze


def toggle_exit(maze: Maze, at: Position) -> Maze:
    """Take away the exit that is there, or add one on free floor.

    >>> toggle_exit(blank(2, 3), (0, 2)).exits
    ((0, 2), (1, 2))
    """
    if at in maze.exits or _is_free(maze, at):
        return replace(maze, exits=tuple({at}.symmetric_difference(maze.exits)))
    return maze


def set_value(maze: Maze, at: Position, value: int) -> Maze:
    """Set what the treasure there is worth.

    >>> set_value(toggle_treasure(blank(2, 3), (0, 1)), (0, 1), 7).values
    (7,)
    """
    within(1, MAX_VALUE, value, "value")
    if at not in maze.treasures:
        return maze
    values = list(maze.values)
    values[maze.treasures.index(at)] = value
    return _unchecked(maze, values=tuple(values))


def toggle_guard(maze: Maze, here: Position, there: Position) -> Maze:
    """Take away the newest guard who passes here, or add one who walks there and back.

    >>> toggle_guard(blank(2, 3), (0, 0), (0, 2)).guards
    (((0, 0), (0, 1), (0, 2), (0, 1)),)
    """
    guards = maze.guards
    for number in reversed(range(len(guards))):
        if here in guards[number]:
            return _unchecked(maze, guards=guards[:number] + guards[number + 1 :])
    if not (_is_floor(maze.grid, here) and _is_floor(maze.grid, there)):
        return maze
    level = replace(maze.grid, costs=maze.grid.costs.translate(LEVEL))
    try:
        out = find_path(Maze(level, here, (there,))).route
    except NoRoute:
        return maze
    return _unchecked(maze, guards=(*guards, out + out[-2:0:-1]))


def resize(maze: Maze, rows: int, columns: int) -> Maze:
    """Keep the top left of the maze, and add floor where it grows.

    Treasures and guards that no longer fit are dropped, as are exits while one is
    left. The start and the last exit move to the nearest free floor.

    >>> resize(blank(3, 3), 2, 4).exits
    ((1, 2),)
    """
    grid = _cropped(maze.grid, rows, columns)
    fits = [_is_floor(grid, treasure) for treasure in maze.treasures]
    treasures = tuple(compress(maze.treasures, fits))
    start, exits = maze.start, tuple(at for at in maze.exits if _is_floor(grid, at))
    if not _is_floor(grid, start):
        grid, start = _settled(grid, start, exits + treasures)
    if maze.exits and not exits:
        grid, end = _settled(grid, maze.exits[0], (start, *treasures))
        exits = (end,)
    values = tuple(compress(maze.values, fits))
    guards = tuple(g for g in maze.guards if all(_is_floor(grid, at) for at in g))
    return Maze(grid, start, exits, treasures, values, guards, maze.title)


def _floor(rows: int, columns: int) -> Grid:
    within(1, MAX_TILES, rows, "rows")
    within(1, MAX_TILES, columns, "columns")
    return Grid.filled(rows, columns, FLOOR)


def _painted(grid: Grid, positions: Collection[Position], cost: int) -> Grid:
    costs = bytearray(grid.costs)
    for position in positions:
        costs[grid.tile(position)] = cost
    return replace(grid, costs=bytes(costs))


def _cropped(grid: Grid, rows: int, columns: int) -> Grid:
    floor = _floor(rows, columns).row(0)
    kept = [grid.row(row)[:columns] for row in range(min(rows, grid.rows))]
    widened = [row + floor[len(row) :] for row in kept]
    return Grid.from_rows(widened + [floor] * (rows - len(kept)))


def _settled(
    grid: Grid, lost: Position, marks: Collection[Position]
) -> tuple[Grid, Position]:
    """A place for a mark that fell off: free floor, or failing that an opened wall."""
    edge = min(lost[0], grid.rows - 1), min(lost[1], grid.columns - 1)
    opened = _floor(grid.rows, grid.columns)
    place = _nearest(grid, edge, marks) or _nearest(opened, edge, marks) or edge
    return grid if _is_floor(grid, place) else _painted(grid, [place], FLOOR), place


def _nearest(grid: Grid, to: Position, marks: Collection[Position]) -> Position | None:
    """The floor tile with no mark that is fewest rows and columns away."""
    free = _painted(grid, marks, WALL).costs.translate(LEVEL)
    sides: list[int] = []
    for first in range(0, grid.rows * grid.stride, grid.stride):
        middle, end = first + to[1], first + grid.columns
        sides += free.rfind(FLOOR, first, middle), free.find(FLOOR, middle, end)
    found = (grid.position(tile) for tile in sides if tile >= 0)
    return min(found, key=lambda p: abs(p[0] - to[0]) + abs(p[1] - to[1]), default=None)


def _line(grid: Grid, here: Position, there: Position) -> Iterator[Position]:
    """A line's tiles in the grid. Each row's run shares a column with the next."""
    (top, first), (bottom, last) = sorted([here, there])
    height = bottom - top

    def column_entering(row: int) -> int:
        if not top < row <= bottom:
            return first if row == top else last
        return first + ((2 * (row - top) - 1) * (last - first) + height) // (2 * height)

    for row in range(max(top, 0), min(bottom + 1, grid.rows)):
        left, right = sorted([column_entering(row), column_entering(row + 1)])
        for column in range(max(left, 0), min(right + 1, grid.columns)):
            yield row, column


def _marks(maze: Maze) -> Iterator[Position]:
    return chain([maze.start], maze.exits, maze.treasures)


def _is_floor(grid: Grid, at: Position) -> bool:
    inside = 0 <= at[0] < grid.rows and 0 <= at[1] < grid.columns
    return inside and grid.costs[grid.tile(at)] != WALL


def _is_free(maze: Maze, at: Position) -> bool:
    return _is_floor(maze.grid, at) and at not in _marks(maze)


def _swapped(
    marks: tuple[Position, ...], old: Position, new: Position
) -> tuple[Position, ...]:
    number = marks.index(old)
    return (*marks[:number], new, *marks[number + 1 :])


def _unchecked(maze: Maze, **changes: object) -> Maze:
    """`replace` for an edit known to be sound, without checking every mark again."""
    edited = copy(maze)
    vars(edited).update(changes)
    return edited
