"""The backtracking walk: depth-first search, with the route on a stack."""

from .compass import compass
from .effort import EXPANDS, JOINS, LEAVES, counted
from .query import Finding, Query

BEGIN = counted("walk-begin", "tile depth", EXPANDS | JOINS)
ADVANCE = counted("walk-advance", "tile depth way", EXPANDS | JOINS)
RETREAT = counted("walk-retreat", "tile", LEAVES)


def backtracking(query: Query) -> Finding:
    """Try right, down, left, up; retreat from dead ends."""
    steps, ways = query.moves.steps, compass(query.grid)
    stack, marked = [query.start], {query.start}
    yield BEGIN, query.start, 0
    while stack:
        here = stack[-1]
        if here in query.goals:
            return stack
        for step, _ in steps[here]:
            if (near := here + step) not in marked:
                marked.add(near)
                stack.append(near)
                yield ADVANCE, near, len(stack) - 1, ways[step]
                break
        else:
            yield RETREAT, stack.pop()
    return None
