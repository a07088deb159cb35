"""Writing, running, checking and stepping code in the page."""

import re
from urllib.parse import urlsplit

import homework_samples as samples
import pytest
from chromium import served
from playwright.sync_api import expect
from visitor import fragment

from mazehunt.cli.serve import SiteHandler
from mazehunt.formats.links import pack_text

LOOP = samples.searcher("while True: pass")


def at_the_desk(visitor, **settings):
    return visitor.go(**{"act": "search", **settings}).press("Edit and run")


def draft(visitor):
    return visitor.page.locator("#editor .cm-content")


def checked(visitor, code):
    visitor.write(code).button("Check").click()
    findings = visitor.page.locator("#findings")
    expect(findings).to_contain_text(re.compile("[✓✗]"))
    return visitor.settle().page.inner_text("#findings")


def test_a_correct_astar_runs_races_and_passes(visitor):
    page = at_the_desk(visitor).page
    chatty = samples.changed(
        samples.ASTAR, "    while f", "    print('<b>hi')\n    while f"
    )
    assert "Shortest" in visitor.write(chatty).press("Run").finish()
    assert "<b>hi" in page.inner_text("#panels")
    assert visitor.download("Download .py").read_text() == chatty
    visitor.press("Compare").finish()
    assert re.search(r"My search\s+54\s.*A\*\s+54\s", page.inner_text(".results"), re.S)
    assert "All checks passed" in checked(visitor, samples.ASTAR)


def test_each_mistake_is_explained_on_a_tiny_maze(visitor):
    at_the_desk(visitor, moves=8)
    for kind, code, explanation in [
        ("search", samples.NEVER_LOWERS, "offered a cheaper way"),
        ("search", samples.NO_VISITED, "visited"),
        ("search", samples.THROUGH_WALLS, "through a wall"),
        ("heuristic", samples.heuristic("9 * (down + across)"), "overestimates"),
    ]:
        visitor.page.select_option("#kind", kind)
        assert explanation in checked(visitor, code)
        assert max(visitor.maze.rows, visitor.maze.columns) <= 7
        assert visitor.step > 1
        visitor.set("moves", 8)


def test_every_template_runs(visitor):
    page = at_the_desk(visitor).page
    for kind, act, ending in [
        ("heuristic", "Search", "Shortest"),
        ("strategy", "Collect", "steps"),
        ("generator", "Generate", "dead ends"),
    ]:
        page.select_option("#kind", kind)
        assert ending in visitor.press("Run").finish()
        assert visitor.act == act
    assert "Shortest" in visitor.tab("Search").finish()


def test_an_error_shows_on_its_line_after_the_run_so_far(visitor):
    code = samples.searcher("maze.neighbours(start)", "return 1 / 0")
    said = at_the_desk(visitor).write(code).press("Run").finish()
    assert re.search("Line 3.*ZeroDivisionError", said)
    expect(visitor.page.locator("#editor .faulty")).to_contain_text("1 / 0")
    assert visitor.page.inner_text("#counters").startswith("1")


def test_an_endless_loop_is_stopped_and_the_draft_survives(visitor):
    at_the_desk(visitor).write(LOOP).button("Run").click()
    visitor.button("Share").click()  # the page still answers
    visitor.button("Close").click()
    assert "loop that never ends" in visitor.finish()
    expect(draft(visitor.reload())).to_contain_text("while True: pass")
    assert "press Run" in visitor.said


@pytest.mark.parametrize(
    ("line", "stop", "message"),
    [
        ("sum(__import__('itertools').repeat(0))", True, "Stopped"),
        ("sum(__import__('itertools').repeat(0))", False, "too long"),
        ("__import__('os').abort()", False, "brought Python down"),
    ],
)
def test_python_that_hangs_or_dies_is_replaced(arrive, line, stop, message):
    visitor = at_the_desk(arrive())
    visitor.write(samples.searcher(line)).button("Run").click()
    if stop:
        visitor.page.wait_for_timeout(2500)
        visitor.page.click("#halt")
    expect(visitor.narration).to_contain_text(message)
    expect(draft(visitor)).to_contain_text(line)
    assert "Shortest" in visitor.write(samples.ASTAR).press("Run").finish()


ATTEMPTS = """\
import js
def ask():
    request = js.XMLHttpRequest.new()
    request.open("GET", "{address}", False)
    request.send()
def search(maze, start, goal):
    for name, attempt in [
        ("fetch", lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "{address}")),
        ("network", ask),
        ("database", lambda: js.indexedDB.open("x")),
        ("storage", lambda: js.localStorage),
        ("page", lambda: js.parent.document),
    ]:
        try:
            attempt()
            print(name, "reached")
        except Exception:
            print(name, "refused")
"""


def test_own_code_has_no_network_storage_or_page(arrive, tmp_path):
    asked = []

    class Listener(SiteHandler):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with served(tmp_path, Listener) as address:
        visitor = at_the_desk(arrive())
        visitor.write(ATTEMPTS.format(address=f"{address}sandbox")).press(
            "Run"
        ).finish()
        printed = visitor.page.inner_text("#panels")
        visitor.page.evaluate("url => fetch(url, {mode: 'no-cors'})", f"{address}page")
    assert (printed.count("refused"), printed.count("reached")) == (5, 0)
    assert asked == ["/page"]


def test_code_in_a_link_neither_runs_nor_overwrites_a_draft(visitor):
    at_the_desk(visitor).write("# mine")
    code = "print('it ran')\n" + samples.ASTAR
    visitor.go(act="search", algorithm="mine", kind="search", code=pack_text(code))
    expect(draft(visitor)).to_contain_text("it ran")
    assert "press Run" in visitor.settle().said
    assert "it ran" not in visitor.page.inner_text("#data")
    visitor.press("Run").finish()
    assert "it ran" in visitor.page.inner_text("#data")
    visitor.write("# changed theirs").press("Run").reload()
    expect(draft(visitor)).to_have_text("# changed theirs")
    expect(draft(visitor.press("Back to my draft"))).to_have_text("# mine")


def test_an_assignment_goes_from_teacher_to_student(visitor, arrive):
    page = at_the_desk(visitor).write("# start here").press("Make an assignment…").page
    page.fill("#prompt", "Write <i>any</i> search.")
    page.uncheck("#assign-shortest")
    link = visitor.settle().page.input_value("#assign-link")
    student = arrive().visit(f"#{urlsplit(link).fragment}")
    expect(student.page.locator("#card")).to_contain_text("Write <i>any</i> search.")
    expect(draft(student)).to_have_text("# start here")
    student.page.check("#by-line")
    expect(student.page.locator("#file")).to_contain_text("hidden")
    assert "def " not in student.page.inner_text("#code")
    assert "All checks passed" in checked(student, samples.RECURSIVE_ANY)


def test_stepping_by_line_with_variables_and_a_breakpoint(visitor):
    page = visitor.visit(fragment(act="search", step=40)).page
    said, picture = visitor.said, visitor.picture()
    page.check("#by-line")
    expect(page.locator("#where")).to_have_text(re.compile(r"Step \d{3}"))
    assert (visitor.settle().said, visitor.picture()) == (said, picture)
    lit = page.locator("#code .lit")
    lines = [visitor.press("Step forward") and lit.inner_text() for _ in range(3)]
    assert len(set(lines)) == 3
    assert visitor.press("Step back") and lit.inner_text() == lines[1]
    row = page.locator("#variables tr", has=page.get_by_text("tile", exact=True))
    expect(row).to_contain_text(re.compile(r"\(\d+, \d+\)"))
    plain = visitor.picture()
    row.hover()
    assert visitor.settle().picture() != plain
    before = visitor.step
    page.keyboard.press("F9")
    visitor.press("Play")
    expect(visitor.button("Play")).to_be_visible()
    assert lit.inner_text() == lines[1]
    assert before < visitor.step < before + 200


def test_a_lane_tells_why_its_code_failed_or_has_not_run(visitor):
    page = at_the_desk(visitor).press("Run", "Compare").page
    visitor.write(samples.searcher("return 1 / 0")).press("Run").finish()
    lane = page.locator("#board figure").first
    expect(lane).to_contain_text("ZeroDivisionError")
    expect(page.locator("#editor .faulty")).to_contain_text("1 / 0")
    assert "code" in visitor.link
    visitor.reload()
    expect(lane).to_contain_text("Run")


def test_the_template_replaces_a_draft_only_if_the_student_agrees(visitor):
    page = at_the_desk(visitor).write("# mine").page
    page.once("dialog", lambda question: question.dismiss())
    page.click("#template")
    expect(draft(visitor)).to_have_text("# mine")
    page.once("dialog", lambda question: question.accept())
    page.click("#template")
    expect(draft(visitor)).to_contain_text("def search")
