"""find_path on small mazes with known answers, and what it says about them."""

import json
import math
import random

import pytest
from support import CORPUS, FIXTURES, needs_corpus

import mazehunt
from mazehunt import BadInput, NoRoute, find_path
from mazehunt.grid import Grid
from mazehunt.moves import Moves
from mazehunt.search import SEARCHES, GaveUp
from mazehunt.search.jump_points import jump_point_search
from mazehunt.search.query import Query
from mazehunt.search.signposts import is_sparse
from mazehunt.trace.events import BUSY

every_search = pytest.mark.parametrize("algorithm", [None, *SEARCHES])
ROOT2 = math.sqrt(2)


def maze(rows):
    return mazehunt.read(rows.replace("/", "\n"))


def field(size):
    rows = ["." * size] * size
    return maze("S" + "/".join(rows)[1:-1] + "E")


@every_search
def test_start_equal_to_goal(algorithm):
    path = find_path(field(3), start=(1, 1), goal=(1, 1), algorithm=algorithm)
    assert (path.route, path.steps, path.cost, path.gap) == (((1, 1),), 0, 0, 0)


@every_search
def test_the_same_query_twice(algorithm):
    same = field(3)
    assert find_path(same, algorithm=algorithm) == find_path(same, algorithm=algorithm)


@every_search
def test_a_sealed_exit(algorithm):
    with pytest.raises(NoRoute, match=r"\(0, 2\).* 1 tile\.") as caught:
        find_path(maze("S#E"), algorithm=algorithm)
    assert caught.value.region == ((0, 0),)


@every_search
def test_a_maze_with_no_lattice(algorithm):
    assert (
        find_path(maze("#####/#S.##/##.##/##.E#/#####"), algorithm=algorithm).cost == 4
    )


@every_search
def test_one_very_long_row(algorithm):
    assert find_path(maze(f"S{'.' * 19_998}E"), algorithm=algorithm).steps == 19_999


def test_manhattan_overestimates_with_diagonals():
    corner = maze("E.../..#./#..S")
    assert find_path(corner, moves=8, corners="one").cost == pytest.approx(
        1 + 2 * ROOT2
    )
    path = find_path(corner, moves=8, corners="one", heuristic="manhattan")
    assert (path.algorithm, path.proved) == ("astar", False)
    assert (path.cost, path.lower_bound) == pytest.approx((3 + ROOT2, 1 + 2 * ROOT2))
    blame = "At (2, 2) the heuristic overestimates: it says 4, but only 2.83 remains."
    assert str(path.verdict).endswith(blame)


def test_bidirectional_does_not_stop_at_first_contact():
    settings = {"moves": 8, "corners": "one", "algorithm": "bidirectional"}
    assert find_path(maze("...S/.#.#/E#.."), **settings).cost == pytest.approx(
        3 + ROOT2
    )


def test_corner_rules():
    assert find_path(maze("S#/.E"), moves=8).cost == 2
    assert find_path(maze("S#/.E"), moves=8, corners="one").cost == ROOT2
    for corners in ("never", "one"):
        with pytest.raises(NoRoute):
            find_path(maze("S#/#E"), moves=8, corners=corners)
    assert find_path(maze("S#/#E"), moves=8, corners="squeeze").cost == ROOT2


@pytest.mark.parametrize("rows", ["S21E/1111", "S9E/111"])
def test_terrain(rows):
    assert find_path(maze(rows)).cost == 4


@pytest.mark.parametrize(
    ("rows", "settings", "said"),
    [
        ("S.E", {"goal": (2, 0)}, r"outside the 1×3 maze.*\(row, column\)"),
        ("S.#", {"goal": (0, 2)}, r"\(0, 2\) is a wall"),
        ("S.E", {"start": (0, -1)}, "outside"),
        ("S.E", {"start": "0,1"}, "pair of whole numbers"),
        ("S.E", {"algorithm": "a-star"}, "Choose from: astar"),
        ("S.E", {"heuristic": "taxi"}, "Choose from: auto"),
        ("S.E", {"heuristic": ""}, "Choose from: auto"),
        ("S.E", {"moves": 6}, "Choose from: 4, 8"),
        ("S.E", {"weight": 0.5}, "from 1 to 10"),
        ("S.E", {"weight": math.nan}, "from 1 to 10"),
        ("S.E", {"ties": "random"}, "Choose from: newest"),
        ("S../exits: none", {}, "no exit and no treasure"),
        ("S9E/111", {"algorithm": "jps"}, "this maze has terrain"),
        ("S./.E", {"algorithm": "hadlock", "moves": 8}, "4 moves only"),
        ("ES.E", {"algorithm": "hadlock"}, "has several"),
        ("S./.E", {"algorithm": "wall-follower", "moves": 8}, "4 moves only"),
    ],
)
def test_bad_input_is_named(rows, settings, said):
    with pytest.raises(BadInput, match=said):
        find_path(maze(rows), **settings)


def test_a_setting_that_makes_no_difference_is_pointed_out():
    path = find_path(maze("S.E"), algorithm="bfs", heuristic="octile")
    assert str(path.notes[0]) == "The search “bfs” makes no use of: heuristic."


def test_text_is_not_a_maze():
    with pytest.raises(BadInput, match="not a str"):
        find_path("S.E")


def test_the_classic_mazes():
    answers = json.loads((FIXTURES / "classic/answers.json").read_text())
    assert find_path(mazehunt.load(FIXTURES / "classic/hunt.txt")).steps == 112
    walk, known = mazehunt.load(FIXTURES / "classic/walk.txt"), answers["walk.txt"]
    path = find_path(walk, algorithm="backtracking")
    assert list(map(list, path.route)) == known["backtracking_route"]
    assert path.expanded - len(path.route) == known["backtracking_retreats"]
    assert (path.proved, path.lower_bound) == (False, known["path_steps"])


@pytest.mark.parametrize(
    ("rows", "end", "said"),
    [
        ("E..S.E", (0, 5), "There are 2 exits"),
        ("S..T", (0, 3), "its treasure at (0, 3)"),
        ("T..S.T", (0, 5), "nearest of its 2 treasures"),
    ],
)
def test_which_tile_is_the_goal(rows, end, said):
    path = find_path(maze(rows))
    assert path.route[-1] == end
    assert said in str(path.notes[0])


@needs_corpus
@pytest.mark.parametrize(("name", "steps"), [("tiny", 8), ("medium", 68), ("big", 210)])
def test_pacman_is_searched_to_its_dot(name, steps):
    assert find_path(mazehunt.load(CORPUS / f"pacman/{name}Maze.lay")).steps == steps


def test_a_lattice_has_no_diagonals():
    lattice = mazehunt.generate(4, 4, seed=1, loops=0.5)
    assert "no diagonal" in str(find_path(lattice, moves=8).notes[0])
    assert find_path(lattice, moves=8, corners="one").notes == ()
    assert Moves(field(3).grid, 8).diagonal


@pytest.mark.parametrize(
    ("rows", "settings", "said"),
    [
        (
            "S9E/111",
            {"algorithm": "bfs"},
            "6 more than the best, 4. This search counts",
        ),
        ("S9E/111", {"algorithm": "greedy"}, "ignores the cost so far"),
        ("S4E/111", {"weight": 10}, "weight × h overestimates"),
        ("S../E..", {"algorithm": "backtracking"}, "first route that it finds"),
        ("S.E", {"algorithm": "greedy"}, "an exact search confirms it"),
        ("S.E", {"algorithm": "astar"}, "never overestimates"),
    ],
)
def test_verdicts(rows, settings, said):
    assert said in str(find_path(maze(rows), **settings).verdict)


def test_a_wall_follower_round_an_island_stops():
    island = maze("......./.S#..../......./......E")
    with pytest.raises(GaveUp, match=r"one that costs 7\. .*circles for ever"):
        find_path(island, algorithm="wall-follower")
    assert find_path(island, algorithm="tremaux").route[-1] == (3, 6)


def test_ida_star_in_the_open_stops():
    with pytest.raises(GaveUp, match=r"IDA\* forgets"):
        find_path(field(20), algorithm="ida-star", heuristic="zero")


def test_ties_and_heuristics_change_the_work_and_not_the_cost():
    def expanded(**settings):
        path = find_path(field(10), algorithm="astar", **settings)
        assert path.cost == 18
        return path.expanded

    assert expanded() == expanded(ties="nearest") == 19
    assert expanded(ties="farthest") == expanded(ties="oldest") == 100
    assert expanded(heuristic="zero") == 100


def test_a_path_is_drawn_between_the_ends_that_were_asked_for():
    assert str(find_path(maze("S...E"), start=(0, 3), goal=(0, 1))) == "  E • S"


@pytest.mark.parametrize("moves", [4, 8])
def test_jps_pauses_while_it_scans_an_empty_field(moves):
    maze = mazehunt.read("S" + "\n".join(["." * 99, *["." * 100] * 99])[:-1] + "E")
    run = jump_point_search(Query.of(maze, Moves(maze.grid, moves)))
    assert sum(each is BUSY for each in run) >= 10


@pytest.mark.parametrize("moves", [4, 8])
def test_long_jumps_over_sparse_ground_agree_with_dijkstra(moves):
    for seed in range(12):
        rows, columns = (150, 12)[:: (-1) ** seed]
        field = mazehunt.generate(
            rows, columns, algorithm="scatter", seed=seed, density=0.004
        )
        lines = [field.grid.row(row)[1:-1] for row in range(1, field.rows - 1)]
        grid = Grid.from_rows(lines)  # with no border, so that jumps run off the edge
        assert is_sparse(grid)
        floor = [grid.position(tile) for tile, cost in enumerate(grid.costs) if cost]
        start, goal = random.Random(seed).sample(floor, 2)
        maze = mazehunt.Maze(grid, start, (goal,))
        quick, plain = (
            mazehunt.find_path(maze, moves=moves, algorithm=name)
            for name in ("jump-tables", "dijkstra")
        )
        assert quick.cost == pytest.approx(plain.cost)
