"""Serve the page on this computer, with no need for a network."""

import argparse
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ..errors import BadInput, within

PACKAGE = Path(__file__).parent.parent
SITES = (PACKAGE / "site", PACKAGE.parent / "dist")  # in a wheel; in a checkout

# The browser keeps drafts and saved mazes by address, so the usual port stays the same.
USUAL_PORT = 8417


class SiteHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        # Windows may register scripts as text/plain, which browsers refuse to run.
        is_script = str(path).endswith((".js", ".mjs"))
        return "text/javascript" if is_script else super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            super().handle_error(request, client_address)


def site_server(
    site: Path, port: int, handler: type[SiteHandler] = SiteHandler
) -> SiteServer:
    return SiteServer(("127.0.0.1", port), partial(handler, directory=site))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"default: {USUAL_PORT}, or any free port if that is taken"
    parser.add_argument("--port", type=int, metavar="N", help=about)
    parser.add_argument("--no-browser", action="store_true", help="do not open it")


def run(arguments: argparse.Namespace) -> None:
    site = next((site for site in SITES if (site / "index.html").exists()), None)
    if site is None:
        raise BadInput("site-not-built")
    with _listening(site, arguments.port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"mazehunt is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            webbrowser.open(address)
        server.serve_forever()


def _listening(site: Path, port: int | None) -> SiteServer:
    within(0, 65535, port or 0, "--port")
    try:
        return site_server(site, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return site_server(site, 0)
        raise BadInput("port", port=str(port), reason=error.strerror) from error
