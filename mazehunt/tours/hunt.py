"""The question that every tour strategy answers."""

from dataclasses import dataclass
from typing import Self

from ..errors import BadInput, one_of
from ..grid import Tile
from ..maze import Maze
from ..moves import Moves

FINISHES = ("exit", "start", "anywhere")


@dataclass(frozen=True)
class Hunt:
    """Walk from the start over every treasure to any of `ends`; with none, anywhere."""

    moves: Moves
    start: Tile
    treasures: tuple[Tile, ...]
    ends: tuple[Tile, ...]

    @classmethod
    def of(cls, maze: Maze, moves: Moves, finish: str | None = None) -> Self:
        """By default a hunt ends at the exit, or anywhere if the maze has none."""
        if finish and one_of(FINISHES, finish, "finish") == "exit" and not maze.exits:
            raise BadInput("no-exit-to-finish-at")
        ends = {"start": (maze.start,), "anywhere": ()}.get(finish or "", maze.exits)
        tile = maze.grid.tile
        treasures = tuple(map(tile, maze.treasures))
        return cls(moves, tile(maze.start), treasures, tuple(map(tile, ends)))
