"""The texts, read from the TOML files here. The page's build swaps in their English."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any


@cache
def texts(language: str) -> dict[str, str]:
    """All of one language's texts, by dotted key."""
    files = sorted(Path(__file__).parent.glob("*.toml"))
    tables = [tomllib.loads(file.read_text("utf-8")) for file in files]
    return {key: text for table in tables for key, text in _leaves(table, language)}


def _leaves(
    table: Mapping[str, Any], language: str, path: tuple[str, ...] = ()
) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _leaves(value, language, (*path, name))
        elif name == language:
            yield ".".join(path), value
