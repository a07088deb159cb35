"""Every setting that the page and its links know, and their checking."""

from ..catalogue.options import Option, Settings, collect, generate, search
from ..errors import BadInput

ACTS = {"generate": generate, "search": search, "collect": collect}

# Options of an earlier act that a later one shows too.
BORROWED = {"generate": [], "search": [], "collect": ["treasures", "moves", "corners"]}

# The settings that may name a student's own code, which `source` then holds.
MINE = "mine"
OWN = ("generator", "algorithm", "heuristic", "strategy")

OPTIONS: list[Option] = [
    *(option for act in ACTS.values() for option in act.OPTIONS),
    Option("maze", ""),  # a packed maze, in place of a generated one
    Option("work", "", bounds=(0, 10**12)),  # see trace.allowance
    Option("source", ""),
    Option("lines", "", ("on", "off")),  # see trace.lines
]


def checked(given: Settings) -> dict[str, str]:
    """The settings with their defaults filled in, if all are allowed."""
    if unknown := given.keys() - {option.name for option in OPTIONS}:
        raise BadInput("unknown-setting", name=min(unknown))
    own = {name: MINE for name in OWN if given.get(name) == MINE}
    return {
        o.name: own.get(o.name) or o.checked(given.get(o.name, o.default))
        for o in OPTIONS
    }
