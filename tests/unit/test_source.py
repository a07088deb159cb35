"""The command opens every sample to its listed result, or asks the listed question."""

import io
import json
import sys

import pytest
from support import CORPUS, FIXTURES, needs_corpus

from mazehunt import BadInput, load
from mazehunt.cli import main
from mazehunt.formats.scenarios import is_scenarios, read_scenarios, with_scenario

TYPED = FIXTURES / "typed"


@pytest.fixture
def run(capsys):
    def command(*words):
        status = main([*map(str, words), "--json"])
        out, err = capsys.readouterr()
        return status, json.loads(out) if status == 0 else None, err

    return command


def answers(folder):
    listed = folder / "answers.json"
    found = json.loads(listed.read_text("utf-8")) if listed.exists() else {}
    return [
        pytest.param(folder / name, answer, id=name)
        for name, answer in found.items()
        if answer.keys() & {"steps", "path_steps"}
    ]


def check(run, path, answer):
    if "path_steps" in answer:
        assert run("path", path)[1]["steps"] == answer["path_steps"]
    if "steps" in answer and len(load(path).treasures) <= 13:
        assert run("hunt", path)[1]["steps"] == answer["steps"]
    elif "steps" in answer:
        assert run("hunt", path, "--strategy", "nearest")[1]["steps"] >= answer["steps"]


@pytest.mark.parametrize(
    ("path", "answer"), answers(TYPED) + answers(FIXTURES / "classic")
)
def test_fixtures(run, path, answer):
    check(run, path, answer)


@needs_corpus
@pytest.mark.parametrize(
    ("path", "answer"),
    [
        each
        for name in ("pacman", "micromouse", "images")
        for each in answers(CORPUS / name)
    ],
)
def test_corpus(run, path, answer):
    check(run, path, answer)


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [
        ("sealed-exit.txt", 1, ["(7, 11)"]),
        ("sealed-treasure.txt", 1, ["(1, 5)"]),
        ("open-field.txt", 2, ["--wall 1", "--wall 0"]),
        ("no-border.txt", 2, ["--wall"]),
        ("short-row.txt", 2, ["line 4, column 22"]),
        ("two-starts.txt", 2, ["(1, 11)", "(3, 3)"]),
        ("ask-tile-codes.txt", 2, ["“2”", "“3”", "“4”", "--legend"]),
        ("ask-unknown-marks.txt", 2, ["“*”", "“o”", "--legend"]),
        ("missing.txt", 2, ["Cannot read", "missing.txt"]),
    ],
)
def test_questions_and_refusals(run, name, status, words):
    actual, _, error = run("hunt", TYPED / name)
    assert actual == status
    assert [word for word in words if word not in error] == []


@pytest.mark.parametrize(
    ("name", "options", "steps"),
    [
        ("open-field.txt", "--wall 1", 11),
        ("no-border.txt", "--legend 0=floor", 10),
        ("ask-tile-codes.txt", "--legend 2=start,3=exit --legend 4=treasure", 160),
        ("ask-unknown-marks.txt", "--legend o=start,*=treasure", 8),
        ("ask-positions-below.txt", "", 2),
        ("numbered-stops.txt", "--finish start", 60),
    ],
)
def test_answers(run, name, options, steps):
    assert run("hunt", TYPED / name, *options.split())[1]["steps"] == steps


def test_standard_input_and_assumptions(run, monkeypatch):
    data = io.BytesIO((TYPED / "line-drawing.png").read_bytes())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(data))
    _, path, error = run("path", "-")
    assert path["steps"] == 26
    assert "gap in the border at (0, 1)" in error
    assert run("path", FIXTURES / "classic/hunt.txt")[2] == ""


def test_a_query_is_picked_and_its_cost_told(run, tmp_path):
    world, queries = tmp_path / "a.map", tmp_path / "a.scen"
    world.write_text("type octile\nheight 2\nwidth 3\nmap\n..T\n...\n")
    queries.write_text(
        "version 1\n0\ta.map\t3\t2\t0\t0\t1\t0\t1\n0 a.map 3 2 2 1 0 0 2.41421\n"
    )
    _, path, error = run(
        "path", world, "--scenarios", queries, "--query", 2, "--moves", 8
    )
    assert (path["route"][0], path["route"][-1]) == ([1, 2], [0, 0])
    assert "2.41421" in error
    assert "first floor" not in error
    assert "from 1 to 2" in run("path", world, "--scenarios", queries, "--query", 3)[2]
    assert "2×3" in run("path", TYPED / "a-to-b.txt", "--scenarios", queries)[2]
    assert ".map" in run("path", queries)[2]
    assert not is_scenarios("Version 2\n1 1 1\n1 0 1\n1 1 1")
    with pytest.raises(BadInput) as caught:
        read_scenarios(queries.read_text() + "0 a.map 3 2 0 0 1\n")
    assert caught.value.line == 4


@needs_corpus
def test_published_queries_fit_their_maps():
    for path in sorted(CORPUS.glob("movingai/*.scen")):
        scenarios = read_scenarios(path.read_text())
        assert len(scenarios) == len(path.read_text().strip().splitlines()) - 1
        maze = load(path.with_name(scenarios[0].map.rpartition("/")[2]))
        for scenario in scenarios[::50]:
            assert with_scenario(maze, scenario).exits == (scenario.goal,)
