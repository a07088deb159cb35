"""The opening hunt, recorded at build time so that it plays while Python loads."""

import json
from base64 import b64encode
from collections.abc import Iterator

from ..acts.settings import ACTS
from ..browser import call
from ..catalogue.examples import OPENING
from ..catalogue.options import Settings


def replies(act: str, settings: Settings) -> Iterator[list[str | bytes]]:
    """Everything that the worker would send for an act."""
    reply = call("begin", json.dumps([0, act, settings]))
    yield reply
    while "ending" not in json.loads(reply[0]):
        reply = call("advance", "[0]")
        yield reply


def opening() -> dict[str, list[list[str]]]:
    def as_text(part: str | bytes) -> str:
        return part if isinstance(part, str) else b64encode(part).decode()

    return {
        act: [list(map(as_text, reply)) for reply in replies(act, OPENING)]
        for act in ACTS
    }
