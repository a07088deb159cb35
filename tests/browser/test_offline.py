"""No network: after one visit, from disk, and across an update."""

import re
import shutil

from chromium import served
from playwright.sync_api import expect
from visitor import fragment

import build
import mazehunt

CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"


def use_the_lazy_parts(visitor):
    assert "Shortest" in visitor.set("algorithm", "bfs").finish()
    visitor.press("Edit and run", "Run")
    expect(visitor.page.locator("#running")).to_have_text("My search")
    assert re.search(r"\d", visitor.finish())
    visitor.press("Share").page.fill("#to-step", "2")
    assert visitor.download("Steps as GIF").read_bytes().startswith(b"GIF89a")
    visitor.press("Close", "中文")
    expect(visitor.button("分享")).to_be_visible()


def test_after_one_visit_no_server_is_needed(arrive, site):
    with served(site.parent) as root:
        visitor = arrive(at=f"{root}{site.name}/", service_workers="allow").visit()
        visitor.page.wait_for_function(CONTROLLED)
    visitor.page.goto("about:blank")
    use_the_lazy_parts(visitor.go(act="search"))


def test_an_update_is_whole_and_keeps_work(arrive, site, tmp_path, monkeypatch):
    folder = shutil.copytree(site, tmp_path / "site")
    maze = mazehunt.read("S.#\n..E")
    with served(folder) as root:
        visitor = arrive(at=root, service_workers="allow").go(maze, act="search")
        visitor.page.wait_for_function(CONTROLLED)
        visitor.page.evaluate("caches.open('another-project')")
        data = build.site_data()
        data["texts-en"] = {**data["texts-en"], "page.share": "Share anew"}
        data["texts-zh"] = {**data["texts-zh"], "page.share": "新的分享"}
        monkeypatch.setattr(build, "site_data", lambda: data)
        build.build(folder)
        newer = visitor.page.context.new_page()
        newer.goto(root)
        expect(newer.locator("#share-button")).to_have_text("Share anew")
        while len(newer.evaluate("caches.keys()")) < 3:
            newer.wait_for_timeout(200)
        newer.wait_for_timeout(1500)
        use_the_lazy_parts(visitor)  # the old tab, whose files are gone from the server
    assert visitor.reload().maze == maze
    expect(visitor.button("新的分享")).to_be_visible()
    assert "another-project" in visitor.page.evaluate("caches.keys()")


def test_the_index_on_disk_leads_to_the_single_file(arrive, site):
    visitor = arrive(offline=True)
    visitor.page.goto(
        (site / "index.html").as_uri() + fragment(seed=9, act="search"),
        wait_until="commit",
    )
    visitor.page.wait_for_url("**/mazehunt.html#*seed=9*")


def test_the_single_file_runs_everything_alone(arrive, site, tmp_path):
    copy = shutil.copy(site / "mazehunt.html", tmp_path / "copy.html")
    visitor = arrive(at=copy.as_uri(), offline=True).go(act="search")
    use_the_lazy_parts(visitor)
    assert visitor.errors == []
