"""Questions that test_same_everywhere.py puts to both Pythons.

This also runs in the page's runtime, so it may import only what the page has.
"""

import json
from binascii import a2b_base64

from mazehunt import browser
from mazehunt.errors import MazeError
from mazehunt.page.takes import take_for
from mazehunt.trace.events import BUSY, keeping

CRASHED = "crashed with"
requested = set()


def events(act, settings):
    """An act's events and how it ends. BUSY is never shown, so it is left out."""
    seen, outcomes = [], []
    try:
        take, _ = take_for(act, settings)
        for event in keeping(take.run, outcomes):
            if take.inputs and take.inputs.waiting:
                return {"events": seen}
            if event is not BUSY:
                seen.append(event)
    except MazeError as error:
        return {"events": seen, "problem": repr(error.message)}
    maze, figures = str(outcomes[0].maze), dict(outcomes[0].figures)
    return {"events": seen, "maze": maze, "figures": figures, "strings": take.strings}


def reply(name, arguments, *blobs):
    requested.add(name)
    text, *_ = browser.call(name, json.dumps(arguments), *map(a2b_base64, blobs))
    return json.loads(text)


def recorded(act, settings):
    """How a recording ends. The lines on the way vary with Python's version."""
    latest = reply("begin", [1, act, settings])
    while "ending" not in latest:
        latest = reply("advance", [1])
    return latest["ending"]["marks"], latest["ending"]["figures"]


def interrupted(settings):
    """Where a match stands that is played for a move and then given up."""
    latest = reply("begin", [2, "collect", settings])
    while not latest["waiting"]:
        latest = reply("advance", [2])
    over = "ending" in reply("send", [2, "w"])
    return over, reply("stop", [2]), reply("drop", [2])


def verdict(kind, source):
    """A check's verdict. How many mazes it had time for varies with the machine."""
    report = reply("verify", [kind, source, {}])
    return report["passed"], report["line"]


def round_trip(what, given):
    return reply(f"unpack_{what}", [reply(f"pack_{what}", [given])["packed"]])


def answers(calls):
    """Each call is a probe's name and its arguments. JSON comes in and goes out."""
    found = {}
    for label, (probe, *arguments) in json.loads(calls).items():
        try:
            found[label] = globals()[probe](*arguments)
        except Exception as error:
            found[label] = f"{CRASHED} {error!r}"
    return json.dumps(found)
