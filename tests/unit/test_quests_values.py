"""Richest first and the time limit, against brute force."""

import math
import random
from dataclasses import replace
from itertools import accumulate, pairwise, permutations

import pytest
from tour_oracles import distance_table
from tour_support import random_hunt

from mazehunt import BadInput, NoRoute, generate, plan_tour, read, richest_first
from mazehunt.moves import Moves
from mazehunt.quests import budget, values
from mazehunt.quests.values.delay import delay_of
from mazehunt.quests.values.local import Timed
from mazehunt.tours.distances import measure
from mazehunt.tours.hunt import Hunt
from mazehunt.trace.events import drain


def valued(maze, seed):
    rng = random.Random(seed)
    return replace(maze, values=tuple(rng.randint(1, 9) for _ in maze.treasures))


def least_delay(maze, table):
    def delay(order):
        times = accumulate(table[a][b] for a, b in pairwise([0, *order]))
        return sum(maze.values[s - 1] * t for s, t in zip(order, times, strict=True))

    return min(map(delay, permutations(range(1, len(table)))))


def every_tour(maze, table):
    """The cost and value of each order of each set."""
    return [
        (
            sum(table[a][b] for a, b in pairwise([0, *order, 0])),
            sum(maze.values[stop - 1] for stop in order),
        )
        for size in range(len(table))
        for order in permutations(range(1, len(table)), size)
    ]


def perfect_hunt(seed):
    rng = random.Random(seed)
    terrain = rng.choice([1, 5])
    maze = generate(4, 4, seed=seed, algorithm="prim", treasures=0, terrain=terrain)
    floor = [(r, c) for r in range(9) for c in range(9) if maze.grid.row(r)[c]]
    exits, spots = rng.sample(floor, rng.choice([1, 3])), rng.sample(floor, seed % 7)
    marks = {"exits": tuple(exits), "treasures": tuple(spots), "values": ()}
    finish = rng.choice(["exit", "start", "anywhere"])
    return replace(maze, start=rng.choice(floor), **marks), {"finish": finish}


def budgeted(maze, settings):
    """Hauls for several budgets, each with the best value and its least cost."""
    tours = every_tour(maze, distance_table(maze, **settings))
    least, most = math.ceil(tours[0][0]), math.ceil(tours[-1][0])
    for limit in range(least, most + 2, (most - least) // 5 + 1):
        value, cost = max((v, -c) for c, v in tours if c <= limit)
        haul = plan_tour(maze, budget=limit, **settings)
        worth = zip(maze.treasures, maze.values, strict=True)
        assert haul.value == sum(v for place, v in worth if place in haul.route)
        assert haul.cost <= limit
        assert haul.greedy_value <= haul.value <= value <= haul.upper_bound
        yield haul, value, -cost


def test_richest_first_equals_brute_force():
    for seed in range(80):
        maze, settings = random_hunt(seed, seed % 7)
        maze = valued(maze, seed)
        tour = richest_first(maze, **settings)
        assert tour.proved
        assert tour.delay == pytest.approx(
            least_delay(maze, distance_table(maze, **settings))
        )


def test_local_search_finds_the_least_delay_and_its_bound_holds(monkeypatch):
    monkeypatch.setattr(values, "EXACT_TREASURES", 0)
    for seed in range(25):
        maze, settings = random_hunt(seed, 6)
        maze = valued(maze, seed)
        tour = richest_first(maze, **settings)
        least = least_delay(maze, distance_table(maze, **settings))
        assert tour.least_delay <= least + 1e-6
        assert tour.delay == pytest.approx(least)


def test_each_change_is_priced_as_it_turns_out():
    rng = random.Random(1)
    table = [[rng.randint(1, 50) for _ in range(10)] for _ in range(10)]
    worth = [0, *(rng.randint(1, 9) for _ in range(8)), 0]
    tour = Timed(table, worth, list(range(10)))
    for i in range(1, 8):
        for added, *where in tour.swaps(i) + tour.reversals(i):
            assert (
                delay_of(table, worth, tour.changed(*where).order) == tour.delay + added
            )


@pytest.mark.parametrize("method", ["every-set", "tree-knapsack"])
def test_a_budget_buys_what_brute_force_does(method):
    used = set()
    for seed in range(70):
        on_tree = method == "tree-knapsack"
        maze, settings = perfect_hunt(seed) if on_tree else random_hunt(seed, seed % 7)
        for haul, value, cost in budgeted(valued(maze, seed), settings):
            assert (haul.value, haul.proved) == (value, True)
            assert haul.cost == pytest.approx(cost)
            used.add(haul.method)
    assert method in used


def test_the_anytime_search_is_good_and_claims_no_more_than_it_has(monkeypatch):
    monkeypatch.setattr(budget, "EXACT_TREASURES", -1)
    monkeypatch.setattr(budget.anytime, "PATIENCE", 40)
    hits = []
    for seed in range(30):
        maze, settings = random_hunt(seed, 6)
        for haul, value, _ in budgeted(valued(maze, seed), settings):
            assert haul.value == value or not haul.proved
            hits.append(haul.value == value)
    assert sum(hits) > 0.95 * len(hits)


def test_the_tree_and_the_sets_agree_on_a_larger_maze(monkeypatch):
    maze = generate(12, 12, seed=3, treasures=13, values=9)
    limits = range(250, 500, 80)
    by_tree = [plan_tour(maze, budget=n) for n in limits]
    monkeypatch.setattr(budget, "fits", lambda *_: False)
    for limit, tree in zip(limits, by_tree, strict=True):
        sets = plan_tour(maze, budget=limit)
        assert (tree.method, sets.method) == ("tree-knapsack", "every-set")
        assert (tree.value, tree.cost) == (sets.value, sets.cost)


@pytest.mark.parametrize("text", ["ST.E#T", "ST.E#T\n....##"])
def test_a_budget_leaves_out_a_sealed_treasure(text):
    assert plan_tour(read(text), budget=99).order == ((0, 1),)


def test_a_bad_budget_is_explained():
    maze = read("S.T.E")
    with pytest.raises(NoRoute, match="needs 4"):
        plan_tour(maze, budget=3)
    for wrong in (
        {"budget": -1},
        {"budget": 4.5},
        {"budget": 9, "strategy": "nearest"},
    ):
        with pytest.raises(BadInput):
            plan_tour(maze, **wrong)


def test_each_change_to_an_order_adds_the_delay_that_was_foreseen():
    maze = generate(6, 6, seed=1, loops=0.3, treasures=8, values=9, terrain=4)
    table = drain(measure(Hunt.of(maze, Moves(maze.grid)))).table
    tour = Timed(table, (0, *maze.values, 0), list(range(10)))
    for i in range(1, 8):
        for added, *where in tour.swaps(i) + tour.reversals(i):
            assert tour.changed(*where).delay == tour.delay + added
