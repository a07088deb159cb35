"""The main flows in Firefox and WebKitGTK, which Playwright cannot drive.

Selenium is always given the driver's path, so its Manager, which downloads drivers and
reports usage, never runs.
"""

import os
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from io import BytesIO
from typing import ClassVar

import pytest
from chromium import served
from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select, WebDriverWait
from support import FIXTURES
from visitor import FRAMES, MAZE_BOX, READY, SCRUB, fragment

import mazehunt
from mazehunt.cli.serve import SiteHandler

FIELD = mazehunt.read("S.....\n......\n..T...\n.....E")

WITHOUT_GPU = {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}

WATCH = """
window.errors = [];
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
"""

SAID = """
const parts = document.querySelectorAll("#narration, #findings, .notice, .problem");
return [...parts].map(part => part.textContent).concat(window.errors).filter(Boolean);
"""

# WebDriver has no say over downloads, so the file is taken from the link that offers it.
CATCH_DOWNLOAD = """
window.offered = null;
HTMLAnchorElement.prototype.click = async function () {
  const reader = new FileReader();
  reader.onload = () => { window.offered = reader.result };
  reader.readAsDataURL(await (await fetch(this.href)).blob());
};
"""

HEURISTIC = "def heuristic(position, goal):\n    return {}"

# A student's code that says what became of each thing that it tried.
CURIOUS = """import js
def fetched():
    request = js.XMLHttpRequest.new()
    request.open("GET", "{address}from-the-sandbox", False)
    request.send()
def outcome(attempt):
    try: attempt()
    except Exception: return "refused"
    return "allowed"
def heuristic(position, goal):
    fetch = js.WorkerGlobalScope.prototype.fetch
    outcome(lambda: fetch.call(js.self, "{address}from-the-sandbox"))
    network, storage = outcome(fetched), outcome(lambda: js.indexedDB.open("x"))
    raise ValueError(f"origin {{js.origin}}, network {{network}}, storage {{storage}}")
"""


class NotingHandler(SiteHandler):
    asked: ClassVar = set()

    def do_GET(self):
        self.asked.add(self.path)
        super().do_GET()


def shortest(cost):
    return f"no route costs less than {cost}."


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not on PATH; see docs/browsers.md")


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    # Firefox's calls to Mozilla end at this proxy, which has nothing to give.
    with served(home) as root:
        proxy = root.removeprefix("http://").rstrip("/")
        options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy})
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def webkit(home):
    path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            env = os.environ | WITHOUT_GPU | {"DISPLAY": display, "HOME": str(home)}
            service = webdriver.WebKitGTKService(path, env=env)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            screen.terminate()


class Guest:
    """What `Visitor` is to Playwright, for WebDriver."""

    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def text(self, selector="#narration"):
        return self.find(selector).get_property("innerText")

    def until(self, condition):
        try:
            return WebDriverWait(self.driver, 45, 0.05).until(lambda _: condition())
        except TimeoutException:
            said = self.run(SAID)
            pytest.fail(f"Waited in vain. The page says: {said}")

    def sees(self, words, selector="#narration"):
        self.until(lambda: words in self.text(selector))
        return self

    def visit(self, link):
        """A link that differs only in its fragment keeps the running Python."""
        self.driver.get(link)
        self.run(WATCH)
        self.until(lambda: self.run(f"return {READY}"))
        return self.settle()

    def settle(self):
        self.run(f"return {FRAMES}")
        self.until(lambda: self.find("main").get_attribute("data-working") == "false")
        self.run(f"return {FRAMES}")
        return self

    def press(self, *selectors):
        for selector in selectors:
            button = self.find(selector)
            self.until(lambda b=button: b.is_displayed() and b.is_enabled())
            button.click()
        return self

    def finish(self):
        self.settle().run(f"({SCRUB})(0.9995)")
        return self.settle().text()

    def shortcut(self, key):
        keys = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key)
        keys.key_up(Keys.CONTROL).perform()
        return self

    def copy(self, text):
        """Put text on the clipboard."""
        self.run(
            """const box = document.body.appendChild(document.createElement("textarea"));
            box.oncopy = () => setTimeout(() => box.remove());
            box.value = arguments[0]; box.focus(); box.select();""",
            text,
        )
        return self.shortcut("c").settle()

    def write(self, code):
        return self.copy(code).press("#editor .cm-content").shortcut("a").shortcut("v")

    def result_of(self, code):
        """Run code whose result differs from the one on show."""
        before = self.write(code).text()
        self.press("#run").until(lambda: self.text() != before)
        return self.finish()

    def desk(self, kind):
        self.press("#write").until(self.find("#desk").is_displayed)
        Select(self.find("#kind")).select_by_value(kind)
        return self.sees(f"def {kind}", "#editor")

    def point(self, position, maze):
        x, y, w, h = self.run(f"return ({MAZE_BOX})(arguments[0])", self.canvas)
        row, column = position
        return x + w * (column + 0.5) / maze.columns, y + h * (row + 0.5) / maze.rows

    def drag(self, maze, here, there):
        chain = ActionChains(self.driver, duration=50)
        mouse = chain.w3c_actions.pointer_action
        mouse.move_to_location(*self.point(here, maze)).pointer_down()
        mouse.move_to_location(*self.point(there, maze)).pointer_up()
        chain.perform()
        return self.settle()

    def export(self, form):
        self.run(CATCH_DOWNLOAD)
        self.press(f"[data-export={form}]")
        address = self.until(lambda: self.run("return offered"))
        return b64decode(address.partition("base64,")[2])

    @property
    def canvas(self):
        return self.find("#board canvas")


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        driver.set_window_size(1366, 950)
        yield driver


@pytest.fixture(scope="module")
def address(site):
    with served(site, NotingHandler) as root:
        yield root


@pytest.fixture
def guest(driver):
    guest = Guest(driver)
    yield guest
    assert guest.run("return window.errors") == []


def test_the_three_acts_and_a_link(guest, address):
    maze = mazehunt.generate(10, 15, seed=9, loops=0.1, treasures=7)
    guest.visit(address + fragment(seed=9, step=1))
    assert "dead ends" in guest.finish()
    searched = guest.press("#tab-search").finish()
    assert shortest(mazehunt.find_path(maze).steps) in searched
    toured = guest.press("#tab-collect").finish()
    assert f"{mazehunt.plan_tour(maze).steps} steps" in toured

    def shown():
        picture = guest.run("return arguments[0].toDataURL()", guest.canvas)
        return guest.text(), guest.text("#where"), picture

    before = guest.press("#back", "#back").settle() and shown()
    assert before[0] != toured
    link = guest.press("#share-button").find("#link").get_property("value")
    guest.driver.get("about:blank")
    assert guest.visit(link) and shown() == before


def test_a_maze_is_pasted_edited_and_exported(guest, address):
    guest.visit(address + fragment(step=1))
    guest.copy((FIXTURES / "typed/java-array.txt").read_text()).shortcut("v")
    assert shortest(24) in guest.press("#open-this").finish()
    guest.copy(str(FIELD)).shortcut("v").press("#open-this").settle()
    guest.press("#tab-search", "#edit").settle().drag(FIELD, (0, 3), (2, 3))
    guest.drag(FIELD, (3, 5), (0, 5)).sees(shortest(11)).press("#edit", "#share-button")
    edited = mazehunt.read("S..#.E\n...#..\n..T#..\n......")
    assert mazehunt.read(guest.export("text").decode()) == edited
    guest.run("document.getElementById('to-step').value = 4")
    for form in ("png", "gif"):
        with Image.open(BytesIO(guest.export(form))) as picture:
            assert picture.format == form.upper()
            assert len(picture.convert("RGB").getcolors(10**6)) > 5
    guest.press("#share .heading button")


def test_the_single_file_runs_alone_from_disk(guest, site, tmp_path):
    copy = shutil.copy(site / "mazehunt.html", tmp_path / "copy.html")
    guest.visit(copy.as_uri() + fragment(FIELD, act="search", step=1))
    assert shortest(8) in guest.finish()
    said = guest.desk("heuristic").result_of(HEURISTIC.format("1 / 0"))
    assert "Line 2: ZeroDivisionError" in said


def test_the_sandbox_confines_checks_and_stops(guest, address):
    guest.visit(address + fragment(FIELD, act="search", step=1)).desk("heuristic")
    said = guest.result_of(CURIOUS.format(address=address))
    assert "origin null, network refused, storage refused" in said

    guest.write(HEURISTIC.format(0)).press("#check").sees("All checks", "#findings")
    guest.write(HEURISTIC.format(99)).press("#check").sees("✗", "#findings").settle()

    # Last, because WebKit lets a loop inside C spin on after its worker is ended.
    guest.visit(address + fragment(FIELD, act="search", step=1))
    guest.write(HEURISTIC.format("sum(iter(int, 1))")).press("#run")
    guest.sees("Stop", "#progress").press("#halt").sees("Stopped")
    assert shortest(8) in guest.result_of(HEURISTIC.format(0))
    assert "/" in NotingHandler.asked
    assert "/from-the-sandbox" not in NotingHandler.asked
