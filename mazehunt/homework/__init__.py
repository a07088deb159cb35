"""A student's own code: running it on the page, and checking it.

There are four kinds of homework. Each is one ordinary function, whose signature its
template in `templates/` documents.
"""

from typing import NamedTuple

MAX_SOURCE = 100_000  # characters
FAMILIES = ("perfect", "loops", "open", "terrain", "sealed")  # of mazes to check on


class Kind(NamedTuple):
    """The setting that is "mine" when it runs, its act, and the function to write."""

    setting: str
    act: str
    function: str
    parameters: tuple[str, ...]

    @property
    def signature(self) -> str:
        return f"{self.function}({', '.join(self.parameters)})"


KINDS = {
    "heuristic": Kind("heuristic", "search", "heuristic", ("position", "goal")),
    "search": Kind("algorithm", "search", "search", ("maze", "start", "goal")),
    "generator": Kind("generator", "generate", "generate", ("maze",)),
    "strategy": Kind("strategy", "collect", "tour", ("maze", "start", "treasures")),
}


def printable(text: str, width: int) -> str:
    """Short, on one line, and with nothing that a terminal would obey."""
    short = text[:width] + "…" * (len(text) > width)
    return "".join(each if each.isprintable() else " " for each in short)
