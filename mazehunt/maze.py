"""The maze: its ground and everything that stands on it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from .errors import BadInput, like, within
from .grid import Grid, Position

MAX_TREASURES = 20_000
MAX_VALUE = 999
MAX_MARKS = 100_000  # exits, or steps of guards: each one becomes a Python object


@dataclass(frozen=True, repr=False)
class Maze:
    """An immutable maze. Positions are (row, column), from 0 at the top left.

    `values` has one entry for each treasure, 1 if none is given. Each of `guards` is
    a round: where that guard stands at time 0, 1, 2..., repeated for ever.

    >>> from mazehunt import read
    >>> maze = read("S.T\\n#.E")
    >>> maze.start, maze.exits, maze.treasures
    ((0, 0), ((1, 2),), ((0, 2),))
    """

    grid: Grid
    start: Position
    exits: tuple[Position, ...] = ()
    treasures: tuple[Position, ...] = ()
    values: tuple[int, ...] = ()
    guards: tuple[tuple[Position, ...], ...] = ()
    title: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        like("maze.grid", Grid, self.grid, "grid")
        like("'Week 3'", str, self.title, "title")
        like("[5, 1]", Iterable, self.values, "values")
        like("[[(1, 1), (1, 2)]]", Iterable, self.guards, "guards")
        # Lists become tuples, so that equal mazes compare and hash as equal.
        settle = partial(object.__setattr__, self)
        settle("start", self._on_floor([self.start], "start")[0])
        settle("exits", tuple(sorted(set(self._on_floor(self.exits, "exit")))))
        settle("treasures", self._on_floor(self.treasures, "treasure"))
        settle("values", tuple(self.values) or (1,) * len(self.treasures))
        rounds = [self._on_floor(patrol, "guard") for patrol in self.guards]
        settle("guards", tuple(filter(None, rounds)))
        if max(len(self.exits), sum(map(len, self.guards))) > MAX_MARKS:
            raise BadInput("too-many-marks", limit=MAX_MARKS)
        self._check_treasures()
        for patrol in self.guards:
            _check_round(patrol)

    def _on_floor(self, given: Iterable[Position], what: str) -> tuple[Position, ...]:
        like("[(1, 1), (1, 2)]", Iterable, given, f"{what}s")
        grid = self.grid
        return tuple([grid.position(grid.floor_tile(each, what)) for each in given])

    def _check_treasures(self) -> None:
        count = len(self.treasures)
        if count > MAX_TREASURES:
            raise BadInput("too-many-treasures", count=count, limit=MAX_TREASURES)
        if len(self.values) != count:
            raise BadInput("values-count", treasures=count, values=len(self.values))
        for position, times in Counter(self.treasures).items():
            if times > 1:
                raise BadInput("treasure-twice", position=position)
        for value in self.values:
            within(1, MAX_VALUE, value, "value")

    @property
    def rows(self) -> int:
        return self.grid.rows

    @property
    def columns(self) -> int:
        return self.grid.columns

    def __repr__(self) -> str:
        size = f"{self.rows}×{self.columns}"
        return f"<Maze of {size} tiles, {len(self.treasures)} treasures>"

    def __str__(self) -> str:
        from .formats.writers import as_text

        return as_text(self)

    def _repr_svg_(self) -> str:
        from .formats.svg import as_svg

        return as_svg(self)


def _check_round(patrol: tuple[Position, ...]) -> None:
    for here, there in pairwise(patrol + patrol[:1]):
        if abs(here[0] - there[0]) + abs(here[1] - there[1]) > 1:
            raise BadInput("guard-jumps", here=here, there=there)


def check_maze(maze: object) -> None:
    """Refuse what a newcomer may pass for a maze: its text, or its file's name."""
    if not isinstance(maze, Maze):
        raise BadInput("needs-maze", kind=type(maze).__name__)
