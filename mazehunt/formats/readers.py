"""A maze from a text, a picture or a file, or else the error that says why not."""

import re
from collections.abc import Mapping
from os import PathLike

from ..maze import Maze
from .files import source_at
from .pictures import Picture
from .reading import check_legend, checked
from .sheet import Unreadable

FILE_NAME = r"[^\n#]{1,200}\.(txt|csv|json|map|png|jpg)"


def read(
    text: str | Picture,
    *,
    legend: Mapping[str, str] | None = None,
    wall: str | int | None = None,
) -> Maze:
    """The maze in a text. `interpret` reads it the same way and tells what was assumed.

    `legend` gives symbols their roles; `wall="1"` is short for `legend={"1": "wall"}`.

    >>> print(read("[[0, 1, 0], [0, 0, 0]]", wall="1"))
    S#.
    ..E
    """
    if isinstance(text, str) and re.fullmatch(FILE_NAME, text):
        raise Unreadable("name-for-text", name=text)
    check_legend(legend)
    walls = {} if wall is None else {str(wall): "wall"}
    return checked(text, {**(legend or {}), **walls}).required()


def load(
    path: str | PathLike[str],
    *,
    legend: Mapping[str, str] | None = None,
    wall: str | int | None = None,
) -> Maze:
    """The maze in a text file or, with Pillow installed, in an image."""
    return read(source_at(path), legend=legend, wall=wall)
