"""An assignment: what to write, and what to check it on. It travels in a link."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Self

from ..errors import BadInput, one_of
from ..formats.links import pack_text, unpack_maze, unpack_text
from ..maze import Maze
from ..moves import CORNERS, Moves
from ..search.query import Query
from ..tours.hunt import Hunt
from ..tours.reach import check_reach
from ..trace.events import drain
from . import FAMILIES, KINDS, MAX_SOURCE

MAX_PROMPT = 10_000
MAX_MAZES, MAX_TILES, MAX_TREASURES = 10, 10_000, 12

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')


@dataclass(frozen=True)
class Assignment:
    """`mazes` holds the names of families, and any packed mazes of the teacher's.

    `hidden` hides the built-in's source. Without `shortest`, any valid route passes.

    >>> set_work = Assignment("search", "Write A*.", mazes=["terrain"], moves="8")
    >>> Assignment.unpacked(set_work.packed()) == set_work
    True
    """

    kind: str
    prompt: str = ""
    starter: str = ""
    mazes: Sequence[str] = FAMILIES
    moves: str = "4"
    hidden: bool = False
    corners: str = "never"
    shortest: bool = True

    def __post_init__(self) -> None:
        one_of(KINDS, self.kind, "kind")
        one_of(("4", "8"), self.moves, "moves")
        one_of(CORNERS, self.corners, "corners")
        _expect(isinstance(self.hidden, bool) and isinstance(self.shortest, bool))
        _expect(isinstance(self.mazes, list | tuple))
        _expect(
            all(isinstance(t, str) for t in (self.prompt, self.starter, *self.mazes))
        )
        object.__setattr__(self, "mazes", tuple(dict.fromkeys(self.mazes)))
        if len(self.prompt) > MAX_PROMPT or len(self.starter) > MAX_SOURCE:
            raise BadInput("assignment-too-long", prompt=MAX_PROMPT, code=MAX_SOURCE)
        # A sealed maze has no tour, and tells nothing about a heuristic.
        telling = set(self.mazes) - ({"sealed"} if self.kind != "search" else set())
        if self.kind != "generator" and not telling:
            raise BadInput("assignment-no-mazes")
        self.own_mazes()

    @classmethod
    def of(cls, given: Any) -> Self:
        """The assignment in some untrusted JSON."""
        _expect(isinstance(given, Mapping) and "kind" in given)
        _expect(given.keys() <= {each.name for each in fields(cls)})
        return cls(**{**given, "moves": str(given.get("moves", 4))})

    @classmethod
    def unpacked(cls, packed: str) -> Self:
        text = unpack_text(packed)
        # Deep nesting is refused before it is parsed, since it can kill Pyodide.
        bare = _STRING.sub("", text)
        _expect(bare.count("[") + bare.count("{") <= 2)
        try:
            given = json.loads(text)
        except ValueError:
            raise BadInput("assignment-damaged") from None
        return cls.of(given)

    def packed(self) -> str:
        return pack_text(json.dumps(asdict(self), ensure_ascii=False))

    def own_mazes(self) -> list[Maze]:
        """The teacher's mazes, if they suit this kind of homework."""
        packed = [each for each in self.mazes if each not in FAMILIES]
        if len(packed) > MAX_MAZES:
            raise BadInput("assignment-too-many", limit=MAX_MAZES)
        for name in packed:
            if not name.startswith("m"):
                one_of(FAMILIES, name[:40], "family")
        wanted = packed if self.kind != "generator" else []
        return [self._suited(unpack_maze(each)) for each in wanted]

    def _suited(self, maze: Maze) -> Maze:
        if maze.rows * maze.columns > MAX_TILES:
            raise BadInput("assignment-maze-too-large", limit=MAX_TILES)
        maze = replace(maze, guards=())
        moves = Moves(maze.grid, int(self.moves), self.corners)
        if self.kind != "strategy":
            goals = map(maze.grid.position, Query.of(maze, moves).goals)
            return Maze(maze.grid, maze.start, tuple(goals))
        if not 1 <= len(maze.treasures) <= MAX_TREASURES:
            raise BadInput("assignment-treasures", limit=MAX_TREASURES)
        drain(check_reach(Hunt.of(maze, moves)))
        return maze


def _expect(sound: bool) -> None:
    if not sound:
        raise BadInput("assignment-damaged")
