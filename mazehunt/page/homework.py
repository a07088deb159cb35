"""Checking a student's code, and packing code and assignments for links.

Only `verify` runs the code, so only it belongs in the sandbox. Each request imports
what it needs, because the page starts without any of it.
"""

from collections.abc import Mapping
from dataclasses import asdict

from ..catalogue.options import Settings
from ..formats.links import pack_text, unpack_text
from . import Reply

TRIAL_SECONDS = 4.0


def verify(kind: str, source: str, settings: Settings) -> Reply:
    """Check the code: as the settings' assignment says, or else with their moves."""
    from ..homework.assignments import Assignment
    from ..homework.checking import check

    if settings.get("assignment"):
        assignment = Assignment.unpacked(settings["assignment"])
    else:
        rules = {
            name: settings[name] for name in ("moves", "corners") if name in settings
        }
        assignment = Assignment.of({"kind": kind, **rules})
    report = check(source, assignment, TRIAL_SECONDS)
    return {
        "passed": report.passed,
        "findings": [finding._asdict() for finding in report.findings],
        "line": report.line,
        "link": report.link,
    }


def pack_code(text: str) -> Reply:
    return {"packed": pack_text(text)}


def unpack_code(packed: str) -> Reply:
    return {"text": unpack_text(packed)}


def pack_assignment(given: Mapping[str, object]) -> Reply:
    from ..homework.assignments import Assignment

    return {"packed": Assignment.of(given).packed()}


def unpack_assignment(packed: str) -> Reply:
    from ..homework.assignments import Assignment

    return asdict(Assignment.unpacked(packed))
