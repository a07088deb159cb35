"""Check students' Python files, as the page's Check button does.

This RUNS each file, with your own rights and no sandbox: it can read and change
whatever you can. Check files that you do not trust in a container or a spare account.
Exit status: 0 if all pass, 1 if any does not, 2 for bad arguments.
"""

import argparse
import csv
import sys
import textwrap
from urllib.parse import parse_qs

from ..errors import BadInput, within
from ..homework import printable
from ..homework.assignments import Assignment
from .marking import Mark, marked

COLUMNS = ("file", "kind", "result", "line", "findings", "output")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="a submission")
    rules = parser.add_mutually_exclusive_group().add_argument
    rules("--assignment", metavar="LINK", help="the assignment's link, in quotes")
    rules("--moves", type=int, choices=(4, 8), help="8 adds the diagonals")
    about = "seconds for each file (default: 60)"
    add("--timeout", metavar="S", type=float, default=60, help=about)
    add("--csv", action="store_true", help="print a row for each file")


def run(arguments: argparse.Namespace) -> int:
    within(0.1, 86_400.0, arguments.timeout, "--timeout")
    link = arguments.assignment
    assignment = None if link is None else _assignment_in(link)
    rows = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    passes = 0
    if arguments.csv:
        rows.writerow(COLUMNS)
    for file in arguments.files:
        mark = marked(file, assignment, arguments.moves or 4, arguments.timeout)
        passes += mark.result == "pass"
        if arguments.csv:
            rows.writerow(_row(file, mark))
        else:
            print(_report(file, mark))
        sys.stdout.flush()
    if not arguments.csv:
        print(f"{passes} of {len(arguments.files)} passed.")
    return int(passes < len(arguments.files))


def _assignment_in(link: str) -> Assignment:
    settings = parse_qs(link.strip().rpartition("#")[2])
    if "assignment" not in settings:
        raise BadInput("assignment-missing")
    return Assignment.unpacked(settings["assignment"][0])


def _findings(mark: Mark) -> list[str]:
    return [f"{'✓' if ok else '✗'} {text}" for ok, text in mark.findings]


def _report(file: str, mark: Mark) -> str:
    lines = _findings(mark)
    if mark.maze:
        lines.insert(1, textwrap.indent(mark.maze, "    "))
    if mark.output:
        lines.append(textwrap.indent(mark.output, "> "))
    heading = f"{mark.result.upper():5} {printable(file, 1000)}"
    heading += f", line {mark.line}" * bool(mark.line)
    return "\n".join([heading, textwrap.indent("\n".join(lines), "    "), ""])


def _row(file: str, mark: Mark) -> list[object]:
    findings, output = " ".join(_findings(mark)), mark.output.replace("\n", " ⏎ ")
    name, findings, output = map(_as_text, (file, findings, output))
    return [name, mark.kind, mark.result, mark.line or "", findings, output]


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date.

    >>> _as_text("=1+1.py"), _as_text("007"), _as_text("ada.py")
    ("'=1+1.py", "'007", 'ada.py')
    """
    cell = printable(cell, 10_000)
    wordy = cell[:1].isalpha() and any(each in cell for each in "./\\")
    return cell if not cell or wordy or cell[0] in "✓✗" else f"'{cell}"
