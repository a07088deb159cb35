"""What tests share: the corpus, small random mazes, and networkx as an oracle."""

import math
import os
import random
from pathlib import Path

import networkx as nx
import pytest

from mazehunt.grid import Grid
from mazehunt.maze import Maze

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
CORPUS = Path(os.environ.get("MAZEHUNT_CORPUS", ROOT / "no-corpus"))
needs_corpus = pytest.mark.skipif(
    not CORPUS.is_dir(), reason="MAZEHUNT_CORPUS does not name the corpus folder"
)


def random_maze(seed, rows=6, columns=7, walls=0.25, treasures=0, terrain=False):
    """Scattered walls, so the exit or a treasure may be out of reach."""
    rng = random.Random(seed)
    cells = [(row, column) for row in range(rows) for column in range(columns)]
    start, end, *spots = marks = rng.sample(cells, 2 + treasures)

    def cost(cell):
        if cell not in marks and rng.random() < walls:
            return 0
        return rng.randint(1, 9) if terrain else 1

    costs = [bytes(cost((r, c)) for c in range(columns)) for r in range(rows)]
    return Maze(Grid.from_rows(costs), start, (end,), tuple(spots))


def graph_of(maze, moves=4, corners="never"):
    """The maze as a directed graph of positions, built without mazehunt's moves."""
    cost = {
        (row, column): value
        for row in range(maze.rows)
        for column, value in enumerate(maze.grid.row(row))
        if value
    }
    sides_needed = {"never": 2, "one": 1, "squeeze": 0}[corners]
    graph = nx.DiGraph()
    graph.add_nodes_from(cost)
    for row, column in cost:
        for down in (-1, 0, 1):
            for right in (-1, 0, 1):
                there = row + down, column + right
                if there not in cost or not (down or right):
                    continue
                sides = ((row + down, column) in cost) + ((row, column + right) in cost)
                if not (down and right) or (moves == 8 and sides >= sides_needed):
                    weight = math.hypot(down, right) * cost[there]
                    graph.add_edge((row, column), there, weight=weight)
    return graph
