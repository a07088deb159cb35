"""The one place where a run meets the clock."""

from time import monotonic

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
