"""Judge a search or a heuristic on one maze, and say where it went wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from math import inf

from ..errors import Message
from ..grid import Tile
from ..maze import Maze
from ..moves import Cost, Moves
from ..routes import Route, route_cost, route_to
from ..search import best_first
from ..search.effort import Effort, measured
from ..search.query import Finding, Query
from ..search.verdict import overestimate, true_cost
from ..tours.flood import Flood
from ..trace.events import drain
from .faults import TOLERANCE, Fault, Moment, Ruling, watched
from .program import Program
from .searching import AGAIN, EXPAND, guided, own_search

ESTIMATED = (best_first.SEED, best_first.PUSH)


def judge_search(program: Program, maze: Maze, moves: Moves) -> Ruling:
    query, effort = Query.of(maze, moves), Effort()
    events, route = watched(measured(own_search(program, query), effort))
    best, reference = _counted(best_first.astar(query))
    ruling = Ruling(own=effort.expanded, reference=reference)
    expansions = [(int(e[1]), int(e[3])) for e in events if e[0] in (EXPAND, AGAIN)]
    if best and not route:
        ruling.faults["valid"] = _gave_up(program, query, best, dict(expansions))
    elif best and route and _is_longer(query, route, best):
        ruling.faults["shortest"] = _longer(program, query, route, best, expansions)
    return ruling


def judge_heuristic(program: Program, maze: Maze, moves: Moves) -> Ruling:
    honest = Query.of(maze, moves)
    query = guided(program, honest)
    remaining, _ = _cheapest(moves, query.goals, backwards=True)
    h, lines = {}, {}
    for tile in dict.fromkeys([*remaining, *_cheapest(moves, [query.start])[0]]):
        h[tile], lines[tile] = query.estimate(tile), program.answer_line
    query = replace(query, aim=lambda goals: h.__getitem__)
    route, expanded = _counted(best_first.astar(query))
    best, reference = _counted(best_first.astar(honest))
    faults = dict(_lies(query, h, remaining, lines))
    if route and best and _is_longer(query, route, best):
        faults["shortest"] = _misled(query, route, best, lines)
    return Ruling(faults, expanded, reference)


def _counted(run: Finding) -> tuple[Route | None, int]:
    effort = Effort()
    return drain(measured(run, effort)), effort.expanded


def _is_longer(query: Query, route: Route, best: Route) -> bool:
    return true_cost(query, route) > true_cost(query, best) + TOLERANCE


def _cheapest(
    moves: Moves, sources: Iterable[Tile], backwards: bool = False
) -> tuple[dict[Tile, Cost], dict[Tile, Tile]]:
    """The least cost from the sources to each tile, or back, and the way there."""
    flood = Flood(moves, sorted(sources), backwards)
    least = {tile: cost for cost, wave in flood for tile in sorted(wave)}
    return least, {b: a for b, a in flood.came_from.items() if a != b}


def _gave_up(
    program: Program, query: Query, best: Route, expanded: dict[Tile, int]
) -> Fault:
    skipped = next((tile for tile in best[:-1] if tile not in expanded), best[-1])
    told = {"position": query.grid.position(skipped), "least": true_cost(query, best)}
    key = "check.no-answer" if skipped == best[-1] else "check.gave-up"
    return Fault(Message(key, told), program.answer_line)


def _longer(
    program: Program,
    query: Query,
    route: Route,
    best: Route,
    expansions: list[tuple[Tile, int]],
) -> Fault:
    """Find the first tile that the route reaches too dearly, and ask why it did."""
    grid = query.grid
    least, came_from = _cheapest(query.moves, [query.start])
    walked = accumulate(route_cost(grid, move) for move in pairwise(route))
    parent, tile, paid = next(
        (here, there, paid)
        for (here, there), paid in zip(pairwise(route), walked, strict=True)
        if paid > least[there] + TOLERANCE or there == route[-1]
    )
    way = route_to(tile, came_from)[:-1] if tile != route[-1] else best[:-1]
    turn = {each: n for n, (each, _) in reversed(list(enumerate(expansions)))}
    waiting = [each for each in way if turn.get(each, inf) >= turn.get(tile, inf)]
    other = waiting[0] if waiting else (way or [parent])[-1]
    if not (
        expansions and way and (waiting or way == sorted(way, key=turn.__getitem__))
    ):
        why, culprit = "detour", tile
    elif waiting and tile == route[-1]:
        why, culprit = "stopped-early", parent
    elif waiting:
        why, culprit = "out-of-turn", tile
    elif turn.get(parent, inf) < turn[other]:
        why, culprit = "not-lowered", other
    else:
        why, culprit = "overwritten", parent
    uneven = grid.has_terrain or query.moves.diagonal
    if uneven and not program.asked_costs and len(route) <= len(best):
        why = "costs-ignored"
    tiles = {"position": tile, "parent": parent, "other": other}
    told: dict[str, object] = {name: grid.position(t) for name, t in tiles.items()}
    told |= {"cost": true_cost(query, route), "least": true_cost(query, best)}
    told |= {"paid": paid, "cheapest": least[tile]}
    line = dict(expansions).get(culprit, program.answer_line)
    moment = Moment([EXPAND], "tile", culprit)
    vague = why in ("detour", "stopped-early", "out-of-turn")
    return Fault(Message(f"check.{why}", told), line, moment, vague=vague)


def _lies(
    query: Query,
    h: dict[Tile, Cost],
    remaining: dict[Tile, Cost],
    lines: dict[Tile, int],
) -> Iterator[tuple[str, Fault]]:
    """The worst overestimate, and the steepest fall along one move."""
    position, costs, steps = query.grid.position, query.grid.costs, query.moves.steps
    tile = max(remaining, key=lambda tile: h[tile] - remaining[tile])
    if h[tile] > remaining[tile] + TOLERANCE:
        told = {"position": position(tile), "h": h[tile], "truth": remaining[tile]}
        key = "check.goal-not-zero" if tile in query.goals else "check.overestimates"
        moment = Moment(ESTIMATED, "tile", tile)
        yield (
            "admissible",
            Fault(Message(key, told), lines[tile], moment, position(tile)),
        )
    moves = [
        (here, here + step, length * costs[here + step])
        for here in remaining
        for step, length in steps[here]
    ]
    for here, there, cost in sorted(moves, key=lambda m: h[m[1]] + m[2] - h[m[0]])[:1]:
        if h[here] > cost + h[there] + TOLERANCE:
            told = {"here": position(here), "there": position(there), "cost": cost}
            problem = Message(
                "check.inconsistent", told | {"h": h[here], "next": h[there]}
            )
            moment = Moment(ESTIMATED, "tile", there)
            yield "consistent", Fault(problem, lines[here], moment, position(here))


def _misled(query: Query, route: Route, best: Route, lines: dict[Tile, int]) -> Fault:
    # A* finds a longer route only if an estimate on the shortest one is too high.
    lie = overestimate(query, "heuristic", route, best)
    tile, h, truth = lie or (best[-1], query.estimate(best[-1]), 0)
    told = {"position": query.grid.position(tile), "h": h, "truth": truth}
    told |= {"cost": true_cost(query, route), "least": true_cost(query, best)}
    moment = Moment(ESTIMATED, "tile", tile)
    return Fault(Message("check.misled", told), lines[tile], moment)
