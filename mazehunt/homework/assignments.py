"""An assignment: what to write, and what to check it on. It travels in a link."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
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
MAX_TILES, MAX_TREASURES = 10_000, 12

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')


@dataclass(frozen=True)
class Assignment:
    """`mazes` names the families to check on, and `maze` is the teacher's, packed.

    `hidden` hides the built-in's source. Without `shortest`, any valid route passes.

    >>> set_work = Assignment("search", "Write A*.", mazes=["terrain"], moves=8)
    >>> Assignment.unpacked(set_work.packed()) == set_work
    True
    """

    kind: str
    prompt: str = ""
    starter: str = ""
    mazes: Sequence[str] = FAMILIES
    maze: str = ""
    moves: int = 4
    hidden: bool = False
    corners: str = "never"
    shortest: bool = True

    def __post_init__(self) -> None:
        one_of(KINDS, self.kind, "kind")
        one_of((4, 8), self.moves, "moves")
        one_of(CORNERS, self.corners, "corners")
        _expect(isinstance(self.hidden, bool) and isinstance(self.shortest, bool))
        _expect(all(isinstance(t, str) for t in (self.prompt, self.starter, self.maze)))
        _expect(isinstance(self.mazes, list | tuple))
        names = (one_of(FAMILIES, name, "family") for name in self.mazes)
        object.__setattr__(self, "mazes", tuple(dict.fromkeys(names)))
        if len(self.prompt) > MAX_PROMPT or len(self.starter) > MAX_SOURCE:
            raise BadInput("assignment-too-long", prompt=MAX_PROMPT, code=MAX_SOURCE)
        # A sealed maze has no tour, and tells nothing about a heuristic.
        telling = set(self.mazes) - ({"sealed"} if self.kind != "search" else set())
        if not (self.own_mazes() or telling or self.kind == "generator"):
            raise BadInput("assignment-no-mazes")

    @classmethod
    def of(cls, given: Any) -> Self:
        """The assignment in some untrusted JSON."""
        _expect(isinstance(given, Mapping) and "kind" in given)
        _expect(given.keys() <= {each.name for each in fields(cls)})
        moves = one_of(("4", "8"), str(given.get("moves", 4)), "moves")
        return cls(**{**given, "moves": int(moves)})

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
        """The teacher's maze, if there is one and it suits this kind of homework."""
        if not self.maze or self.kind == "generator":
            return []
        maze = unpack_maze(self.maze)
        if maze.rows * maze.columns > MAX_TILES:
            raise BadInput("assignment-maze-too-large", limit=MAX_TILES)
        moves = Moves(maze.grid, self.moves, self.corners)
        if self.kind != "strategy":
            goals = map(maze.grid.position, Query.of(maze, moves).goals)
            return [Maze(maze.grid, maze.start, tuple(goals))]
        if not 1 <= len(maze.treasures) <= MAX_TREASURES:
            raise BadInput("assignment-treasures", limit=MAX_TREASURES)
        drain(check_reach(Hunt.of(maze, moves)))
        return [Maze(maze.grid, maze.start, maze.exits, maze.treasures)]


def _expect(sound: bool) -> None:
    if not sound:
        raise BadInput("assignment-damaged")
