"""The part of bench_proofs that runs in Pyodide."""

from time import perf_counter

from mazehunt.moves import Moves
from mazehunt.tours.hunt import Hunt
from mazehunt.tours.plan import tour_from
from mazehunt.tours.planner import best_plan
from mazehunt.tours.reach import check_reach
from mazehunt.trace.allowance import Allowance
from mazehunt.trace.recorder import Recorder


def recorded(maze, finish=None):
    """What `plan_tour` does, with every event packed as it is for the page."""
    began = perf_counter()
    hunt = Hunt.of(maze, Moves(maze.grid), finish)

    def run():
        yield from check_reach(hunt)
        return (yield from best_plan(hunt, Allowance()))

    recorder = Recorder(run())
    while not recorder.results:
        recorder.advance(0.03)
        recorder.take()
    tour = tour_from(recorder.results[0], hunt, maze)
    ms = 1000 * (perf_counter() - began)
    return {"ms": ms, "steps": tour.steps, "proved": tour.proved, "gap": tour.gap}
