"""CPython and the page's own Pyodide give the same answers.

The page's Python is 32-bit, of another version, and has only the library modules that
the build packed. So each probe in `tests/probes.py` runs here, and there under Node.
"""

import json
import subprocess
from base64 import b64encode
from pathlib import Path

import probes
import pytest
from PIL import Image
from support import FIXTURES

import build
from mazehunt.acts.settings import OPTIONS
from mazehunt.browser import REQUESTS
from mazehunt.catalogue.export import exported
from mazehunt.page.mazes import EDITS, WRITERS

# Boots as the worker does, from the built site's files.
IN_PYODIDE = """
import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
process.on("uncaughtException", (error) => { console.error(error.stack); process.exit(1); });
const { core, unpacked, source, calls } = await json(process.stdin);
writeFileSync(unpacked, gunzipSync(readFileSync(core)));
const pyodide = await loadPyodide({ stdLibURL: unpacked, stdout: console.error });
pyodide.runPython(source);
process.stdout.write(pyodide.globals.get("answers")(calls));
"""

CHOICES = {option.name: option.choices for option in OPTIONS}
# `work` ends the runs that the clock would.
HUNT = {"seed": 7, "rows": 7, "columns": 9, "loops": 0.2, "treasures": 7, "work": 300}
GROUNDS = {
    "rooms": {"seed": 2**53 - 1},
    "field": {"generator": "scatter", "moves": 8},
    "terrain": {"terrain": 4, "values": 9, "rows": 4, "moves": 8, "corners": "squeeze"},
}
CROWDS = {
    "corridors": {"rows": 14, "columns": 14, "treasures": 45},
    "open ground": {"generator": "scatter", "rows": 12, "columns": 12, "treasures": 45},
}
BOTS = {"seat1": "look-ahead", "seat2": "planner", "seat3": "nearest"}
VARIED = {
    "generate": ["generator", "pick"],
    "search": ["algorithm", "heuristic", "ties"],
    "collect": ["strategy", "variant", "finish"],
}
EXAMPLE_EDITS = {
    "blank": [6, 7],
    "stroke": [[1, 1], [3, 4], 5],
    "move": [[1, 1], [1, 2]],
    "treasure": [[3, 3]],
    "exit": [[1, 3]],
    "value": [[3, 3], 4],
    "guard": [[2, 1], [2, 4]],
    "resize": [9, 11],
    "adopt": [[], [[17, 18]]],
}


def hunt(**changes):
    return {name: str(value) for name, value in (HUNT | changes).items()}


def takes():
    """Every choice of algorithm on every kind of ground, then the special cases."""
    for act, names in VARIED.items():
        for name, choice in ((n, c) for n in names for c in CHOICES[n]):
            chosen = {name: choice} | (
                {"generator": "growing-tree"} if name == "pick" else {}
            )
            for ground, changes in GROUNDS.items():
                settings = hunt(**changes | BOTS | chosen)
                yield f"{name} {choice} on {ground}", ["events", act, settings]
    for crowd, changes in CROWDS.items():
        for variant in CHOICES["variant"]:
            settings = hunt(**changes | BOTS, variant=variant, strategy="best")
            yield f"{variant} in crowded {crowd}", ["events", "collect", settings]
    keys = hunt(variant="rivals", keys="rdrdwlu")
    yield "a person's keys", ["events", "collect", keys]


def own_code():
    templates = exported()["templates"]["zh"]
    for kind, act, option in [
        ("generator", "generate", "generator"),
        ("search", "search", "algorithm"),
        ("heuristic", "search", "heuristic"),
        ("strategy", "collect", "strategy"),
    ]:
        settings = hunt(**{option: "mine"}, source=templates[kind])
        yield f"own {kind}", ["events", act, settings]
        yield f"own {kind} by line", ["recorded", act, settings | {"lines": "on"}]
        yield f"check {kind}", ["verdict", kind, templates[kind]]
    for fault in ("return 99", "return 1 / 0", "return ("):
        source = f"def heuristic(position, goal):\n    {fault}"
        yield f"check {fault}", ["verdict", "heuristic", source]
    for act in VARIED:
        yield f"{act} by line", ["recorded", act, hunt(lines="on")]


def preview(size, *blobs):
    return ["reply", "preview", [size, {}, 1], *(b64encode(b).decode() for b in blobs)]


def requests():
    for file in sorted((FIXTURES / "typed").iterdir()):
        if file.suffix == ".png":
            with Image.open(file) as image:
                yield file.name, preview(image.size, image.convert("L").tobytes())
        else:
            yield file.name, preview(None, file.read_bytes())
    scenario = b"version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t3\n"
    grid = b"type octile\nheight 2\nwidth 3\nmap\n...\n.T.\n"
    yield "scenario", preview(None, grid, scenario)
    for form in (*WRITERS, "svg"):
        for act in VARIED:
            yield f"{act} as {form}", ["reply", "export", [hunt(), act, form, True]]
    for algorithm in CHOICES["algorithm"]:
        for ground, changes in GROUNDS.items():
            arguments = [hunt(**changes, algorithm=algorithm), "search", "json", True]
            yield f"{algorithm} on {ground} as json", ["reply", "export", arguments]
    for variant in CHOICES["variant"]:
        arguments = [hunt(**BOTS, variant=variant), "collect", "json", True]
        yield f"{variant} as json", ["reply", "export", arguments]
    edits = [[name, *EXAMPLE_EDITS[name]] for name in EDITS]
    yield "edits", ["reply", "edit", [hunt(), edits]]
    yield "packed", ["reply", "packed", [hunt()]]
    yield "damaged link", ["reply", "check", [{"maze": "AAAA"}]]
    yield "code", ["round_trip", "code", "# 迷宫\nprint(1)"]
    yield "assignment", ["round_trip", "assignment", {"kind": "search", "moves": 8}]
    yield "stopped match", ["interrupted", hunt(variant="rivals")]


PROBES = dict([*takes(), *own_code(), *requests()])
CALLS = json.dumps(PROBES)


@pytest.fixture(scope="module")
def here():
    return json.loads(probes.answers(CALLS))


@pytest.fixture(scope="module")
def there(site, tmp_path_factory):
    given = {
        "core": str(next(site.glob("assets/core-*"))),
        "unpacked": str(tmp_path_factory.mktemp("runtime") / "core.zip"),
        "source": Path(probes.__file__).read_text("utf-8"),
        "calls": CALLS,
    }
    command = [build.tool("node"), "--input-type=module", "-e", IN_PYODIDE]
    output = subprocess.check_output(
        command, input=json.dumps(given).encode(), cwd=build.WEB, timeout=300
    )
    return json.loads(output)


@pytest.mark.parametrize("name", PROBES)
def test_the_answer_is_the_same(name, here, there):
    assert probes.CRASHED not in str(here[name])
    assert there[name] == here[name]


def test_every_request_was_made(here):
    assert probes.requested == REQUESTS.keys()


def test_every_algorithm_ran_to_its_end_on_some_ground(here):
    for name in (name for names in VARIED.values() for name in names):
        for choice in CHOICES[name]:
            runs = [here[f"{name} {choice} on {ground}"] for ground in GROUNDS]
            assert any(run["events"] and "maze" in run for run in runs), choice
