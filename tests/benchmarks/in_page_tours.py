"""The part of bench_tours that runs in Pyodide."""

from time import perf_counter

from mazehunt.acts import collect
from mazehunt.acts.settings import checked
from mazehunt.trace.recorder import Recorder


def act(maze, **settings):
    """Record the whole Collect act, and note its longest slice."""
    moments = [perf_counter()]
    recorder = Recorder(collect.take(checked(settings), maze).run)
    while not recorder.results:
        recorder.advance(0.02)
        recorder.take()
        moments.append(perf_counter())
    tour = recorder.results[0].result
    return {
        "ms": 1000 * (moments[-1] - moments[0]),
        "slice": 1000 * max(map(float.__sub__, moments[1:], moments)),
        "steps": tour.steps,
        "bound": tour.lower_bound,
        "gap": tour.gap,
        "proved": tour.proved,
    }
