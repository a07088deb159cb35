"""Puts the built site in the wheel, so that `mazehunt serve` works offline."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # it serves the checkout's own dist/
            return
        self.folder = tempfile.TemporaryDirectory()
        site = str(Path(self.folder.name, "site"))
        script = f"import build, pathlib; build.build(pathlib.Path({site!r}))"
        subprocess.run([sys.executable, "-E", "-c", script], cwd=self.root, check=True)
        build_data["force_include"][site] = "mazehunt/site"
