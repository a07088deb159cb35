"""Time and peak memory at 10× the tiles, through the Python API and the command.

Time is CPU time. The command's figures are net of those on a tiny maze, so that
Python's start-up does not flatter them.
"""

import gc
import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path
from time import process_time

from harness import Row
from support import ROOT

import mazehunt

TINY, SMALL, LARGE = 5, 158, 500  # rooms a side: 317×317 tiles, then 1001×1001
TREASURES = 20
AT_MOST = 15

# A child's peak memory starts from its parent's, so a small go-between starts it.
GO_BETWEEN = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
unit = 1 if sys.platform == "darwin" else 1024
print(used.ru_utime + used.ru_stime, used.ru_maxrss * unit)
"""


def generated(rooms, **recipe):
    return mazehunt.generate(rooms, rooms, seed=1, treasures=TREASURES, **recipe)


def forget():
    """Empty the package's caches, so that each call pays for its own tables."""
    for name, module in list(sys.modules.items()):
        if name.startswith("mazehunt."):
            for value in vars(module).values():
                getattr(value, "cache_clear", bool)()
    gc.collect()


def call_cost(call, argument):
    """Seconds and peak bytes. Tracing slows a call, so it has a run of its own."""

    def seconds():
        given = argument()
        forget()
        began = process_time()
        call(given)
        return process_time() - began

    least, given = min(seconds() for _ in range(3)), argument()
    forget()
    tracemalloc.start()
    call(given)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return least, peak


def api_costs(rooms, text):
    field = str(generated(rooms, algorithm="scatter", density=0.001))
    return {
        "generate": call_cost(generated, lambda: rooms),
        "read": call_cost(mazehunt.read, lambda: text),
        "find_path": call_cost(mazehunt.find_path, lambda: mazehunt.read(text)),
        "find_path, 8 moves on a nearly empty field": call_cost(
            lambda maze: mazehunt.find_path(maze, moves=8), lambda: mazehunt.read(field)
        ),
        "plan_tour": call_cost(mazehunt.plan_tour, lambda: mazehunt.read(text)),
    }


def command_cost(*arguments):
    python = sys.executable
    command = [python, "-c", GO_BETWEEN, python, "-m", "mazehunt", *arguments]
    runs = [subprocess.check_output(command, cwd=ROOT).split() for _ in range(7)]
    return [min(map(float, figures)) for figures in zip(*runs, strict=True)]


def command_costs(rooms, text):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "maze.txt")
        file.write_text(text)
        return {
            "generate": command_cost("generate", "--size", str(rooms), "--seed", "1"),
            "path": command_cost("path", file, "--json"),
            "hunt": command_cost("hunt", file, "--json"),
        }


def growth_row(what, small, large, base=(0, 0)):
    time, memory = (
        (big - least) / (little - least)
        for little, big, least in zip(small, large, base, strict=True)
    )
    return Row(
        f"10× the tiles, up to 1001×1001: {what}",
        f"{time:.1f}× the time ({1000 * large[0]:,.0f} ms),"
        f" {memory:.1f}× the memory ({large[1] / 1e6:,.0f} MB)",
        f"{AT_MOST}×",
        max(time, memory) <= AT_MOST,
    )


def rows():
    texts = {rooms: str(generated(rooms)) for rooms in (TINY, SMALL, LARGE)}
    small, large = (api_costs(rooms, texts[rooms]) for rooms in (SMALL, LARGE))
    for name in small:
        yield growth_row(name, small[name], large[name])
    tiny, small, large = (command_costs(*each) for each in texts.items())
    for name in small:
        yield growth_row(f"mazehunt {name}", small[name], large[name], tiny[name])
