"""The maze: its ground and everything that stands on it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from .errors import BadInput, within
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
        self.grid.floor_tile(self.start, "start")
        for position in self.exits:
            self.grid.floor_tile(position, "exit")
        object.__setattr__(self, "exits", tuple(sorted(set(self.exits))))
        object.__setattr__(self, "guards", tuple(filter(None, self.guards)))
        if max(len(self.exits), sum(map(len, self.guards))) > MAX_MARKS:
            raise BadInput("too-many-marks", limit=MAX_MARKS)
        object.__setattr__(self, "values", self.values or (1,) * len(self.treasures))
        self._check_treasures()
        for patrol in self.guards:
            self._check_round(patrol)

    def _check_treasures(self) -> None:
        count = len(self.treasures)
        if count > MAX_TREASURES:
            raise BadInput("too-many-treasures", count=count, limit=MAX_TREASURES)
        if len(self.values) != count:
            raise BadInput("values-count", treasures=count, values=len(self.values))
        for position, times in Counter(self.treasures).items():
            self.grid.floor_tile(position, "treasure")
            if times > 1:
                raise BadInput("treasure-twice", position=position)
        for value in set(self.values):
            within(1, MAX_VALUE, value, "value")

    def _check_round(self, patrol: tuple[Position, ...]) -> None:
        for here, there in pairwise(patrol + patrol[:1]):
            self.grid.floor_tile(here, "guard")
            if abs(here[0] - there[0]) + abs(here[1] - there[1]) > 1:
                raise BadInput("guard-jumps", here=here, there=there)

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
