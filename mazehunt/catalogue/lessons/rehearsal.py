"""What a lesson is, and a finished run in which it can look up its moments."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from ...acts.take import Outcome
from ...formats.links import pack_maze
from ...formats.readers import read
from ...grid import Tile
from ...moves import Moves
from ...page.takes import take_for
from ...tours.distances import Table, measure
from ...tours.hunt import Hunt
from ...trace.events import KINDS, Event, drain, keeping
from ..options import Settings

T = TypeVar("T")


@dataclass(frozen=True)
class Moment:
    """An event, with its fields as attributes, and the step that shows it."""

    step: int
    event: Event

    def __getattr__(self, field: str) -> Any:
        for at, name in enumerate(KINDS[int(self.event[0])].fields, 1):
            if name.lstrip("*") == field:
                return self.event[at:] if name[0] == "*" else self.event[at]
        raise AttributeError(field)


class Rehearsal:
    """An act run to its end. `steps` are the kinds of event that end a step."""

    def __init__(self, act: str, settings: Settings, steps: Container[int]) -> None:
        take, _ = take_for(act, settings)
        outcomes: list[Outcome] = []
        self.moments: list[Moment] = []
        step = 1
        for event in keeping(take.run, outcomes):
            self.moments.append(Moment(step, event))
            step += event[0] in steps
        self.last_step, self.stops = step - 1, take.stops
        self.maze, self.figures = outcomes[0].maze, outcomes[0].figures
        self.position = self.maze.grid.position

    def each(self, *kinds: int, after: int = 0, until: int = 0) -> Iterator[Moment]:
        """The events of these kinds, later than one step and no later than another."""
        steps = range(after + 1, (until or self.last_step) + 1)
        return (m for m in self.moments if m.event[0] in kinds and m.step in steps)

    def first(self, *kinds: int, after: int = 0, **fields: float) -> Moment:
        for moment in self.each(*kinds, after=after):
            if all(getattr(moment, name) == value for name, value in fields.items()):
                return moment
        raise LookupError(f"no {KINDS[kinds[0]].name} {fields} after step {after}")

    def last(self, *kinds: int, until: int = 0) -> Moment:
        return [*self.each(*kinds, until=until)][-1]

    def distances(self) -> Table:
        """The table between the maze's stops, for straight steps."""
        return drain(measure(Hunt.of(self.maze, Moves(self.maze.grid)))).table


class Question(NamedTuple):
    """The step that asks, the right tiles, the step that answers, and the blanks."""

    asked: int
    tiles: Collection[Tile]
    answered: int
    facts: Mapping[str, object]


class Lesson(NamedTuple):
    """`question` is given two runs: of `settings`, and of those with `to_try`."""

    act: str
    settings: Settings
    to_try: Settings
    question: Callable[[Rehearsal, Rehearsal], Question]


def drawn(text: str, **settings: str) -> Settings:
    return {"maze": pack_maze(read(text)), **settings}


def lowest(scores: Mapping[T, float]) -> list[T]:
    """All that tie for the lowest score."""
    least = min(scores.values())
    return [each for each, score in scores.items() if score == least]
