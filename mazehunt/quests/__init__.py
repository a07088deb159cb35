"""Harder hunts: valuable treasure, a time limit, doors, guards and rivals."""

from .budget import Haul
from .doors import DoorJourney, walk_doors
from .guards import GuardedJourney, dodge_guards, post_guards
from .rivals import Match, play_match, play_solo
from .rivals.solo import Solo
from .values import RichTour, richest_first

__all__ = [
    "DoorJourney",
    "GuardedJourney",
    "Haul",
    "Match",
    "RichTour",
    "Solo",
    "dodge_guards",
    "play_match",
    "play_solo",
    "post_guards",
    "richest_first",
    "walk_doors",
]
