"""Eller's algorithm: a maze of any height, remembering one row."""

from collections.abc import Iterator
from itertools import count, pairwise

from ..dice import Dice
from ..grid import Tile
from ..trace.events import Event, Run, event
from .lattice import Lattice
from .sets import Sets

FORGET = event("eller-forget", "*tiles")
LABEL = event("eller-label", "room set row column *doors")
ROW = event("eller-row", "row sets fresh")
JOIN = event("eller-join", "door set gone")
SAME = event("eller-same", "door set")
APART = event("eller-apart", "door set other")
DOWN = event("eller-down", "set size count *tiles")


def eller(maze: Lattice, dice: Dice) -> Run[None]:
    """Join sets along a row, then carry each one down."""
    names = count(1)
    carried: dict[Tile, int] = {}
    for number, row in enumerate(maze.room_rows, 1):
        maze.open(row)
        sets = _sets_of(row, carried, names)
        for room in row:
            yield _label(maze, sets, room)
        fresh, size = len(row) - len(carried), len(sets.size)
        yield ROW, number, size, fresh
        last = number == maze.rows
        yield from join_across(maze, row, sets, dice, last)
        if not last:
            carried = yield from carry_down(maze, row, sets, dice)
            yield FORGET, *_tiles(maze, row)


def join_across(
    maze: Lattice,
    row: range,
    sets: Sets,
    dice: Dice,
    last: bool,
) -> Run[None]:
    """Join some neighbours; in the last row, all sets."""
    for left, right in pairwise(row):
        one, other = sets.number[left], sets.number[right]
        if one == other:
            yield SAME, left + 1, one
        elif last or dice.random() < 0.5:
            door = maze.join(left, right)
            kept, gone, moved = sets.merge(left, right)
            for room in moved:
                yield _label(maze, sets, room)
            yield JOIN, door, kept, gone
        else:
            yield APART, left + 1, one, other


def carry_down(
    maze: Lattice,
    row: range,
    sets: Sets,
    dice: Dice,
) -> Run[dict[Tile, int]]:
    """Give every set at least one way into the next row."""
    carried, down = {}, maze.steps[1]
    for rooms in _groups(sets, row):
        name = sets.number[rooms[0]]
        tops: list[Tile] = []
        while not tops:
            tops = [r for r in rooms if dice.random() < 0.5]
        below = [room + down for room in tops]
        carried.update(dict.fromkeys(below, name))
        doors = map(maze.join, tops, below)
        yield DOWN, name, len(rooms), len(tops), *doors, *below
    return carried


def _sets_of(row: range, carried: dict[Tile, int], names: Iterator[int]) -> Sets:
    """Each room in the set that was carried down to it, or else in a new one."""
    number = {room: carried.get(room) or next(names) for room in row}
    sets = Sets(number, {room: room for room in row}, dict.fromkeys(number.values(), 1))
    firsts: dict[int, Tile] = {}
    for room in row:
        if (first := firsts.setdefault(number[room], room)) != room:
            sets.merge(first, room)
    return sets


def _groups(sets: Sets, row: range) -> list[list[Tile]]:
    """The rooms of each set, from left to right."""
    one_of_each = {sets.number[room]: room for room in row}
    return [sorted(sets.members(room)) for room in one_of_each.values()]


def _label(maze: Lattice, sets: Sets, room: Tile) -> Event:
    """Show a room in its set's colour, with its doors to the left and above."""
    doors = [door for door in (room - 1, room - maze.stride) if maze.costs[door]]
    return LABEL, room, sets.number[room], *maze.blank.position(room), *doors


def _tiles(maze: Lattice, row: range) -> list[Tile]:
    """A row's rooms, with the doors between them and above them."""
    return [*range(row[0], row[-1] + 1), *(room - maze.stride for room in row)]
