"""Reading a maze: find the grid, split it into symbols, apply a legend."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ..errors import MazeError, Message, like, one_of
from ..maze import Maze
from .assembly import assembled, converted, drawn_marks, fitting_conventions, ground
from .legend import DIGITS, Legend, inferred
from .notes import CONVENTIONS, POSITIONS, Notes, notes_of
from .pictures import Picture, sheet_of_picture
from .scenarios import is_scenarios
from .sheet import MAX_SYMBOLS, Sheet, Unreadable
from .typed import sheet_of_text
from .words import ROLES

OWN_LEGEND = {"#": "wall", ".": "floor", "S": "start", "E": "exit", "T": "treasure"}
OWN_LEGEND |= dict.fromkeys(DIGITS, "cost")

# The questions that a legend answers, and the kind of hint that helps with each.
QUESTIONS = {
    "error.which-wall": "wall",
    "error.unknown-symbols": "legend",
    "error.which-positions": "positions",
    "error.misplaced-positions": "ignore",
}


@dataclass
class Reading:
    """What was made of some input: a maze, or else the problem with it.

    `legend` has every symbol found, with "" for a role that is unknown. Each of
    `alternatives` is a legend that answers the problem in a different way.
    """

    maze: Maze | None = None
    legend: Legend = field(default_factory=dict)
    assumed: list[Message] = field(default_factory=list)
    problem: Message | None = None
    alternatives: list[Legend] = field(default_factory=list)
    line: int = 0
    column: int = 0

    def required(self, hints: str = "python") -> Maze:
        """The maze; or the problem, raised with a hint for "python" or "command"."""
        if self.problem is None and self.maze is not None:
            return self.maze
        problem = self.problem or Message("error.no-grid")
        if kind := QUESTIONS.get(problem.key):
            hint = Message(f"hint.{hints}.{kind}", problem.values)
            problem = Message("error.hinted", {"problem": problem, "hint": hint})
        if self.line:
            place = {"line": self.line, "column": self.column}
            problem = Message("error.at", {"problem": problem, **place})
        error = Unreadable(problem.key.removeprefix("error."), **problem.values)
        raise error.at((self.line, self.column))


def interpret(
    source: str | Picture, legend: Mapping[str, str] | None = None
) -> Reading:
    """Read a text or a picture, and tell what was assumed or what must be asked.

    >>> reading = interpret("0 1 0\\n0 0 0")
    >>> print(reading.problem)
    Either “1” or “0” could be the wall.
    >>> print(interpret("0 1 0\\n0 0 0", reading.alternatives[0]).maze)
    S#.
    ..E
    """
    check_legend(legend)
    reading = Reading()
    try:
        given = {str(symbol): role for symbol, role in (legend or {}).items() if role}
        reading.maze = _maze(_sheet(source, given), given, reading)
    except MazeError as error:
        reading.problem = error.message
        if isinstance(error, Unreadable):
            reading.line, reading.column = error.line, error.column
    return reading


def _sheet(source: str | Picture, given: Legend) -> Sheet:
    if isinstance(source, Picture):
        return sheet_of_picture(source, given)
    if not isinstance(source, str):
        raise Unreadable("not-a-string", kind=type(source).__name__)
    if is_scenarios(source):
        raise Unreadable("scenarios-alone")
    sheet = sheet_of_text(source)
    if len(sheet.symbols) > MAX_SYMBOLS:
        raise Unreadable("too-many-symbols", limit=MAX_SYMBOLS)
    if "\ufffd" in sheet.symbols:
        raise Unreadable("not-text").at(sheet.place(sheet.positions("\ufffd", 1)[0]))
    return sheet


def _maze(sheet: Sheet, given: Legend, reading: Reading) -> Maze:
    notes = notes_of(sheet)
    reading.assumed += sheet.assumed
    settled = notes.legend | given
    for symbol, role in settled.items():
        one_of(CONVENTIONS if symbol == POSITIONS else ROLES, role, "role")
    legend = _legend(sheet, notes, settled, reading)
    grid, drawn = ground(sheet, legend, notes), drawn_marks(sheet, legend)
    convention = (sheet.roles | settled).get(POSITIONS)
    if not convention and any(notes.marks.values()):
        fitting = fitting_conventions(grid, drawn, notes.marks)
        convention = _only_convention(fitting, notes, reading)
    written = converted(notes.marks, convention or CONVENTIONS[0])
    try:
        return assembled(grid, drawn, written, notes, reading.assumed)
    except MazeError:
        reading.line, reading.column = notes.place
        raise


def _legend(sheet: Sheet, notes: Notes, settled: Legend, reading: Reading) -> Legend:
    """Every symbol's role. `reading` learns of them even if some are asked about."""
    legend, rivals = inferred(sheet, sheet.roles | notes.hints | settled)
    reading.legend = legend
    if unknown := [each for each in legend if not legend[each] and each not in rivals]:
        named = {"symbols": _quoted(unknown), "symbol": unknown[0][:40]}
        error = Unreadable("unknown-symbols", count=len(unknown), **named)
        raise error.at(sheet.place(sheet.positions(unknown[0], 1)[0]))
    if rivals:
        reading.alternatives = [
            legend | settled | {wall: "wall", floor: "floor"}
            for wall, floor in (rivals, rivals[::-1])
        ]
        error = Unreadable("which-wall", first=rivals[0], second=rivals[1])
        raise error.at(sheet.place((0, 0)))
    guessed = [each for each in legend if legend[each] != OWN_LEGEND.get(each)]
    for role in ROLES:
        if symbols := [s for s in guessed if legend[s] == role and s not in settled]:
            values = {"symbols": _quoted(symbols), "role": Message(f"as.{role}")}
            reading.assumed.append(Message("assumed.role", values))
    return legend


def _quoted(symbols: Iterable[str]) -> str:
    return ", ".join(f"“{symbol[:40]}”" for symbol in symbols)


def _only_convention(fitting: list[str], notes: Notes, reading: Reading) -> str:
    if len(fitting) == 1:
        values = {"convention": Message(f"convention.{fitting[0]}")}
        reading.assumed.append(Message("assumed.positions", values))
        return fitting[0]
    choices = fitting or ["ignore"]
    reading.alternatives = [reading.legend | {POSITIONS: each} for each in choices]
    key = "which-positions" if fitting else "misplaced-positions"
    raise Unreadable(key, choices=", ".join(choices), choice=choices[0]).at(notes.place)


def check_legend(legend: object) -> None:
    like("{'x': 'wall'}", Mapping, legend or {}, "legend")


def checked(source: str | Picture, legend: Mapping[str, str]) -> Reading:
    """As `interpret`, but a wall that is named and not there is taken for a slip."""
    reading = interpret(source, legend)
    walls = [str(symbol) for symbol, role in legend.items() if role == "wall"]
    others = {"wall", ""} & set(reading.legend.values())
    if walls and others and reading.legend.keys().isdisjoint(walls):
        values = {"symbol": walls[0], "symbols": _quoted(reading.legend)}
        return Reading(problem=Message("error.no-such-wall", values))
    return reading
