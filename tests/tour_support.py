"""Random hunts, and their answers worked out without mazehunt's tour code."""

import math
import random
from dataclasses import replace
from itertools import pairwise, permutations

import networkx as nx
from support import graph_of, random_maze


def random_hunt(seed, treasures, rows=7, columns=8):
    """A maze whose marks are all in reach, and settings for `plan_tour`.

    Marks may share a tile, and there may be several exits.
    """
    rng = random.Random(seed)
    settings = {
        "finish": rng.choice(["exit", "start", "anywhere"]),
        "moves": rng.choice([4, 4, 8]),
        "corners": rng.choice(["never", "one", "squeeze"]),
    }
    while True:
        walls, terrain = rng.choice([0, 0.2, 0.35]), rng.random() < 0.4
        maze = random_maze(rng.random(), rows, columns, walls, terrain=terrain)
        graph = graph_of(maze, settings["moves"], settings["corners"])
        floor = sorted({maze.start, *nx.descendants(graph, maze.start)})
        if len(floor) > treasures + 2:
            exits = tuple(rng.sample(floor, rng.choice([1, 1, 3])))
            spots = tuple(rng.sample(floor, treasures))
            return replace(maze, exits=exits, treasures=spots, values=()), settings


def true_table(maze, finish="exit", moves=4, corners="never"):
    """A row for the start and each treasure; the last column is the finish."""
    graph = graph_of(maze, moves, corners)
    stops = [maze.start, *maze.treasures]
    ends = {"exit": maze.exits, "start": [maze.start], "anywhere": []}[finish]
    rows = [nx.single_source_dijkstra_path_length(graph, stop) for stop in stops]
    return [
        [
            *(row.get(stop, math.inf) for stop in stops),
            min((row.get(end, math.inf) for end in ends), default=0),
        ]
        for row in rows
    ]


def brute_force(table):
    return min(
        sum(table[a][b] for a, b in pairwise([0, *order, -1]))
        for order in permutations(range(1, len(table)))
    )


def cp_sat(table, scale=10**6):
    """The optimum by OR-Tools. Stop 0 stands for the finish too."""
    from ortools.sat.python import cp_model

    model, stops = cp_model.CpModel(), range(len(table))
    arcs = [(a, b, model.new_bool_var("")) for a in stops for b in stops if a != b]
    model.add_circuit(arcs)
    model.minimize(sum(round(table[a][b or -1] * scale) * on for a, b, on in arcs))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    assert solver.solve(model) == cp_model.OPTIMAL
    return sum(table[a][b or -1] for a, b, on in arcs if solver.value(on))
