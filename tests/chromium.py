"""A real Chromium, and a loopback server for it to visit."""

import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from mazehunt.cli.serve import SiteHandler, site_server

QUIET = ["--disable-background-networking", "--disable-component-update"]


@contextmanager
def chromium():
    """Chromium from PATH, or else Playwright's own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def served(folder, handler=SiteHandler):
    """The address at which a folder is being served."""
    with site_server(Path(folder), 0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
