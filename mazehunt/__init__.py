"""Generate a maze, search it, and collect its treasures.

>>> import mazehunt
>>> maze = mazehunt.read("S.#\\n#.E")
>>> mazehunt.find_path(maze).route
((0, 0), (0, 1), (1, 1), (1, 2))
"""

from .errors import BadInput, MazeError, NoRoute
from .formats import interpret, load, read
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
