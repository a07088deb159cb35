"""Held-Karp against python-tsp, and the Collect act on open ground in the browser."""

import json

import numpy
from harness import Row, limit_row, pyodide, ratio_row
from python_tsp.exact import solve_tsp_dynamic_programming
from support import CORPUS
from timing import best_ms
from tour_oracles import distance_table

import mazehunt

ANSWERS = json.loads((CORPUS / "hunts/answers.json").read_text())
SEEDS = range(8001, 8021)


def dp_row():
    """Ours includes its table and its route; python-tsp is handed the table."""
    maze = mazehunt.load(CORPUS / "hunts/loops10-31x31-t15.txt")
    table, lengths = numpy.array(distance_table(maze)), []
    ours = best_ms(lambda: lengths.append(mazehunt.plan_tour(maze, "held-karp").cost))
    peer = best_ms(lambda: lengths.append(solve_tsp_dynamic_programming(table)[1]), 1)
    assert len(set(lengths)) == 1
    return ratio_row("Held-Karp, 15 treasures, against python-tsp", ours, peer, 10)


def field(rooms, treasures, seed=1):
    options = f"algorithm='scatter', seed={seed}, treasures={treasures}"
    return f"generate({rooms}, {rooms}, {options})"


def corpus_rows(python):
    for name in ("open-41x41-t15.txt", "open-61x61-t25.txt"):
        result = python(f"act(load('/corpus/hunts/{name}'), strategy='best')")
        row = limit_row(f"Prove hunts/{name}", result["ms"], 2000)
        right = result["proved"] and result["steps"] == ANSWERS[name]["steps"]
        yield row._replace(met=row.met and right)
    name = "open-81x81-t200.txt"
    result = python(f"act(load('/corpus/hunts/{name}'), strategy='best')")
    listed, steps, gap = ANSWERS[name]["steps"], result["steps"], result["gap"]
    yield Row(
        f"Tour hunts/{name}, 5 s",
        f"{steps:,} steps against {listed:,}, within {gap:.1%} of its bound",
        "1% of the listed tour, 5% of the bound",
        steps <= 1.01 * listed and gap <= 0.05,
    )


def generated_rows(python):
    runs = [python(f"act({field(30, 25, seed)}, strategy='best')") for seed in SEEDS]
    proved = sum(run["proved"] and run["ms"] <= 2000 for run in runs)
    slowest = max(run["ms"] for run in runs)
    figure = f"{proved} of {len(runs)} seeds, slowest {slowest:,.0f} ms"
    yield Row(
        "Prove open 61×61 tiles, 25 treasures",
        figure,
        "all in 2 s",
        proved == len(runs),
    )
    for rooms, treasures in (100, 1000), (250, 10_000), (500, 10_000):
        run = python(f"act({field(rooms, treasures)}, strategy='best')")
        side = 2 * rooms + 1
        yield Row(
            f"Tour open {side}×{side} tiles, {treasures:,} treasures, 5 s",
            f"within {run['gap']:.1%} of its bound in {run['ms']:,.0f} ms,"
            f" longest slice {run['slice']:,.0f} ms",
        )


def page_rows(python):
    for kind in ("backtracker", "scatter"):
        python(f"maze = generate(18, 32, algorithm='{kind}', seed=1, treasures=5)")
        ms = min(python("act(maze)")["ms"] for _ in range(5))
        yield limit_row(f"Record Collect, 65×37 tiles ({kind}), 5 treasures", ms, 30)
    for count in (15, 18):
        run = python(f"act({field(20, count)}, strategy='held-karp')")
        yield Row(
            f"Held-Karp, {count} treasures, in the browser", f"{run['ms']:,.0f} ms"
        )


def rows():
    yield dp_row()
    with pyodide() as python:
        python("from mazehunt import generate, load; from in_page_tours import act")
        yield from page_rows(python)
        yield from corpus_rows(python)
        yield from generated_rows(python)
