"""Drawing a maze by mouse, keyboard and touch, and never losing it."""

import math
import re

from playwright.sync_api import expect

import mazehunt
from mazehunt.formats.links import pack_maze
from mazehunt.page.takes import take_for

FIELD = mazehunt.read("S.....\n......\n..T...\n.....E")
SIZE = (4, 6)


def editing(visitor):
    return visitor.go(FIELD, act="search").press("Edit maze")


def drawn(visitor):
    return str(visitor.maze).split()


def test_mouse_draws_drags_and_undoes(visitor):
    editing(visitor).drag(SIZE, (0, 3), (2, 3))
    assert drawn(visitor) == ["S..#..", "...#..", "..T#..", ".....E"]
    visitor.drag(SIZE, (3, 5), (0, 5)).drag(SIZE, (2, 2), (2, 0)).drag(SIZE, (1, 3))
    assert drawn(visitor) == ["S..#.E", "......", "T..#..", "......"]
    assert "7" in visitor.said
    visitor.press("Undo", "Undo", "Undo", "Undo")
    assert visitor.maze == FIELD
    visitor.page.keyboard.press("Control+y")
    assert drawn(visitor) == ["S..#..", "...#..", "..T#..", ".....E"]


def test_the_other_tools(visitor):
    page = editing(visitor).page
    for tool, positions in [
        ("treasure", [(2, 2)]),
        ("treasure", [(0, 4)]),
        ("value", [(0, 4)]),
        ("terrain", [(1, 0), (1, 2)]),
        ("exit", [(3, 0)]),
        ("guard", [(2, 3), (2, 5)]),
    ]:
        page.select_option("#tool", tool)
        visitor.drag(SIZE, *positions)
    page.fill("#tile-columns", "8")
    page.keyboard.press("Enter")
    maze = visitor.maze
    assert (maze.treasures, maze.values) == (((0, 4),), (5,))
    assert maze.exits == ((3, 0), (3, 5))
    assert list(maze.grid.row(1)) == [5, 5, 5, 1, 1, 1, 1, 1]
    assert maze.guards == (((2, 3), (2, 4), (2, 5), (2, 4)),)


def test_keyboard_draws_and_drags(visitor):
    keys = editing(visitor).page.keyboard
    visitor.canvas.focus()
    for key in ["Shift+ArrowDown", "ArrowRight", "Enter", "ArrowRight", "ArrowRight"]:
        keys.press(key)
        visitor.page.wait_for_timeout(100)
    keys.down("Shift")
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    keys.up("Shift")
    assert drawn(visitor) == ["......", "S#.#..", "..T#..", "...#.E"]


def test_touch_draws(arrive):
    visitor = editing(arrive(has_touch=True, viewport={"width": 360, "height": 740}))
    touch = visitor.page.context.new_cdp_session(visitor.page)
    for kind, row in [("Start", 0), ("Move", 1), ("Move", 2), ("End", None)]:
        points = [] if row is None else [visitor.point((row, 4), SIZE)]
        touches = [{"x": x, "y": y} for x, y in points]
        touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )
    assert drawn(visitor) == ["S...#.", "....#.", "..T.#.", ".....E"]


def test_reload_back_and_examples_keep_an_edited_maze(visitor):
    visitor.go().press("Open…", "Blank grid").drag((15, 25), (3, 3), (3, 9))
    edited = visitor.maze
    assert edited.grid.row(3).count(0) == 7
    assert visitor.reload().maze == edited
    visitor.press("Open…", "The classic hunt").page.go_back()
    assert visitor.maze == edited
    visitor.page.go_back()
    assert visitor.maze != edited
    visitor.go().press("Open…").page.locator("#saved button").first.click()
    assert visitor.maze == edited


def test_the_wheel_zooms_and_a_drag_pans(visitor):
    page = visitor.go(rows=100, columns=100, act="generate", step="end").page
    page.mouse.move(450, 400)

    def under():
        tip = visitor.settle().page.inner_text("#tip")
        return [int(number) for number in re.findall(r"\d+", tip)[:2]]

    before, whole = under(), visitor.picture()
    for _ in range(8):
        page.mouse.wheel(0, -100)
    assert visitor.settle().picture() != whole
    page.mouse.move(451, 400)
    here = under()
    assert math.dist(before, here) <= 3
    page.mouse.down()
    page.mouse.move(251, 300, steps=3)
    page.mouse.up()
    visitor.settle()
    page.mouse.move(250, 300)
    page.mouse.move(251, 300)
    assert under() == here


def test_clearing_keeps_the_drawing_among_the_saved_mazes(visitor):
    drawing = editing(visitor).drag(SIZE, (0, 3), (2, 3)).maze
    assert visitor.press("Clear").maze != drawing
    visitor.reload().press("Open…").page.locator("#saved button").nth(2).click()
    assert visitor.maze == drawing


def test_an_edit_keeps_the_values_and_guards_that_the_hunt_shows(visitor):
    maze = mazehunt.read("S.T.T.\n......\n..T...\n.....E")
    settings = {"maze": pack_maze(maze)}
    values = take_for("collect", settings | {"variant": "richest"})[1].values
    page = visitor.go(maze, act="collect", variant="richest").press("Edit maze").page
    page.select_option("#tool", "value")
    assert visitor.drag(SIZE, (0, 2)).maze.values == (5, *values[1:]) != (5, 1, 1)

    maze = mazehunt.generate(7, 12, seed=3, loops=0.3, treasures=3)
    guards = take_for("collect", {"maze": pack_maze(maze), "variant": "guards"})[
        1
    ].guards
    assert len(guards) > 1
    visitor.go(maze, act="collect", variant="guards").press("Edit maze")
    page.select_option("#tool", "guard")
    assert visitor.drag((15, 25), guards[-1][0]).maze.guards == guards[:-1]


def test_an_edit_is_announced_and_ends_a_race_of_generators(visitor):
    page = visitor.go(act="generate").press("Compare", "Edit maze").page
    visitor.canvas.focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#spoken")).to_contain_text("(1, 3) wall")
    assert "race" not in visitor.link
