"""The generators, through the API and the command."""

import hashlib
import math
from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise, product

import networkx as nx
import pytest
from support import graph_of

from mazehunt import BadInput, generate, read
from mazehunt.cli import main
from mazehunt.dice import MAX_SEED, Dice
from mazehunt.generators import GENERATORS, Recipe
from mazehunt.generators.chance import ranks, rolls
from mazehunt.generators.growing_tree import PICKS

PERFECT = [name for name, generator in GENERATORS.items() if generator.perfect]
FIELDS = [name for name in GENERATORS if name not in PERFECT]
SIZES = [(1, 1), (1, 2), (2, 1), (1, 17), (17, 1), (2, 2), (2, 9), (5, 3), (11, 14)]


def floor_of(maze):
    return graph_of(maze).to_undirected()


def digest(maze):
    parts = maze.grid.costs, maze.start, maze.exits, maze.treasures, maze.values
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


@pytest.mark.parametrize(
    "options",
    [{"algorithm": name} for name in PERFECT]
    + [{"algorithm": "growing-tree", "pick": pick} for pick in PICKS],
    ids=str,
)
def test_perfect_generators_give_spanning_trees(options):
    for (rows, columns), seed in product(SIZES, range(6)):
        maze = generate(rows, columns, seed=seed, **options)
        floor = floor_of(maze)
        assert (maze.rows, maze.columns) == (2 * rows + 1, 2 * columns + 1)
        assert maze.grid.is_lattice
        assert nx.is_tree(floor)
        assert len(floor) == 2 * rows * columns - 1
        assert (maze.start, *maze.exits) == ((1, 1), (2 * rows - 1, 2 * columns - 1))


@pytest.mark.parametrize(
    "options",
    [{"algorithm": name} for name in FIELDS]
    + [{"algorithm": "scatter", "density": density} for density in (0, 0.5)],
    ids=str,
)
def test_fields_are_one_connected_piece(options):
    for (rows, columns), seed in product([*SIZES, (1, 50), (3, 40)], range(15)):
        maze = generate(rows, columns, seed=seed, **options)
        assert nx.is_connected(floor_of(maze))
        assert len(maze.treasures) == min(5, rows * columns // 10)
        assert not any(maze.grid.costs[maze.columns :: maze.grid.stride])


def test_scatter_has_about_the_density_asked_for():
    maze = generate(40, 40, seed=1, algorithm="scatter", density=0.15)
    assert 1 - len(floor_of(maze)) / 81**2 == pytest.approx(0.15, abs=0.015)


def unfairness(algorithm):
    """How many standard deviations χ² over all 3×3 mazes lies above its mean."""
    trees = sum(1 for _ in nx.SpanningTreeIterator(nx.grid_2d_graph(3, 3)))
    each, counts = 100, Counter()
    for seed in range(trees * each):
        recipe = Recipe(3, 3, seed, algorithm)
        lattice = recipe.lattice()
        list(recipe.carving(lattice, Dice(seed)))
        counts[bytes(lattice.costs)] += 1
    seen = [*counts.values(), *[0] * (trees - len(counts))]
    chi_squared = sum((count - each) ** 2 / each for count in seen)
    return (chi_squared - (trees - 1)) / math.sqrt(2 * (trees - 1))


@pytest.mark.parametrize("algorithm", ["wilson", "aldous-broder"])
def test_random_walks_make_every_maze_equally_often(algorithm):
    assert abs(unfairness(algorithm)) < 3


def test_the_same_test_catches_even_kruskals_slight_bias():
    assert unfairness("kruskal") > 6


def test_each_generator_has_its_known_share_of_dead_ends():
    def share(algorithm):
        floor = floor_of(generate(50, 50, seed=3, algorithm=algorithm))
        return sum(degree == 1 for _, degree in floor.degree) / 2500

    uniform = 8 / math.pi**2 * (1 - 2 / math.pi)  # leaves of a uniform spanning tree
    assert share("wilson") == pytest.approx(uniform, abs=0.02)
    assert share("aldous-broder") == pytest.approx(uniform, abs=0.02)
    assert share("binary-tree") == pytest.approx(1 / 4, abs=0.02)
    assert share("backtracker") < 0.12 < 0.28 < share("kruskal") < share("prim")


def test_a_tree_grown_from_its_newest_room_is_the_backtracker():
    grown = generate(9, 12, seed=5, algorithm="growing-tree", pick="newest")
    assert grown == generate(9, 12, seed=5)


# Links hold only a seed, so none of these may ever change.
PINNED = [
    ((10, 15), {"seed": 1}, "aeefdec620a2"),
    ((10, 15), {"seed": 42, "loops": 0.2, "treasures": 12}, "80d6fdb9174b"),
    ((1, 1), {"seed": 3, "treasures": 0}, "20036eff379e"),
    ((1, 7), {"seed": 3, "loops": 0.5, "treasures": 11}, "28c3419f937e"),
    (
        (40, 33),
        {"seed": 9007199254740991, "loops": 0.05, "treasures": 900},
        "51f49cebc389",
    ),
    ((3, 3), {"seed": 5, "loops": 1, "treasures": 19}, "bf333713e36e"),
    ((13, 21), {"algorithm": "backtracker", "seed": 1}, "ccc4f5ea26c1"),
    ((13, 21), {"algorithm": "backtracker", "seed": 987654321}, "0d6a060a6ee4"),
    ((13, 21), {"algorithm": "prim", "seed": 1}, "afc8beca2005"),
    ((13, 21), {"algorithm": "prim", "seed": 987654321}, "61773aad9fec"),
    ((13, 21), {"algorithm": "kruskal", "seed": 1}, "5759e384d07c"),
    ((13, 21), {"algorithm": "kruskal", "seed": 987654321}, "fffe286919f0"),
    ((13, 21), {"algorithm": "division", "seed": 1}, "2e00d19d1424"),
    ((13, 21), {"algorithm": "division", "seed": 987654321}, "7c4c0c5f2c19"),
    ((13, 21), {"algorithm": "scatter", "seed": 1}, "a0b2f5fafbbe"),
    ((13, 21), {"algorithm": "scatter", "seed": 987654321}, "f27d0794831f"),
    ((13, 21), {"algorithm": "wilson", "seed": 1}, "5c4b5b159864"),
    ((13, 21), {"algorithm": "wilson", "seed": 987654321}, "0f2a70750dba"),
    ((13, 21), {"algorithm": "aldous-broder", "seed": 1}, "348f1c8e55e7"),
    ((13, 21), {"algorithm": "aldous-broder", "seed": 987654321}, "3862d85c64bf"),
    ((13, 21), {"algorithm": "hunt-and-kill", "seed": 1}, "e8d712dd08d7"),
    ((13, 21), {"algorithm": "hunt-and-kill", "seed": 987654321}, "c0ec5ee65a9e"),
    ((13, 21), {"algorithm": "growing-tree", "seed": 1}, "2766861f0eb7"),
    ((13, 21), {"algorithm": "growing-tree", "seed": 987654321}, "1713416e9fb8"),
    ((13, 21), {"algorithm": "eller", "seed": 1}, "b278e3cf37f4"),
    ((13, 21), {"algorithm": "eller", "seed": 987654321}, "8f3256efc2ef"),
    ((13, 21), {"algorithm": "binary-tree", "seed": 1}, "d4261159321e"),
    ((13, 21), {"algorithm": "binary-tree", "seed": 987654321}, "5c654a45dfcb"),
    ((13, 21), {"algorithm": "sidewinder", "seed": 1}, "2426b22905a1"),
    ((13, 21), {"algorithm": "sidewinder", "seed": 987654321}, "1508853a834c"),
    ((13, 21), {"algorithm": "caves", "seed": 1}, "84f2a339edb5"),
    ((13, 21), {"algorithm": "caves", "seed": 987654321}, "bf87a95ef7ea"),
    ((13, 21), {"algorithm": "dungeon", "seed": 1}, "d5ba092a6d9b"),
    ((13, 21), {"algorithm": "dungeon", "seed": 987654321}, "5c6bc1f1c56a"),
    (
        (13, 21),
        {"algorithm": "growing-tree", "seed": 1, "pick": "random"},
        "78645a48f09a",
    ),
    (
        (13, 21),
        {"algorithm": "growing-tree", "seed": 1, "pick": "oldest"},
        "48490d229eea",
    ),
    ((13, 21), {"algorithm": "scatter", "seed": 1, "density": 0.45}, "a0a20792b653"),
    ((13, 21), {"seed": 1, "terrain": 9, "values": 50}, "dbac12cb0dd3"),
    ((5, 40), {"seed": 2, "terrain": 3}, "e601e2c45aaf"),
]


@pytest.mark.parametrize(("size", "options", "expected"), PINNED)
def test_a_seed_gives_the_same_maze_for_ever(size, options, expected):
    assert digest(generate(*size, **options)) == expected


def test_every_generator_is_pinned():
    assert {options.get("algorithm") for _, options, _ in PINNED} >= set(GENERATORS)


@pytest.mark.parametrize("algorithm", GENERATORS)
@pytest.mark.parametrize("size", [(1, 1), (1, 6), (20, 17)])
def test_any_number_of_treasures_that_fits(algorithm, size):
    bare = generate(*size, seed=2, algorithm=algorithm, treasures=0)
    free = set(floor_of(bare)) - {bare.start, *bare.exits}
    full = generate(*size, seed=2, algorithm=algorithm, treasures=len(free))
    assert set(full.treasures) == free
    assert full.grid == bare.grid
    with pytest.raises(BadInput, match=f"has {len(free):,} free"):
        generate(*size, seed=2, algorithm=algorithm, treasures=len(free) + 1)


@pytest.mark.parametrize("algorithm", PERFECT)
def test_loops_open_that_fraction_of_the_walls_left(algorithm):
    floor = floor_of(generate(6, 9, seed=1, algorithm=algorithm, loops=0.25))
    assert len(nx.cycle_basis(floor)) == 5 * 8 // 4


@pytest.mark.parametrize("algorithm", ["backtracker", "scatter", "caves"])
@pytest.mark.parametrize("highest", [2, 5, 9])
def test_terrain_changes_nothing_but_costs(algorithm, highest):
    plain = generate(30, 30, seed=7, algorithm=algorithm, values=9)
    hilly = generate(30, 30, seed=7, algorithm=algorithm, values=9, terrain=highest)
    assert set(hilly.grid.costs) == set(range(highest + 1))
    assert bytes(map(bool, hilly.grid.costs)) == plain.grid.costs
    assert replace(hilly, grid=plain.grid) == plain


def test_terrain_lies_in_patches():
    grid = generate(30, 30, seed=1, algorithm="scatter", density=0, terrain=9).grid
    costs = grid.costs.replace(b"\0", b"")

    def roughness(costs):
        return sum(abs(a - b) for a, b in pairwise(costs))

    assert roughness(costs) < roughness(Dice(1).shuffled(costs)) / 3


def test_values_change_nothing_else():
    valued = generate(12, 12, seed=4, loops=0.1, treasures=80, values=5)
    assert set(valued.values) == {1, 2, 3, 4, 5}
    assert replace(valued, values=()) == generate(
        12, 12, seed=4, loops=0.1, treasures=80
    )


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"rows": 0}, "rows"),
        ({"columns": 2.5}, "columns"),
        ({"rows": 2000, "columns": 2000}, "past the limit"),
        ({"seed": -1}, "seed"),
        ({"seed": MAX_SEED + 1}, "seed"),
        ({"algorithm": "magic"}, "backtracker, prim"),
        ({"loops": math.nan}, "loops"),
        ({"treasures": -1}, "treasures"),
        ({"terrain": 10}, "terrain"),
        ({"values": 0}, "values"),
        ({"algorithm": "growing-tree", "pick": "best"}, "newest"),
        ({"algorithm": "scatter", "density": 0.9}, "density"),
        ({"algorithm": "caves", "loops": 0.1}, "applies only"),
        ({"pick": "oldest"}, "only to these generators: growing-tree"),
        ({"algorithm": "aldous-broder", "rows": 1000, "columns": 1000}, "random walk"),
        ({"algorithm": "wilson", "rows": 1, "columns": 100_000}, "random walk"),
    ],
)
def test_bad_arguments_are_refused(options, complaint):
    with pytest.raises(BadInput, match=complaint):
        generate(**options)


def test_ranks_are_the_dices_own_sample():
    for size, count in [(0, 0), (9, 9), (1000, 40)]:
        assert list(ranks(Dice(1), size, count)) == Dice(1).sample(range(size), count)


def test_rolls_are_fair_and_independent():
    pairs = Counter(pairwise(islice(rolls(Dice(1), "abcd"), 160_001)))
    assert list(pairs.values()) == pytest.approx([10_000] * 16, rel=0.04)


def test_the_command_prints_the_apis_maze(capsys):
    flags = "--size 4x6 --seed 9 --algorithm eller --loops 0.2 --terrain 5 --values 7"
    assert main(["generate", *flags.split(), "--treasures", "3"]) == 0
    out, err = capsys.readouterr()
    options = {"loops": 0.2, "terrain": 5, "values": 7, "treasures": 3}
    assert read(out) == generate(4, 6, seed=9, algorithm="eller", **options)
    assert err == ""


def test_the_command_tells_the_seed_that_it_drew(capsys):
    main(["generate"])
    out, err = capsys.readouterr()
    assert read(out) == generate(seed=int(err.split()[2]))


@pytest.mark.parametrize("size", ["ten", "3x", "0x4", "3x4x5", "9" * 5000])
def test_the_command_refuses_a_bad_size(capsys, size):
    assert main(["generate", "--size", size]) == 2
    out, err = capsys.readouterr()
    assert (out, err[:9]) == ("", "mazehunt:")
