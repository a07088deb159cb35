"""Check a submission in a process of its own, so that it can stop nothing else."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import tokenize
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..errors import Message
from ..homework import KINDS, MAX_SOURCE
from ..homework.assignments import Assignment
from ..homework.checking import check

MAX_BYTES = 2**31  # of memory
MAX_FILE = 2**24  # bytes in a file that the submission writes

# A top-level function, lambda or alias: its name, and its lines.
DEFINED = re.compile(
    r"^(?:def[ \t]+(\w+)|(\w+)[ \t]*=(?= *(?:lambda|partial|[\w.]+\s*$)))"
    r"(.*(?:\n(?![^\s#)]).*)*)",
    re.MULTILINE,
)

# With -I and -S there is only the standard library, as on the page.
CHILD = """
import sys
sys.path.insert(0, sys.argv[1])
from mazehunt.cli import marking
del sys.path[0]
marking.answer(sys.argv[2])
"""


class Mark(NamedTuple):
    """`result` is "pass", "fail", or "error" if the check itself could not finish."""

    result: str
    findings: list[tuple[bool, str]]
    kind: str = ""
    line: int = 0
    maze: str = ""
    output: str = ""


def marked(
    file: str, assignment: Assignment | None, moves: int, seconds: float
) -> Mark:
    """With no assignment, the function that the file defines says what to check."""
    try:
        with tokenize.open(file) as stream:  # as Python reads it, BOM and all
            source = stream.read(MAX_SOURCE + 1)
    except (OSError, SyntaxError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        return _error(Message("check.unreadable", {"reason": reason}))
    if assignment is None:
        if not (kind := kind_of(source)):
            signatures = ", ".join(each.signature for each in KINDS.values())
            return _error(Message("check.no-kind", {"signatures": signatures}))
        assignment = Assignment(kind, moves=moves)
    return _in_subprocess(source, assignment, seconds)._replace(kind=assignment.kind)


def kind_of(source: str) -> str | None:
    """A function that another kind's calls is only its helper, and so is a heuristic.

    >>> kind_of("def heuristic(a, b): ...\\ndef search(maze, start, goal): ...")
    'search'
    """
    bodies = {
        by_def or by_name: body for by_def, by_name, body in DEFINED.findall(source)
    }
    names = {*bodies, *re.findall(r"^(\w+)[ \t]*=", source, re.MULTILINE)}
    kinds = {k.function: name for name, k in KINDS.items() if k.function in names}

    def doubts(function: str) -> tuple[bool, ...]:
        others = "".join(bodies.get(each, "") for each in kinds if each != function)
        called = re.search(rf"(?<![\w.]){function}\(", others)
        return function == "heuristic", function not in bodies, bool(called)

    return kinds[min(kinds, key=doubts)] if kinds else None


def _error(problem: Message) -> Mark:
    return Mark("error", [(False, str(problem))])


def _in_subprocess(source: str, assignment: Assignment, seconds: float) -> Mark:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        exchange, home = Path(folder, "check.json"), Path(__file__).parents[2]
        exchange.write_text(json.dumps([source, assignment.packed()]))
        command = [sys.executable, "-I", "-S", "-c", CHILD, str(home), str(exchange)]
        status = _status(command, folder, seconds)
        if status is None:
            return _error(Message("check.timed-out", {"seconds": seconds}))
        try:
            return Mark(**json.loads(exchange.read_text()))
        except (OSError, TypeError, ValueError):
            return _error(Message("check.died", {"status": status}))


def _status(command: list[str], folder: str, seconds: float) -> int | None:
    """The exit status, or None if time ran out. What it started ends with it."""
    none = subprocess.DEVNULL
    with subprocess.Popen(
        command,
        stdin=none,
        stdout=none,
        stderr=none,
        cwd=folder,
        start_new_session=True,
    ) as child:
        try:
            return child.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        finally:
            child.kill()
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)


def answer(exchange: str) -> None:
    """The subprocess's part: replace the question in this file with the mark."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is set already
            resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
            resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_FILE, MAX_FILE))
    source, packed = json.loads(Path(exchange).read_text())
    report = check(source, Assignment.unpacked(packed))
    mark = Mark(
        "pass" if report.passed else "fail",
        [(finding.ok, str(finding.message)) for finding in report.findings],
        line=report.line,
        maze=str(report.maze or ""),
        output="\n".join(report.printed),
    )
    Path(exchange).write_text(json.dumps(mark._asdict()))
    os._exit(0)  # without waiting for any thread of the submission's
