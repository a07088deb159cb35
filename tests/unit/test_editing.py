"""The editor's operations."""

import random
from dataclasses import replace

import networkx as nx
import pytest
from support import graph_of, random_maze

from mazehunt import BadInput, Maze, read
from mazehunt.editing import (
    blank,
    move_mark,
    resize,
    set_value,
    stroke,
    toggle_exit,
    toggle_guard,
    toggle_treasure,
)
from mazehunt.grid import Grid


def tiles_costing(maze, cost):
    return {
        (row, column)
        for row in range(maze.rows)
        for column, value in enumerate(maze.grid.row(row))
        if value == cost
    }


def test_blank_is_all_floor():
    assert blank(2, 3) == read("S..\n..E")
    assert blank(1, 1).exits == (blank(1, 1).start,)


@pytest.mark.parametrize("size", [(0, 3), (3, -1), (2.5, 3), (3000, 3000), (10**30, 1)])
def test_bad_sizes_are_refused(size):
    with pytest.raises(BadInput):
        blank(*size)
    with pytest.raises(BadInput):
        resize(blank(2, 2), *size)


@pytest.mark.parametrize("seed", range(100))
def test_a_stroke_is_a_thin_straight_four_connected_line(seed):
    rng = random.Random(seed)
    (a, b), (c, d) = ends = [(rng.randrange(12), rng.randrange(12)) for _ in "ab"]
    line = tiles_costing(stroke(blank(12, 12), *ends, 5), 5)
    assert line >= set(ends)
    assert len(line) == abs(a - c) + abs(b - d) + 1
    assert nx.is_connected(nx.grid_2d_graph(12, 12).subgraph(line))
    for row, column in line:  # the true line passes through every tile's square
        off = abs((row - a) * (d - b) - (column - b) * (c - a))
        assert 2 * off <= abs(a - c) + abs(b - d)
    shifted = [(row - 4, column - 4) for row, column in ends]
    seen = {(r - 4, c - 4) for r, c in line if 4 <= r < 8 and 4 <= c < 8}
    assert tiles_costing(stroke(blank(4, 4), *shifted, 5), 5) == seen


def test_a_stroke_from_far_away_is_clipped():
    maze = stroke(blank(3, 3), (1, -(10**15)), (1, 10**15), 0)
    assert maze == read("S..\n###\n..E")


def test_walls_spare_marks_and_rounds_but_terrain_does_not():
    maze = toggle_guard(read("S.T....E"), (0, 4), (0, 5))
    walled = stroke(maze, (0, 0), (0, 7), 0)
    assert tiles_costing(walled, 0) == {(0, 1), (0, 3), (0, 6)}
    assert len(tiles_costing(stroke(maze, (0, 0), (0, 7), 9), 9)) == 8
    with pytest.raises(BadInput):
        stroke(maze, (0, 0), (0, 1), 10)


def test_a_dragged_treasure_keeps_its_number_and_value():
    maze = move_mark(set_value(read("STT.E"), (0, 1), 7), (0, 1), (0, 3))
    assert (maze.treasures, maze.values) == (((0, 3), (0, 2)), (7, 1))


def test_stacked_marks_come_off_in_order():
    maze = Maze(Grid.filled(1, 4, 1), (0, 0), ((0, 0),), ((0, 0),))
    for column in (1, 2, 3):
        maze = move_mark(maze, (0, 0), (0, column))
    assert maze == read(".SET")


@pytest.mark.parametrize("there", [(0, 1), (0, 2), (0, 4), (0, 5), (-1, 3), (0, -2)])
def test_a_mark_lands_only_on_free_floor(there):
    maze = read("S#T.E")
    assert move_mark(maze, (0, 0), there) is maze


def test_toggles():
    maze = set_value(read("ST#T.E"), (0, 3), 4)
    assert toggle_treasure(maze, (0, 1)).values == (4,)
    assert toggle_treasure(maze, (0, 4)).values == (1, 4, 1)
    assert toggle_exit(maze, (0, 4)).exits == ((0, 4), (0, 5))
    assert toggle_exit(maze, (0, 5)).exits == ()
    for at in [(0, 0), (0, 2), (7, 7)]:
        assert toggle_exit(maze, at) == toggle_treasure(maze, at) == maze
        assert set_value(maze, at, 3) == maze
    with pytest.raises(BadInput):
        set_value(maze, (0, 1), 0)


@pytest.mark.parametrize("seed", range(40))
def test_a_guard_walks_the_fewest_steps_there_and_back(seed):
    maze = random_maze(seed, walls=0.35, terrain=True)
    here, there = maze.start, maze.exits[0]
    guarded = toggle_guard(maze, here, there)
    if not nx.has_path(graph_of(maze), here, there):
        assert guarded == maze
        return
    steps = nx.shortest_path_length(graph_of(maze), here, there)
    (patrol,) = guarded.guards
    assert (len(patrol), patrol[0], patrol[steps]) == (2 * steps, here, there)
    assert toggle_guard(guarded, there, here) == maze


def test_a_guard_may_stand_still():
    assert toggle_guard(blank(2, 2), (0, 1), (0, 1)).guards == (((0, 1),),)


def test_resize_keeps_what_fits():
    maze = set_value(read("S#.T\nT#..\n...E"), (1, 0), 5)
    maze = toggle_guard(toggle_guard(maze, (2, 0), (2, 1)), (0, 2), (1, 2))
    small = replace(read("S#.\nT#E"), values=(5,), guards=maze.guards[1:])
    assert resize(maze, 2, 3) == small
    assert resize(read("S#\n#E"), 3, 3) == read("S#.\n#E.\n...")
    assert resize(read("SE.E"), 1, 3) == read("SE.")


def test_resize_opens_a_wall_when_no_floor_is_left():
    assert resize(read("##SE"), 1, 2) == read("ES")
    assert resize(read("#SE"), 1, 1) == blank(1, 1)


@pytest.mark.parametrize("seed", range(30))
def test_any_edits_leave_a_sound_maze(seed):
    rng, maze = random.Random(seed), random_maze(seed, treasures=4)
    for _ in range(150):
        a, b = [(rng.randint(-1, 6), rng.randint(-1, 6)) for _ in "ab"]
        edit, *arguments = rng.choice(
            [
                (stroke, a, b, rng.choice([0, 0, 1, 7])),
                (move_mark, rng.choice([maze.start, *maze.exits, *maze.treasures]), b),
                (toggle_treasure, a),
                (toggle_exit, a),
                (toggle_guard, a, b),
                (set_value, a, rng.randint(1, 9)),
                (resize, rng.randint(1, 8), rng.randint(1, 8)),
            ]
        )
        maze = edit(maze, *arguments)
        assert replace(maze) == maze  # runs every check of the constructor
        assert not any(maze.grid.costs[maze.columns :: maze.grid.stride])
