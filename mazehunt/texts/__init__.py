"""Every sentence and label, in English and Simplified Chinese.

Each TOML file here holds one area's texts as `key.en` and `key.zh`. A text may have
`{name}` or `{name:format}` blanks, `{name|one|many}` to choose a word by a number,
and `**bold**` parts. `catalogue/primitives.py` lists the formats.
"""

import re
from collections.abc import Mapping

from ..errors import Message
from .files import texts

__all__ = ["BLANK", "LANGUAGES", "english", "texts"]

LANGUAGES = ("en", "zh")
BLANK = re.compile(r"\{(\w+)(?::(\w+)|\|([^|}]*)\|([^}]*))?\}")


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
