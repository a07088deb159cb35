"""The harder hunts' options and races, which the Collect act lists with its own."""

from ...dice import MAX_SEED
from ...quests.budget import MAX_BUDGET
from ...quests.doors.schedule import DOORS, MAX_DOORS
from ...quests.rivals.match import PERSON, PLAYERS
from . import Option, Race

VARIANTS = ("tour", "richest", "budget", "doors", "guards", "rivals")
SEATS, EMPTY = ("seat1", "seat2", "seat3", "seat4"), "empty"


def _in(*variants: str) -> dict[str, tuple[str, ...]]:
    return {"variant": variants}


PLAIN, FINISHING, RIVALS = _in("tour"), _in(*VARIANTS[:-1]), _in("rivals")

OPTIONS = [
    Option("variant", "tour", VARIANTS),
    Option("budget", "", bounds=(0, MAX_BUDGET), when=_in("budget")),
    Option("doors", str(DOORS), bounds=(0, MAX_DOORS), when=_in("doors")),
    Option("seat1", PERSON, PLAYERS, when=RIVALS),
    Option("seat2", "nearest", (*PLAYERS, EMPTY), when=RIVALS),
    Option("seat3", EMPTY, (*PLAYERS, EMPTY), more=True, when=RIVALS),
    Option("seat4", EMPTY, (*PLAYERS, EMPTY), more=True, when=RIVALS),
    Option("worth", "seeded", ("seeded", "own"), more=True, when=_in(*VARIANTS[1:3])),
    Option("chance", "1", bounds=(0, MAX_SEED), more=True, when=_in(*VARIANTS[1:])),
    Option("keys", "", hidden=True),
    Option("clicks", "", hidden=True),
]


def tours(*strategies: str) -> list[dict[str, str]]:
    """Lanes of plain tours: the other variants ignore the strategy."""
    return [{"variant": "tour", "strategy": name} for name in strategies]


def _beside_the_shortest(variant: str) -> list[dict[str, str]]:
    return [*tours("best"), {"variant": variant}]


RACES = [
    Race("race.shortest-richest", _beside_the_shortest("richest")),
    Race("race.shortest-guarded", _beside_the_shortest("guards")),
    Race("race.shortest-budget", _beside_the_shortest("budget")),
    Race("race.shortest-doors", _beside_the_shortest("doors")),
    Race(
        "race.bots",
        [
            {"variant": "rivals", "seat1": bot, "seat2": "nearest"}
            for bot in ("planner", "look-ahead")
        ],
    ),
]
