"""The Collect act and the hunt command."""

import json

import pytest
from support import FIXTURES
from tour_support import brute_force, random_hunt

from mazehunt import NoRoute, generate, read
from mazehunt.acts import collect
from mazehunt.acts.settings import checked
from mazehunt.catalogue.export import stages
from mazehunt.catalogue.options.collect import OPTIONS
from mazehunt.cli import main
from mazehunt.trace.events import BUSY, KINDS, keeping

PACE = {KINDS[code].name: stage.pace for stage in stages() for code in stage.steps}


def played(maze, **given):
    """The act's outcome, and its events as (name, fields)."""
    take = collect.take(checked({k: str(v) for k, v in given.items()}), maze)
    results, events = [], []
    for code, *values in (e for e in keeping(take.run, results) if e is not BUSY):
        name, fields = KINDS[code]
        if fields and fields[-1][0] == "*":
            values[len(fields) - 1 :] = [values[len(fields) - 1 :]]
        events.append((name, dict(zip(fields, values, strict=True))))
    return results[0], events


def named(events, name):
    return [fields for kind, fields in events if kind == name]


@pytest.mark.parametrize("strategy", OPTIONS[0].choices)
def test_the_act_walks_its_tour_and_reports_the_true_gap(strategy):
    for seed in range(40):
        maze, settings = random_hunt(seed, seed % 7)
        outcome, events = played(maze, strategy=strategy, **settings)
        tour, least = outcome.result, brute_force(maze, **settings)
        walked = [each["tile"] for each in named(events, "hunter-tile")]
        assert tuple(map(maze.grid.position, walked)) == tour.route
        assert len(named(events, "hunter-taken")) == len(maze.treasures)
        gap = tour.cost / least - 1 if least else 0
        assert outcome.figures == pytest.approx({"cost": tour.cost, "gap": gap})
        assert events[0][0] in PACE
        assert (events[-1][0] == "tour-longer") == (gap > 1e-9)


def test_the_default_plays_three_strategies_in_under_a_minute():
    outcome, events = played(generate(10, 15, seed=3, loops=0.1, treasures=7))
    ends = [(kind, e["length"]) for kind, e in events if kind.endswith("-done")]
    assert [kind for kind, _ in ends] == ["nearest-done", "two-opt-done", "dp-done"]
    assert [bar["cost"] for bar in named(events, "tour-rival")] == [n for _, n in ends]
    assert ends[-1][1] == outcome.result.cost
    assert len(named(events, "dp-state") + named(events, "dp-later-state")) == 448
    assert sum(1 / PACE[kind] for kind, _ in events if kind in PACE) < 60


def test_each_swap_saves_what_it_says():
    _, events = played(generate(seed=2, loops=0.3, treasures=30), strategy="two-opt")
    lengths = [each["length"] for each in named(events, "two-opt-tour")]
    savings = [each["saving"] for each in named(events, "two-opt-swap")]
    assert savings
    assert [a - s for a, s in zip(lengths, savings, strict=False)] == lengths[1:]


def test_many_treasures_are_planned_by_best_with_no_giant_table():
    maze = generate(seed=1, treasures=40)
    take = collect.take(checked({}), maze)
    assert take.algorithm == "best"
    assert list(take.unavailable) == ["strategy.held-karp"]
    assert named(played(maze)[1], "table-cell") == []


def test_a_long_route_is_drawn_in_stretches_that_join_up():
    maze = generate(60, 60, seed=1, treasures=400)
    outcome, events = played(maze)
    walked = [maze.grid.tile(maze.start)]
    for stretch in named(events, "hunter-stretch"):
        walked[-1:] = stretch["*tiles"]
    assert tuple(map(maze.grid.position, walked)) == outcome.result.route


def test_stopping_ends_with_the_best_so_far_and_its_link_repeats_it():
    maze = generate(20, 20, seed=1, loops=0.9, treasures=150)
    take, results = collect.take(checked({"seconds": "120"}), maze), []
    for code, *_ in keeping(take.run, results):
        if KINDS[code].name == "open-bound":
            take.allowance.stop()
    outcome, events = played(maze, seconds=0, work=take.allowance.work)
    assert outcome.result == results[0].result
    assert events[-1][0] == "tour-within"
    assert "gap" not in outcome.figures


def test_the_default_finish_needs_no_exit():
    assert played(read("T.S.T"))[0].result.steps == 6


def test_an_unreachable_treasure_ends_the_act():
    with pytest.raises(NoRoute, match=r"\(0, 4\)"):
        played(read("S.T#T"))


HUNT = str(FIXTURES / "hunts/loops10-31x31-t15.txt")


def test_the_command_prints_json(capsys):
    assert main(["hunt", HUNT, "--json"]) == 0
    tour = json.loads(capsys.readouterr().out)
    assert (tour["steps"], tour["proved"], tour["lower_bound"]) == (256, True, 256)
    assert (len(tour["route"]), len(tour["order"]), sum(tour["legs"])) == (257, 15, 256)


def test_the_command_prints_legs_and_gaps(capsys):
    assert main(["hunt", HUNT, "--strategy", "nearest"]) == 0
    _, legs, strategies, summary = capsys.readouterr().out.split("\n\n")
    lengths = [int(line.split()[-1]) for line in legs.splitlines()[1:]]
    steps, gap = sum(lengths), sum(lengths) / 256 - 1
    assert len(lengths) == 16
    assert strategies.splitlines()[1].split()[-2:] == [str(steps), f"+{gap:.1%}"]
    assert strategies.split()[-2:] == ["256", "optimal"]
    assert summary == f"{steps} steps: {gap:.1%} longer than the shortest.\n"


def test_the_command_says_why_it_cannot(capsys, tmp_path):
    (tmp_path / "sealed.txt").write_text("S.T#T")
    assert main(["hunt", str(tmp_path / "sealed.txt")]) == 1
    assert "treasure (0, 4)" in capsys.readouterr().err
    assert main(["hunt", HUNT, "--seconds", "-1"]) == 2
    assert "seconds must be" in capsys.readouterr().err
