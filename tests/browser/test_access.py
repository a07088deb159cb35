"""Small screens, keyboards, screen readers and contrast."""

import pytest
from playwright.sync_api import expect
from support import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({ iframes: false })).violations
  .map(({ id, nodes }) => `${id}: ${nodes.map(node => node.target).join(" | ")}`)"""


def states(visitor):
    """Walk through every act, panel and dialog."""
    for act in ("Generate", "Search", "Collect"):
        visitor.tab(act).press("Step forward", "Step forward")
        yield act
        visitor.finish()
        yield f"{act}, at its end"
    for name in ("Compare", "Edit maze"):
        visitor.press(name)
        yield name
        visitor.press(name)
    visitor.press("More…", "Edit and run")
    yield "More, and the code editor"
    for name in ("Lessons", "Open…", "Share", "Keys", "Make an assignment…"):
        visitor.press(name)
        yield name
        visitor.page.keyboard.press("Escape")
    visitor.paste("0 1 0\n0 0 0")
    expect(visitor.page.locator("#previews canvas")).to_have_count(2)
    yield "two readings"
    visitor.page.keyboard.press("Escape")
    visitor.press("Lessons").page.locator("#lesson-list button").first.click()
    visitor.settle()
    yield "a lesson"
    for variant in ("budget", "rivals"):
        visitor.go(act="collect", variant=variant, step="end")
        yield variant


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(arrive, scheme):
    visitor = arrive(color_scheme=scheme).go()
    visitor.page.add_script_tag(path=AXE)
    found = {state: visitor.page.evaluate(VIOLATIONS) for state in states(visitor)}
    assert {state: faults for state, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("width", "height"), [(360, 740), (683, 410)], ids=["phone", "zoomed"]
)
def test_nothing_overflows_a_small_screen(arrive, width, height):
    visitor = arrive(viewport={"width": width, "height": height}, has_touch=True).go()
    too_wide = """() => [document.documentElement, ...document.querySelectorAll("dialog")]
      .some(each => each.scrollWidth > each.clientWidth)"""
    assert [state for state in states(visitor) if visitor.page.evaluate(too_wide)] == []


def test_a_tap_inspects_a_tile(arrive):
    visitor = arrive(viewport={"width": 360, "height": 740}, has_touch=True)
    visitor.go(act="search", step="end").page.touchscreen.tap(
        *visitor.point((11, 15), (21, 31))
    )
    expect(visitor.page.locator("#tip")).to_contain_text("(11, 15)")


def test_a_screen_reader_hears_steps_and_tiles_but_not_playback(visitor):
    visitor.go(act="search", step=9)
    expect(visitor.narration).to_have_attribute("aria-live", "polite")
    visitor.press("Play")
    expect(visitor.narration).to_have_attribute("aria-live", "off")
    visitor.press("Pause").button("Edit maze").focus()
    while not visitor.canvas.evaluate("canvas => canvas.matches(':focus-visible')"):
        visitor.page.keyboard.press("Tab")
    step = visitor.step
    visitor.page.keyboard.press("ArrowUp")
    expect(visitor.page.locator("#spoken")).to_have_text("(0, 1) wall")
    assert visitor.step == step


def test_presenting_enlarges_the_maze_and_the_sentence(visitor):
    def sizes():
        font = "sentence => parseFloat(getComputedStyle(sentence).fontSize)"
        return visitor.canvas.bounding_box()["height"], visitor.narration.evaluate(font)

    visitor.go(act="search", step=9)
    usual = sizes()
    visitor.page.keyboard.press("p")
    assert all(large > small for large, small in zip(sizes(), usual, strict=True))
    visitor.press("Leave presentation")
    assert sizes() == usual
