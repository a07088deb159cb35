"""What a student starts from. Each works, and leaves something to improve."""

import tomllib
from pathlib import Path

from .. import KINDS

FOLDER = Path(__file__).parent


def by_kind(language: str = "en") -> dict[str, str]:
    translation = "" if language == "en" else _read(f"{language}.toml")
    sources = {kind: _read(f"{kind}.py") for kind in KINDS}
    for pair in tomllib.loads(translation).items():
        sources = {kind: text.replace(*pair) for kind, text in sources.items()}
    return sources


def _read(name: str) -> str:
    return (FOLDER / name).read_text("utf-8")
