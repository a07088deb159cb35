"""Which act's take the settings ask for."""

from ..catalogue.options import Settings
from ..maze import Maze
from . import collect, generate, quests, search
from .take import Take


def built_in(act: str, settings: Settings, maze: Maze | None) -> Take:
    """The act's take. Only Generate begins with no maze."""
    if maze is None:
        return generate.take(settings)
    if act == "collect" and settings["variant"] != "tour":
        return quests.take(settings, maze)
    return (search.take if act == "search" else collect.take)(settings, maze)
