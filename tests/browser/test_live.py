"""Playing along: keys, the pad, and the budget's plot."""

import re

from playwright.sync_api import expect

import mazehunt

HALL = mazehunt.read("S.T.T..E")
RIVALS = {"act": "collect", "variant": "rivals", "step": "end"}


def test_a_solo_game_by_pad_ends_beside_the_shortest_and_replays(visitor):
    visitor.go(HALL, **RIVALS, seat2="empty")
    for way in ["right", "left"] + ["right"] * 7:
        visitor.press(f"Player 1: {way}").page.wait_for_timeout(150)
    expect(visitor.narration).to_contain_text(re.compile(r"\b9\b.*\b7\b"))
    assert visitor.link["keys"] == "rlrrrrrrr"
    said = visitor.said
    assert visitor.reload().said == said


def test_two_people_share_the_keyboard(visitor):
    keys = visitor.go(**RIVALS, seat2="person").page.keyboard
    for key in ("ArrowDown", "d"):
        keys.press(key)
        visitor.page.wait_for_timeout(300)
    assert visitor.link["keys"] == "dwwr"


def test_dragging_along_the_plot_changes_the_route(visitor):
    page = visitor.go(act="collect", variant="budget", step="end").page
    box = page.locator(".plot svg").bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.3, box["y"] + 40)
    page.mouse.down()
    small, picture = int(visitor.settle().link["budget"]), visitor.picture()
    page.mouse.move(box["x"] + box["width"], box["y"] + 40, steps=5)
    page.mouse.up()
    assert int(visitor.settle().link["budget"]) > small
    assert visitor.picture() != picture


def test_keys_play_from_the_first_step_and_a_match_can_start_again(visitor):
    keys = visitor.go(HALL, **RIVALS | {"step": 1}, seat2="empty").page.keyboard
    keys.press("ArrowRight")
    assert visitor.settle().link["keys"] == "r"
    visitor.tab("Search").tab("Collect")
    keys.press(".")
    assert visitor.settle().link["keys"] == "rw"
    assert "keys" not in visitor.press("Start again").link
    keys.press("ArrowRight")
    assert visitor.settle().link["keys"] == "r"
