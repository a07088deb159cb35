"""Doors against networkx, and guards against a search over every (tile, time)."""

import math
import random
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest
from support import graph_of, random_maze

from mazehunt import (
    Maze,
    NoRoute,
    dodge_guards,
    generate,
    post_guards,
    read,
    walk_doors,
)
from mazehunt.editing import toggle_guard


def swung(maze, position):
    costs, tile = bytearray(maze.grid.costs), maze.grid.tile(position)
    costs[tile] = 0 if costs[tile] else 1
    return replace(maze, grid=replace(maze.grid, costs=bytes(costs)))


def test_after_every_change_dstar_lite_agrees_with_dijkstra():
    checked = cut_off = 0
    for seed in range(300):
        rng = random.Random(seed)
        maze = random_maze(seed, 8, 9, 0.15, treasures=seed % 4, terrain=seed % 2)
        maze = replace(maze, exits=(*maze.exits, *maze.treasures[2:]))
        cells = [(r, c) for r in range(8) for c in range(9) if maze.grid.row(r)[c] < 2]
        swings = [(1 + n // 2, rng.choice(cells)) for n in range(60)]
        try:
            journey = walk_doors(maze, swings)
        except NoRoute:
            continue
        now, repairs = maze, list(journey.repairs)
        for time, (here, there) in enumerate(pairwise(journey.route), 1):
            for door in (door for when, door in swings if when == time):
                if door in (here, maze.start, *maze.exits, *maze.treasures):
                    continue
                now = swung(now, door)
                if repairs and repairs[0][:2] == (time, door):
                    repair = repairs.pop(0)
                    away = nx.single_source_dijkstra_path_length(graph_of(now), here)
                    costs = [away[goal] for goal in repair.goal if goal in away]
                    assert repair.cost == min(costs, default=None)
                    checked, cut_off = checked + 1, cut_off + (not costs)
            assert math.dist(here, there) <= 1
            assert now.grid.row(there[0])[there[1]]
        assert not repairs
        assert set(maze.treasures) <= set(journey.route)
    assert checked > 1000
    assert cut_off > 10


def test_a_seeded_schedule_never_strands_the_hunter():
    for seed in range(25):
        maze = generate(6, 7, seed=seed, loops=seed % 3 / 10, treasures=seed % 12)
        assert walk_doors(maze, seed=seed).route[-1] in maze.exits


def test_a_hunter_who_is_shut_in_waits_or_says_so():
    maze = read("S..E")
    journey = walk_doors(maze, [(1, (0, 2)), (9, (0, 2))])
    assert (journey.time, journey.steps, journey.waits) == (11, 3, 8)
    with pytest.raises(NoRoute, match=r"shut in at \(0, 0\)"):
        walk_doors(maze, [(1, (0, 2))])


def caught(maze, here, there, time):
    moves = [(g[(time - 1) % len(g)], g[time % len(g)]) for g in maze.guards]
    return any(now == there or (was, now) == (there, here) for was, now in moves)


def earliest(maze, start, time, wanted, ends):
    """Breadth-first: the first time at one of the ends with all that is wanted."""
    graph, period = graph_of(maze), math.lcm(*map(len, maze.guards))
    layer, seen = {(start, frozenset(wanted) - {start})}, set()
    while layer := {state for state in layer if (state, time % period) not in seen}:
        if any(place in ends and not left for place, left in layer):
            return time
        seen |= {(state, time % period) for state in layer}
        time += 1
        layer = {
            (there, left - {there})
            for here, left in layer
            for there in (here, *graph[here])
            if not caught(maze, here, there, time)
        }
    return None


def assert_safe(maze, journey):
    for time, (here, there) in enumerate(pairwise(journey.route), 1):
        assert math.dist(here, there) <= 1
        assert maze.grid.row(there[0])[there[1]]
        assert not caught(maze, here, there, time)
    assert set(maze.treasures) <= set(journey.route)
    assert (journey.route[0], journey.route[-1]) == (maze.start, *maze.exits)


def test_guards_are_passed_exactly_when_they_can_be():
    outcomes = []
    for seed in range(400):
        rng = random.Random(seed)
        maze = random_maze(seed, 4, 5, 0.22, treasures=seed % 4)
        for _ in range(3):
            ends = [(rng.randrange(4), rng.randrange(5)) for _ in range(2)]
            maze = toggle_guard(maze, *ends)
        if any(guard[0] == maze.start for guard in maze.guards):
            continue
        soonest = earliest(maze, maze.start, 0, maze.treasures, maze.exits)
        outcomes.append(soonest is not None)
        if soonest is None:
            with pytest.raises(NoRoute):
                dodge_guards(maze)
        else:
            journey = dodge_guards(maze)
            assert_safe(maze, journey)
            assert journey.time == soonest or maze.treasures
    assert 30 < sum(outcomes) < len(outcomes) - 30


def test_posted_guards_can_be_passed_and_each_leg_is_the_quickest():
    waits = 0
    for seed in range(40):
        maze = generate(6, 6, seed=seed, loops=seed % 3 / 10, treasures=4)
        maze = post_guards(maze, seed)
        journey = dodge_guards(maze)
        assert_safe(maze, journey)
        times = [0, *map(journey.route.index, journey.order), journey.time]
        for began, ended in pairwise(times):
            here, there = journey.route[began], journey.route[ended]
            assert earliest(maze, here, began, (), [there]) == ended
        waits += journey.waits
    assert waits > 0


def test_one_guard_in_the_way_is_named_however_long_the_others_take():
    grid = read("S..E\n####\n....").grid
    others = tuple(((2, 0),) * (n - 1) + ((2, 1),) for n in (97, 101, 103, 107))
    maze = Maze(grid, (0, 0), ((0, 3),), guards=(*others, ((0, 2),)))
    with pytest.raises(NoRoute, match=r"no way past the guards to \(0, 3\)"):
        dodge_guards(maze)


def test_with_ticks_to_spare_the_hunter_waits_and_does_not_pace():
    sentry = "guard:" + " (0, 4)" * 9 + " (1, 4)" * 3
    journey = dodge_guards(read(f"S.....E\n####.##\n{sentry}"))
    assert (journey.time, journey.waits) == (11, 5)
