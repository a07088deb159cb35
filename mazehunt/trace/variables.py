"""A function's local variables in a few words each, however large they are.

Nothing here calls a visitor's `__repr__`, so looking never changes what a run does.
"""

import json
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from operator import is_
from types import FrameType, GeneratorType, ModuleType
from typing import Any

from ..grid import Grid, Tile
from .events import WORDS

SHOWN = 4  # items of a container
FIELDS = 6  # of a tuple or an object
DEPTH = 3
WIDTH = 100  # characters
LIT = 24  # tiles

# Inside the package a tile is a plain int, so only its name tells. These variables
# hold a tile, or a collection of tiles, or a dict whose keys are tiles.
TILES = {
    "": "tile tiles wave route came_from",
    "generators": """room door source here there start stack frontier active walk root
        visited unvisited place pocket corner origin""",
    "generators.caves": "line opened filled",
    "generators.division": "gap wall",
    "generators.dungeon": "far",
    "generators.eller": "row left right moved carried tops below",
    "generators.furnishing": "walls doors end",
    "generators.kruskal": "wall a b moved",
    "generators.scatter": "line hit first",
    "generators.sidewinder": "row top corridor first last",
    "generators.binary_tree": "row top",
    "generators.texture": "ends end",
    "generators.wilson": "rooms loop",
    "search": """near start goal goals here there frontier queue cost_so_far marked
        visited bucket turns improved on_route keep ends end back""",
    "search.backtracking": "stack",
    "tours.corridors": "start tips tip junction origin behind ahead",
    "tours.corridors.pruning": "batch gone queue around",
    "tours.corridors.reduction": "inside",
    "tours.corridors.scenes": "marked ends",
    "tours.distances": "dry stops end",
    "quests": "near",
    "quests.doors": "here there door goals path frontier touched schedule changes",
    "quests.doors.walk": "fresh old",
    "quests.guards": "way",
    "quests.rivals.match": "here there starts",
}
# These use some of the same names for other things.
NOT_TILES = {"generators.dungeon": "here there", "generators.division": "stack"}
# Where an entry of a collection has its tile, if not first.
ENTRIES = {"frontier": 2, "schedule": 1, "changes": 1}

_SCALARS = frozenset([int, float, bool, str, type(None)])
_SEQUENCES = (list, deque, set, frozenset, range, bytes, bytearray)
_BRACKETS: dict[type, str] = {set: "{}", frozenset: "{}", dict: "{}"}

Describer = Callable[[Mapping[str, object]], str]


class Variables:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def describer(self, frame: FrameType, own: bool) -> Describer:
        """A function from this code's locals to JSON: [name, text, tiles] for each.

        Most variables do not change from one line to the next, so it remembers them.
        """
        module = str(frame.f_globals.get("__name__")).removeprefix("mazehunt.")
        tiles = set() if own else _names(TILES, module) - _names(NOT_TILES, module)
        known: dict[str, tuple[object, list[object] | None, str]] = {}

        def describe(variables: Mapping[str, object]) -> str:
            rows = []
            for name, value in variables.items():
                was = known.get(name)
                if not (was and was[0] is value and _unchanged(value, was[1])):
                    sketch = Sketch(self.grid, own, name)
                    row = sketch.row(value, name in tiles)
                    state = None if sketch.settled else _state(value, sketch.shallow)
                    was = known[name] = value, state, row
                if was[2]:
                    rows.append(was[2])
            return f"[{','.join(rows)}]"

        return describe


def _names(table: Mapping[str, str], module: str) -> set[str]:
    listed = (names for part, names in table.items() if module.startswith(part))
    return set(" ".join(listed).split())


def _state(value: Any, shallow: bool = True) -> list[object]:
    """The parts of a container that its text shows; none if there is more to it."""
    if not shallow:
        return []
    state = [len(value), *islice(value, SHOWN)]
    if isinstance(value, dict):
        state += islice(value.values(), SHOWN)
    elif isinstance(value, list | deque) and value:
        state.append(value[-1])
    return state


def _unchanged(value: object, state: list[object] | None) -> bool:
    if not state:
        return state is None
    now = _state(value)
    return now[0] == state[0] and all(map(is_, now[1:], state[1:]))


class Sketch:
    """One variable's text, and the tiles that it names."""

    def __init__(self, grid: Grid, own: bool, name: str) -> None:
        self.grid, self.own, self.name = grid, own, name
        self.tiles: list[Tile] = []
        self.settled = True  # nothing in the text can change
        self.shallow = True  # only the outermost container can

    def row(self, value: object, tiled: bool) -> str:
        name = self.name
        if name.startswith(("__", ".")) or name == "_" or self._is_plumbing(value):
            return ""
        text = self.text(value, tiled)
        text = text if len(text) <= WIDTH else text[: WIDTH - 1] + "…"
        return f"[{json.dumps(name)},{_quoted(text)},{self.tiles[:LIT]}]"

    def _is_plumbing(self, value: object) -> bool:
        if callable(value) or isinstance(value, ModuleType | GeneratorType):
            return True
        if isinstance(value, (tuple, dict, *_SEQUENCES)) or type(value) in _SCALARS:
            # A table with an entry for every tile says nothing in four of them.
            return not self.own and self._is_tile_table(value)
        return not self.own or type(value).__module__.startswith("mazehunt.")

    def _is_tile_table(self, value: object) -> bool:
        is_table = isinstance(value, list | bytes | bytearray)
        return is_table and len(value) == len(self.grid.costs)  # type: ignore[arg-type]

    def text(self, value: Any, tiled: bool = False, depth: int = 0) -> str:
        kind = type(value)
        if kind is int and not self.own:
            if tiled and 0 <= value < len(self.grid.costs):
                return self._position(*self.grid.position(value))
            if value in WORDS:
                return repr(WORDS[value].rpartition(".")[2])
        if kind in _SCALARS:
            return _scalar(value)
        if kind is range and not tiled:
            return repr(value)
        if isinstance(value, tuple):
            return self._tuple(value, tiled, depth)
        self.settled = False
        self.shallow = self.shallow and not depth
        if depth >= DEPTH:
            return "…"
        if isinstance(value, dict):
            return self._dict(value, tiled, depth)
        if isinstance(value, _SEQUENCES):
            return self._sequence(value, tiled, depth)
        self.shallow = False
        return self._object(value, depth)

    def _position(self, row: int, column: int) -> str:
        if 0 <= row < self.grid.rows and 0 <= column < self.grid.columns:
            self.tiles.append(self.grid.tile((row, column)))
        return f"({_scalar(row)}, {_scalar(column)})"

    def _tuple(self, value: tuple[Any, ...], tiled: bool, depth: int) -> str:
        if self.own and len(value) == 2 and type(value[0]) is type(value[1]) is int:
            return self._position(*value)
        if depth >= DEPTH:
            return "(…)"
        entry = ENTRIES.get(self.name, 0)
        parts = [
            self.text(part, tiled and (not depth or index == entry), depth + 1)
            for index, part in enumerate(value[:FIELDS])
        ]
        return f"({parts[0]},)" if len(value) == 1 else _listed(parts, len(value), "()")

    def _sequence(self, value: Any, tiled: bool, depth: int) -> str:
        size = len(value)
        ended = size > SHOWN and isinstance(
            value, list | deque | range
        )  # a stack's top
        items = [*islice(value, SHOWN - ended), *([value[-1]] if ended else [])]
        parts = [self.text(item, tiled, depth + 1) for item in items]
        if ended:
            return f"len {size}: [{', '.join(parts[:-1])}, …, {parts[-1]}]"
        return _listed(parts, size, _BRACKETS.get(type(value), "[]"))

    def _dict(self, value: dict[Any, Any], tiled: bool, depth: int) -> str:
        parts = [
            f"{self.text(key, tiled, depth + 1)}: "
            + self.text(item, tiled and self.name == "came_from", depth + 1)
            for key, item in islice(dict.items(value), SHOWN)
        ]
        return _listed(parts, len(value), "{}")

    def _object(self, value: object, depth: int) -> str:
        kind = type(value)
        if kind.__module__ in ("fractions", "decimal"):
            return repr(value)
        fields = dict(_fields(value))
        if kind.__module__ == "queue" and "queue" in fields:
            return self.text(fields["queue"], False, depth)
        parts = [
            f"{name}={self.text(part, False, depth + 2)}"
            for name, part in fields.items()
        ]
        return kind.__name__ + _listed(parts, len(parts), "()")


def _fields(value: object) -> Iterable[tuple[str, object]]:
    if slots := getattr(type(value), "__slots__", ()):
        return [(name, getattr(value, name, None)) for name in islice(slots, FIELDS)]
    return islice(getattr(value, "__dict__", {}).items(), FIELDS)


def _scalar(value: Any) -> str:
    if type(value) is float:
        return f"{value:.6g}"
    if type(value) is int and value.bit_length() > 64:
        return f"≈2^{value.bit_length()}"
    return repr(value[:WIDTH] if type(value) is str else value)


def _listed(parts: list[str], size: int, brackets: str) -> str:
    if size > len(parts):
        return f"len {size}: {brackets[0]}{', '.join(parts)}, …{brackets[1]}"
    return brackets[0] + ", ".join(parts) + brackets[1]


_quoted = json.JSONEncoder(ensure_ascii=False).encode
