"""Check: run a student's code on many mazes, and show a mistake on a tiny one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from math import inf
from time import monotonic
from typing import NamedTuple

from ..errors import Message, NoRoute
from ..maze import Maze
from ..moves import Moves
from ..trace.lines import Log
from . import KINDS
from .assignments import Assignment
from .families import Plot, Trial, mazes, plots
from .faults import Fault, Moment, Ruling
from .judge_others import judge_generator, judge_strategy
from .judge_searches import judge_heuristic, judge_search
from .program import SECONDS, Mistake, Program
from .replay import link_to
from .searching import AGAIN
from .shrinking import shrunk

# What is checked, most telling first. Nothing else matters until "valid" holds.
ASPECTS = {
    "search": ("valid", "shortest"),
    "heuristic": ("valid", "shortest", "admissible", "consistent"),
    "generator": ("valid", "perfect"),
    "strategy": ("valid", "shortest"),
}
JUDGES = {
    "search": judge_search,
    "heuristic": judge_heuristic,
    "strategy": judge_strategy,
}

POLICED = 6  # trials in which every call is watched, which is slow
PRINTED = 5  # lines
SHRINK_SECONDS = 2.0
HASTY_SECONDS = 0.4  # for one run, once the mistake is known
RUNAWAYS = ("own.endless", "own.memory")
REPEATERS = ("own.circling", "own.recursion", *RUNAWAYS)


class Finding(NamedTuple):
    ok: bool
    message: Message


@dataclass
class Report:
    """`link` is the settings that show the mistake, with their "act" and "step".

    `printed` is the beginning of what the code printed there, or on the first maze.
    """

    findings: list[Finding]
    line: int = 0
    link: dict[str, str] | None = None
    maze: Maze | None = None
    printed: Sequence[str] = ()

    @property
    def passed(self) -> bool:
        return all(finding.ok for finding in self.findings)


@dataclass
class Tally:
    """The trials so far, and the first to fail in each aspect."""

    count: int = 0
    own: float = 0
    reference: float = 0
    failures: Counter[str] = field(default_factory=Counter)
    first: dict[str, tuple[Trial, Ruling]] = field(default_factory=dict)
    hurried: bool = False
    printed: Sequence[str] = ()

    def add(self, trial: Trial, ruling: Ruling) -> None:
        self.printed = self.printed if self.count else ruling.printed
        self.count += 1
        self.own += ruling.own
        self.reference += ruling.reference
        self.failures.update(ruling.faults.keys())
        for aspect, fault in ruling.faults.items():
            _, known = self.first.setdefault(aspect, (trial, ruling))
            if known.faults[aspect].vague and not fault.vague:
                self.first[aspect] = trial, ruling


def check(source: str, assignment: Assignment, seconds: float = inf) -> Report:
    """Try the code on the assignment's mazes, beginning no new one after `seconds`.

    This runs the code, in this process.

    >>> source = "def heuristic(position, goal): return 1"
    >>> report = check(source, Assignment("heuristic"))
    >>> print(report.findings[0].message)  # doctest: +ELLIPSIS
    At the goal itself, (0, 0), your heuristic says 1. ...
    """
    return Checker(source, assignment, monotonic() + seconds).report()


@dataclass
class Checker:
    source: str
    assignment: Assignment
    deadline: float

    def report(self) -> Report:
        tally, aspects = self._tally(), self._aspects()
        findings = [] if "valid" in tally.first else list(self._findings(tally))
        aspect = next((each for each in aspects if each in tally.first), None)
        if aspect is None:
            return Report(findings, printed=tally.printed)
        trial, ruling = self._smallest(aspect, *tally.first[aspect])
        fault = ruling.faults[aspect]
        problem = fault.problem
        if aspect == "valid" and fault.line:
            problem = Mistake(problem, fault.line).message
        findings.insert(0, Finding(False, problem))
        if not self._starts():
            return Report(findings, fault.line, printed=ruling.printed)
        telling = fault.problem.key not in (*RUNAWAYS, "own.built-in")
        maze = trial if isinstance(trial, Maze) and telling else None
        seconds = HASTY_SECONDS if fault.problem.key in RUNAWAYS else SECONDS
        link = link_to(fault, trial, self.source, self.assignment, seconds)
        return Report(findings, fault.line, link, maze, ruling.printed)

    def _aspects(self) -> list[str]:
        kind, strict = self.assignment.kind, self.assignment.shortest
        return [each for each in ASPECTS[kind] if strict or each != "shortest"]

    def _trials(self) -> Iterable[Trial]:
        assignment = self.assignment
        if assignment.kind == "generator":
            return plots()
        seeded = mazes(assignment.mazes, toured=assignment.kind == "strategy")
        return chain(assignment.own_mazes(), seeded)

    def _tally(self) -> Tally:
        tally = Tally()
        for trial in self._trials():
            if tally.count and monotonic() > self.deadline:
                tally.hurried = True
                break
            tally.add(trial, self._ruling(trial, policed=tally.count < POLICED))
            if "valid" in tally.first:
                break
        return tally

    def _program(self, seed: int = 0, seconds: float = SECONDS) -> Program:
        return Program(self.source, KINDS[self.assignment.kind], Log([]), seed, seconds)

    def _ruling(
        self, trial: Trial, seconds: float = SECONDS, policed: bool = False
    ) -> Ruling:
        program = self._program(trial.seed if isinstance(trial, Plot) else 0, seconds)
        program.policed = policed
        ruling = self._judged(program, trial)
        return replace(ruling, printed=program.printed[:PRINTED])

    def _judged(self, program: Program, trial: Trial) -> Ruling:
        assignment = self.assignment
        try:
            if isinstance(trial, Plot):
                return judge_generator(program, trial)
            moves = Moves(trial.grid, assignment.moves, assignment.corners)
            return JUDGES[assignment.kind](program, trial, moves)
        except Mistake as mistake:
            moment = Moment([AGAIN]) if mistake.problem.key in REPEATERS else None
            start = program.arguments[0] if assignment.kind == "heuristic" else None
            return Ruling(
                {"valid": Fault(mistake.problem, mistake.line, moment, start)}
            )

    def _starts(self) -> bool:
        """Whether the function can be called at all. If not, no maze is to blame."""
        try:
            self._program(seconds=HASTY_SECONDS).load()
        except Mistake:
            return False
        return True

    def _findings(self, tally: Tally) -> Iterator[Finding]:
        kind, count = self.assignment.kind, tally.count
        for aspect in self._aspects():
            failed = tally.failures[aspect]
            key = f"check.fails.{aspect}" if failed else f"check.{kind}.{aspect}"
            yield Finding(not failed, Message(key, {"count": count, "failed": failed}))
        if tally.own:
            percent = round(100 * tally.own / (tally.reference or 1), 1)
            told = {"own": tally.own, "reference": tally.reference, "percent": percent}
            yield Finding(True, Message(f"check.{kind}.figures", told))
        if tally.hurried:
            yield Finding(True, Message("check.hurried", {"count": count}))

    def _smallest(
        self, aspect: str, trial: Trial, ruling: Ruling
    ) -> tuple[Trial, Ruling]:
        """Plots come smallest first already, and a runaway is too slow to retry."""
        fault = ruling.faults[aspect]
        if isinstance(trial, Plot) or fault.problem.key in RUNAWAYS:
            return trial, ruling
        rulings = {trial: ruling}
        deadline = min(monotonic(), self.deadline) + SHRINK_SECONDS

        def shows(maze: Maze) -> bool:
            with suppress(NoRoute):
                new = self._ruling(maze, HASTY_SECONDS)
                if aspect in new.faults and _same_mistake(new.faults[aspect], fault):
                    rulings[maze] = new
            return maze in rulings

        maze = shrunk(trial, shows, lambda: monotonic() > deadline)
        start = rulings[maze].faults[aspect].start or maze.start
        return replace(maze, start=start), rulings[maze]


def _same_mistake(one: Fault, other: Fault) -> bool:
    if one.problem.key == "own.raised" and one.line != other.line:
        return False
    return one.problem.key == other.problem.key
