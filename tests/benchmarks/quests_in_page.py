"""The half of bench_quests.py that runs in Pyodide."""

from time import perf_counter

from timing import best_ms, recorded

from mazehunt import generate, play_match, walk_doors
from mazehunt.acts import quests
from mazehunt.acts.settings import checked
from mazehunt.quests.doors import walk
from mazehunt.quests.rivals import match


def act_ms(variant, rooms, treasures, loops):
    """The whole Collect act as the page records it, and whether it ends in a proof."""
    maze = generate(rooms, rooms, seed=5, loops=loops, treasures=treasures, values=9)
    take, outcomes = quests.take(checked({"variant": variant}), maze), []
    ms = best_ms(lambda: outcomes.append(recorded(take.run)), repeats=1)
    return ms, outcomes[0].result.proved


def timings(module, name, work, counts=lambda *arguments: True):
    """The sorted times of the calls to a module's generator while `work()` runs."""
    original, times = getattr(module, name), []

    def timed(*arguments):
        began = perf_counter()
        result = yield from original(*arguments)
        if counts(*arguments):
            times.append((perf_counter() - began) * 1000)
        return result

    setattr(module, name, timed)
    try:
        work()
    finally:
        setattr(module, name, original)
    return sorted(times)


def large_mazes():
    return [generate(30, 30, seed=seed, loops=0.1, treasures=15) for seed in range(5)]


def door_times(name):
    """Times of `settle` when it repairs, or of `best_plan_from_here`."""

    def work():
        for maze in large_mazes():
            walk_doors(maze, doors=20)

    return timings(walk, name, work, lambda *arguments: len(arguments) != 3)


def bot_times():
    def work():
        for maze in large_mazes():
            play_match(maze, ["nearest", "planner", "look-ahead", "look-ahead"])

    return timings(match, "bot_step", work)
