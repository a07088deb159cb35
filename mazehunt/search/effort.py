"""How much work a search did, read from its events so that its code need not count."""

from dataclasses import dataclass
from typing import TypeVar

from ..trace.events import Run, event, keeping

T = TypeVar("T")

# What an event may mean for the count. JOINS and LEAVES are about the frontier, and
# the event's first field says which entry. A WAVE's first two fields are how many
# tiles it expanded and how many are now waiting.
EXPANDS, JOINS, LEAVES, WAVE = 1, 2, 4, 8

_ROLES: dict[int, int] = {}


def counted(name: str, fields: str, role: int) -> int:
    """Declare a kind of event that counts as work."""
    kind = event(name, fields)
    _ROLES[kind] = role
    return kind


# The only event of a bulk search that is not for watching.
TALLY = counted("search-tally", "expanded waiting", WAVE)


@dataclass
class Effort:
    expanded: int = 0
    peak_frontier: int = 0


def measured(run: Run[T], effort: Effort) -> Run[T]:
    """The same run, with its work added to `effort`."""
    results: list[T] = []
    frontier: set[float] = set()
    role_of = _ROLES.get
    for happened in keeping(run, results):
        role = role_of(happened[0], 0)  # type: ignore[call-overload]
        if role & EXPANDS:
            effort.expanded += 1
        if role & JOINS:
            frontier.add(happened[1])
            if len(frontier) > effort.peak_frontier:
                effort.peak_frontier = len(frontier)
        elif role & LEAVES:
            frontier.discard(happened[1])
        elif role & WAVE:
            effort.expanded += int(happened[1])
            effort.peak_frontier = max(effort.peak_frontier, int(happened[2]))
        yield happened
    return results[0]
