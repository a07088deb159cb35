"""Long work in small pieces, so that it can be watched and stopped."""

from collections.abc import Generator
from math import inf
from typing import TypeVar, cast

from ...trace.allowance import Allowance
from ...trace.events import BUSY, Run

T = TypeVar("T")

# Yields how much it has just done. The unit is about the time to pair two ways.
Work = Generator[int, None, T]

BETWEEN_CHECKS = 5000


class Pacer:
    """Runs work, and asks the allowance every few milliseconds of it."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.done = self.checked = 0

    def tried(self, work: Work[T]) -> Run[T | None]:
        """The work's result, or None if the allowance runs out first."""
        try:
            while not self.allowance.ran_out:
                self.done += next(work)
                if self.done > self.checked + BETWEEN_CHECKS:
                    self.checked = self.done
                    yield BUSY
                    self.allowance.spent()
        except StopIteration as done:
            result: T = done.value
            return result
        return None


def finished(work: Work[T]) -> Run[T]:
    """The result of work that must not be left half done."""
    return cast(T, (yield from Pacer(Allowance(inf)).tried(work)))
