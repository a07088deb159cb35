"""What the variants' takes have in common."""

from collections.abc import Sequence
from dataclasses import replace

from ...catalogue.options import Settings
from ...dice import Dice
from ...errors import Message
from ...maze import Maze
from ...moves import Moves
from ...tours.hunt import Hunt
from ...trace.allowance import Allowance
from ...trace.events import Run
from ..collect import hunt_take
from ..take import Outcome, Take

SEEDED_VALUES = 9


def quest_take(
    name: str,
    maze: Maze,
    hunt: Hunt,
    run: Run[Outcome],
    notes: Sequence[Message],
    allowance: Allowance | None = None,
) -> Take:
    take = hunt_take(name, maze, hunt, run, Allowance())
    return replace(take, maze=maze, notes=notes, unavailable={}, allowance=allowance)


def with_values(settings: Settings, maze: Maze) -> tuple[Maze, list[Message]]:
    """The maze, with seeded values if it has none of its own."""
    if set(maze.values) != {1} or settings["worth"] == "own":
        return maze, []
    dice = Dice(int(settings["chance"]))
    values = tuple(1 + dice.below(SEEDED_VALUES) for _ in maze.values)
    note = Message("note.seeded-values", {"most": SEEDED_VALUES})
    return replace(maze, values=values), [note]


def tick_notes(settings: Settings, maze: Maze, level: bool = True) -> list[Message]:
    """What a hunt of one straight step a tick leaves out of the settings and maze."""
    moves = Moves(maze.grid, int(settings["moves"]), settings["corners"])
    ignored = [Message("note.straight-steps")] * moves.diagonal
    return ignored + [Message("note.level-ground")] * (level and maze.grid.has_terrain)
