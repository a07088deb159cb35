"""Stopwatches that work in CPython and in Pyodide alike."""

from time import perf_counter

from mazehunt.trace.recorder import Recorder


def best_ms(work, repeats=3):
    """The shortest of a few timings of `work()`."""

    def once():
        began = perf_counter()
        work()
        return (perf_counter() - began) * 1000

    return min(once() for _ in range(repeats))


def recorded(run):
    """The result of a run, with every event packed as it is for the page."""
    recorder = Recorder(run)
    while not recorder.results:
        recorder.advance(0.02)
        recorder.take()
    return recorder.results[0]
