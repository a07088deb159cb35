"""Every search against independent truth: networkx and the Moving AI scenarios."""

import math
import random
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
from support import CORPUS, graph_of, needs_corpus, random_maze

import mazehunt
from mazehunt.formats.scenarios import read_scenarios
from mazehunt.grid import Grid
from mazehunt.moves import Moves
from mazehunt.search import SEARCHES, GaveUp, Unreachable, find_path
from mazehunt.search.frontier import TIES
from mazehunt.search.query import Query

RULES = [(4, "never"), (8, "never"), (8, "one"), (8, "squeeze")]
EXACT = ["astar", "dijkstra", "bidirectional", "ida-star", "jps", "hadlock"]
EXACT += ["two-way-bfs", "jump-tables", None]


def varied_maze(seed, largest):
    """Any shape from one row or column up, sometimes with terrain or many exits."""
    rng = random.Random(seed)
    rows, columns = rng.randint(1, largest), rng.randint(2, largest)
    if seed % 2:
        rows, columns = columns, rows
    walls = rng.choice([0, 0.05, 0.15, 0.3, 0.4])
    extra = min(rng.choice([0, 0, 0, 2, 10]), rows * columns - 2)
    maze = random_maze(seed, rows, columns, walls, extra, terrain=seed % 3 == 0)
    return replace(maze, exits=maze.exits + maze.treasures, treasures=(), values=())


def check(maze, algorithms, moves, corners, **settings):
    """Run each search that applies, and hold all that it claims against networkx."""
    graph = graph_of(maze, moves, corners)
    costs = nx.single_source_dijkstra_path_length(graph, maze.start)
    least = min((costs[end] for end in maze.exits if end in costs), default=None)
    query = Query.of(maze, Moves(maze.grid, moves, corners))
    settings |= {"moves": moves, "corners": corners}
    for name in algorithms:
        if name and SEARCHES[name].refusal(query):
            continue
        try:
            path = find_path(maze, algorithm=name, **settings)
        except Unreachable as error:
            assert least is None, name
            assert sorted(error.region) == sorted(costs)
            continue
        except GaveUp:
            assert name in ("wall-follower", "ida-star")
            assert least is not None
            continue
        walked = sum(graph.edges[move]["weight"] for move in pairwise(path.route))
        assert (path.route[0], path.route[-1] in maze.exits) == (maze.start, True)
        assert len(set(path.route)) == len(path.route)
        assert path.cost == pytest.approx(walked), name
        assert path.lower_bound == pytest.approx(least), name
        assert path.proved == math.isclose(walked, least), name
        if name in EXACT and "heuristic" not in settings:
            assert path.proved, name
        if name == "weighted-astar" and "heuristic" not in settings:
            assert path.cost <= settings.get("weight", 2) * least + 1e-9


@pytest.mark.parametrize(("moves", "corners"), RULES)
def test_every_search_on_random_ground(moves, corners):
    names = [None, *(name for name in SEARCHES if name != "ida-star")]
    for seed in range(200):
        check(varied_maze(seed, 16), names, moves, corners)


@pytest.mark.parametrize(("moves", "corners"), RULES)
def test_ida_star_on_small_ground(moves, corners):
    for seed in range(100):
        check(varied_maze(seed, 4), ["ida-star"], moves, corners)


@pytest.mark.parametrize("heuristic", ["manhattan", "euclidean", "chebyshev", "zero"])
def test_every_heuristic_tie_break_and_weight(heuristic):
    names = ["astar", "weighted-astar", "greedy", "bidirectional", "jps"]
    for seed in range(120):
        settings = {"ties": TIES[seed // 4 % 4], "weight": 1 + seed % 5 / 2}
        maze = varied_maze(seed, 10)
        check(maze, names, *RULES[seed % 4], heuristic=heuristic, **settings)


@pytest.mark.parametrize("loops", [0, 0.2])
def test_every_search_in_generated_mazes(loops):
    for seed in range(12):
        maze = mazehunt.generate(5, 6, seed=seed, loops=loops)
        check(maze, [None, *SEARCHES], *RULES[seed % 2])


@pytest.mark.parametrize(("moves", "corners"), RULES)
def test_long_jumps_over_sparse_ground(moves, corners):
    for seed in range(25):
        maze = random_maze(seed, 40, 45, walls=0.01 + seed % 5 * 0.03)
        check(maze, ["jps", "jump-tables"], moves, corners)


def test_hopping_between_posts_wherever_they_stand():
    for seed in range(400):
        rng = random.Random(seed)
        rows, columns, top, left = (
            rng.randint(3, 9),
            rng.randint(3, 9),
            seed % 2,
            seed // 2 % 2,
        )
        cells = [(r, c) for r in range(rows) for c in range(columns)]
        floor = [
            (r, c)
            for r, c in cells
            if (r % 2, c % 2) != (top, left) and rng.random() < 0.9
        ]
        grid = Grid.from_rows(
            [bytes((r, c) in floor for c in range(columns)) for r in range(rows)]
        )
        maze = mazehunt.Maze(grid, rng.choice(floor), (rng.choice(floor),))
        assert Moves(grid).posts
        check(maze, ["two-way-bfs"], *RULES[seed // 4 % 2])


MAPS = ["8room_000", "Berlin_0_512", "maze512-1-0", "maze512-32-0", "random512-10-0"]
MAPS += ["maze-32-32-2", "warehouse-10-20-10-2-1"]


def scenarios_of(name):
    folder = CORPUS / "movingai"
    scenarios = read_scenarios(next(folder.glob(f"{name}*.scen")).read_text())
    return mazehunt.load(folder / f"{name}.map"), scenarios


@needs_corpus
@pytest.mark.parametrize("name", MAPS)
def test_exact_searches_match_the_published_costs(name):
    maze, scenarios = scenarios_of(name)
    rng = random.Random(name)
    short = sorted(scenarios, key=lambda scenario: scenario.cost)[:20]
    samples = {None: rng.sample(scenarios, 40), "ida-star": short}
    query = Query.of(maze, Moves(maze.grid, 8))
    for algorithm in EXACT:
        if algorithm and SEARCHES[algorithm].refusal(query):
            continue
        for each in samples.get(algorithm) or rng.sample(scenarios, 2):
            ends = {"start": each.start, "goal": each.goal}
            path = find_path(maze, algorithm=algorithm, moves=8, **ends)
            assert path.cost == pytest.approx(each.cost, rel=1e-5), (algorithm, each)


@needs_corpus
@pytest.mark.parametrize("name", MAPS)
def test_four_way_searches_agree_on_large_maps(name):
    """No 4-way costs are published, so the plainest search stands in for them."""
    maze, scenarios = scenarios_of(name)
    for each in random.Random(name).sample(scenarios, 2):
        ends = {"start": each.start, "goal": each.goal}
        least = find_path(maze, algorithm="bfs", **ends).cost
        for algorithm in ("hadlock", "two-way-bfs", "jump-tables"):
            assert find_path(maze, algorithm=algorithm, **ends).cost == least
