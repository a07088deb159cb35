"""The three acts on one timeline."""

import random
import re

import pytest
from playwright.sync_api import expect
from support import FIXTURES

import mazehunt
from mazehunt.catalogue.examples import OPENING


def test_it_plays_unasked_and_uses_no_other_host(visitor):
    hosts = set()
    visitor.page.context.on("request", lambda request: hosts.add(request.url[:22]))
    visitor.visit()
    expect(visitor.button("Pause")).to_be_visible()
    before = visitor.picture()
    visitor.page.wait_for_timeout(400)
    assert visitor.picture() != before
    assert {host for host in hosts if "://" in host} == {visitor.address[:22]}
    visitor.page.select_option("#speed", "Infinity")
    expect(visitor.page.locator("#where")).to_have_text("Done")
    lengths = visitor.page.locator(".bars > div > :last-child").all_inner_texts()
    nearest, two_opt, exact = (int(text.split()[0]) for text in lengths)
    assert nearest > two_opt > exact


def test_the_opening_plays_before_python_arrives(arrive):
    visitor = arrive()
    held = []
    visitor.page.route("**/wasm-*", lambda route: held.append(route))
    visitor.page.goto(visitor.address)
    expect(visitor.narration).to_contain_text("Carve")
    expect(visitor.page.locator("#progress")).to_contain_text("Loading Python")
    held[0].continue_()
    expect(visitor.page.locator("#progress")).to_be_hidden()


def test_reduced_motion_shows_a_still_maze(arrive):
    visitor = arrive(reduced_motion="reduce").visit()
    expect(visitor.button("Play")).to_be_visible()
    assert "dead ends" in visitor.said


@pytest.mark.parametrize("act", ["generate", "search", "collect"])
def test_stepping_back_draws_what_stepping_up_drew(visitor, act):
    # Large enough to have keyframes.
    visitor.go(act=act, rows=45, columns=60, step=120)
    page = visitor.page

    def shown():
        return visitor.picture(), visitor.said, page.inner_text("#data")

    forwards = []
    for _ in range(5):
        forwards.append(shown())
        visitor.press("Step forward")
    assert len(set(forwards)) == 5
    visitor.finish()
    at_end = shown()
    visitor.go(act=act, rows=45, columns=60, step=125)
    for expected in reversed(forwards):
        assert visitor.press("Step back") and shown() == expected
    visitor.scrub(0.8).scrub(0.3).scrub(0.99)
    assert visitor.finish() and shown() == at_end


@pytest.mark.parametrize(("act", "rooms"), [("generate", 30), ("search", 400)])
def test_painting_only_what_changed_draws_what_painting_all_does(visitor, act, rooms):
    visitor.go(act=act, rows=rooms, columns=rooms, treasures=0, step=300)
    visitor.press("Play").page.wait_for_timeout(700)
    played = visitor.press("Pause").picture(), visitor.page.inner_text("#data")
    assert int(visitor.link["step"]) > 305
    assert (visitor.reload().picture(), visitor.page.inner_text("#data")) == played


def test_nothing_of_the_old_run_is_drawn(visitor):
    visitor.go(seed=7, rows=6, act="generate", step=30)
    clean = visitor.picture()
    visitor.go(rows=60, columns=60, act="generate", play=1)
    for name, value in [("seed", 7), ("columns", 15), ("rows", 6)]:
        visitor.page.fill(f"[name={name}]", str(value))
        visitor.page.keyboard.press("Enter")
    visitor.settle().scrub(0).page.focus("#timeline")
    for _ in range(29):
        visitor.page.keyboard.press("ArrowRight")
    assert visitor.settle().picture() == clean


def test_keys_and_slider_cross_the_acts(visitor):
    visitor.go(act="generate")
    keys = visitor.page.keyboard
    keys.press("End")
    keys.press("ArrowRight")
    assert (visitor.settle().act, visitor.step) == ("Search", 1)
    keys.press("ArrowLeft")
    assert visitor.settle().act == "Generate"
    keys.press("3")
    keys.press("Space")
    expect(visitor.button("Pause")).to_be_visible()
    assert visitor.act == "Collect"
    slider = visitor.page.get_by_role("slider", name="Timeline")
    slider.click()
    assert visitor.settle().act == "Search"
    expect(visitor.button("Play")).to_be_visible()


def test_the_lit_line_is_the_one_that_yields(visitor):
    visitor.go(act="search", step=2)
    assert visitor.said.startswith("Expand (1, 1)")
    expect(visitor.page.locator("#code .lit")).to_contain_text("yield EXPAND")
    visitor.press("Step forward")
    expect(visitor.page.locator("#code .lit")).to_contain_text("yield PUSH")


def test_pointing_at_a_tile_shows_its_values(visitor):
    visitor.go(mazehunt.read("S...\n....\n...E"), act="search", step="end")
    visitor.page.mouse.move(*visitor.point((0, 1), (3, 4)))
    expect(visitor.page.locator("#tip")).to_contain_text(
        re.compile(r"\(0, 1\).*g = 1, h = 4")
    )


def test_the_classic_mazes(visitor):
    visitor.go().press("Open…", "The classic hunt")
    assert "160 steps" in visitor.finish()
    assert "113" in visitor.page.inner_text("#card")
    assert "112" in visitor.tab("Search").finish()
    assert "not generated" in visitor.tab("Generate").said
    assert visitor.maze == mazehunt.load(FIXTURES / "classic/hunt.txt")
    visitor.press("Open…", "The classic walk")
    assert visitor.page.input_value("[name=algorithm]") == "backtracking"
    assert "16" in visitor.finish()
    assert "(x, y)" in visitor.page.inner_text("#card")


def test_the_whole_dp_table_fits(visitor):
    visitor.go().press("Open…", "The whole DP table", "Pause")
    visitor.finish()
    while "1111" not in visitor.page.inner_text("#panels"):
        for _ in range(3):
            visitor.page.keyboard.press("ArrowLeft")
        visitor.settle()
    masks = visitor.page.locator("#panels table").first.locator("tbody th")
    assert masks.all_inner_texts() == [f"{mask:04b}" for mask in range(1, 16)]
    expect(masks.last).to_be_in_viewport()


def test_results_match_the_library(visitor):
    rng = random.Random(5)
    for _ in range(3):
        seed, loops = rng.randrange(10**9), rng.choice([0, 0.2])
        maze = mazehunt.generate(12, 9, seed=seed, loops=loops, treasures=30)
        size = {"rows": 12, "columns": 9, "treasures": 30}
        visitor.go(seed=seed, loops=loops, **size, act="collect", step="end")
        assert f"{mazehunt.plan_tour(maze).steps} steps" in visitor.said


def test_long_work_shows_progress_and_can_be_stopped(visitor):
    visitor.go(act="generate")
    for name in ("rows", "columns"):
        visitor.page.fill(f"[name={name}]", "1000")
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.locator("#progress")).to_contain_text("steps so far")
    visitor.page.click("#stop")
    assert "Stopped" in visitor.finish()
    assert "dead ends" in visitor.set("rows", 3).finish()


def test_a_setting_that_cannot_work_is_explained(visitor):
    visitor.go(act="collect", rows=2, columns=2)
    assert "do not fit" in visitor.said
    assert "steps" in visitor.set("treasures", 2).finish()


def test_compare_races_on_one_timeline_and_is_in_the_link(visitor):
    visitor.go(act="search").press("Compare", "Add another")
    expect(visitor.page.locator("#board canvas:visible")).to_have_count(3)
    visitor.finish()
    table = visitor.page.inner_text(".results")
    size = {name: float(OPENING[name]) for name in ["loops"]}
    maze = mazehunt.generate(10, 15, seed=int(OPENING["seed"]), **size)
    assert str(mazehunt.find_path(maze, algorithm="astar").expanded) in table
    assert "race" in visitor.link
    assert visitor.reload().page.inner_text(".results") == table


def test_an_algorithm_that_does_not_apply_says_why(visitor):
    visitor.go(mazehunt.read("S29E\n1111"), act="search")
    choice = visitor.page.locator("[name=algorithm] [value=jps]")
    expect(choice).to_be_disabled()
    assert "terrain" in choice.text_content()


def test_chinese_follows_the_browser_and_the_switch(arrive):
    visitor = arrive(locale="zh-CN").go(act="search", step=2)
    assert visitor.said.startswith("扩展")
    visitor.press("English")
    expect(visitor.narration).to_contain_text("Expand")
    assert visitor.reload().said.startswith("Expand")


def test_compare_follows_the_hunt_and_names_only_what_runs(visitor):
    visitor.go(act="collect", variant="guards").press("Compare").finish()
    names = visitor.page.locator(".results tbody th").all_inner_texts()
    assert names == ["Best", "Guards"]
