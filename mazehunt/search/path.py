"""Run a search from beginning to verdict, and what comes of it."""

from dataclasses import dataclass, field
from itertools import repeat
from typing import TypeVar

from ..errors import Message
from ..grid import Grid
from ..maze import Maze
from ..moves import Cost
from ..routes import Result, Route, validated_cost
from ..trace.events import KINDS, WORDS, Event, Run, event, keeping
from .effort import Effort, measured
from .query import Query
from .searches import Search
from .verdict import failure, verdict

T = TypeVar("T")

FOUND = event("found", "steps cost expanded tile *route")


@dataclass(frozen=True)
class Path(Result):
    """A route from the start to a goal, and how it was found.

    `lower_bound` is the cost of the shortest route, and `proved` says that this is
    one. `verdict` and `notes` are sentences: pass them to `str` or `print`.
    """

    algorithm: str
    expanded: int
    peak_frontier: int
    proved: bool
    lower_bound: Cost
    verdict: Message = field(repr=False)
    notes: tuple[Message, ...] = field(repr=False)

    @property
    def gap(self) -> float:
        """How much longer than the shortest route, as a fraction of it."""
        return 0 if self.proved else self.cost / self.lower_bound - 1

    def as_dict(self) -> dict[str, object]:
        sentences = {"verdict": str(self.verdict), "notes": [*map(str, self.notes)]}
        return super().as_dict() | {"gap": self.gap} | sentences


@dataclass
class Attempt:
    """One search on one query. `run()` fills in the rest."""

    maze: Maze
    query: Query
    name: str
    search: Search
    effort: Effort = field(default_factory=Effort)
    path: Path | None = None
    last_word: Event = ()

    def run(self) -> Run[None]:
        query, search, effort = self.query, self.search, self.effort
        route = yield from measured(search.run(query), effort)
        if route is None:
            return (yield from self._noted(failure(query, search), []))
        cost = validated_cost(query.moves, route, query.start, query.goals)
        yield from arrival(route, cost, effort)
        least: list[Cost] = []
        yield from self._noted(verdict(query, search, route, cost), least)
        self.path = Path(
            self.maze,
            tuple(map(divmod, route, repeat(query.grid.stride))),
            cost,
            self.name,
            effort.expanded,
            effort.peak_frontier,
            proved=least[0] == cost,
            lower_bound=least[0],
            verdict=sentence(query.grid, self.last_word),
            notes=query.notes,
        )
        return None

    def _noted(self, run: Run[T], results: list[T]) -> Run[None]:
        for self.last_word in keeping(run, results):
            yield self.last_word


def arrival(route: Route, cost: Cost, effort: Effort) -> Run[None]:
    """Show the route, which has passed the validator."""
    steps, goal = len(route) - 1, route[-1]
    yield FOUND, steps, cost, effort.expanded, goal, *route


def sentence(grid: Grid, ruling: Event) -> Message:
    """A verdict's narration, for readers who have no page."""
    name, fields = KINDS[int(ruling[0])]
    values: dict[str, object] = {}
    for key, value in zip(fields, ruling[1:], strict=False):
        if key in ("why", "by"):
            values[key] = Message(WORDS[int(value)])
        else:
            values[key] = grid.position(int(value)) if key == "tile" else value
    return Message(f"say.{name}", values)
