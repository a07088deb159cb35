"""The question that every search answers."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from ..errors import BadInput, Message, one_of, within
from ..grid import Grid, Position, Tile
from ..maze import Maze
from ..moves import Cost, Moves
from ..routes import Route
from ..trace.events import Run, word
from .frontier import DEFAULT_TIES, TIES
from .heuristics import HEURISTICS, Estimate, estimator

Finding = Run[Route | None]  # a search under way, which may end with no route

WEIGHTS = 1.0, 10.0
GUIDES = {name: word(f"guide.{name}") for name in (*HEURISTICS, "own")}


@dataclass(frozen=True)
class Query:
    """Find a route from the start to any goal.

    `aim(tiles)` is the heuristic towards those tiles, and `admissible` says that it
    is known never to overestimate; `guide` is the word that names it in narration.
    `notes` say how the maze was understood.
    """

    moves: Moves
    start: Tile
    goals: frozenset[Tile]
    aim: Callable[[Collection[Tile]], Estimate]
    admissible: bool
    guide: int
    weight: float = 2
    ties: str = DEFAULT_TIES
    notes: tuple[Message, ...] = ()

    @classmethod
    def of(
        cls,
        maze: Maze,
        moves: Moves,
        start: Position | None = None,
        goal: Position | None = None,
        heuristic: str = "auto",
        weight: float = 2,
        ties: str = DEFAULT_TIES,
    ) -> Self:
        """The query for a user's settings, each of them checked."""
        grid = maze.grid
        if one_of(("auto", *HEURISTICS), heuristic, "heuristic") == "auto":
            heuristic = "octile" if moves.diagonal else "manhattan"
        within(*WEIGHTS, weight, "weight")
        goals = (maze.exits or maze.treasures) if goal is None else (goal,)
        if not goals:
            raise BadInput("no-goal")
        return cls(
            moves,
            grid.floor_tile(maze.start if start is None else start, "start"),
            frozenset(grid.floor_tile(each, "goal") for each in goals),
            partial(estimator, grid, HEURISTICS[heuristic]),
            admissible=not (heuristic == "manhattan" and moves.diagonal),
            guide=GUIDES[heuristic],
            weight=weight,
            ties=one_of(TIES, ties, "ties"),
            notes=(*(_goal_notes(maze) if goal is None else ()), *_move_notes(moves)),
        )

    @property
    def grid(self) -> Grid:
        return self.moves.grid

    @cached_property
    def estimate(self) -> Estimate:
        """The heuristic: a guess at the cost from a tile to the nearest goal."""
        return self.aim(self.goals)

    def guided_by(self, heuristic: Callable[[Position, Position], Cost]) -> Self:
        """The same query with any function of (position, goal) as its heuristic."""
        position = self.grid.position

        def aim(goals: Collection[Tile]) -> Estimate:
            targets = [position(goal) for goal in sorted(goals)]
            return lambda tile: min(heuristic(position(tile), to) for to in targets)

        return replace(self, aim=aim, admissible=False, guide=GUIDES["own"])


def _goal_notes(maze: Maze) -> list[Message]:
    if len(maze.exits) > 1:
        return [Message("note.nearest-exit", {"count": len(maze.exits)})]
    if maze.exits:
        return []
    if len(maze.treasures) == 1:
        return [Message("note.only-treasure", {"position": maze.treasures[0]})]
    return [Message("note.nearest-treasure", {"count": len(maze.treasures)})]


def _move_notes(moves: Moves) -> list[Message]:
    blocked = moves.directions == 8 and not moves.diagonal
    return [Message("note.lattice-has-no-diagonals")] if blocked else []
