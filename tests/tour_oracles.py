"""Independent solvers for a hunt, on a table of distances from networkx."""

import math

import networkx as nx
from ortools.sat.python import cp_model
from support import graph_of


def distance_table(maze, finish=None, moves=4, corners="never"):
    """Stop 0 is the start. `table[i][0]` is the cost of finishing from stop i."""
    graph = graph_of(maze, moves, corners)
    stops = [maze.start, *maze.treasures]
    ends = {"start": [maze.start], "anywhere": []}.get(finish, maze.exits)
    table = []
    for stop in stops:
        far = nx.single_source_dijkstra_path_length(graph, stop)
        last = min((far.get(end, math.inf) for end in ends), default=0)
        table.append([last, *(far.get(other, math.inf) for other in stops[1:])])
    return table


def held_karp(table):
    best = {(0, 0): 0}
    for _ in table[1:]:
        longer = {}
        for (seen, here), cost in best.items():
            for there in range(1, len(table)):
                if not seen >> there & 1:
                    key, total = (seen | 1 << there, there), cost + table[here][there]
                    longer[key] = min(total, longer.get(key, math.inf))
        best = longer
    return min(cost + table[here][0] for (_, here), cost in best.items())


def cp_sat(table, seconds=60, workers=1):
    """The proved optimum for whole costs, or None if the time runs out."""
    model, stops = cp_model.CpModel(), range(len(table))
    arcs = [(i, j, model.new_bool_var("")) for i in stops for j in stops if i != j]
    model.add_circuit(arcs)
    model.minimize(sum(round(table[i][j]) * used for i, j, used in arcs))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = workers
    solver.parameters.linearization_level = 2
    return solver.objective_value if solver.solve(model) == cp_model.OPTIMAL else None
