"""Lessons on carving a maze and finding a path through it."""

from ...generators import backtracker as carver
from ...search import backtracking as walk
from ...search import best_first as astar
from ...search import breadth_first as bfs
from ...search import find_path
from ...search.heuristics import manhattan
from ...search.path import FOUND
from ...search.verdict import MISLED
from .rehearsal import Lesson, Question, Rehearsal, drawn, lowest

FORKS = """
#############
#S..#...#...#
#.#.###.#.#.#
#.#.###.#.#.#
#.#.......#.#
#.#.###.###.#
#.#.###.#...#
#.#...#.#####
#.#####.....#
#.#########.#
#....E......#
#############
"""
SCREEN = """
...........
...........
......#....
...S..#...E
......#....
......#....
...........
...........
"""
SHORT_CUT = """
####.###.####
.S..........#
.##########..
........###.#
............#
..........#..
..........#.#
..........#.#
..........#.#
...........E#
"""


def carving(run: Rehearsal, prim: Rehearsal) -> Question:
    """At the first dead end: the rooms that the next carve may choose from."""
    stuck = run.first(carver.RETREAT).step - 1
    carve = run.first(carver.CARVE, after=stuck)
    fork = 2 * carve.door - carve.room
    visited = {m.room for m in run.each(carver.BEGIN, carver.CARVE, until=stuck)}
    unvisited = {m.room for m in run.each(carver.CARVE)} - visited
    down = 2 * run.maze.grid.stride
    rooms = unvisited & {fork + 2, fork + down, fork - 2, fork - down}
    facts = {
        "pops": carve.step - stuck - 1,
        "fork": run.position(fork),
        "options": carve.options,
        "room": run.position(carve.room),
        "route": run.figures["solution"],
        "prim_route": prim.figures["solution"],
    }
    return Question(stuck, rooms, carve.step, facts)


def backtracking(run: Rehearsal, breadth_first: Rehearsal) -> Question:
    """At the first dead end: the next tile to be marked."""
    stuck = run.first(walk.RETREAT).step - 1
    advance = run.first(walk.ADVANCE, after=stuck)
    ways_there = run.each(walk.BEGIN, walk.ADVANCE, until=stuck)
    fork = [m.tile for m in ways_there if m.depth == advance.depth - 1][-1]
    facts = {
        "pops": advance.step - stuck - 1,
        "fork": run.position(fork),
        "tile": run.position(advance.tile),
        "steps": run.first(FOUND).steps,
        "least": breadth_first.first(FOUND).steps,
    }
    return Question(stuck, [advance.tile], advance.step, facts)


def guided(run: Rehearsal, a_star: Rehearsal) -> Question:
    """With one whole ring in the queue: the tiles in it that have the lowest g + h."""
    g, ((exit_row, exit_column),) = 5, run.maze.exits
    head = run.first(bfs.DEQUEUE, depth=g)
    ring = {m.tile: run.position(m.tile) for m in run.each(bfs.DEQUEUE) if m.depth == g}
    h = {
        tile: manhattan(abs(row - exit_row), abs(column - exit_column))
        for tile, (row, column) in ring.items()
    }
    best = lowest(h)
    turn = run.first(bfs.DEQUEUE, tile=best[0])
    facts = {
        "tile": ring[turn.tile],
        "g": g,
        "h": h[turn.tile],
        "f": g + h[turn.tile],
        "queued": len(ring),
        "steps": a_star.first(FOUND).steps,
        "expanded": run.figures["expanded"],
        "astar_expanded": a_star.figures["expanded"],
    }
    return Question(head.step - 1, best, turn.step, facts)


def lying(run: Rehearsal, honest: Rehearsal) -> Question:
    """At the exit: the frontier tiles through which a cheaper route runs."""
    found, verdict = run.first(FOUND), run.first(MISLED)
    expanded = {m.tile for m in run.each(astar.EXPAND)}
    pushes = run.each(astar.PUSH, astar.LOWER)
    frontier = {m.tile: m for m in pushes if m.tile not in expanded}
    truth = {
        tile: find_path(run.maze, start=run.position(tile), moves=8).cost
        for tile in frontier
    }
    hidden = [m for tile, m in frontier.items() if m.g + truth[tile] < found.cost]
    best = min(hidden, key=lambda m: m.g + truth[m.tile])
    facts = {
        "cost": found.cost,
        "least": verdict.least,
        "tile": run.position(best.tile),
        "h": best.h,
        "f": best.f,
        "truth": truth[best.tile],
        "expanded": found.expanded,
        "honest_expanded": honest.figures["expanded"],
    }
    return Question(found.step, [m.tile for m in hidden], verdict.step, facts)


LESSONS = {
    "carving": Lesson(
        "generate",
        {"rows": "5", "columns": "7", "seed": "35"},
        {"generator": "prim"},
        carving,
    ),
    "backtracking": Lesson(
        "search",
        drawn(FORKS, algorithm="backtracking"),
        {"algorithm": "bfs"},
        backtracking,
    ),
    "astar": Lesson(
        "search", drawn(SCREEN, algorithm="bfs"), {"algorithm": "astar"}, guided
    ),
    "lying": Lesson(
        "search",
        drawn(SHORT_CUT, heuristic="manhattan", moves="8"),
        {"heuristic": "octile"},
        lying,
    ),
}
