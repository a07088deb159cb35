"""`mazehunt check`."""

import csv
import io
from urllib.parse import urlencode

import homework_samples as samples
import pytest
from homework_samples import searcher

from mazehunt.cli import main
from mazehunt.cli.marking import kind_of
from mazehunt.homework.assignments import Assignment


@pytest.fixture
def rows_for(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def rows_for(files, *options):
        for name, text in files.items():
            if text is not None:
                data = text if isinstance(text, bytes) else text.encode()
                (tmp_path / name).write_bytes(data)
        status = main(["check", "--csv", *options, "--", *files])
        return status, list(csv.DictReader(io.StringIO(capsys.readouterr().out)))

    return rows_for


def link(**given):
    settings = {"act": "search", "assignment": Assignment("search", **given).packed()}
    return f"https://example.org/mazehunt/#{urlencode(settings)}"


def test_one_bad_file_stops_nothing_else(rows_for):
    files = {
        "quits.py": searcher("import os; os._exit(0)"),
        "absent.py": None,
        "binary.py": b"\xff\xfe\x00\x01",
        "empty.py": "",
        "grows.py": samples.RUNAWAYS["growth"][0],
        "wall.py": samples.THROUGH_WALLS,
        "good.py": samples.SHORTEST_SEARCHES["bom-tabs-crlf"],
        "gbk.py": "# coding: gbk\n# 迷宫\n".encode("gbk")
        + samples.BACKTRACKER.encode(),
    }
    status, rows = rows_for(files)
    assert status == 1 and [row["file"] for row in rows] == list(files)
    results = [row["result"] for row in rows]
    assert results == ["error"] * 4 + ["fail"] * 2 + ["pass"] * 2
    assert "memory" in rows[4]["findings"] and "through a wall" in rows[5]["findings"]
    assert rows[5]["line"] == "9" and rows[7]["kind"] == "generator"


def test_a_loop_in_c_is_timed_out(rows_for):
    stuck = searcher("import itertools; sum(itertools.count())")
    _, [row] = rows_for({"stuck.py": stuck}, "--timeout", "0.5")
    assert (row["result"], row["findings"]) == ("error", "✗ Stopped after 0.5 seconds.")


def test_the_assignment_in_a_link_sets_the_mazes_and_moves(rows_for):
    files = {"a.py": samples.NEVER_LOWERS}
    assert rows_for(files, "--assignment", link(mazes=["perfect"]))[0] == 0
    assert rows_for(files, "--assignment", link(mazes=["terrain"], moves=8))[0] == 1


def test_cells_stay_text_and_output_is_capped(rows_for):
    noisy = searcher("for _ in range(999): print('=1+1,\"' * 999)", "1 / 0")
    _, rows = rows_for({"=1+1.py": noisy, "-2": None, "@x": None, "007": None})
    assert [row["file"] for row in rows] == ["'=1+1.py", "'-2", "'@x", "'007"]
    assert rows[0]["output"].startswith("'=1+1") and len(rows[0]["output"]) < 1100


@pytest.mark.parametrize(
    "options",
    [
        ["--assignment", "https://example.org/"],
        ["--assignment", link()[:-3]],
        ["--timeout", "nan"],
    ],
)
def test_bad_arguments_are_refused(options, capsys):
    assert main(["check", "a.py", *options]) == 2
    assert capsys.readouterr().err.startswith("mazehunt: ")


def test_the_report_shows_the_maze(tmp_path, capsys):
    (tmp_path / "wall.py").write_text(samples.THROUGH_WALLS)
    assert main(["check", str(tmp_path / "wall.py")]) == 1
    assert {"FAIL", "E#S", "passed."} <= set(capsys.readouterr().out.split())


def test_help_says_that_files_are_run(capsys):
    with pytest.raises(SystemExit):
        main(["check", "--help"])
    assert "RUNS each file, with your own rights" in " ".join(
        capsys.readouterr().out.split()
    )


def test_the_kind_is_that_of_the_function_that_calls_the_others():
    search = "def search(maze, start, goal):\n    return generate(3)\n"
    assert kind_of(f"def generate(n): ...\n{search}tour = search(1, 2, 3)") == "search"
    assert (
        kind_of(f"{search}def tour(m, s, t):\n    return search(m, s, t)") == "strategy"
    )


@pytest.mark.parametrize("made", ["make(heuristic)", "functools.partial(f, weight=1)"])
def test_a_function_may_be_made_by_a_call(made):
    assert kind_of(f"def heuristic(a, b): ...\nsearch = {made}\n") == "search"
