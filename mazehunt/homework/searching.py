"""A student's search or heuristic, in the Search act."""

from collections import Counter
from math import isfinite, sqrt
from numbers import Number
from typing import Any, Self

from ..errors import Message
from ..grid import Position, Tile
from ..moves import Cost
from ..routes import Route
from ..search.effort import EXPANDS, JOINS, LEAVES, counted
from ..search.query import Finding, Query
from ..search.verdict import shortest_route
from ..trace.events import Run, event
from .answers import brief, position_in, positions_in
from .program import Misuse, Program

BEGIN = event("own-search-begin", "file tile goal")
OFFER = counted("own-offer", "tile", JOINS)
EXPAND = counted("own-expand", "tile file line count fresh", EXPANDS | LEAVES)
AGAIN = counted("own-expand-again", "tile file line times", EXPANDS)
STRAY = event("own-stray", "file line tile *route")

# A search may expand each tile this often, as iterative deepening does.
REPEATS, SPARE = 50, 3_000


class SearchMaze:
    """What a student's search is given. Asking for neighbours is an expansion."""

    def __init__(self, query: Query, program: Program) -> None:
        self._grid = grid = query.grid
        self._moves, self._steps = query.moves, query.moves.steps
        self._program = program
        self._offered = {query.start}
        self._times: Counter[Tile] = Counter()
        self._left = SPARE + REPEATS * (len(grid.costs) - grid.costs.count(0))
        self.rows, self.columns = grid.rows, grid.columns
        self.diagonal = query.moves.diagonal

    def __repr__(self) -> str:
        return f"<maze of {self.rows}×{self.columns} tiles>"

    def __deepcopy__(self, memo: object) -> Self:
        return self  # nothing can change it

    def neighbours(self, position: Position) -> list[Position]:
        tile = self._floor(position)
        tiles = [tile + step for step, _ in self._steps[tile]]
        self._program.log.events += self._expansion(tile, tiles)
        self._left -= 1
        if not self._left:
            [(tile, times)] = self._times.most_common(1)
            circling = {"position": self._grid.position(tile), "times": times}
            raise self._program.halt(Message("own.circling", circling))
        return list(map(self._grid.position, tiles))

    neighbors = neighbours

    def cost(self, here: Position, there: Position) -> Cost:
        self._program.asked_costs = True
        move = self._floor(here), self._floor(there)
        for step, length in self._steps[move[0]]:
            if move[0] + step == move[1]:
                return self._grid.costs[move[1]] * (1 if length == 1 else sqrt(2))
        raise Misuse(_illegal(self, *map(self._grid.position, move)))

    def is_wall(self, position: Position) -> bool:
        row, column = position = position_in(position)
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return not (inside and self._grid.costs[self._grid.tile(position)])

    def _floor(self, given: Any) -> Tile:
        position = position_in(given)
        if self.is_wall(position):
            raise Misuse(Message("own.in-wall", {"position": position}))
        return self._grid.tile(position)

    def _expansion(self, tile: Tile, tiles: list[Tile]) -> Run[None]:
        file, line = self._program.file, self._program.line()
        times = self._times[tile] = self._times[tile] + 1
        if times > 1:
            yield AGAIN, tile, file, line, times
            return
        fresh = [near for near in tiles if near not in self._offered]
        self._offered.update(fresh, [tile])
        for near in fresh:
            yield OFFER, near
        yield EXPAND, tile, file, line, len(tiles), len(fresh)


def own_search(program: Program, query: Query) -> Finding:
    """Run the student's search. The route that comes out is a legal one."""
    grid, maze = query.grid, SearchMaze(query, program)
    goal = yield from _one_goal(query)
    yield BEGIN, program.file, query.start, goal
    ends = grid.position(query.start), grid.position(goal)
    limit = SPARE + REPEATS * len(grid.costs)
    route = program.call(lambda r: positions_in(r or [], limit), maze, *ends)
    yield from program.log.taken()
    if not route:
        return None
    if flaw := _flaw(maze, route, *ends):
        legal, problem = flaw
        yield from _stray(program, query, route[: legal + 1])
        raise program.wrong(problem)
    return list(map(grid.tile, route))


def _one_goal(query: Query) -> Run[Tile]:
    """With several goals, the student is given the nearest."""
    route = (yield from shortest_route(query)) if len(query.goals) > 1 else None
    return route[-1] if route else min(query.goals)


def _flaw(
    maze: SearchMaze, route: list[Position], start: Position, goal: Position
) -> tuple[int, Message] | None:
    """The index of the first position that is wrong, and why."""
    if route[0] != start:
        key = "own.backwards" if route[0] == goal and route[1:] else "own.wrong-start"
        return 0, Message(key, {"position": route[0], "start": start})
    tile = maze._grid.tile
    for index, there in enumerate(route[1:], 1):
        here = route[index - 1]
        if maze.is_wall(there) or not maze._moves.allows(tile(here), tile(there)):
            return index, _illegal(maze, here, there)
    if route[-1] != goal:
        ends = {"position": route[-1], "goal": goal}
        return len(route) - 1, Message("own.wrong-end", ends)
    return None


def _illegal(maze: SearchMaze, here: Position, there: Position) -> Message:
    move = {"here": here, "there": there}
    if maze.is_wall(there):
        return Message("own.through-wall", move)
    if max(abs(here[0] - there[0]), abs(here[1] - there[1])) != 1:
        return Message("own.jump", move)
    if maze._moves.directions == 4:
        return Message("own.diagonal", move)
    return Message("own.corner", move)


def _stray(program: Program, query: Query, walked: list[Position]) -> Run[None]:
    grid = query.grid
    route: Route = [
        grid.tile((row, column))
        for row, column in walked
        if 0 <= row < grid.rows and 0 <= column < grid.columns
    ] or [query.start]
    yield STRAY, program.file, program.answer_line, route[-1], *route


def guided(program: Program, query: Query) -> Query:
    """The same query, with the student's heuristic."""
    return query.guided_by(lambda here, goal: program.call(_estimate, here, goal))


def _estimate(answer: Any) -> Cost:
    if not isinstance(answer, Number) or not isfinite(answer):  # type: ignore[arg-type]
        raise Misuse(Message("own.not-a-number", {"value": brief(answer)}))
    estimate = float(answer)  # type: ignore[arg-type]
    if estimate < 0:
        raise Misuse(Message("own.negative", {"value": estimate}))
    return estimate
