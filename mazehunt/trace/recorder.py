"""Pack a run's events for the page, a slice at a time."""

import marshal
from collections.abc import Callable
from time import monotonic
from typing import Generic, TypeVar

from .events import BUSY, Event, Run, keeping

T = TypeVar("T")

BATCH = 512

# `marshal` packs tuples of numbers at C speed. This version of its format has no
# back references, so web/src/trace/unpack.js reads it in a few lines.
MARSHAL_VERSION = 2


class Recorder(Generic[T]):
    """Runs an algorithm in slices. `results` holds its result once it has returned."""

    def __init__(self, run: Run[T]) -> None:
        self.results: list[T] = []
        self._events = keeping(run, self.results)
        self._batches: list[bytes] = []

    def advance(self, seconds: float, paused: Callable[[], bool] = bool) -> None:
        """Run for about this long. If the run raises, its events so far are kept."""
        deadline = monotonic() + seconds
        while not self.results and not paused() and monotonic() < deadline:
            self._record_batch()

    def _record_batch(self) -> None:
        batch: list[Event] = []
        try:
            for event in self._events:
                if event is BUSY:
                    break
                batch.append(event)
                if len(batch) == BATCH:
                    break
        finally:
            if batch:
                self._batches.append(marshal.dumps(batch, MARSHAL_VERSION))

    def take(self) -> bytes:
        """The events since the last take."""
        batches, self._batches = self._batches, []
        return b"".join(batches)
