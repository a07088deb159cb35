"""Pack a run's events into typed arrays, a slice at a time."""

import struct
from collections.abc import Callable
from itertools import chain, islice
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from .events import BUSY, Event, Run, keeping

T = TypeVar("T")

BATCH = 512


class Slice(NamedTuple):
    numbers: bytes  # float64: the events, end to end
    lengths: bytes  # uint32: how many numbers each event has


def packed(events: list[Event]) -> Slice:
    numbers = list(chain.from_iterable(events))
    return Slice(
        struct.pack(f"<{len(numbers)}d", *numbers),
        struct.pack(f"<{len(events)}I", *map(len, events)),
    )


class Recorder(Generic[T]):
    """Runs an algorithm in slices. `results` holds its result once it has returned."""

    def __init__(self, run: Run[T]) -> None:
        self.results: list[T] = []
        self.pending: list[Event] = []
        self._events = keeping(run, self.results)

    def advance(self, seconds: float, paused: Callable[[], bool] = bool) -> None:
        """Run for about this long. If the run raises, its events so far are kept."""
        deadline = monotonic() + seconds
        while not self.results and not paused() and monotonic() < deadline:
            # No Python runs per event here: the loop is C's, and it stops at BUSY.
            self.pending += islice(iter(self._events.__next__, BUSY), BATCH)

    def take(self) -> Slice:
        """The events since the last take."""
        events, self.pending = self.pending, []
        return packed(events)
