"""Homework as students write it: honest in many styles, and wrong in many ways."""

ASTAR = """\
import heapq
import math

def estimate(a, b):
    return math.dist(a, b)

def search(maze, start, goal):
    frontier = [(0, start)]
    cost, parent, done = {start: 0}, {start: None}, set()
    while frontier:
        _, here = heapq.heappop(frontier)
        if here == goal:
            route = []
            while here is not None:
                route.append(here)
                here = parent[here]
            return route[::-1]
        if here in done:
            continue
        done.add(here)
        for there in maze.neighbours(here):
            g = cost[here] + maze.cost(here, there)
            if there not in cost or g < cost[there]:
                cost[there], parent[there] = g, here
                heapq.heappush(frontier, (g + estimate(there, goal), there))
    return None
"""


def changed(source, old, new):
    assert old in source
    return source.replace(old, new)


NODES = """\
from __future__ import annotations
from dataclasses import dataclass, field
from queue import PriorityQueue

@dataclass(order=True)
class Node:
    cost: float
    position: tuple[int, int] = field(compare=False)
    parent: Node | None = field(default=None, compare=False)

    def walk(self):
        node = self
        while node:
            yield node.position
            node = node.parent

def search(maze, start, goal):
    queue, closed = PriorityQueue(), set()
    queue.put(Node(0, start))
    while not queue.empty():
        node = queue.get()
        if node.position == goal:
            return reversed(list(node.walk()))
        if node.position not in closed:
            closed.add(node.position)
            for near in maze.neighbors(node.position):
                step = maze.cost(node.position, near)
                queue.put(Node(node.cost + step, near, node))
    return []

if __name__ == "__main__":
    raise SystemExit(input())
"""

LISTS = """\
import sys
sys.setrecursionlimit(10**6)
best = {}

def search(maze, start, goal, verbose=False):
    "Dijkstra with no heap, lists for positions, and a global."
    paths = [[0, [list(start)]]]
    while paths:
        paths.sort(key=lambda each: -each[0])
        cost, path = paths.pop()
        if path[-1] == list(goal):
            return path
        if str(path[-1]) not in best:
            best[str(path[-1])] = cost
            for r, c in maze.neighbours(path[-1]):
                paths.append([cost + maze.cost(path[-1], [r, c]), path + [[r, c]]])
    return False
"""

BELLMAN_FORD = """\
from collections import deque

def search(maze, start, goal):
    best, waiting = {start: (0, (start,))}, deque([start])
    while waiting:
        here = waiting.popleft()
        cost, route = best[here]
        for there in maze.neighbours(here):
            new = cost + maze.cost(here, there)
            if there not in best or new < best[there][0] - 1e-9:
                best[there] = new, (*route, there)
                waiting.append(there)
    return best.get(goal, (0, None))[1]
"""

RANDOM_TIES = changed(
    changed(ASTAR, "goal), there))", "goal), random.random(), there))"),
    "_, here =",
    "*_, here =",
).replace("import math", "import math, random")

SHORTEST_SEARCHES = {
    "astar": ASTAR,
    "random-ties": RANDOM_TIES,
    "bom-tabs-crlf": "\ufeff" + ASTAR.replace("    ", "\t").replace("\n", "\r\n"),
    "chatty": changed(ASTAR, "done.add(here)", "done.add(here); print('在', here)"),
    "nodes": NODES,
    "lists": LISTS,
    "bellman-ford": BELLMAN_FORD,
}

RECURSIVE = """\
def search(maze, start, goal):
    seen = set()

    def visit(here):
        if here == goal:
            return [here]
        seen.add(here)
        for there in maze.neighbours(here):
            if there not in seen and (rest := visit(there)):
                return [here, *rest]

    return visit(start)
"""

RECURSIVE_ANY = """\
def search(maze, start, goal):
    seen, route = set(), []

    def visit(here):
        seen.add(here)
        route.append(here)
        ways = maze.neighbours(here)
        if here == goal or any(visit(w) for w in ways if w not in seen):
            return True
        route.pop()

    return route if visit(start) else None
"""

NEVER_LOWERS = changed(ASTAR, " or g < cost[there]", "")

NO_VISITED = """\
from collections import deque

def search(maze, start, goal):
    routes = deque([[start]])
    while routes:
        route = routes.popleft()
        if route[-1] == goal:
            return route
        for there in maze.neighbours(route[-1]):
            routes.append(route + [there])
"""

THROUGH_WALLS = """\
def search(maze, start, goal):
    route = [start]
    while route[-1] != goal:
        row, column = route[-1]
        if row != goal[0]:
            route.append((row + (1 if goal[0] > row else -1), column))
        else:
            route.append((row, column + (1 if goal[1] > column else -1)))
    return route
"""

STOPS_ON_SIGHT = changed(
    ASTAR,
    "(g + estimate(there, goal), there)",
    "(0 if there == goal else g + estimate(there, goal), there)",
)


def heuristic(expression):
    return (
        "import math\n"
        "def heuristic(position, goal):\n"
        "    down, across = (abs(a - b) for a, b in zip(position, goal))\n"
        f"    return {expression}\n"
    )


BACKTRACKER = """\
import random

def generate(maze):
    seen = set()

    def visit(room):
        seen.add(room)
        others = maze.neighbours(room)
        random.shuffle(others)
        for other in others:
            if other not in seen:
                maze.carve(room, other)
                visit(other)

    visit(random.choice(maze.rooms))
"""

SIDEWINDER = """\
from random import Random

def generate(maze):
    dice = Random()
    for i in range(maze.rows):
        first = 0
        for j in range(maze.columns):
            if j + 1 < maze.columns and (i == 0 or dice.random() < 0.5):
                maze.carve(maze.room(i, j), maze.room(i, j + 1))
            elif i:
                k, first = dice.randint(first, j), j + 1
                yield maze.carve(maze.room(i, k), maze.room(i - 1, k))
"""

BRUTE_FORCE = """\
from itertools import pairwise, permutations

def tour(maze, start, treasures):
    def length(order):
        legs = sum(maze.distance(a, b) for a, b in pairwise((start, *order)))
        return legs + maze.distance_to_finish(order[-1])

    return min(permutations(treasures), key=length)
"""

MEMOISED = """\
from functools import lru_cache

def tour(maze, start, treasures):
    @lru_cache(None)
    def best(here, left):
        if not left:
            return maze.distance_to_finish(here), []
        rests = {t: best(t, left - {t}) for t in left}
        return min((maze.distance(here, t) + c, [t, *r]) for t, (c, r) in rests.items())

    return [start] + best(start, frozenset(treasures))[1]
"""


def searcher(*lines):
    return "def search(maze, start, goal):\n" + "".join(f"    {x}\n" for x in lines)


# Each must end with this problem, whatever it does to keep going.
RUNAWAYS = {
    "loop": (searcher("while True: pass"), "endless"),
    "catches": (
        searcher(
            "while True:",
            "    try:",
            "        while True: pass",
            "    except BaseException: pass",
        ),
        "endless",
    ),
    "catches-and-returns": (
        searcher("try:", "    while True: pass", "finally:", "    return None"),
        "endless",
    ),
    "comprehension": (searcher("return [0 for _ in iter(int, 1) if 0]"), "endless"),
    "lambda": (searcher("any(iter(lambda: 0, 1))"), "endless"),
    "top-level": ("while True: pass\n", "endless"),
    "prints": (searcher("while True: print('x' * 999)"), "endless"),
    "recursion": (searcher("return search(maze, start, goal)"), "recursion"),
    "cached-recursion": (
        "import functools\n@functools.cache\ndef f(n): return f(n + 1)\n"
        + searcher("f(0)"),
        "recursion",
    ),
    "raised-limit": (
        "import sys\nsys.setrecursionlimit(10**8)\n"
        + searcher("return search(maze, start, goal)"),
        "recursion",
    ),
    "growth": (searcher("x = []", "while True: x.append([0] * 10**6)"), "memory"),
    "no-visited": (NO_VISITED, "circling"),
    "linked-nodes": (
        searcher(
            "node = None", "while True:", "    node = (maze.neighbours(start), node)"
        ),
        "circling",
    ),
}

# Freeing these by recursion would kill Pyodide.
LONG_CHAIN = searcher("node = None", "for n in range(50_000):", "    node = (n, node)")
