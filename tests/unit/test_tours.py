"""The distance table, the strategies that work on it, and `plan_tour`."""

import json
import math
import random
from dataclasses import replace
from itertools import combinations, count, pairwise

import pytest
from support import FIXTURES, random_maze
from tour_oracles import distance_table
from tour_support import brute_force, random_hunt

from mazehunt import BadInput, Maze, NoRoute, generate, load, plan_tour, read
from mazehunt.grid import Grid
from mazehunt.moves import Moves
from mazehunt.tours import STRATEGIES
from mazehunt.tours.distances import measure, tour_length
from mazehunt.tours.held_karp import fill_layers, fill_states, members
from mazehunt.tours.hunt import Hunt
from mazehunt.tours.strategies import TABLE_STRATEGIES
from mazehunt.trace import allowance
from mazehunt.trace.events import drain

ANSWERS = json.loads((FIXTURES / "hunts/answers.json").read_text())


def table_of(maze, finish="exit", moves=4, corners="never"):
    hunt = Hunt.of(maze, Moves(maze.grid, moves, corners), finish)
    return drain(measure(hunt)).table


def order_by(strategy, table):
    return drain(TABLE_STRATEGIES[strategy](table))


def test_the_table_agrees_with_networkx():
    for seed in range(150):
        maze, settings = random_hunt(seed, seed % 16)
        expected = [pytest.approx(row) for row in distance_table(maze, **settings)]
        rows = table_of(maze, **settings)[:-1]
        assert [[row[-1], *row[1:-1]] for row in rows] == expected, seed


def test_every_strategy_is_honest_about_the_optimum():
    for seed in range(250):
        maze, settings = random_hunt(seed, seed % 7)
        least = brute_force(maze, **settings)
        for strategy in STRATEGIES:
            tour = plan_tour(maze, strategy, **settings)
            assert tour.lower_bound - 1e-9 <= least <= tour.cost + 1e-9, seed
            assert tour.proved or strategy not in ("best", "held-karp"), seed
            assert not tour.proved or tour.cost == pytest.approx(least), seed
            assert sorted(tour.order) == sorted(maze.treasures)
            assert sum(tour.legs) == pytest.approx(tour.cost)


def test_the_packed_dp_fills_the_same_table_as_the_plain_one():
    for seed in range(40):
        maze, settings = random_hunt(seed, 8)
        table = table_of(maze, **settings)
        plain, packed = drain(fill_states(table)), drain(fill_layers(table))
        states = [(mask, last) for mask in range(256) for last in members(mask)]
        assert [packed(*s) for s in states] == [plain(*s) for s in states], seed


def test_nearest_always_takes_the_nearest():
    for seed in range(30):
        maze, settings = random_hunt(seed, 12)
        table = table_of(maze, **settings)
        order = order_by("nearest", table)
        for i, here in enumerate(order[:-2], 1):
            assert table[here][order[i]] == min(table[here][s] for s in order[i:-1])


def test_no_reversal_improves_two_opt_and_no_moved_run_improves_or_opt():
    for seed in range(40):
        maze, settings = random_hunt(seed, 11)
        table = table_of(maze, **settings)
        two, moved = order_by("two-opt", table), order_by("or-opt", table)
        for i, j in combinations(range(1, 13), 2):
            turned = two[:i] + two[i:j][::-1] + two[j:]
            assert tour_length(table, turned) >= tour_length(table, two)
            rest = moved[:i] + moved[j:]
            for k in range(1, len(rest)) if j - i <= 3 else ():
                other = rest[:k] + moved[i:j] + rest[k:]
                assert tour_length(table, other) >= tour_length(table, moved)


def test_cheapest_insertion_matches_its_definition():
    for seed in range(30):
        rng = random.Random(seed)
        table = [[rng.random() for _ in range(12)] for _ in range(12)]
        order = [0, 11]
        while len(order) < 12:
            longer = [
                [*order[:k], stop, *order[k:]]
                for stop in range(12)
                for k in range(1, len(order))
                if stop not in order
            ]
            order = min(longer, key=lambda o: sum(table[a][b] for a, b in pairwise(o)))
        assert order_by("cheapest-insertion", table) == order


@pytest.mark.parametrize("name", [name for name in ANSWERS if name.endswith("t15.txt")])
def test_the_dp_finds_the_known_answers(name):
    tour = plan_tour(load(FIXTURES / "hunts" / name), "held-karp")
    assert (tour.steps, tour.proved) == (ANSWERS[name]["steps"], True)


def test_the_classic_hunt_takes_160_steps():
    assert plan_tour(load(FIXTURES / "classic/hunt.txt")).steps == 160


def test_two_opt_ends_on_one_way_costs():
    maze = Maze(Grid.from_rows([bytes([9, 1, 1])]), (0, 1), (), ((0, 0), (0, 2)))
    assert plan_tour(maze, "two-opt", finish="anywhere").cost == 11


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_what_is_out_of_reach_is_named(strategy):
    with pytest.raises(NoRoute, match=r"treasure \(0, 4\) cannot"):
        plan_tour(read("S.T#T"), strategy)
    with pytest.raises(NoRoute, match=r"treasure \(0, 2\) and 2 others"):
        plan_tour(read("S#TTT"), strategy)
    with pytest.raises(NoRoute, match=r"exit \(0, 4\)"):
        plan_tour(read("S.T#E"), strategy)
    assert plan_tour(read("S.T#E"), strategy, finish="start").steps == 4
    assert plan_tour(read("E#S.TE"), strategy).steps == 3


def test_a_hunt_is_refused_exactly_when_networkx_finds_no_way():
    for seed in range(200):
        maze = random_maze(seed, walls=0.45, treasures=2)
        settings = {"moves": 8, "corners": ("never", "one", "squeeze")[seed % 3]}
        if math.inf in distance_table(maze, **settings)[0]:
            with pytest.raises(NoRoute):
                plan_tour(maze, **settings)
        else:
            assert plan_tour(maze, **settings).proved


def test_a_lone_tile_is_a_hunt():
    maze = replace(read("S.E"), exits=((0, 0),), treasures=((0, 0),), values=())
    for strategy in STRATEGIES:
        tour = plan_tour(maze, strategy)
        assert (tour.route, tour.cost, tour.gap) == (((0, 0),), 0, 0)


def test_limits_name_themselves_and_best():
    with pytest.raises(BadInput, match=r"at most 20 treasures.*21.*best"):
        plan_tour(generate(seed=1, treasures=21), "held-karp")
    with pytest.raises(BadInput, match=r"at most 2,000 treasures.*2,001.*best"):
        plan_tour(generate(40, 40, seed=1, treasures=2001), "nearest")


@pytest.mark.parametrize(
    "settings",
    [
        {"strategy": "quickest"},
        {"finish": "exit"},
        {"finish": "home"},
        {"moves": 6},
        {"seconds": -1},
        {"seconds": math.nan},
        {"seconds": "5"},
    ],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(BadInput):
        plan_tour(read("S.T"), **settings)


@pytest.mark.parametrize("recipe", [{"algorithm": "dungeon"}, {"loops": 0.1}])
def test_best_proves_by_corridors_what_only_looks_too_loopy(recipe):
    maze = generate(30, 30, seed=1, treasures=35, **recipe)
    tour = plan_tour(maze, seconds=60)
    assert (tour.method, tour.proved) == ("corridors", True)


@pytest.mark.parametrize("recipe", [{"algorithm": "scatter"}, {"loops": 0.08}])
def test_best_stops_early_enough_to_finish_in_time(recipe, monkeypatch):
    ticks = count()  # a clock that moves only when it is read
    monkeypatch.setattr(allowance, "monotonic", ticks.__next__)
    maze = generate(80, 80, seed=1, treasures=600, **recipe)
    assert not plan_tour(maze, seconds=300).proved
    assert 250 < next(ticks) < 300


def test_a_tour_that_may_finish_anywhere_stops_at_its_last_treasure():
    for seed in range(12):
        maze = generate(8, 8, seed=seed, loops=0.3, treasures=14)
        tour = plan_tour(maze, finish="anywhere", seconds=0)
        assert tour.route.index(tour.order[-1]) == tour.steps == sum(tour.legs)
        rough = plan_tour(maze, "cheapest-insertion", finish="anywhere")
        assert sum(rough.legs) == rough.cost
