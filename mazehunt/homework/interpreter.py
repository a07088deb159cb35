"""What keeps the interpreter alive when a student's code runs away."""

import gc
import sys
from functools import cache
from importlib import import_module
from time import monotonic
from typing import Any

IN_BROWSER = sys.platform == "emscripten"

# Pyodide dies when the browser's own stack is full, long before Python's is. This much
# of Python's allows about 250 levels of recursion through C, as in `functools.cache`.
STACK_BYTES = 130_000
RELEASE_SECONDS = 0.7


@cache
def _runtime() -> Any:
    return import_module("pyodide_js")._module


@cache
def protect_stack() -> None:
    """Make deep recursion through C a RecursionError."""
    if IN_BROWSER:
        runtime = _runtime()
        low = runtime._emscripten_stack_get_current() - STACK_BYTES
        thread = runtime._PyThreadState_Get()
        runtime._PyUnstable_ThreadState_SetStackProtection(thread, low, STACK_BYTES)


def peak_memory() -> int:
    """The most bytes that this process has held, or 0 where that is not known."""
    if IN_BROWSER:
        return int(_runtime().HEAP8.length)
    if sys.platform == "win32":
        return 0
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def release(objects: list[object]) -> None:
    """Empty the list, freeing one object at a time.

    Python frees a chain of nodes by recursion, which in Pyodide is fatal at a few
    thousand links. Holding what an object refers to while it dies breaks the chain.
    """
    deadline, freed = monotonic() + RELEASE_SECONDS, 0
    alone = object()
    unshared = sys.getrefcount(alone)
    while objects and IN_BROWSER:
        last = objects.pop()
        if sys.getrefcount(last) == unshared:
            objects += gc.get_referents(last)
        freed += 1
        if freed % 4096 == 0 and monotonic() > deadline:
            break
    objects.clear()
