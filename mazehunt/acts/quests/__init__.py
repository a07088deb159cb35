"""The Collect act's harder hunts, which the setting `variant` chooses among."""

from ...catalogue.options import Settings
from ...maze import Maze
from ..take import Take
from . import budget, doors, guards, richest, rivals

VARIANTS = {
    "richest": richest.take,
    "budget": budget.take,
    "doors": doors.take,
    "guards": guards.take,
    "rivals": rivals.take,
}


def take(settings: Settings, maze: Maze) -> Take:
    return VARIANTS[settings["variant"]](settings, maze)
