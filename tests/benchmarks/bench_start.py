"""How soon the page shows something, how soon Python is ready, and what is fetched."""

import gzip
import re
import tempfile
from functools import cache
from pathlib import Path
from statistics import median

from chromium import chromium, served
from harness import limit_row, ratio_row
from support import ROOT

import build
from mazehunt.cli.serve import SiteHandler

RUNS = 7
MARK = "name => performance.getEntriesByName(name)[0]?.startTime"
STOCK = """<script>
new Worker("stock.js", { type: "module" }).onmessage = () => performance.mark("python-ready")
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide/pyodide.mjs";
loadPyodide().then(() => postMessage(0))"""
TEN_MEGABITS = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 10**7 / 8,
    "uploadThroughput": -1,
}


@cache
def gzipped(path):
    return gzip.compress(Path(path).read_bytes())


class PagesHandler(SiteHandler):
    """Compresses text and WebAssembly, as GitHub Pages does, and notes what it sends."""

    sent = {}  # noqa: RUF012

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        if path.suffix not in (".html", ".js", ".mjs", ".wasm") or not path.exists():
            self.sent[path.name] = path.stat().st_size if path.exists() else 0
            return super().do_GET()
        body = gzipped(path)
        self.sent[path.name] = len(body)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)


def cold_visit(browser, address, mark, network=None):
    """When a mark is reached on a first visit."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        if network:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", network)
        page.goto(address, wait_until="commit")
        return page.wait_for_function(MARK, arg=mark, polling=100).json_value()


def own_code_bytes(site):
    """The scripts that the page names, and its style sheet."""
    page = (site / "index.html").read_text("utf-8")
    scripts = set(re.findall(r"assets/[\w-]+\.js", page))
    style = re.search("<style>.*</style>", page, re.S)[0]
    return len(gzip.compress(style.encode())) + sum(
        len(gzipped(site / s)) for s in scripts
    )


def rows():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        site = Path(folder)
        build.build(site)
        (site / "pyodide").symlink_to(ROOT / "web/node_modules/pyodide")
        (site / "stock.html").write_text(STOCK)
        (site / "stock.js").write_text(STOCK_WORKER)
        with served(site, PagesHandler) as root:
            ours, stock = f"{root}index.html", f"{root}stock.html"
            cold_visit(browser, ours, "python-ready")
            fetched = sum(PagesHandler.sent.values())
            for name, network, limit in [
                ("loopback", None, 300),
                ("10 Mbit/s", TEN_MEGABITS, 1000),
            ]:
                times = [
                    cold_visit(browser, ours, "first-frame", network)
                    for _ in range(RUNS)
                ]
                yield limit_row(f"`first-frame` on {name}", median(times), limit)
            pairs = [
                [cold_visit(browser, page, "python-ready") for page in (ours, stock)]
                for _ in range(RUNS)
            ]
            what = "`python-ready` with mazehunt imported, against bare `loadPyodide()`"
            yield ratio_row(what, *map(median, zip(*pairs, strict=True)), 2.5)
        yield limit_row("Download up to `python-ready`", fetched / 1e6, 5.5, "MB")
        yield limit_row(
            "Own JS and CSS before the first frame",
            own_code_bytes(site) / 1e3,
            60,
            "KB",
        )
