"""The names of the eight directions, for narration."""

from ..grid import Grid
from ..moves import DIAGONALS, STRAIGHTS
from ..trace.events import word

_NAMES = "right down left up down-right down-left up-left up-right"
_WORDS = [word(f"way.{name}") for name in _NAMES.split()]


def compass(grid: Grid) -> dict[int, int]:
    """The word for each step, by what the step adds to a tile."""
    named = zip(map(grid.tile, STRAIGHTS + DIAGONALS), _WORDS, strict=True)
    return dict(reversed(list(named)))
