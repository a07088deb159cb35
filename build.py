#!/usr/bin/env python3
"""Build the site into dist/. Needs only Python 3.11+ and Node 20+."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WEB = ROOT / "web"


def tool(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} was not found. Install Node 20+.")


def install_packages() -> None:
    """Fetch what the lock file pins, unless that is what is there."""
    lock, installed = WEB / "package-lock.json", WEB / "node_modules" / ".installed"
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--include=dev"]
        subprocess.run([tool("npm"), "ci", *flags], cwd=WEB, check=True)
        shutil.copyfile(lock, installed)


def site_data() -> dict[str, object]:
    """What the page needs from the package before Python has loaded."""
    from mazehunt.catalogue.export import exported, sources
    from mazehunt.page.opening import opening
    from mazehunt.texts import LANGUAGES, texts

    return {
        "catalogue": exported(),
        "opening": opening(),
        "sources": sources(),
        **{f"texts-{language}": texts(language) for language in LANGUAGES},
    }


def build(out: Path = ROOT / "dist") -> None:
    install_packages()
    command = [tool("node"), str(WEB / "build" / "site.js"), str(out)]
    subprocess.run(command, input=json.dumps(site_data()).encode(), check=True)


def main() -> int:
    if __spec__ is not None:
        sys.exit("This builds the site. To build a wheel, run: python -P -m build")
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("mazehunt needs Python 3.11 or later.")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve and open it")
    parser.add_argument("--port", metavar="N", help="the port to serve on")
    parser.add_argument("--no-browser", action="store_true", help="do not open it")
    arguments = parser.parse_args()
    try:
        build()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed in {Path(error.cmd[0]).name}; see above.")
    print("Built dist/", flush=True)
    if not arguments.serve:
        return 0
    from mazehunt import cli

    port = ["--port", arguments.port] if arguments.port else []
    return cli.main(["serve", *port, *["--no-browser"] * arguments.no_browser])


if __name__ == "__main__":
    sys.exit(main())
