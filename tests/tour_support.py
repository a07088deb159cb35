"""Random hunts, and their answers worked out without mazehunt's tour code."""

import random
from dataclasses import replace
from itertools import pairwise, permutations

import networkx as nx
from support import graph_of, random_maze
from tour_oracles import distance_table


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


def brute_force(maze, **settings):
    table = distance_table(maze, **settings)
    return min(
        sum(table[a][b] for a, b in pairwise([0, *order, 0]))
        for order in permutations(range(1, len(table)))
    )
