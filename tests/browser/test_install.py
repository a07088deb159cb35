"""From a checkout to a working page, by the ways that the README gives."""

import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import venv
from contextlib import contextmanager
from pathlib import Path

from build import ROOT, WEB, install_packages

# The test's own tools build the packages, so nothing is fetched.
BUILD = [sys.executable, "-P", "-m", "build", "--no-isolation"]


@contextmanager
def serving(*command, cwd):
    """The address that a command says it is serving."""
    command = [*command, "--no-browser", "--port", "0"]
    with subprocess.Popen(
        command, cwd=cwd, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            found = (re.search(r"http://\S+", line) for line in server.stdout)
            yield next(filter(None, found))[0]
        finally:
            server.terminate()


def assert_it_works(visitor):
    assert "Shortest" in visitor.go(seed=9, act="search").finish()
    assert visitor.errors == []


def wheel_from_sdist(folder):
    subprocess.run([*BUILD, "--sdist", "--outdir", folder], cwd=ROOT, check=True)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as sdist:
        assert not [name for name in sdist.getnames() if "node_modules" in name]
        sdist.extractall(folder, filter="data")
    source = next(folder.glob("*/pyproject.toml")).parent
    install_packages()
    (source / "web/node_modules").symlink_to(WEB / "node_modules")
    subprocess.run([*BUILD, "--wheel", "--outdir", folder], cwd=source, check=True)
    return next(folder.glob("*.whl"))


def test_an_installed_wheel_serves_the_page(arrive, tmp_path):
    wheel, home = wheel_from_sdist(tmp_path / "built"), tmp_path / "venv"
    venv.create(home)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": home}))
    install = [sys.executable, "-m", "pip", "--python", home, "install", "--no-index"]
    subprocess.run([*install, wheel], check=True)
    with serving(scripts / "mazehunt", "serve", cwd=home) as address:
        assert_it_works(arrive(at=address))


def test_the_checkout_builds_and_serves_with_no_packages(arrive):
    with serving(sys.executable, "-S", "build.py", "--serve", cwd=ROOT) as address:
        assert_it_works(arrive(at=address))


def test_python_m_build_names_the_right_command():
    env = os.environ | {"PYTHONSAFEPATH": ""}
    command = [sys.executable, "-m", "build"]
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert run.returncode == 1
    assert "python -P -m build" in run.stderr
