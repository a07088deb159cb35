"""A student's code, as the page asks for it. This runs in Pyodide."""

import json
from time import perf_counter

from mazehunt.browser import call


def asked(name, *arguments):
    began = perf_counter()
    reply = json.loads(call(name, json.dumps(arguments))[0])
    return reply, 1000 * (perf_counter() - began)


def recorded(act, settings):
    """Milliseconds to the first slice and in all, and any problem's key."""
    reply, first = asked("begin", 1, act, settings)
    total = first
    while "ending" not in reply:
        reply, ms = asked("advance", 1)
        total += ms
    problem = reply["ending"].get("problem")
    key = problem and problem["values"]["problem"]["key"]
    return {"first": first, "total": total, "problem": key}
