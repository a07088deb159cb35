"""A student's code in Pyodide: running it, stepping it, stopping it, checking it."""

import homework_samples as samples
from harness import Row, limit_row, pyodide

from mazehunt.homework import KINDS, templates

LARGE = {"rows": "80", "columns": "80", "loops": "0.1", "heuristic": "zero"}


def rows():
    with pyodide() as python:
        python("from homework_in_page import asked, recorded")

        def run(source, kind="search", **settings):
            settings |= {KINDS[kind].setting: "mine", "source": source}
            return python(f"recorded({KINDS[kind].act!r}, {settings!r})")

        run(samples.ASTAR)
        for kind, source in templates.by_kind().items():
            ms = run(source, kind)["first"]
            yield limit_row(f"Own {kind}: Run to first slice", ms, 200)

        ms = python(f"recorded('search', {LARGE | {'lines': 'on'}!r})")["total"]
        yield limit_row("Built-in A*, 120,000 line steps", ms / 1000, 8, "s")
        ms = run(samples.ASTAR, lines="on", **LARGE)["first"]
        yield limit_row("Own A*, 120,000 line steps: first slice", ms / 1000, 8, "s")

        for name, source in {"A*": samples.ASTAR, **CHECKED}.items():
            ms = python(f"asked('verify', 'search', {source!r}, {{'moves': '8'}})[1]")
            yield limit_row(f"Check: {name}", ms / 1000, 8, "s")

        for name, source in SURVIVED.items():
            problem = run(source, rows="15", columns="20")["problem"]
            yield Row(f"Runs: {name}", problem or "yes", "yes", not problem)
        for name, (source, key) in samples.RUNAWAYS.items():
            ran = run(source)
            figure = f"{ran['problem']} after {ran['total'] / 1000:.1f} s"
            met = ran["problem"] == f"own.{key}" and ran["total"] < 4500
            yield Row(f"Runaway: {name}", figure, f"own.{key} within about 4 s", met)


CHECKED = {
    "dataclass nodes": samples.NODES,
    "never lowers a cost": samples.NEVER_LOWERS,
    "no visited set": samples.NO_VISITED,
    "endless loop": samples.RUNAWAYS["loop"][0],
}
SURVIVED = {
    "recursive search": samples.RECURSIVE,
    "recursion through any()": samples.RECURSIVE_ANY,
    "a chain of 50,000 tuples": samples.LONG_CHAIN,
}
