"""Generate a maze, search it, and collect its treasures.

>>> import mazehunt
>>> maze = mazehunt.read("S.#\\n#.E")
>>> mazehunt.find_path(maze).route
((0, 0), (0, 1), (1, 1), (1, 2))
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import BadInput, MazeError, NoRoute
from .generators import generate
from .maze import Maze
from .quests import (
    dodge_guards,
    play_match,
    play_solo,
    post_guards,
    richest_first,
    walk_doors,
)
from .search import Path, find_path
from .tours import Tour, plan_tour

__all__ = [
    "BadInput",
    "Maze",
    "MazeError",
    "NoRoute",
    "Path",
    "Tour",
    "dodge_guards",
    "find_path",
    "generate",
    "interpret",
    "load",
    "plan_tour",
    "play_match",
    "play_solo",
    "post_guards",
    "read",
    "richest_first",
    "walk_doors",
]

if TYPE_CHECKING:
    from .formats.readers import load, read
    from .formats.reading import interpret
else:

    def __getattr__(name: str) -> object:
        """The readers are slow to import, and the page starts without them."""
        homes = {"interpret": "reading", "load": "readers", "read": "readers"}
        if name not in homes:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".formats.{homes[name]}", __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
