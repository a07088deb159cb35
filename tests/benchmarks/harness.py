"""What benchmarks share.

A benchmark is a file `bench_<area>.py` whose `rows()` yields `Row`s. Run them with
`python3 tests/benchmarks/run.py [AREA...]`.

    with pyodide(packages=["pathfinding"]) as python:
        ms = python("import in_page; in_page.measure('/corpus/hunts/x.txt')")

`python(code)` runs in a worker in Chromium and gives the value of the last expression,
through JSON. Names persist between calls. It can import `mazehunt`, every module in
this folder that needs only the standard library, and the pure-Python `packages`
installed here. The corpus is at /corpus.
"""

import io
import json
import tempfile
import zipfile
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from chromium import chromium, served
from support import CORPUS, ROOT


class Row(NamedTuple):
    """One line of the report: what was measured, the figure, and its target."""

    what: str
    figure: str
    target: str = ""
    met: bool = True


def ratio_row(what, ours_ms, peer_ms, at_least):
    figure = f"{peer_ms / ours_ms:.1f}× ({ours_ms:,.1f} ms against {peer_ms:,.1f})"
    return Row(what, figure, f"{at_least}×", peer_ms / ours_ms >= at_least)


def limit_row(what, value, at_most, unit="ms"):
    shown = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return Row(what, f"{shown} {unit}", f"{at_most:,} {unit}", value <= at_most)


WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
const ready = (async () => {
  const python = await loadPyodide();
  const files = await (await fetch("files.zip")).arrayBuffer();
  python.unpackArchive(files, "zip", { extractDir: "/" });
  python.runPython("import sys; sys.path.insert(0, '/code')");
  return python;
})();
onmessage = async ({ data }) => {
  try {
    const python = await ready;
    python.globals.set("_code", data);
    const value = "__import__('pyodide').code.eval_code(_code, globals())";
    postMessage({ value: python.runPython(`__import__('json').dumps(${value})`) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
"""
ASK = "code => new Promise(done => { w.onmessage = e => done(e.data); w.postMessage(code) })"


def _archive(packages):
    folders = {"code/mazehunt": ROOT / "mazehunt", "code": Path(__file__).parent}
    folders |= {f"code/{p}": Path(find_spec(p).origin).parent for p in packages}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, folder in {**folders, "corpus": CORPUS}.items():
            for file in folder.rglob("*"):
                if file.is_file() and file.suffix != ".pyc":
                    archive.write(file, f"{name}/{file.relative_to(folder)}")
    return buffer.getvalue()


@contextmanager
def pyodide(packages=()):
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        site = Path(folder)
        (site / "pyodide").symlink_to(ROOT / "web/node_modules/pyodide")
        (site / "files.zip").write_bytes(_archive(packages))
        (site / "worker.js").write_text(WORKER)
        (site / "index.html").write_text(
            "<script>var w = new Worker('worker.js', {type: 'module'})</script>"
        )
        with served(site) as address:
            page = browser.new_page()
            page.goto(address)

            def python(code):
                answer = page.evaluate(ASK, code)
                if "error" in answer:
                    raise RuntimeError(answer["error"])
                return json.loads(answer["value"])

            yield python
