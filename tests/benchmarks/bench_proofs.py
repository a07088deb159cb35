"""Tours proved shortest from the corridors: in the browser, and against solvers."""

import json
from itertools import pairwise
from time import perf_counter

import elkai
from harness import Row, limit_row, pyodide, ratio_row
from support import CORPUS
from tour_oracles import cp_sat, distance_table

import mazehunt

HUNT_MS = {
    "hunts/perfect-41x41-t15.txt": 200,
    "hunts/perfect-201x201-t1000.txt": 200,
    "hunts/loops03-61x61-t100.txt": 3000,
    "hunts/loops03-101x101-t1000.txt": 3000,
    "hunts/loops10-31x31-t15.txt": 3000,
    "hunts/loops10-61x61-t100.txt": 3000,
    "hunts/loops20-41x41-t200.txt": 3000,
    "pacman/mediumSearch.lay": 1000,
    "pacman/bigSearch.lay": 1000,
    "pacman/openSearch.lay": 1000,
}
# Rooms a side, loops, treasures, and how many of the seeds must be proved in 5 s.
KINDS = [
    (20, 0, 15, 20),
    (100, 0, 1000, 20),
    (30, 0.03, 100, 20),
    (50, 0.03, 1000, 20),
    (15, 0.1, 15, 16),
    (30, 0.1, 100, 16),
    (20, 0.2, 200, 16),
]
SEEDS = range(7001, 7021)
PEER_SECONDS = 30


def known_steps(name):
    folder, file = name.split("/")
    return json.loads((CORPUS / folder / "answers.json").read_text())[file]["steps"]


def proof_row(what, result, at_most, steps=None):
    row = limit_row(f"Prove {what}", result["ms"], at_most)
    right = result["proved"] and steps in (None, result["steps"])
    return row if right else row._replace(figure=f"wrong: {result}", met=False)


def generated(python, rooms, loops, treasures, seed=1):
    options = f"seed={seed}, loops={loops}, treasures={treasures}"
    return python(f"recorded(generate({rooms}, {rooms}, {options}))")


def browser_rows(python):
    python("from mazehunt import generate, load; from in_page_proofs import recorded")
    for name, at_most in HUNT_MS.items():
        result = python(f"recorded(load('/corpus/{name}'))")
        yield proof_row(name, result, at_most, known_steps(name))
    result = generated(python, 500, 0, 10_000)
    yield proof_row("500×500 rooms, no loops, 10,000 treasures", result, 3000)
    for rooms, loops, treasures, needed in KINDS:
        results = [generated(python, rooms, loops, treasures, seed) for seed in SEEDS]
        proved = sum(each["proved"] and each["ms"] <= 5000 for each in results)
        slowest = max(each["ms"] for each in results)
        yield Row(
            f"Prove {rooms}×{rooms} rooms, loops {loops}, {treasures:,} treasures",
            f"{proved} of {len(SEEDS)} seeds, slowest {slowest:,.0f} ms",
            f"{needed} in 5 s",
            proved >= needed,
        )
    result = generated(python, 250, 0.1, 5000)
    figure = f"within {result['gap']:.1%} of its bound in {result['ms']:,.0f} ms"
    yield Row("Tour 250×250 rooms, loops 0.1, 5,000 treasures", figure)


def timed(function, *arguments):
    began = perf_counter()
    return function(*arguments), 1000 * (perf_counter() - began)


def lkh(table):
    stops = elkai.DistanceMatrix([[round(far) for far in row] for row in table])
    return sum(table[a][b] for a, b in pairwise(stops.solve_tsp(runs=1)))


def peer_rows(name):
    """The peers are handed their table of distances for nothing."""
    maze = mazehunt.load(CORPUS / name)
    if len(maze.treasures) < 100:
        return
    tour, ours = timed(mazehunt.plan_tour, maze)
    table = distance_table(maze)
    optimum, theirs = timed(cp_sat, table, PEER_SECONDS)
    row = ratio_row(f"Prove {name}, against CP-SAT", ours, theirs, 2)
    if optimum is None:
        row = row._replace(figure=f"over {row.figure}, when CP-SAT was stopped")
    yield row._replace(met=row.met and tour.proved and optimum in (None, tour.steps))
    peer = round(lkh(table))
    figure = f"{tour.steps:,} steps against {peer:,}"
    yield Row(f"Tour {name}, against LKH", figure, "no longer", tour.steps <= peer)


def rows():
    with pyodide() as python:
        yield from browser_rows(python)
    for name in HUNT_MS:
        if name.startswith("hunts/"):
            yield from peer_rows(name)
