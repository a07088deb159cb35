"""Stepping by line: what really ran, in order, between a run's own events.

This uses `sys.settrace`, which Python 3.11 has too, and which from 3.12 on is built on
`sys.monitoring`. One implementation therefore serves every version.
"""

import dis
import sys
from collections.abc import Callable, Iterator
from inspect import CO_GENERATOR
from time import monotonic
from types import CodeType, FrameType
from typing import Any, TypeVar

from ..grid import Grid
from .events import BUSY, KINDS, Event, Run, drain, event, keeping, unseen
from .variables import Variables

T = TypeVar("T")

LINE = event("line-run", "file line function locals")
LINES_END = event("line-limit", "count")

MAX_LINES = 120_000
MAX_SILENCE = 7.0  # seconds spent on lines while the page waits for any reply
OWN_FILE = "mine"

ALGORITHMS = ("generators", "search", "tours", "quests")
REFEREES = ("search/effort.py", "search/path.py", "search/verdict.py")
HIDERS = (unseen.__code__, drain.__code__)

Tracer = Callable[[FrameType, str, Any], Any]


class Log:
    """Events that happen where nothing can yield them, and the texts that they name."""

    def __init__(self, strings: list[str]) -> None:
        self.strings = strings
        self.events: list[Event] = []
        self.overhead = 0.0  # seconds spent noting lines
        self._indices: dict[str, int] = {}

    def index(self, text: str) -> int:
        index = self._indices.setdefault(text, len(self.strings))
        if index == len(self.strings):
            self.strings.append(text)
        return index

    def taken(self) -> Iterator[Event]:
        events, self.events = self.events, []
        return iter(events)

    def merged(self, run: Run[T]) -> Run[T]:
        """The same run, with the logged events in their places among its own."""
        results: list[T] = []
        try:
            for happened in keeping(run, results):
                if self.events:
                    yield from self.taken()
                yield happened
        except Exception:
            yield from self.taken()
            raise
        yield from self.taken()
        return results[0]


def by_line(run: Run[T], grid: Grid, log: Log) -> Run[T]:
    """The same run, with a step for each line of an algorithm, just before it runs."""
    return log.merged(Stepper(grid, log).traced(run))


class Stepper:
    def __init__(self, grid: Grid, log: Log) -> None:
        self.log = log
        self.variables = Variables(grid)
        self.count = 0
        self.full = False
        self._hidden = 0  # how many runs that nobody watches enclose this line
        self._patience = 0.0
        self._tracers: dict[CodeType, Tracer | None] = {}

    def traced(self, run: Run[T]) -> Run[T]:
        while not self.full:
            before = sys.gettrace()
            self._hidden, self._patience = 0, self.log.overhead + MAX_SILENCE
            sys.settrace(self._entered)
            try:
                happened = next(run)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            finally:
                sys.settrace(before)
            yield happened
        return (yield from run)

    def _entered(self, frame: FrameType, what: str, value: object) -> Tracer | None:
        code = frame.f_code
        if code is HIDERS[0] or code is HIDERS[1]:
            self._hidden += 1
            return self._hiding
        if self._hidden:
            return None
        if frame.f_trace:  # a generator that resumes
            return frame.f_trace
        if code not in self._tracers:
            self._tracers[code] = self._tracer(frame)
        return self._tracers[code]

    def _hiding(self, frame: FrameType, what: str, value: object) -> Tracer:
        self._hidden -= what == "return"
        return self._hiding

    def _tracer(self, first: FrameType) -> Tracer | None:
        """What follows the lines of this function, if it is worth following."""
        code, log = first.f_code, self.log
        if not (file := self._file(first)):
            return None
        place = log.index(file), log.index(code.co_name)
        describe = self.variables.describer(first, own=file == OWN_FILE)
        folded, latest = _comprehension_lines(code), 0

        def tracer(frame: FrameType, what: str, value: object) -> Tracer | None:
            nonlocal latest
            if what == "return":
                latest = 0
            elif what == "line" and not self.full:
                line = frame.f_lineno
                if (line := folded.get(line, line)) != latest:
                    latest, began = line, monotonic()
                    variables = log.index(describe(frame.f_locals))
                    log.events += self._step(place[0], line, place[1], variables)
                    log.overhead += monotonic() - began
            return tracer

        return tracer

    def _step(self, file: int, line: int, function: int, variables: int) -> Run[None]:
        self.count += 1
        yield LINE, file, line, function, variables
        if self.count == MAX_LINES or self.log.overhead > self._patience:
            self.full = True
            sys.settrace(None)
            yield LINES_END, self.count

    def _file(self, frame: FrameType) -> str:
        """The code pane's name for a function's file; none if it is not stepped."""
        code = frame.f_code
        if code.co_name.startswith("<") and code.co_name != "<module>":
            return ""  # a comprehension or a lambda
        if code.co_filename == OWN_FILE:
            return OWN_FILE
        package, *path = str(frame.f_globals.get("__name__")).split(".")
        if package != "mazehunt" or not path or path[0] not in ALGORITHMS:
            return ""
        file = "/".join(path) + "/__init__" * ("__path__" in frame.f_globals) + ".py"
        if file in REFEREES or code.co_name.startswith("_"):
            return ""
        return file if _narrates(frame) or self._assists(frame) else ""

    def _assists(self, frame: FrameType) -> bool:
        """Whether it is a loop that a stepped function keeps beside it, in its file."""
        caller = frame.f_back
        return (
            caller is not None
            and caller.f_globals is frame.f_globals
            and self._tracers.get(caller.f_code) is not None
            and _loops(frame.f_code)
        )


def _narrates(frame: FrameType) -> bool:
    """Whether the function yields events of its own."""
    named = map(frame.f_globals.get, frame.f_code.co_names)
    return bool(frame.f_code.co_flags & CO_GENERATOR) and any(
        type(value) is int and value in KINDS and value != BUSY[0] for value in named
    )


def _loops(code: CodeType) -> bool:
    folded = _comprehension_lines(code)
    return any(
        "JUMP_BACKWARD" in each.opname and each.positions.lineno not in folded
        for each in dis.get_instructions(code)
        if each.positions and each.opname != "JUMP_BACKWARD_NO_INTERRUPT"
    )


def _comprehension_lines(code: CodeType) -> dict[int, int]:
    """Each line of a comprehension that Python has inlined, to its first line."""
    folded: dict[int, int] = {}
    for each in dis.get_instructions(code):
        if each.opname == "LOAD_FAST_AND_CLEAR" and each.positions:
            first, last = each.positions.lineno or 0, each.positions.end_lineno or 0
            folded = dict.fromkeys(range(first, last + 1), first) | folded
    return folded
