"""The one place where a run meets the clock."""

from time import monotonic


class Allowance:
    """Tells an anytime algorithm when to stop.

    The algorithm asks `spent()` once for each small unit of work. `work` counts the
    units that were granted, so `Allowance(work=n)` repeats a run that ended on the
    clock, on any machine.
    """

    def __init__(self, seconds: float = 5, work: int | None = None) -> None:
        self.deadline = monotonic() + seconds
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

    def stop(self) -> None:
        """End the run at its next unit of work, with the best result so far."""
        self.limit = self.work
