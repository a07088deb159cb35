"""Mazes in: pasted, chosen and dropped."""

import json

from PIL import Image
from playwright.sync_api import expect
from support import CORPUS, FIXTURES, needs_corpus

import mazehunt
from mazehunt.catalogue.options.search import WATCHABLE

TYPED = FIXTURES / "typed"
ANSWERS = json.loads((TYPED / "answers.json").read_text())


def choose(visitor, *files):
    visitor.press("Open…").page.set_input_files("#file-input", files)
    return visitor


def test_each_typed_kind_opens_to_its_answer(visitor):
    visitor.go()
    for name, answer in ANSWERS.items():
        if "steps" in answer:
            choose(visitor, TYPED / name).press("Open")
            visitor.tab("Collect")
            assert f"{answer['steps']} steps" in visitor.finish(), name


@needs_corpus
def test_named_formats_and_images(visitor):
    visitor.go()
    for name, act, steps in [
        ("pacman/mediumSearch.lay", "Collect", 152),
        ("micromouse/16MM2017CX.maze", "Search", 198),
        ("images/braid200.png", "Search", 596),
    ]:
        choose(visitor, CORPUS / name).press("Open")
        assert visitor.act == act
        assert str(steps) in visitor.finish()


def test_a_scenario_shows_its_published_cost(visitor, tmp_path):
    (tmp_path / "a.map").write_text(
        "type octile\nheight 3\nwidth 4\nmap\n....\n.T..\n....\n"
    )
    queries = "version 1\n0\ta.map\t4\t3\t0\t0\t1\t0\t1\n0\ta.map\t4\t3\t0\t0\t3\t2\t4.41421\n"
    (tmp_path / "a.scen").write_text(queries)
    choose(visitor.go(), tmp_path / "a.scen", tmp_path / "a.map")
    visitor.page.fill("#query", "2")
    expect(visitor.page.locator("#reading")).to_contain_text("4.41")
    visitor.press("Open")
    assert visitor.page.inner_text("#card").count("4.41") == 2


def test_an_ambiguous_maze_shows_both_readings(visitor):
    visitor.go().paste((TYPED / "open-field.txt").read_text())
    expect(visitor.page.locator("#previews canvas")).to_have_count(2)
    expect(visitor.button("Open")).to_be_disabled()
    visitor.page.get_by_role("button", name="1 is wall").click()
    assert "11" in visitor.press("Open").finish()


def test_the_legend_settles_unknown_symbols(visitor):
    visitor.go().paste((TYPED / "ask-unknown-marks.txt").read_text())
    visitor.page.get_by_label("What “o” is").select_option("start")
    visitor.page.get_by_label("What “*” is").select_option("treasure")
    assert "8 steps" in visitor.press("Open").finish()


def test_an_error_gives_its_place_and_keeps_the_text(visitor):
    text = (TYPED / "short-row.txt").read_text()
    visitor.go().paste(text)
    expect(visitor.page.locator("#reading")).to_contain_text("line 4")
    expect(visitor.button("Open")).to_be_disabled()
    assert visitor.page.input_value("#source") == text


def test_a_dropped_file_opens_and_its_title_stays_text(visitor):
    title = "<script>alert(1)</script><img src=x>"
    visitor.go().page.evaluate(
        """text => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "maze.txt"));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        f"S.#\n#.E\ntitle: {title}\n",
    )
    visitor.press("Open")
    assert title in visitor.page.inner_text("#running")


def test_a_picture_past_the_limit_is_refused(visitor, tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    choose(visitor.go(), tmp_path / "huge.png")
    expect(visitor.page.locator("#reading")).to_contain_text("past the limit")


def test_a_long_row_survives_every_search(visitor):
    maze = mazehunt.read("S" + "." * 19_998 + "E")
    for algorithm in WATCHABLE:
        visitor.go(maze, act="search", algorithm=algorithm, step="end")
        assert "19,999" in visitor.said, algorithm
