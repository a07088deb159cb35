#!/usr/bin/env python3
"""Set up all that the tests need, then lint, check types and test.

python3 tests/run.py                 everything
python3 tests/run.py -k links -x     only tests, with these arguments for pytest
python3 tests/run.py --benchmarks [AREA...]
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from build import WEB, install_packages, tool  # noqa: E402

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command, cwd=ROOT):
    print("$", *(Path(command[0]).name, *command[1:]), flush=True)
    return subprocess.run(command, cwd=cwd).returncode == 0


def install(requirements, *flags):
    """Put a requirements file's packages in the virtual environment, once."""
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    stamp, wanted = VENV / f"{requirements.parent.name}.txt", requirements.read_text()
    if not stamp.exists() or stamp.read_text() != wanted:
        if not succeeds(PYTHON, "-m", "pip", "install", "-qr", requirements, *flags):
            sys.exit("The Python packages could not be installed.")
        stamp.write_text(wanted)


def install_browser():
    if shutil.which("chromium") or shutil.which("chromium-browser"):
        return
    if succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        return
    can_use_apt = shutil.which("apt-get") and os.geteuid() == 0
    apt = [["apt-get", "update", "-qq"], ["apt-get", "install", "-yqq", "chromium"]]
    if not (can_use_apt and all(succeeds(*command) for command in apt)):
        sys.exit("No browser could be installed. Put chromium on PATH.")


def checks_pass():
    npx = [tool("npx"), "--no-install"]
    results = [
        succeeds(PYTHON, "-m", "ruff", "check"),
        succeeds(PYTHON, "-m", "ruff", "format", "--check"),
        succeeds(PYTHON, "-m", "mypy"),
        succeeds(*npx, "biome", "ci", "--error-on-warnings", "..", cwd=WEB),
        succeeds(*npx, "tsc", cwd=WEB),
    ]
    return all(results)


def main(arguments):
    install(ROOT / "tests/requirements.txt")
    install_packages()
    install_browser()
    if arguments[:1] == ["--benchmarks"]:
        # The file lists what the peers import; python-tsp's other needs would clash.
        install(ROOT / "tests/benchmarks/requirements.txt", "--no-deps")
        return succeeds(PYTHON, "tests/benchmarks/run.py", *arguments[1:])
    checked = bool(arguments) or checks_pass()
    tested = succeeds(PYTHON, "-m", "pytest", "-q", *arguments)
    if not checked:
        print("A linter or type checker failed; see above.")
    return checked and tested


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:]) else 1)
