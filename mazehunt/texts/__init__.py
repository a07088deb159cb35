"""Every sentence and label, in English and Simplified Chinese.

Each TOML file here holds one area's texts as `key.en` and `key.zh`. A text may have
`{name}` or `{name:format}` blanks, `{name|one|many}` to choose a word by a number,
and `**bold**` parts. `catalogue/primitives.py` lists the formats.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ..errors import Message

LANGUAGES = ("en", "zh")
BLANK = re.compile(r"\{(\w+)(?::(\w+)|\|([^|}]*)\|([^}]*))?\}")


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


def english(key: str, values: Mapping[str, object]) -> str:
    """The plain English text for a key, with its blanks filled."""

    def filled(blank: re.Match[str]) -> str:
        name, _, one, many = blank.groups()
        if one is not None:
            return one if values[name] == 1 else many
        return _shown(values[name])

    return BLANK.sub(filled, texts("en")[key].replace("**", ""))


def _shown(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:,.2f}".rstrip("0").rstrip(".")
    if isinstance(value, tuple) and not isinstance(value, Message):
        return f"({', '.join(map(str, value))})"
    return str(value)
