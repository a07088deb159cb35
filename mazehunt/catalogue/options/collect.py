"""The Collect act's options and races."""

from ...tours import STRATEGIES
from ...tours.hunt import FINISHES
from . import Option, Race, quests
from .quests import FINISHING, PLAIN, tours

OPTIONS = [
    Option("strategy", "in-turn", ("in-turn", *STRATEGIES), lead=5, when=PLAIN),
    *quests.OPTIONS,
    Option("finish", "exit", FINISHES, when=FINISHING),
    Option("seconds", "5", bounds=(0.0, 120.0), more=True),
]
RACES = [
    Race("race.nearest-best", tours("nearest", "best")),
    Race(
        "race.quick-tours", tours("nearest", "two-opt", "cheapest-insertion", "or-opt")
    ),
    *quests.RACES,
]
