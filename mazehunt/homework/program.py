"""A student's file, run within limits, with its mistakes traced to its own lines."""

import builtins
import inspect
import io
import random
import sys
from collections.abc import Callable
from time import monotonic
from types import FrameType, ModuleType, TracebackType
from typing import Any, TypeVar

from ..errors import MazeError, Message
from ..trace.events import Run, event
from ..trace.lines import OWN_FILE, Log
from . import MAX_SOURCE, Kind, printable
from .interpreter import peak_memory, protect_stack, release
from .ticks import TICK, compiled

T = TypeVar("T")

PRINT = event("own-print", "file line text")
PRINT_END = event("own-print-limit", "count")

SECONDS = 3.0
REFUND = 0.001  # seconds that each call earns, so that many quick calls never run out
MAX_DEPTH = 2_500
MAX_MEMORY = 600 * 2**20
MAX_PRINTED, PRINT_WIDTH = 1_000, 200  # lines, and characters in each
TICKS_A_LOOK = 8


class Mistake(MazeError):
    """What is wrong with a student's code, and on which line, if that is known."""

    def __init__(self, problem: Message, line: int = 0) -> None:
        super().__init__("own-line" if line else "own", problem=problem, line=line)
        self.problem, self.line = problem, line


class Misuse(ValueError):
    """Raised into the student's code, by a call that makes no sense."""

    def __init__(self, problem: Message) -> None:
        super().__init__(problem)
        self.problem = problem


class Halt(BaseException):
    """Raised into the student's code, again and again, until it has ended."""


class Program:
    """One run of a file. What it does is noted in `log`."""

    def __init__(
        self, source: str, kind: Kind, log: Log, seed: int = 0, seconds: float = SECONDS
    ) -> None:
        self.source, self.kind, self.log = source, kind, log
        self.seconds = self._left = seconds
        self.file = log.index(OWN_FILE)
        self.answer_line = 0  # where the latest call ended
        self.arguments: tuple[Any, ...] = ()  # of the latest call
        self.printed: list[str] = []
        self.asked_costs = False
        self.policed = False  # whether to watch for calls into mazehunt itself
        self._random = _seeded_random(seed)
        self._output = Output(self)
        self._function: Callable[..., object] | None = None
        self._halted: Mistake | None = None
        self._ticks = 0
        self._deadline = self._next_weighing = 0.0
        self._memory = max(MAX_MEMORY, peak_memory())
        # These keep the student's objects alive until they can be freed safely.
        self._frame: FrameType | None = None
        self._error: BaseException | None = None
        protect_stack()

    def call(self, reading: Callable[[Any], T], *arguments: object) -> T:
        """Call the student's function. `reading` makes plain data of its answer."""
        self.arguments = arguments
        return self._guarded(lambda: reading(self._answer()))

    def load(self) -> None:
        """Run the file as far as defining the function."""
        self._guarded(self._loaded)

    def _guarded(self, work: Callable[[], T]) -> T:
        tracer = sys.gettrace()
        streams, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._output, self._output
        now = monotonic()
        self._deadline = now - self.log.overhead + self._left
        self._next_weighing, self._ticks = now + 0.01, 0
        sys.setrecursionlimit(MAX_DEPTH)
        try:
            if self.policed:
                sys.settrace(self._police)
            answer = work()
            if not self._halted:
                return answer
        except BaseException as error:
            self._error = error
            self._halted = self._halted or self._mistake(error)
        finally:
            if self.policed:
                sys.settrace(tracer)
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.setrecursionlimit(depth)
            self._output.end_line()
            left = self._deadline + self.log.overhead - monotonic()
            self._left = min(self.seconds, left + REFUND)
            self._tidy()
        raise self._halted

    def line(self) -> int:
        """The student's line that is running."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename != OWN_FILE:
            frame = frame.f_back
        return frame.f_lineno if frame else self.answer_line

    def halt(self, problem: Message) -> Halt:
        """What to raise to end the run. No `except` can keep it going."""
        self._halted = self._halted or Mistake(problem, self.line())
        return Halt()

    def wrong(self, problem: Message) -> Mistake:
        """A mistake in what the function returned."""
        return Mistake(problem, self.answer_line)

    def _answer(self) -> object:
        function = self._loaded()
        self._ticks = -1  # so that the first tick takes a look, and keeps the frame
        answer = function(*self.arguments)
        if self._frame:
            self.answer_line = self._frame.f_lineno
        return answer

    def _loaded(self) -> Callable[..., object]:
        if self._function:
            return self._function
        if len(self.source) > MAX_SOURCE:
            raise Misuse(Message("own.too-long", {"limit": MAX_SOURCE}))
        hooks = {TICK: self._tick, "__import__": self._import}
        # Dataclasses look their module up by name.
        module = sys.modules[OWN_FILE] = ModuleType(OWN_FILE)
        vars(module)["__builtins__"] = vars(builtins) | hooks
        exec(compiled(self.source), vars(module))
        function = vars(module).get(self.kind.function)
        wanted = {"signature": self.kind.signature}
        if not callable(function):
            raise Misuse(Message("own.no-function", wanted))
        code = getattr(function, "__code__", None)
        if code and code.co_filename == OWN_FILE:
            self.answer_line = code.co_firstlineno
        try:
            inspect.signature(function).bind(*self.kind.parameters)
        except TypeError:
            raise Misuse(Message("own.signature", wanted)) from None
        self._function = function
        return function  # type: ignore[no-any-return]

    def _import(self, name: str, *rest: Any, **named: Any) -> ModuleType:
        if name.partition(".")[0] == "mazehunt":
            raise self.halt(Message("own.built-in"))
        return self._random if name == "random" else __import__(name, *rest, **named)

    def _police(self, frame: FrameType, what: str, value: object) -> None:
        """Catch a solver that was reached by some other way than `import`."""
        if frame.f_back and frame.f_back.f_code.co_filename == OWN_FILE:
            package, *path = str(frame.f_globals.get("__name__")).split(".")
            if package == "mazehunt" and path[:1] != ["homework"]:
                raise self.halt(Message("own.built-in"))

    def _tick(self) -> bool:
        if self._halted:
            raise Halt
        self._ticks += 1
        if self._ticks % TICKS_A_LOOK == 0:
            self._look()
        return True

    def _look(self) -> None:
        if not self._ticks:
            self._frame = sys._getframe(2)
        now = monotonic()
        if now - self.log.overhead > self._deadline:
            raise self.halt(Message("own.endless", {"seconds": self.seconds}))
        if sys.getrecursionlimit() > MAX_DEPTH:
            sys.setrecursionlimit(MAX_DEPTH)
        if now > self._next_weighing:
            self._next_weighing = now + 0.01
            if peak_memory() > self._memory:
                raise self.halt(Message("own.memory"))

    def _tidy(self) -> None:
        leavings: list[object] = [self._frame, self._error]
        self._frame = self._error = None
        if self._ticks > 2_000:  # fewer cannot have built a long chain
            release(leavings)

    def _mistake(self, error: BaseException) -> Mistake:
        line = _own_line(error.__traceback__) or self.answer_line
        if isinstance(error, Misuse):
            return Mistake(error.problem, line)
        if isinstance(error, MemoryError):
            return Mistake(Message("own.memory"), line)
        if isinstance(error, RecursionError):
            return Mistake(Message("own.recursion"), line)
        if isinstance(error, SyntaxError) and error.filename == OWN_FILE:
            line, text = error.lineno or 0, error.msg
        else:
            text = _text_of(error)
        told = f"{type(error).__name__}: {text}".removesuffix(": ")
        return Mistake(
            Message("own.raised", {"error": printable(told, 2 * PRINT_WIDTH)}), line
        )


class Output(io.TextIOBase):
    """Standard output, as a step for each line."""

    def __init__(self, program: Program) -> None:
        self._program, self._partial, self._count = program, "", 0

    def write(self, text: str) -> int:
        if self._count <= MAX_PRINTED:
            *lines, rest = (self._partial + text).split("\n", MAX_PRINTED + 1)
            self._partial = rest[: PRINT_WIDTH + 1]
            for line in lines[: MAX_PRINTED + 1 - self._count]:
                self._program.log.events += self._printed(line)
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Scripts call this to print Unicode on Windows. Here it is always text."""

    def end_line(self) -> None:
        if self._partial:
            self.write("\n")

    def _printed(self, line: str) -> Run[None]:
        program = self._program
        self._count += 1
        if self._count > MAX_PRINTED:
            yield PRINT_END, MAX_PRINTED
        else:
            program.printed.append(printable(line, PRINT_WIDTH))
            text = program.log.index(program.printed[-1])
            yield PRINT, program.file, program.line(), text


def _text_of(error: BaseException) -> str:
    try:
        return str(error)
    except (Exception, Halt):  # its `__str__` is the student's too
        return ""


def _own_line(traceback: TracebackType | None) -> int:
    """The innermost line of the student's in a traceback."""
    line = 0
    while traceback:
        if traceback.tb_frame.f_code.co_filename == OWN_FILE:
            line = traceback.tb_lineno
        traceback = traceback.tb_next
    return line


def _seeded_random(seed: int) -> ModuleType:
    """A `random` module of the student's own, in which "no seed" means this one."""

    class Random(random.Random):
        def seed(self, a: Any = None, version: int = 2) -> None:
            super().seed(seed if a is None else a, version)

    module, dice = ModuleType("random"), Random()
    for name in random.__all__:
        setattr(module, name, getattr(dice, name, None) or getattr(random, name))
    vars(module)["Random"] = Random
    return module
