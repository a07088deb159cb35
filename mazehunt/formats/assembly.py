"""From a sheet, a complete legend and the notes to a maze."""

import re
from dataclasses import replace

from ..errors import BadInput, Message, within
from ..grid import FLOOR, MAX_COST, WALL, Grid, Position
from ..maze import MAX_MARKS, MAX_TREASURES, Maze
from .legend import DIGITS, Legend
from .notes import CONVENTIONS, Notes
from .sheet import Sheet, Unreadable, grid_of

Marks = dict[str, list[Position]]


def ground(sheet: Sheet, legend: Legend, notes: Notes) -> Grid:
    values = {}
    for symbol, role in legend.items():
        if role == "cost" and symbol not in DIGITS:
            raise Unreadable("cost-symbol", symbol=symbol)
        values[symbol] = (
            int(symbol) if role == "cost" else WALL if role == "wall" else FLOOR
        )
    grid = grid_of(sheet.mapped(values), sheet.size[1])
    if not notes.costs:
        return grid
    changed = bytearray(grid.costs)
    for position, cost in notes.costs:
        within(FLOOR, MAX_COST, cost, "cost")
        changed[grid.floor_tile(position, "terrain")] = cost
    return replace(grid, costs=bytes(changed))


def drawn_marks(sheet: Sheet, legend: Legend) -> Marks:
    """The grid's own marks: numbered stops by number, the rest in reading order."""

    def having(role: str, limit: int) -> list[Position]:
        found = sorted(
            (symbol if symbol in DIGITS else "", position)
            for symbol in legend
            if legend[symbol] == role
            for position in sheet.positions(symbol, limit + 1)
        )
        return [position for _, position in found]

    starts, exits = having("start", 1), having("exit", MAX_MARKS)
    treasures = having("treasure", MAX_TREASURES)
    if len(starts) > 1:
        error = Unreadable("two-starts", first=starts[0], second=starts[1])
        raise error.at(sheet.place(starts[1]))
    if len(treasures) > MAX_TREASURES:
        count = sum(sheet.count(each) for each in legend if legend[each] == "treasure")
        raise Unreadable("too-many-treasures", count=count, limit=MAX_TREASURES)
    return {"start": starts, "exit": exits, "treasure": treasures}


def converted(marks: Marks, convention: str) -> Marks:
    """Positions written by some convention, as (row, column) from 0."""
    if convention == "ignore":
        return {}
    order, base = -1 if convention.startswith("x") else 1, convention.endswith("1")
    return {
        role: [(p[::order][0] - base, p[::order][1] - base) for p in positions]
        for role, positions in marks.items()
    }


def fitting_conventions(grid: Grid, drawn: Marks, written: Marks) -> list[str]:
    """The conventions that put the written marks on floor, each in a different way."""
    fitting: dict[str, Marks] = {}
    for convention in CONVENTIONS[:-1]:
        marks = converted(written, convention)
        agrees = all(
            set(positions) <= set(drawn[role])
            for role, positions in marks.items()
            if drawn[role]
        )
        if agrees and _on_floor(grid, marks) and marks not in fitting.values():
            fitting[convention] = marks
    return list(fitting)


def _on_floor(grid: Grid, marks: Marks) -> bool:
    try:
        for role, positions in marks.items():
            for position in positions:
                grid.floor_tile(position, role)
    except BadInput:
        return False
    return len(marks.get("start", [])) < 2


def assembled(
    grid: Grid, drawn: Marks, written: Marks, notes: Notes, assumed: list[Message]
) -> Maze:
    """The maze. A start or an exit that it lacks is supplied, and `assumed` told."""
    starts, exits, treasures = (
        list(dict.fromkeys(written.get(role, []) + drawn[role]))
        for role in ("start", "exit", "treasure")
    )
    if len(starts) > 1:
        raise Unreadable("two-starts", first=starts[0], second=starts[1]).at(
            notes.place
        )
    if max(len(exits), sum(map(len, notes.guards))) > MAX_MARKS:
        raise Unreadable("too-many-marks", limit=MAX_MARKS)
    wants_exit = not exits and "exit" not in written
    if not starts:
        gaps = [gap for gap in _gaps(grid) if gap not in exits]
        by_gaps = len(gaps) == 1 + wants_exit
        first, last = (gaps[0], gaps[-1]) if by_gaps else _first_and_last(grid, exits)
        how = "gap" if by_gaps else "floor"
        starts = [first]
        assumed.append(Message(f"assumed.start-{how}", {"position": first}))
        if wants_exit and (by_gaps or not treasures):
            exits = [last]
            assumed.append(Message(f"assumed.exit-{how}", {"position": last}))
    elif wants_exit and not treasures:
        gaps = [gap for gap in _gaps(grid) if gap not in starts]
        if len(gaps) == 1:
            exits = gaps
            assumed.append(Message("assumed.exit-gap", {"position": gaps[0]}))
    guards = tuple(notes.guards)
    return Maze(
        grid,
        starts[0],
        tuple(exits),
        tuple(treasures),
        tuple(notes.values),
        guards,
        notes.title,
    )


def _first_and_last(grid: Grid, exits: list[Position]) -> tuple[Position, Position]:
    last = len(grid.costs.rstrip(b"\0")) - 1
    if last < 0:
        raise Unreadable("no-floor")
    ends = (
        grid.position(len(grid.costs) - len(grid.costs.lstrip(b"\0"))),
        grid.position(last),
    )
    if ends[0] in exits:
        raise Unreadable("no-start")
    return ends


def _gaps(grid: Grid) -> list[Position]:
    """The middle of each opening in the border, if the border is mostly wall."""
    rows, columns, stride = grid.rows, grid.columns, grid.stride
    if min(rows, columns) < 3:
        return []
    top, bottom = grid.row(0), grid.row(rows - 1)
    left, right = grid.costs[::stride][:rows], grid.costs[columns - 1 :: stride][:rows]
    rim = top + bottom + left + right
    if (
        top[0]
        or top[-1]
        or bottom[0]
        or bottom[-1]
        or 3 * rim.count(WALL) < 2 * len(rim)
    ):
        return []

    def middles(side: bytes) -> list[int]:
        return [
            (run.start() + run.end() - 1) // 2 for run in re.finditer(rb"[^\0]+", side)
        ]

    gaps = [
        (row, at)
        for row, side in ((0, top), (rows - 1, bottom))
        for at in middles(side)
    ]
    gaps += [
        (at, column)
        for column, side in ((0, left), (columns - 1, right))
        for at in middles(side)
    ]
    return sorted(gaps)
