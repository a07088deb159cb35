"""Mazes out: links, embeds and files."""

import json
import re
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect
from support import FIXTURES, random_maze
from visitor import fragment

import mazehunt
from mazehunt.formats.links import pack_maze


def test_a_link_restores_the_very_step(visitor, arrive):
    visitor.go(act="search", step=40).set("algorithm", "dijkstra").press("Pause")
    visitor.press("Step forward", "Share")
    link = visitor.page.input_value("#link")
    expect(visitor.page.locator("#local")).to_be_visible()
    assert len(link) < 200
    other = arrive(at=link).visit()
    assert (other.said, other.picture()) == (visitor.said, visitor.picture())


def test_a_drawn_maze_has_a_short_link(visitor):
    visitor.go(random_maze(1, 36, 64, walls=0.5, treasures=12), act="search")
    assert len(visitor.press("Share").page.input_value("#link")) < 1000


def test_released_links_still_open(visitor):
    for sample in json.loads((FIXTURES / "page-links.json").read_text("utf-8")):
        visitor.visit(sample["link"])
        expect(visitor.page.locator(sample["in"])).to_contain_text(sample["shows"])
        expect(visitor.page.locator(".notice")).to_have_count(0)


def test_a_run_that_ended_on_the_clock_repeats_from_its_link(visitor, arrive):
    field = {"generator": "scatter", "rows": 40, "columns": 40, "treasures": 300}
    visitor.go(**field, seconds=1, act="collect", step="end")
    assert int(visitor.link["work"]) > 0
    other = arrive(at=visitor.page.url.replace("seconds=1", "seconds=60")).visit()
    assert other.picture() == visitor.picture()


def test_a_damaged_link_gets_a_message_and_a_working_page(visitor):
    packed = pack_maze(mazehunt.generate(seed=1))
    for link, cause in [
        ("#rows=12&seed=12", "cut short"),
        ("#rows=12&v=2", "newer"),
        ("#colour=red&v=1", "colour"),
        ("#act=<b>&v=1", "act"),
        ("#rows=-4&v=1", "rows"),
        ("#algorithm=__proto__&act=search&v=1", "__proto__"),
        (f"#maze={packed[:-9]}&v=1", "damaged"),
    ]:
        visitor.visit(link)
        expect(visitor.page.locator(".notice")).to_contain_text(cause)
        visitor.press("Close")
        assert "steps" in visitor.tab("Collect").finish()


def test_exports_read_back(visitor):
    maze = mazehunt.generate(4, 5, seed=3, treasures=3, loops=0.2)
    visitor.go(maze, act="collect", step="end").press("Share")
    for form in ("Text", "JSON", "Array"):
        assert mazehunt.load(visitor.download(form)) == maze
    result = visitor.download("JSON").read_text()
    assert f'"steps": {mazehunt.plan_tour(maze).steps}' in result
    solved = ElementTree.parse(visitor.download("Printable SVG"))
    visitor.page.uncheck("#solved")
    bare = ElementTree.parse(visitor.download("Printable SVG"))
    assert len(list(solved.iter())) > len(list(bare.iter()))


def test_every_act_exports_its_result(visitor):
    for settings, word in [
        ({"act": "search"}, "Shortest"),
        ({"act": "collect", "variant": "budget"}, '"value"'),
        ({"act": "collect", "variant": "guards"}, '"route"'),
    ]:
        visitor.go(**settings, step="end").press("Share")
        assert word in visitor.download("JSON").read_text()
        visitor.press("Close")


def test_pictures(visitor):
    visitor.go(act="search", step=50).press("Share")
    with Image.open(visitor.download("View as PNG")) as png:
        assert png.width > 1500
        assert (0x5A, 0x3F, 0xD0) in dict(
            map(reversed, png.convert("RGB").getcolors(10**6))
        )
    visitor.page.fill("#from-step", "11")
    visitor.page.fill("#to-step", "30")
    with Image.open(visitor.download("Steps as GIF")) as gif:
        assert gif.n_frames == 20
        first = gif.convert("RGB")
        gif.seek(19)
        assert gif.convert("RGB") != first


def test_three_embeds_run_only_in_view_and_let_their_workers_go(visitor, site):
    page = visitor.go(seed=3, act="search").press("Share").page
    page.check("#embed-loop")
    page.fill("#to-step", "20")
    looping = page.input_value("#snippet").replace(' loading="lazy"', "")
    others = [
        re.sub(
            r'#[^"]*',
            fragment(seed=seed, act="collect", step="end", embed=panel),
            looping,
        )
        for seed, panel in [(4, "code"), (5, "none")]
    ]
    gap = '<div style="height: 2000px"></div>'
    (site.parent / "blog.html").write_text(
        f'<link rel="icon" href="data:,">{gap.join([looping, *others])}'
    )
    page.goto(visitor.address + "../blog.html")
    first, second, third = (
        page.locator("iframe").nth(i).content_frame for i in range(3)
    )
    expect(first.get_by_role("status")).to_contain_text("Expand")
    expect(first.locator("#panels")).to_be_visible()
    expect(first.locator("header")).to_be_hidden()
    for step in ("Step 20", re.compile(r"Step \d$")):
        expect(first.locator("#where")).to_have_text(step)
    assert third.get_by_role("status").inner_text() == ""
    for index, frame, seed in [(1, second, 4), (2, third, 5)]:
        page.locator("iframe").nth(index).scroll_into_view_if_needed()
        maze = mazehunt.generate(10, 15, seed=seed, loops=0.1, treasures=7)
        steps = mazehunt.plan_tour(maze).steps
        expect(frame.get_by_role("status")).to_contain_text(f"{steps} steps")
    expect(second.locator("#code")).to_contain_text("def ")
    page.wait_for_timeout(3000)
    assert page.workers == []
