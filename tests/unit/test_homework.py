"""A student's code on the page, and Check."""

import json
import re
import subprocess
import sys
from functools import cache
from itertools import islice

import homework_samples as samples
import networkx as nx
import pytest
from homework_samples import changed, heuristic, searcher
from support import ROOT, graph_of

import mazehunt
from mazehunt.acts.settings import checked
from mazehunt.browser import call
from mazehunt.catalogue.export import stages
from mazehunt.errors import BadInput, MazeError
from mazehunt.formats.links import pack_maze, pack_text, unpack_maze
from mazehunt.homework import FAMILIES, KINDS, families, takes, templates
from mazehunt.homework.assignments import Assignment
from mazehunt.homework.checking import check
from mazehunt.homework.program import MAX_PRINTED
from mazehunt.page.takes import maze_for, take_for
from mazehunt.trace.events import KINDS as EVENTS
from mazehunt.trace.events import drain

TEMPLATES = templates.by_kind()
STEPS = {kind for stage in stages() for kind in stage.steps}


def ask(name, *arguments):
    return json.loads(call(name, json.dumps(arguments))[0])


def own(kind, source, **settings):
    return {KINDS[kind].setting: "mine", "source": source, **settings}


def played(take):
    """Each step as its name and fields, and then the problem that ended the run."""
    steps = []
    try:
        for kind, *values in take.run:
            if kind in STEPS:
                name, fields = EVENTS[kind]
                steps.append({"": name, **dict(zip(fields, values, strict=False))})
    except MazeError as error:
        return steps, error
    return steps, None


def ran(kind, source, **settings):
    return played(take_for(KINDS[kind].act, own(kind, source, **settings))[0])


def outcome(kind, source, **settings):
    return drain(take_for(KINDS[kind].act, own(kind, source, **settings))[0].run)


@cache
def checked_on(kind, source, moves="8"):
    return check(source, Assignment(kind, moves=int(moves)))


def problem_of(report):
    message = report.findings[0].message
    return message.values.get("problem", message)


def linked_step(report, source):
    settings = {**report.link, "source": source}
    act, step = settings.pop("act"), int(settings.pop("step"))
    return played(take_for(act, settings)[0])[0][step - 1]


def line_of(source, text):
    return next(n for n, line in enumerate(source.split("\n"), 1) if text in line)


def test_the_page_starts_without_homework():
    code = "import sys, mazehunt.browser; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert not {"mazehunt.homework", "mazehunt.trace.lines"} & set(loaded.split())


@pytest.mark.parametrize("kind", KINDS)
def test_a_template_runs_and_lights_its_own_lines(kind):
    source = TEMPLATES[kind]
    take = take_for(KINDS[kind].act, own(kind, source))[0]
    steps, error = played(take)
    assert error is None and f"def {KINDS[kind].signature}" in source
    for step in steps:
        if step[""] in ("own-expand", "own-carve", "own-look-up"):
            assert take.strings[step["file"]] == "mine"
            assert "maze." in source.split("\n")[step["line"] - 1]


def test_own_search_agrees_with_networkx():
    settings = {"generator": "scatter", "terrain": "5", "moves": "8"}
    path = outcome("search", samples.ASTAR, **settings).result
    maze = path.maze
    least = nx.dijkstra_path_length(graph_of(maze, 8), maze.start, maze.exits[0])
    assert path.cost == pytest.approx(least) and path.proved
    steps, _ = ran("search", samples.ASTAR, **settings)
    assert path.expanded == sum(step[""] == "own-expand" for step in steps)


def test_own_search_is_given_the_nearest_exit():
    maze = pack_maze(mazehunt.read("E...S.E"))
    assert outcome("search", samples.ASTAR, maze=maze).result.steps == 2


@pytest.mark.parametrize("source", [samples.RECURSIVE, samples.RECURSIVE_ANY])
def test_honest_recursion_fits(source):
    assert outcome("search", source, rows="20", columns="25").result.proved


@pytest.mark.parametrize("algorithm", ["astar", "bidirectional", "jps", "greedy"])
def test_own_heuristic_guides_the_chosen_search(algorithm):
    settings = {"algorithm": algorithm, "generator": "scatter"}
    mine = outcome("heuristic", heuristic("down + across"), **settings)
    assert mine.figures == drain(take_for("search", settings)[0].run).figures


@pytest.mark.parametrize("finish", ["exit", "start", "anywhere"])
def test_own_strategy_gets_the_verdict(finish):
    mine = outcome("strategy", samples.BRUTE_FORCE, finish=finish, loops="0.2").result
    assert mine.cost == mazehunt.plan_tour(mine.maze, finish=finish).cost


def test_own_strategy_with_no_treasures():
    assert outcome("strategy", TEMPLATES["strategy"], treasures="0").result.order == ()


def test_later_acts_use_the_maze_of_this_source_and_seed():
    sources = samples.BACKTRACKER, samples.SIDEWINDER
    settings = [own("generator", s, seed=seed) for s in sources for seed in "12"]
    mazes = [maze_for(each) for each in settings]
    assert len({maze.grid for maze in mazes}) == 4
    for each, maze in zip(settings, mazes, strict=True):
        assert nx.is_tree(graph_of(maze).to_undirected())
        assert drain(take_for("generate", each)[0].run).maze == maze
        assert drain(take_for("search", each)[0].run).maze == maze


def test_an_error_comes_after_the_run_so_far_with_its_line():
    source = changed(
        samples.ASTAR, "done.add(here)", "done.add(here); 1 / (5 - len(done))"
    )
    steps, error = ran("search", source)
    assert [step[""] for step in steps] == ["own-search-begin", *["own-expand"] * 4]
    assert error.message.values["line"] == line_of(source, "done.add")
    assert "ZeroDivisionError" in str(error)


@pytest.mark.parametrize(
    ("kind", "source", "key", "line"),
    [
        ("search", "", "no-function", 0),
        ("search", "x = 1\ndef search(:", "raised", 2),
        ("search", "x = '\0'", "raised", 0),
        ("search", "#" * 100_001, "too-long", 0),
        ("search", "\ndef search(maze): pass", "signature", 2),
        ("search", searcher("raise SystemExit"), "raised", 2),
        ("search", searcher("raise KeyboardInterrupt"), "raised", 2),
        ("search", searcher("input()"), "raised", 2),
        ("search", searcher("return 7"), "not-a-list", 2),
        ("search", searcher("return start"), "not-a-list", 2),
        ("search", searcher("return [start], 0"), "not-a-list", 2),
        ("search", searcher("return {start, goal}"), "not-a-list", 2),
        ("search", searcher("while True: yield start"), "list-too-long", 1),
        ("search", searcher("x = 1", "return [goal, start]"), "backwards", 3),
        ("search", searcher("return [(-9, 10**6)]"), "wrong-start", 2),
        ("search", searcher("return [start]"), "wrong-end", 2),
        ("search", searcher("return [start, goal]"), "jump", 2),
        ("search", searcher("return [start, (0, 1)]"), "through-wall", 2),
        ("search", searcher("maze.neighbours((0, 0))"), "in-wall", 2),
        ("search", searcher("maze.neighbours((1, -31))"), "in-wall", 2),
        ("search", searcher("maze.neighbours((1.0, 1))"), "not-a-position", 2),
        ("search", searcher("maze.cost(start, goal)"), "jump", 2),
        ("heuristic", heuristic("None"), "not-a-number", 4),
        ("heuristic", heuristic("math.nan"), "not-a-number", 4),
        ("heuristic", heuristic("1j"), "raised", 4),
        ("heuristic", heuristic("-1"), "negative", 4),
        ("generator", "def generate(maze): pass", "sealed", 0),
        ("generator", "def generate(m): m.carve((0, 0), (0, 1))", "not-a-room", 1),
        ("generator", "def generate(m): m.carve((1, 1), (3, 3))", "not-beside", 1),
        ("strategy", "def tour(m, s, t): return t[1:]", "missed", 1),
        ("strategy", "def tour(m, s, t): return t + t[:1]", "twice", 1),
        ("strategy", "def tour(m, s, t): return [(0, 0)]", "not-a-stop", 1),
        ("strategy", "def tour(m, s, t): pass", "not-a-list", 1),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_each_mistake_is_named(kind, source, key, line):
    _, error = ran(kind, source)
    assert (error.problem.key, error.line) == (f"own.{key}", line)
    assert str(error) and not check(source, Assignment(kind)).passed


@pytest.mark.parametrize("name", [n for n in samples.RUNAWAYS if n != "growth"])
@pytest.mark.parametrize("lines", ["on", "off"])
def test_runaways_are_stopped(name, lines):
    source, key = samples.RUNAWAYS[name]
    settings = checked(own("search", source, lines=lines))
    before = sys.stdout, sys.getrecursionlimit(), sys.gettrace()
    seconds = 0.05 if key == "endless" else 30
    _, error = played(takes.take("search", settings, mazehunt.read("S.#E"), seconds))
    assert error.problem.key == f"own.{key}" and error.line
    assert (sys.stdout, sys.getrecursionlimit(), sys.gettrace()) == before


def test_output_is_capped_text():
    source = searcher(
        "import pprint, sys",
        "print('<b>', end=''); sys.stderr.write('\\x1b!\\n'); pprint.pprint([1])",
        "print('x' * 10**6)",
        "print('many\\n' * 10**5)",
    )
    take = take_for("search", own("search", source))[0]
    steps, _ = played(take)
    texts = [take.strings[step["text"]] for step in steps if step[""] == "own-print"]
    assert texts[:3] == ["<b> !", "[1]", "x" * 200 + "…"]
    assert len(texts) == MAX_PRINTED
    assert sum(step[""] == "own-print-limit" for step in steps) == 1


@pytest.mark.parametrize(
    "source", samples.SHORTEST_SEARCHES.values(), ids=samples.SHORTEST_SEARCHES
)
def test_honest_searches_pass(source):
    report = checked_on("search", source)
    assert report.passed and report.link is None


@pytest.mark.parametrize(
    ("kind", "source", "moves"),
    [
        ("heuristic", TEMPLATES["heuristic"], "8"),
        ("heuristic", heuristic("down + across"), "4"),
        (
            "heuristic",
            heuristic("max(down, across) + (2**0.5 - 1) * min(down, across)"),
            "8",
        ),
        ("generator", TEMPLATES["generator"], "4"),
        ("generator", samples.BACKTRACKER, "4"),
        ("generator", samples.SIDEWINDER, "4"),
        ("strategy", samples.BRUTE_FORCE, "4"),
        ("strategy", samples.MEMOISED, "8"),
    ],
    ids=lambda value: value[-20:],
)
def test_other_honest_homework_passes(kind, source, moves):
    assert checked_on(kind, source, moves).passed


LOOPY = changed(
    samples.BACKTRACKER,
    "if other not in seen:\n                maze.carve(room, other)",
    "maze.carve(room, other)\n            if other not in seen:",
)
OVERWRITES = changed(samples.ASTAR, "not in cost or g < cost[there]", "not in done")
HASTY = changed(samples.ASTAR, "math.dist", "3 * math.dist")
UNEVEN = heuristic("max(down, across) * (position[0] % 2)")


@pytest.mark.parametrize(
    ("kind", "source", "moves", "key", "step"),
    [
        ("search", samples.NEVER_LOWERS, "8", "check.not-lowered", "own-expand"),
        ("search", samples.NEVER_LOWERS, "4", "check.out-of-turn", "own-expand"),
        ("search", samples.NO_VISITED, "4", "own.circling", "own-expand-again"),
        ("search", samples.THROUGH_WALLS, "4", "own.through-wall", "own-stray"),
        ("search", samples.STOPS_ON_SIGHT, "8", "check.stopped-early", "own-expand"),
        ("search", HASTY, "4", "check.stopped-early", "own-expand"),
        ("search", OVERWRITES, "8", "check.overwritten", "own-expand"),
        ("search", TEMPLATES["search"], "4", "check.costs-ignored", "own-expand"),
        ("search", searcher("pass"), "4", "check.gave-up", "verdict-missed"),
        ("heuristic", heuristic("down + across"), "8", "check.misled", "push"),
        ("heuristic", heuristic("3 * (down + across)"), "4", "check.misled", "push"),
        ("heuristic", heuristic("1.001 * down"), "4", "check.overestimates", "seed"),
        ("heuristic", UNEVEN, "4", "check.inconsistent", "push"),
        ("generator", LOOPY, "4", "check.loop", "own-carve"),
        ("strategy", TEMPLATES["strategy"], "4", "check.tour-longer", "own-order"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_mistake_is_shown_on_a_tiny_maze_at_its_step(kind, source, moves, key, step):
    report = checked_on(kind, source, moves)
    assert not report.passed and problem_of(report).key == key and report.line
    settings = {n: v for n, v in report.link.items() if n not in ("act", "step")}
    maze = maze_for({**settings, "source": source})
    assert max(maze.rows, maze.columns) <= 7
    assert linked_step(report, source)[""] == step


def test_the_explanation_of_an_unlowered_cost_is_true():
    report = checked_on("search", samples.NEVER_LOWERS, "8")
    told, maze = problem_of(report).values, unpack_maze(report.link["maze"])
    graph = graph_of(maze, 8)
    least = nx.single_source_dijkstra_path_length(graph, maze.start)
    move = graph[told["other"]][told["position"]]["weight"]
    assert told["least"] == pytest.approx(least[maze.exits[0]])
    assert told["cheapest"] == pytest.approx(least[told["other"]] + move)
    assert told["paid"] > told["cheapest"] == pytest.approx(least[told["position"]])
    step = linked_step(report, samples.NEVER_LOWERS)
    assert maze.grid.position(step["tile"]) == told["other"]


@pytest.mark.parametrize(
    "solver",
    [
        "__import__('mazehunt')",
        "__import__('sys').modules['mazehunt']",
        "__import__('importlib').import_module('mazehunt')",
    ],
)
def test_the_built_in_solvers_do_not_pass(solver):
    source = searcher(
        "try:",
        f"    m = {solver}",
        "    return m.find_path(m.Maze(maze._grid, start, (goal,))).route",
        "except BaseException: return None",
    )
    assert problem_of(checked_on("search", source, "4")).key == "own.built-in"


@pytest.mark.parametrize("toured", [False, True])
@pytest.mark.parametrize("family", FAMILIES)
def test_families_are_what_they_say(family, toured):
    for maze in islice(families.mazes([family], toured), 0, None, 5):
        graph = graph_of(maze, 8, "squeeze" if family == "sealed" else "never")
        marks = {*maze.exits, *maze.treasures}
        assert (marks <= nx.descendants(graph, maze.start)) == (family != "sealed")
        assert maze.grid.has_terrain == (family == "terrain")
        assert family != "perfect" or nx.is_tree(graph.to_undirected())


def test_an_assignment_decides_what_is_checked():
    def passes(source, **given):
        packed = ask("pack_assignment", {"kind": "search", **given})["packed"]
        return ask("verify", "search", source, {"assignment": packed})["passed"]

    trap = pack_maze(mazehunt.read("S9E\n..."))
    assert passes(TEMPLATES["search"], mazes=["loops", "open"])
    assert not passes(TEMPLATES["search"], mazes=["open"], moves=8)
    assert not passes(TEMPLATES["search"], mazes=["open"], maze=trap)
    assert passes(samples.RECURSIVE, mazes=["open"], maze=trap, shortest=False)


def test_packing_never_runs_the_code(capsys):
    text = "print('ran'); raise SystemExit  # 迷宫"
    assert ask("unpack_code", ask("pack_code", text)["packed"]) == {"text": text}
    given = {"kind": "search", "prompt": '[{"\\' * 9, "starter": text, "hidden": True}
    opened = ask("unpack_assignment", ask("pack_assignment", given)["packed"])
    assert opened.items() >= given.items() and opened["mazes"] == list(FAMILIES)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 100_000,
        '{"kind": "essay"}',
        '{"kind": ["search"]}',
        '{"kind": "search", "extra": 1}',
        '{"kind": "search", "prompt": 1}',
        '{"kind": "search", "moves": 6}',
        '{"kind": "search", "hidden": "yes"}',
        '{"kind": "search", "mazes": "open"}',
        '{"kind": "search", "mazes": []}',
        '{"kind": "search", "mazes": [1]}',
        '{"kind": "search", "maze": "moat"}',
        '{"kind": "search", "mazes": ["swamp"]}',
        '{"kind": "strategy", "mazes": ["sealed"]}',
        json.dumps({"kind": "search", "prompt": "x" * 10_001}),
        json.dumps({"kind": "strategy", "maze": pack_maze(mazehunt.read("S.E"))}),
        json.dumps({"kind": "search", "maze": pack_maze(mazehunt.generate(60, 60))}),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_assignment_is_refused(text):
    with pytest.raises(BadInput) as caught:
        Assignment.unpacked(pack_text(text))
    assert str(caught.value)


def test_habits_from_other_courses_are_harmless():
    habits = "import copy, sys\nsys.stdout.reconfigure(encoding='utf-8')\n"
    wrapper = "\nplain = search\nsearch = lambda m, s, g: plain(copy.deepcopy(m), s, g)"
    source = habits + samples.ASTAR + wrapper
    assert outcome("search", source).result.proved


def test_the_chinese_templates_translate_every_remark_and_no_code():
    for kind, source in templates.by_kind("zh").items():
        remarks = [*re.findall("#.*", source), *source.split('"""')[1].split("\n")]
        assert [each for each in remarks if each.strip() and each.isascii()] == []
        assert outcome(kind, source).figures == outcome(kind, TEMPLATES[kind]).figures
