"""Takes that run a student's code, or that step by line."""

from dataclasses import replace
from functools import partial

from ..acts import collect, generate, search
from ..acts.choice import built_in
from ..acts.collect.planning import single
from ..acts.settings import MINE
from ..acts.take import Outcome, Take
from ..catalogue.options import Settings
from ..maze import Maze
from ..search.searches import TAKERS, Search
from ..trace.events import Run
from ..trace.lines import Log, by_line
from . import KINDS
from .carving import own_generator
from .program import SECONDS, Program
from .searching import guided, own_search
from .touring import own_strategy

# For each "mine", a built-in whose take has the same ground, stops and notes.
STAND_INS = {
    "generator": "backtracker",
    "algorithm": "astar",
    "heuristic": "auto",
    "strategy": "nearest",
}


def take(
    act: str, settings: Settings, maze: Maze | None, seconds: float = SECONDS
) -> Take:
    """The built-in take, with the student's code in its place and lines if wanted."""
    kind = own_kind(act, settings)
    plain = {n: STAND_INS[n] for n in STAND_INS if settings[n] == MINE}
    plain = {**settings, **plain}
    shown = built_in(act, plain, maze)
    log = Log(shown.strings)
    if kind:
        seed = int(settings["seed"]) if maze is None else 0
        program = Program(settings["source"], KINDS[kind], log, seed, seconds)
        shown = _own(kind, program, plain, maze, shown)
        shown.strings = log.strings
    if settings["lines"] == "on":
        return replace(shown, run=by_line(shown.run, shown.ground, log))
    return replace(shown, run=log.merged(shown.run)) if kind else shown


def own_kind(act: str, settings: Settings) -> str | None:
    """Which kind of the student's code this act runs, if any."""
    for name, kind in KINDS.items():
        idle = name == "heuristic" and settings["algorithm"] not in TAKERS["heuristic"]
        idle |= act == "collect" and settings["variant"] != "tour"
        if kind.act == act and settings[kind.setting] == MINE and not idle:
            return name
    return None


def _own(
    kind: str, program: Program, settings: Settings, maze: Maze | None, shown: Take
) -> Take:
    if maze is None:
        carved = generate.take(settings, lambda rock, _: own_generator(program, rock))
        return replace(carved, algorithm=MINE)
    if kind == "strategy":
        return _tour_take(program, settings, maze)
    name = MINE if kind == "search" else shown.algorithm
    return replace(shown, algorithm=name, run=_searched(name, program, settings, maze))


def _searched(
    name: str, program: Program, settings: Settings, maze: Maze
) -> Run[Outcome]:
    query = search.query_for(settings, maze)
    if name != MINE:
        return (yield from search.searched(maze, guided(program, query), name))
    own = Search(partial(own_search, program), doubts=["unknown"], quits="unknown")
    return (yield from search.searched(maze, query, name, own))


def _tour_take(program: Program, settings: Settings, maze: Maze) -> Take:
    hunt, allowance = (
        collect.hunt_from(settings, maze),
        collect.allowance_from(settings),
    )
    planning = single(hunt, MINE, partial(own_strategy, program, hunt), allowance)
    run = collect.played(maze, hunt, planning)
    return collect.hunt_take(MINE, maze, hunt, run, allowance)
