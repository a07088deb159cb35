"""Recordings in progress. The page numbers them, and asks for one slice at a time."""

from time import monotonic

from ..acts.take import Take
from ..catalogue.options import Settings
from ..errors import MazeError
from ..trace.recorder import Recorder
from . import Reply, first_slice, marks_of
from .takes import take_for

SLICE_SECONDS = 0.02
HEADER = (
    "algorithm",
    "lattice",
    "stops",
    "notes",
    "unavailable",
    "people",
    "clickable",
)


class Recording:
    def __init__(self, take: Take) -> None:
        self.take = take
        self.recorder = Recorder(take.run)
        self.strings_sent = 0
        self.idle_since = monotonic()

    def next_slice(self) -> Reply:
        take = self.take
        if take.allowance:  # time spent on other recordings is not this one's
            take.allowance.deadline += monotonic() - self.idle_since
        ending = self._advance()
        self.idle_since = monotonic()
        strings = take.strings[self.strings_sent :]
        self.strings_sent += len(strings)
        reply = {"events": self.recorder.take(), "strings": strings}
        return {**reply, "waiting": self._waiting(), **ending}

    def _waiting(self) -> bool:
        return bool(self.take.inputs and self.take.inputs.waiting)

    def _advance(self) -> Reply:
        try:
            self.recorder.advance(SLICE_SECONDS, self._waiting)
        except MazeError as error:
            return {"ending": {"problem": error.message}}
        if not self.recorder.results:
            return {}
        outcome, allowance = self.recorder.results[0], self.take.allowance
        ending = {"marks": marks_of(outcome.maze), "figures": outcome.figures}
        cut_short = {"work": allowance.work} if allowance and allowance.ran_out else {}
        return {"ending": {**ending, **cut_short}}


_recordings: dict[int, Recording] = {}


def begin(number: int, act: str, settings: Settings) -> Reply:
    try:
        take, maze = take_for(act, settings)
    except MazeError as error:
        return {"ending": {"problem": error.message}}
    _recordings[number] = Recording(take)
    header = {name: getattr(take, name) for name in HEADER}
    stoppable = take.allowance is not None
    return first_slice(take.ground, maze, **header, stoppable=stoppable) | advance(
        number
    )


def advance(number: int) -> Reply:
    reply = _recordings[number].next_slice()
    if "ending" in reply:
        drop(number)
    return reply


def send(number: int, text: str) -> Reply:
    if inputs := _recordings[number].take.inputs:
        inputs.send(text)
    return advance(number)


def stop(number: int) -> Reply:
    """Ask for the best result so far. The recording still has its ending to play."""
    if number in _recordings and (allowance := _recordings[number].take.allowance):
        allowance.stop()
    return {}


def drop(number: int) -> Reply:
    _recordings.pop(number, None)
    return {}
