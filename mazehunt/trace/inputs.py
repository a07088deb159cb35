"""Live input: what a visitor presses while a run is going."""

from collections import deque
from collections.abc import Iterable

from .events import BUSY, Run


class Inputs:
    """A run takes the logged inputs first, so a link replays it, and then waits."""

    def __init__(self, logged: Iterable[str] = ()) -> None:
        self._queue = deque(logged)
        self.waiting = False

    def send(self, text: str) -> None:
        self._queue.append(text)
        self.waiting = False

    def next(self) -> Run[str]:
        while not self._queue:
            self.waiting = True
            yield BUSY
        return self._queue.popleft()
