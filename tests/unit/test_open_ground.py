"""The search for open ground never claims too much, wherever it is cut off."""

import json
from itertools import pairwise

import pytest
from support import FIXTURES
from tour_oracles import cp_sat, distance_table
from tour_support import random_hunt

from mazehunt import generate, load, plan_tour
from mazehunt.dice import Dice
from mazehunt.moves import Moves
from mazehunt.tours import open_ground
from mazehunt.tours.hunt import Hunt
from mazehunt.tours.open_ground import bounding, branching, open_tour, search, survey
from mazehunt.tours.open_ground.exchange import Circuit
from mazehunt.tours.open_ground.local_search import descend, kick
from mazehunt.tours.plan import tour_from
from mazehunt.tours.planner import best_plan
from mazehunt.trace.allowance import Allowance
from mazehunt.trace.events import drain

ANSWERS = json.loads((FIXTURES / "hunts/answers.json").read_text())
ENOUGH = 10**7


def planned(planner, maze, work, finish=None, moves=4, corners="never"):
    hunt = Hunt.of(maze, Moves(maze.grid, moves, corners), finish)
    return tour_from(drain(planner(hunt, Allowance(work=work))), hunt, maze)


def assert_honest(tour, least, seed, tolerance=1e-9):
    assert tour.lower_bound - tolerance <= least <= tour.cost + tolerance, seed
    assert not tour.proved or tour.cost == pytest.approx(least, abs=tolerance), seed


@pytest.fixture
def without_dp(monkeypatch):
    monkeypatch.setattr(open_ground, "DP_TREASURES", 0)
    monkeypatch.setattr(open_ground, "ONE_WAY_DP_TREASURES", 0)


def check_against_dp(seeds, work, proves):
    for seed in seeds:
        maze, settings = random_hunt(seed, 1 + seed % 11)
        tour = planned(open_tour, maze, work(seed), **settings)
        assert_honest(tour, plan_tour(maze, "held-karp", **settings).cost, seed)
        assert tour.proved or not proves, seed


def test_proofs_agree_with_the_dp(without_dp):
    check_against_dp(range(800), lambda seed: ENOUGH, proves=True)


def test_branch_and_bound_finds_the_optimum_unaided(without_dp, monkeypatch):
    """With good tours handed to it, a bound that is too high would go unnoticed."""
    monkeypatch.setattr(Circuit, "exchange_at", lambda *_: None)
    monkeypatch.setattr(search, "BATCH", 0)
    monkeypatch.setattr(bounding, "BOLDNESS", ())
    monkeypatch.setattr(branching, "ROUNDS", 4)
    check_against_dp(range(2000, 2600), lambda seed: ENOUGH, proves=True)


def test_a_search_that_is_cut_off_is_honest(without_dp):
    check_against_dp(range(3000, 3400), lambda seed: seed % 25 * 12, proves=False)


@pytest.mark.parametrize("exchanges", [True, False])
def test_the_bound_without_a_table_is_honest(monkeypatch, exchanges):
    monkeypatch.setattr(open_ground, "TABLE_TREASURES", 0)
    monkeypatch.setattr(open_ground, "FEW_TREASURES", 0)
    monkeypatch.setattr(survey, "SURVEYED", 2)
    monkeypatch.setattr(search, "BATCH", 1)
    if not exchanges:
        monkeypatch.setattr(Circuit, "exchange_at", lambda *_: None)
    check_against_dp(range(4000, 4300), lambda seed: 200, proves=False)


def test_medium_hunts_agree_with_cp_sat():
    proofs = 0
    for seed in range(16):
        maze, settings = random_hunt(seed, 22 + seed % 8, rows=16, columns=18)
        tour = planned(best_plan, maze, 30_000, **settings)
        table = distance_table(maze, **settings)
        least = cp_sat([[cost * 10**7 for cost in row] for row in table]) / 10**7
        assert_honest(tour, least, seed, tolerance=1e-5)
        proofs += tour.proved
    assert proofs >= 12


def test_exchanges_and_kicks_save_what_they_say():
    dice, stops = Dice(1), range(40)
    spots = [complex(dice.below(50), dice.below(50)) for _ in stops]
    weights = [
        {b: round(abs(spots[a] - spots[b])) for b in stops if b != a} for a in stops
    ]
    near = [sorted(row.items(), key=lambda pair: pair[1]) for row in weights]
    circuit = Circuit(list(stops), weights, near)

    def weight():
        return sum(weights[a][b] for a, b in pairwise(circuit.order))

    first = weight()
    saved = drain(descend(circuit, stops))
    saved += sum(drain(kick(circuit, dice)) for _ in range(100))
    assert weight() == first - saved < first / 3
    assert [circuit.order[place] for place in circuit.place] == list(stops)
    assert (circuit.order[0], circuit.order[-1]) == (0, 39)


@pytest.mark.parametrize("name", ANSWERS)
def test_best_meets_the_known_answers(name):
    tour = planned(best_plan, load(FIXTURES / "hunts" / name), 60_000)
    steps = ANSWERS[name]["steps"]
    if ANSWERS[name]["proved"]:
        assert (tour.steps, tour.proved) == (steps, True)
    else:
        assert 0.95 * steps <= tour.lower_bound <= tour.steps <= 1.01 * steps


@pytest.mark.parametrize("treasures", [100, 700])
def test_the_work_done_repeats_a_run_that_the_clock_ended(treasures):
    maze = generate(30, 30, seed=1, loops=0.6, treasures=treasures)
    hunt, timed = Hunt.of(maze, Moves(maze.grid)), Allowance(0.15)
    plan = drain(best_plan(hunt, timed))
    assert drain(best_plan(hunt, Allowance(0, timed.work))) == plan


def test_no_time_at_all_still_gives_a_tour_and_a_bound():
    tour = plan_tour(generate(90, 90, seed=1, loops=0.9, treasures=5000), seconds=0)
    assert not tour.proved
    assert 5000 <= tour.lower_bound < tour.cost <= 2 * tour.lower_bound + 400
