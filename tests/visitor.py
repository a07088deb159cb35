"""Someone at the page: browser tests and benchmarks act through this."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import expect

from mazehunt.catalogue.examples import OPENING
from mazehunt.formats.links import pack_maze, unpack_maze

expect.set_options(timeout=30_000)

READY = "performance.getEntriesByName('python-ready').length"
FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"

# The maze's rectangle in the window: the longest opaque run each way through the middle.
MAZE_BOX = """canvas => {
  const { width, height } = canvas, box = canvas.getBoundingClientRect();
  const span = (...area) => {
    const { data } = canvas.getContext("2d").getImageData(...area);
    const solid = [...data].filter((_, i) => i % 4 === 3).map(a => +(a === 255)).join("");
    const run = solid.split("0").reduce((a, b) => (b.length > a.length ? b : a));
    return [solid.indexOf(run), run.length].map(pixels => pixels * box.width / width);
  };
  const [x, w] = span(0, height >> 1, width, 1), [y, h] = span(width >> 1, 0, 1, height);
  return [box.left + x, box.top + y, w, h];
}"""

SCRUB = """share => {
  const act = [...document.querySelectorAll("[role=tab]")].findIndex(t => t.ariaSelected === "true");
  const slider = document.getElementById("timeline");
  slider.value = act + share;
  slider.dispatchEvent(new Event("input"));
}"""

PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def fragment(maze=None, **settings):
    """A link to the opening hunt's maze, or to the given one, with other settings."""
    base = {"maze": pack_maze(maze)} if maze else OPENING
    return "#" + urlencode({**base, **settings, "v": 1})


class Visitor:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.narration = page.get_by_role("status")
        self.canvas = page.locator("#board canvas").first

    def visit(self, link=""):
        self.page.goto(self.address + link)
        self.page.wait_for_function(READY, timeout=60_000)
        return self.settle()

    def go(self, maze=None, **settings):
        return self.visit(fragment(maze, **{"step": 1, **settings}))

    def reload(self):
        self.page.reload()
        self.page.wait_for_function(READY, timeout=60_000)
        return self.settle()

    def settle(self):
        """Wait until nothing is being recorded and all is drawn."""
        self.page.evaluate(FRAMES)
        expect(self.page.locator("main")).to_have_attribute(
            "data-working", "false", timeout=90_000
        )
        self.page.evaluate(FRAMES)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
        return self.settle()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.settle()

    def set(self, name, value):
        control = self.page.locator(f"#toolbar [name={name}], #more-row [name={name}]")
        if not control.is_visible():
            self.page.click("#more")
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(str(value))
        else:
            control.fill(str(value))
            control.press("Tab")
        return self.settle()

    def finish(self):
        """Go to the act's end, and return what it says."""
        return self.settle().scrub(0.9995).said

    def scrub(self, share):
        """Move the slider to a share of the act on show."""
        self.page.evaluate(SCRUB, share)
        return self.settle()

    @property
    def act(self):
        return self.page.get_by_role("tab", selected=True).inner_text()

    @property
    def said(self):
        return self.narration.inner_text()

    @property
    def step(self):
        return int(re.sub(r"\D", "", self.page.inner_text("#where")))

    @property
    def link(self):
        """The address's settings, once it has caught up."""
        self.page.wait_for_timeout(450)
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).fragment))

    @property
    def maze(self):
        self.settle()
        return unpack_maze(self.link["maze"])

    def picture(self):
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def point(self, position, size):
        """Where a tile is in the window, in a maze of `size` tiles."""
        x, y, width, height = self.canvas.evaluate(MAZE_BOX)
        (row, column), (rows, columns) = position, size
        return x + width * (column + 0.5) / columns, y + height * (row + 0.5) / rows

    def drag(self, size, *positions):
        first, *rest = [self.point(position, size) for position in positions]
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point, steps=4)
        self.page.mouse.up()
        self.page.wait_for_timeout(250)
        return self.settle()

    def paste(self, text):
        self.page.evaluate(PASTE, text)
        return self

    def download(self, name):
        with self.page.expect_download(timeout=90_000) as started:
            self.button(name).click()
        return started.value.path()

    def write(self, code):
        """Replace what is in the code editor."""
        self.page.click("#editor .cm-content")
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)
        return self
