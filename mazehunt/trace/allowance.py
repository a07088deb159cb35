"""The one place where a run meets the clock."""

from time import monotonic
from typing import Self

from ..errors import within

MAX_SECONDS = 3600.0

# The last unit of work, and then building and validating the route, grow with the
# maze as the first result does. They take up to this share of the time that it took.
FINISHING = 0.4
MARGIN = 0.02  # of the seconds, for the garbage collector


class Allowance:
    """Tells an anytime algorithm when to stop.

    The algorithm asks `spent()` once for each small unit of work. `work` counts the
    units that were granted, so `Allowance(work=n)` repeats a run that ended on the
    clock, on any machine.
    """

    def __init__(self, seconds: float = 5, work: int | None = None) -> None:
        self.began, self.seconds = monotonic(), seconds
        self.deadline = self.began + seconds
        self.has_result = False
        self.limit = work
        self.work = 0
        self.ran_out = False

    @classmethod
    def of(cls, seconds: float) -> Self:
        """The allowance for a user's seconds, once they are checked."""
        within(0.0, MAX_SECONDS, seconds, "seconds")
        return cls(seconds)

    def spent(self) -> bool:
        """Whether to stop now. Once true, always true."""
        if not self.ran_out:
            timed = self.limit is None
            self.ran_out = (
                monotonic() > self.deadline if timed else self.work == self.limit
            )
            self.work += not self.ran_out
        return self.ran_out

    def leave_time_to_finish(self) -> None:
        """Call with a first result in hand, so that the whole run ends in time."""
        if not self.has_result:
            self.has_result = True
            self.deadline = self.began + (1 - MARGIN) * self.seconds
            self.deadline -= FINISHING * (monotonic() - self.began)

    def stop(self) -> None:
        """End the run at its next unit of work, with the best result so far."""
        self.limit = self.work
