"""What a judge says about one run on one maze."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ..errors import Message
from ..grid import Position
from ..trace.events import Event, Run, keeping

T = TypeVar("T")

TOLERANCE = 1e-6  # far above the rounding of √2, and far below any real difference


class Moment(NamedTuple):
    """The first event of these kinds that has this value in this field."""

    kinds: Collection[int]
    field: str = ""
    value: int = 0


class Fault(NamedTuple):
    """With no `moment` it shows at the run's end. It may need another `start`.

    A `vague` one has several possible causes, so another maze may explain it better.
    """

    problem: Message
    line: int = 0
    moment: Moment | None = None
    start: Position | None = None
    vague: bool = False


@dataclass
class Ruling:
    """The faults by aspect, and a figure for the student's run and the reference's."""

    faults: dict[str, Fault] = field(default_factory=dict)
    own: float = 0
    reference: float = 0
    printed: Sequence[str] = ()


def watched(run: Run[T]) -> tuple[list[Event], T]:
    """A run's events and its result."""
    results: list[T] = []
    return list(keeping(run, results)), results[0]
