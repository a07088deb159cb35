"""The page at work: frames, seeks, edits, settings, memory and growth."""

import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from chromium import chromium, served
from harness import limit_row
from support import random_maze
from visitor import Visitor

import build

MILLION = {"rows": 500, "columns": 500, "treasures": 10}
IDLE_MS = 0.5  # a frame between two steps draws nothing, and is not counted

# Sums each frame's callbacks and notes every long task, from outside the page's code.
WATCH = """
const ask = (window.plainFrame = requestAnimationFrame.bind(window));
Object.assign(window, { costs: [], tasks: [] });
window.requestAnimationFrame = (work) => ask((time) => {
  const began = performance.now();
  work(time);
  const earlier = window.latest === time ? costs.pop() : 0;
  window.latest = time;
  costs.push(earlier + performance.now() - began);
});
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((each) => each.duration)))
  .observe({ type: "longtask" });
window.timeUntil = async (act, done) => {
  const began = performance.now();
  act();
  do await new Promise((next) => plainFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = next;
    port2.postMessage(0);
  }));
  while (!done() && performance.now() - began < 60_000);
  return performance.now() - began;
};
window.$ = (selector) => document.querySelector(selector);
window.choose = (selector, value, type = "change") => {
  $(selector).value = value;
  $(selector).dispatchEvent(new Event(type));
};
"""
CHANGE = """([name, value, until]) => {
  const idle = () => $("main").dataset.working === "false";
  return timeUntil(() => choose(`[name=${name}]`, value), until === "idle" ? idle : () => $("#narration").textContent);
}"""
SEEK = """async (place) => {
  costs.length = 0;
  await timeUntil(() => choose("#timeline", place, "input"), () => true);
  return Math.max(...costs);
}"""
FOLLOW = """([x, y]) => {
  const picture = () => $("#board canvas").getContext("2d").getImageData(...window.probe, 1, 1).data.join();
  const box = $("#board canvas").getBoundingClientRect();
  window.probe = [x - box.left, y - box.top];
  const before = picture();
  const move = () => $("#board canvas").dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y, pointerId: 1 }));
  return timeUntil(move, () => picture() !== before && $("main").dataset.working === "false");
}"""
RUN = """() => timeUntil(() => $("#run").click(), () => $("#running").textContent === "My search")"""


@contextmanager
def arrival(address):
    """A visitor in a browser of their own, so that memory is theirs alone."""
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 820})
        page.add_init_script(WATCH)
        yield Visitor(page, address)


def megabytes(visitor):
    """The private memory of the page's process, its worker included (Linux)."""
    page = visitor.page
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    devtools = page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]

    def private(process):
        status = Path(f"/proc/{process['id']}/status").read_text()
        return int(status.split("RssAnon:")[1].split()[0]) / 1000

    return max(private(each) for each in processes if each["type"] == "renderer")


def frame_cost(visitor, activity):
    visitor.page.evaluate("costs.length = 0")
    activity()
    drawn = [cost for cost in visitor.page.evaluate("costs") if cost > IDLE_MS]
    return quantiles(drawn, n=20)[-1]


def million_tiles(visitor):
    page = visitor.go(act="generate").page
    page.evaluate("tasks.length = 0")
    visitor.go(**MILLION, act="generate")

    def play():
        for share in (0.2, 0.5, 0.85):
            visitor.scrub(share).button("Play").click()
            page.wait_for_timeout(1200)

    def roam():
        page.mouse.move(450, 400)
        for _ in range(4):
            for _ in range(3):
                page.mouse.wheel(0, -100)
                page.wait_for_timeout(30)
            page.mouse.down()
            page.mouse.move(380, 340, steps=12)
            page.mouse.move(450, 400, steps=12)
            page.mouse.up()
        page.keyboard.press("0")

    for act in ("Generate", "Search", "Collect"):
        visitor.tab(act)
        yield limit_row(
            f"Frame at 1001×1001, 95th percentile: playing {act}",
            frame_cost(visitor, play),
            8,
        )
    visitor.tab("Search").scrub(0.6)
    yield limit_row("The same, panning and zooming", frame_cost(visitor, roam), 8)
    longest = max(page.evaluate("tasks"), default=0)
    yield limit_row(
        "Longest main-thread task past 50 ms in all that (0 is none)", longest, 50
    )
    yield limit_row(
        "Memory at 1001×1001, all three acts", megabytes(visitor), 500, "MB"
    )
    visitor.tab("Generate")
    times = [page.evaluate(CHANGE, ["seed", seed, "frame"]) for seed in range(5)]
    yield limit_row("A new seed's first frame at 500×500 rooms", median(times), 1000)


def seeking(visitor):
    field = {"generator": "scatter", "rows": 920, "columns": 920, "treasures": 0}
    visitor.go(**field, algorithm="dijkstra", act="search", step="end")
    millions = visitor.step / 1e6
    times = [visitor.page.evaluate(SEEK, 1 + i * 0.618 % 0.99) for i in range(1, 25)]
    yield limit_row(
        f"Slowest of 24 seeks in {millions:.1f} million steps", max(times), 50
    )


def small_things(visitor):
    page = visitor.go(act="generate").page
    for act, name in [("Generate", "seed"), ("Collect", "treasures")]:
        visitor.tab(act)
        times = [
            page.evaluate(CHANGE, [name, value, "frame"]) for value in range(2, 13)
        ]
        yield limit_row(f"A changed setting's first frame in {act}", median(times), 100)
    visitor.tab("Generate")
    levels = {}
    for seed in range(721):
        page.evaluate(CHANGE, ["seed", seed, "idle"])
        if seed in (20, 220, 520, 720):
            levels[seed] = megabytes(visitor)
    for first in (20, 520):
        rise = 100 * (levels[first + 200] / levels[first] - 1)
        yield limit_row(
            f"Memory's rise from rerun {first} to {first + 200}", rise, 10, "%"
        )

    for act in ("search", "collect"):
        maze = random_maze(3, 36, 64, walls=0.1, treasures=5)
        visitor.go(maze, act=act).press("Edit maze")
        marks = {maze.start, *maze.exits, *maze.treasures}
        cells = [
            (9, c) for c in range(5, 45) if maze.grid.row(9)[c] and (9, c) not in marks
        ]
        first, *points = [visitor.point(cell, (36, 64)) for cell in cells]
        page.mouse.move(*first)
        page.mouse.down()
        times = [page.evaluate(FOLLOW, point) for point in points]
        page.mouse.up()
        yield limit_row(
            f"From pointer to new result at 64×36, in {act.title()}", median(times), 50
        )

    visitor.go(act="search").press("Edit and run", "Run")
    times = []
    for _ in range(7):
        visitor.set("algorithm", "bfs")
        times.append(page.evaluate(RUN))
    yield limit_row("From Run to the first frame, warm", median(times), 200)


def growth(address):
    """Ten times the tiles, through all three acts."""
    figures = []
    for rooms in (158, 500):
        with arrival(address) as visitor:
            visitor.go(rows=rooms, columns=2, treasures=10, loops=0, act="generate")
            idle = megabytes(visitor)
            took = visitor.page.evaluate(CHANGE, ["columns", rooms, "idle"])
            figures.append((took, megabytes(visitor) - idle))
    for what, small, large in zip(("time", "memory"), *figures, strict=True):
        yield limit_row(f"The page's {what} for 10× the tiles", large / small, 15, "×")


def rows():
    with tempfile.TemporaryDirectory() as folder, served(folder) as address:
        build.build(Path(folder))
        for part in (small_things, million_tiles, seeking):
            with arrival(address) as visitor:
                yield from part(visitor)
        yield from growth(address)
