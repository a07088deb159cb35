"""Faults end with a clear message, and lose nothing."""

import random
import re

import pytest
from playwright.sync_api import expect
from visitor import fragment

import mazehunt

MAZE = mazehunt.read("S..#\n.#..\n..TE")


def cut_short(route):
    route.fulfill(body=route.fetch().body()[:50_000])


def scrambled(route):
    route.fulfill(body=route.fetch().body()[::-1])


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("wasm", lambda route: route.fulfill(status=404)),
        ("worker", lambda route: route.abort()),
        ("core", cut_short),
        ("wasm", scrambled),
        ("glue", lambda route: route.fulfill(body="<h1>Log in</h1>")),
    ],
)
def test_a_bad_runtime_file_offers_a_retry(arrive, file, fault):
    visitor = arrive()
    visitor.page.route(f"**/assets/{file}-*", fault)
    visitor.page.goto(visitor.address + fragment(MAZE, act="collect", step="end"))
    expect(visitor.page.locator(".notice")).to_contain_text("Python stopped working")
    visitor.page.unroute_all()
    visitor.press("Retry")
    expect(visitor.narration).to_contain_text("5 steps")
    assert visitor.maze == MAZE


def test_the_runtime_works_whatever_type_it_is_served_as(visitor):
    def as_text(route):
        route.fulfill(body=route.fetch().body(), content_type="text/html")

    visitor.page.route("**/*.bin", as_text)
    assert "5 steps" in visitor.go(MAZE, act="collect", step="end").said


@pytest.mark.parametrize("file", ["main-*", "catalogue-*"])
def test_a_page_that_cannot_start_says_so(arrive, file):
    visitor = arrive()
    wrong = {"body": "nothing", "content_type": "text/plain"}
    visitor.page.route(f"**/assets/{file}", lambda route: route.fulfill(**wrong))
    visitor.page.goto(visitor.address)
    expect(visitor.page.get_by_role("alert")).to_contain_text("Reload the page")


@pytest.mark.parametrize(
    "death", ["setTimeout(() => { throw new Error('crash') })", "setTimeout(close)"]
)
def test_the_worker_dying_mid_run(arrive, death):
    visitor = arrive().go(act="generate", rows=500, columns=2)
    visitor.page.fill("[name=columns]", "400")
    visitor.page.keyboard.press("Enter")
    visitor.page.workers[0].evaluate(death)
    expect(visitor.page.locator(".notice")).to_contain_text("Python stopped working")
    visitor.button("Retry").click()
    visitor.page.keyboard.press("End")
    expect(visitor.narration).to_contain_text("dead ends", timeout=90_000)
    assert visitor.link["columns"] == "400"


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })",
        "for (let i = 0, n = 1 << 22; n; i++) try { localStorage[i] = 'x'.repeat(n) }"
        "catch { n >>= 1 }",
    ],
)
def test_storage_that_is_blocked_or_full(visitor, fault):
    visitor.page.add_init_script(fault)
    visitor.go(MAZE, act="search").press("Edit maze").drag((3, 4), (1, 2))
    expect(visitor.page.locator(".notice")).to_contain_text("will not store")
    edited = visitor.maze
    assert edited != MAZE
    visitor.press("Close", "Edit and run").write("# my work")
    visitor.page.select_option("#kind", "heuristic")
    visitor.page.select_option("#kind", "search")
    expect(visitor.page.locator("#editor .cm-content")).to_have_text("# my work")
    assert visitor.reload().maze == edited


KEYS = (
    "Space ArrowLeft ArrowRight ArrowUp ArrowDown Home End 1 2 3 [ ] Enter Tab Escape"
)
CONTROLS = """() => {
  const within = document.querySelector("dialog[open]") ?? document;
  return [...within.querySelectorAll("button, select, input[type=checkbox], #toolbar input")]
    .filter(each => each.checkVisibility() && !each.disabled)
    .filter(each => !each.matches("[data-export], #choose, #language, #save-code"));
}"""
USE = """(controls, [pick, value]) => {
  const control = controls[Math.floor(pick * controls.length)];
  if (control.type === "number") control.value = Math.floor(value * 25);
  else if (!control.options) return control.click();
  else {
    const allowed = [...control.options].filter(each => !each.disabled && !each.hidden);
    control.value = allowed[Math.floor(value * allowed.length)].value;
  }
  control.dispatchEvent(new Event("change", { bubbles: true }));
}"""


def test_five_hundred_random_actions(visitor):
    rng, page = random.Random(8), visitor.visit().page
    for _ in range(500):
        roll = rng.random()
        if roll < 0.55:
            page.evaluate_handle(CONTROLS).evaluate(USE, [rng.random(), rng.random()])
        elif roll < 0.8:
            page.keyboard.press(rng.choice(KEYS.split()))
        else:
            page.mouse.move(rng.uniform(30, 700), rng.uniform(250, 680))
            page.mouse.down()
            page.mouse.move(rng.uniform(30, 700), rng.uniform(250, 680), steps=2)
            page.mouse.up()
    expect(page.locator("[data-key='page.python-failed']")).to_have_count(0)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    maze = mazehunt.generate(8, 8, seed=2, loops=0.2, treasures=9)
    visitor.paste(str(maze)).page.click("#open-this")
    visitor.settle().page.locator("#timeline").press("End")
    steps = mazehunt.plan_tour(maze).steps
    expect(visitor.narration).to_contain_text(re.compile(rf"\b{steps}\b"))
