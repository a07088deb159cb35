"""The corridor method against Held-Karp and CP-SAT."""

import json
import math
import os
import random
from dataclasses import replace

import networkx as nx
import pytest
from support import CORPUS, FIXTURES, graph_of, needs_corpus, random_maze
from tour_oracles import cp_sat, distance_table, held_karp

from mazehunt import generate, load
from mazehunt.grid import Grid
from mazehunt.maze import Maze
from mazehunt.moves import Moves
from mazehunt.routes import validated_cost
from mazehunt.tours.corridors import (
    corridor_tour,
    has_quick_proof,
    improving,
    mending,
    sweep,
    tour,
    ways,
)
from mazehunt.tours.hunt import Hunt
from mazehunt.trace.allowance import Allowance
from mazehunt.trace.events import BUSY, KINDS, drain

ROUNDS = int(os.environ.get("MAZEHUNT_PROOF_ROUNDS", 4))  # of 500 hunts each
ANSWERS = json.loads((FIXTURES / "hunts" / "answers.json").read_text())


def with_terrain(grid, rng):
    rows = (grid.row(row) for row in range(grid.rows))
    return Grid.from_rows([bytes(c and rng.randint(1, 9) for c in r) for r in rows])


def small_hunt(seed):
    """A maze with its marks anywhere, even on each other, and the rules to walk it."""
    rng = random.Random(seed)
    if rng.random() < 0.5:
        loops = rng.choice([0, 0.1, 0.2, 0.4, 1])
        size = rng.randint(1, 5), rng.randint(2, 5)
        maze = generate(*size, seed=seed, loops=loops, treasures=0)
    else:
        size = rng.randint(1, 4), rng.randint(2, 8)
        maze = random_maze(seed, *size, walls=rng.choice([0.1, 0.25, 0.35]))
    moves, corners = rng.choice([4, 4, 8]), rng.choice(["never", "one", "squeeze"])
    if moves == 4 and rng.random() < 0.4:
        maze = replace(maze, grid=with_terrain(maze.grid, rng))
    graph = graph_of(maze, moves, corners)
    start = rng.choice(sorted(graph))
    reach = sorted({start, *nx.descendants(graph, start)})
    treasures = rng.sample(reach, min(len(reach), rng.randint(0, 7)))
    exits = [rng.choice(reach), *rng.choices(sorted(graph), k=rng.choice([0, 0, 1, 3]))]
    finish = rng.choice(["exit", "exit", "start", "anywhere"])
    maze = Maze(maze.grid, start, tuple(exits), tuple(treasures))
    return maze, finish, moves, corners


def attempted(maze, finish=None, moves=4, corners="never", work=10**9):
    """The attempt, and the cost of its route once that has been validated."""
    hunt = Hunt.of(maze, Moves(maze.grid, moves, corners), finish)
    attempt = drain(corridor_tour(hunt, Allowance(work=work)))
    rules = hunt.start, hunt.ends, hunt.treasures
    return attempt, validated_cost(hunt.moves, attempt.route, *rules)


def assert_honest(attempt, cost, optimum, case):
    assert attempt.lower_bound <= optimum + 1e-6 <= cost + 2e-6, case
    if attempt.proved:
        assert math.isclose(cost, optimum), case
        assert math.isclose(attempt.lower_bound, optimum, rel_tol=1e-8), case


@pytest.mark.parametrize("round_", range(ROUNDS))
def test_small_hunts_are_proved_at_the_held_karp_optimum(round_, monkeypatch):
    for seed in range(500 * round_, 500 * round_ + 500):
        case = small_hunt(seed)
        optimum = held_karp(distance_table(*case))
        attempt, cost = attempted(*case)
        assert attempt.proved, seed
        assert_honest(attempt, cost, optimum, seed)
        with monkeypatch.context() as patched:
            forbid_the_sweep(patched)
            patched.setattr(improving, "ROUNDS", [(1, 0.5), (2, 2), (3, 5)])
            patched.setattr(mending, "DISTRICT", 2)
            assert_honest(*attempted(*case), optimum, seed)


def forbid_the_sweep(monkeypatch):
    """Make every maze count as too wide."""
    monkeypatch.setattr(tour, "QUICK", 1e-9)
    monkeypatch.setattr(improving, "MAX_EFFORT", 1e-9)


@pytest.mark.parametrize("seed", range(3 * ROUNDS))
def test_medium_hunts_are_proved_at_the_cp_sat_optimum(seed):
    rng = random.Random(seed)
    loops = rng.choice([0.1, 0.2, 0.3])
    maze = generate(13, 13, seed=seed, loops=loops, treasures=24)
    if seed % 2:
        maze = replace(maze, grid=with_terrain(maze.grid, rng))
    finish = ["exit", "start", "anywhere"][seed % 3]
    attempt, cost = attempted(maze, finish)
    assert attempt.proved
    assert cost == attempt.lower_bound == cp_sat(distance_table(maze, finish))


@pytest.mark.parametrize("quick", [tour.QUICK, 1])
def test_stopping_at_any_point_leaves_a_route_and_a_true_bound(quick, monkeypatch):
    monkeypatch.setattr(tour, "QUICK", quick)
    maze = generate(12, 12, seed=5, loops=0.3, treasures=40)
    _, optimum = attempted(maze, "anywhere")
    results = [attempted(maze, "anywhere", work=int(1.3**n) - 1) for n in range(32)]
    for attempt, cost in results:
        assert_honest(attempt, cost, optimum, quick)
    assert not results[0][0].proved and results[-1][0].proved


@pytest.mark.parametrize("cap", [(sweep, "MAX_WAYS"), (ways, "MAX_LOOKS")])
def test_the_memory_cap_ends_the_proof_but_not_the_tour(cap, monkeypatch):
    maze = generate(12, 12, seed=5, loops=0.3, treasures=40)
    _, optimum = attempted(maze)
    monkeypatch.setattr(*cap, 50)
    attempt, cost = attempted(maze)
    assert not attempt.proved
    assert_honest(attempt, cost, optimum, cap)


@pytest.mark.parametrize("seed", range(6 * ROUNDS))
def test_the_bound_from_plots_never_passes_the_optimum(seed, monkeypatch):
    rng = random.Random(seed)
    treasures = rng.choice([3, 20, 100, 200])
    maze = generate(12, 12, seed=seed, loops=0.2, treasures=treasures)
    if seed % 2:
        maze = replace(maze, grid=with_terrain(maze.grid, rng))
    finish = ["exit", "start", "anywhere"][seed % 3]
    _, optimum = attempted(maze, finish)
    forbid_the_sweep(monkeypatch)
    monkeypatch.setattr(
        improving, "ROUNDS", [(2, 4), (2, 10), (2, 20), (2, 35), (2, 45)]
    )
    assert_honest(*attempted(maze, finish), optimum, seed)


def test_mending_comes_close_to_the_optimum(monkeypatch):
    maze = generate(35, 35, seed=2, loops=0.1, treasures=150)
    _, optimum = attempted(maze)
    forbid_the_sweep(monkeypatch)
    monkeypatch.setattr(improving, "ROUNDS", improving.ROUNDS[:3])
    attempt, cost = attempted(maze)
    assert not attempt.proved
    assert 0.95 * optimum < attempt.lower_bound <= optimum <= cost < 1.01 * optimum


def test_open_ground_and_one_way_costs_are_declined_in_silence():
    field = random_maze(1, 41, 41, walls=0.15, treasures=20)
    hills = random_maze(1, 4, 4, walls=0, treasures=3, terrain=True)
    for maze, moves in (field, 4), (hills, 8):
        hunt = Hunt.of(maze, Moves(maze.grid, moves))
        assert list(corridor_tour(hunt, Allowance())) == []
        assert drain(corridor_tour(hunt, Allowance())) == (None, 0, False)


def test_every_event_has_its_declared_fields():
    for seed in range(150):
        maze, finish, moves, corners = small_hunt(seed)
        hunt = Hunt.of(maze, Moves(maze.grid, moves, corners), finish)
        for code, *values in corridor_tour(hunt, Allowance(work=10**9)):
            fields = KINDS[code].fields
            if fields and fields[-1].startswith("*"):
                assert len(values) >= len(fields) - 1
            else:
                assert len(values) == len(fields)


@pytest.mark.parametrize("seed", range(6 * ROUNDS))
def test_rooms_and_cut_corners_are_proved_at_the_held_karp_optimum(seed):
    rng = random.Random(seed)
    kind = {"algorithm": "dungeon"} if seed % 2 else {"loops": 0.15}
    maze = generate(10, 10, seed=seed, treasures=8, **kind)
    moves, corners = rng.choice([4, 8, 8]), rng.choice(["never", "one", "squeeze"])
    case = maze, rng.choice(["exit", "start", "anywhere"]), moves, corners
    attempt, cost = attempted(*case)
    assert attempt.proved
    assert_honest(attempt, cost, held_karp(distance_table(*case)), seed)


@pytest.mark.parametrize(
    "name", [name for name in ANSWERS if not name.startswith("open")]
)
def test_the_listed_hunts_are_proved(name):
    attempt, cost = attempted(load(FIXTURES / "hunts" / name))
    assert attempt.proved and cost == ANSWERS[name]["steps"]


@needs_corpus
@pytest.mark.parametrize(
    ("name", "steps"), [("medium", 152), ("big", 276), ("open", 89), ("tricky", 60)]
)
def test_pacman_layouts_are_proved(name, steps):
    attempt, cost = attempted(load(CORPUS / "pacman" / f"{name}Search.lay"))
    assert attempt.proved and cost == steps


def test_a_run_that_ended_on_the_clock_is_repeated_by_its_work():
    maze = generate(70, 70, seed=3, loops=0.1, treasures=500)
    hunt, timed = Hunt.of(maze, Moves(maze.grid)), Allowance(0.3)
    events = list(corridor_tour(hunt, timed))
    assert timed.ran_out
    assert list(corridor_tour(hunt, Allowance(work=timed.work))) == events


@pytest.mark.parametrize(
    ("options", "quick"),
    [
        ({}, True),
        ({"algorithm": "dungeon"}, True),
        ({"loops": 0.6}, False),
        ({"algorithm": "scatter"}, False),
    ],
)
def test_a_quick_proof_is_foreseen_in_silence(options, quick):
    maze = generate(30, 30, seed=1, treasures=100, **options)
    hunt = Hunt.of(maze, Moves(maze.grid))
    assert set(has_quick_proof(hunt, Allowance(60))) <= {BUSY}
    assert drain(has_quick_proof(hunt, Allowance(60))) == quick
