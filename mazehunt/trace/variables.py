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

SHOWN = 4  # items of a container
FIELDS = 6  # of a tuple or an object
DEPTH = 3
WIDTH = 100  # characters
LIT = 24  # tiles

# Inside the package a tile is a plain int, so only a variable's name tells. A shape is
# "t" for a tile, "-" for any other value, "*" and the shape of each item for a
# collection, ":" and the shapes of a key and a value for a dict, or a tuple of shapes.
TILES = """tile near start goal room door other parent source here there ahead
    neighbour end first_room meeting pocket"""
TILE_GROUPS = """tiles goals route rooms doors stack wave active walk walls seen visited
    frontier ends marked filled bucket reached"""
SHAPES: dict[str, Any] = {
    **dict.fromkeys(TILES.split(), "t"),
    **dict.fromkeys(TILE_GROUPS.split(), "*t"),
    "came_from": ":tt",
    "cost_so_far": ":t-",
    "queue": "*t",
}
# In these folders most numbers are stops or nodes, whatever they are called.
STOP_NAMES = {"here", "there", "near", "other", "start", "end", "frontier", "ahead"}
STOP_FOLDERS = ("mazehunt.tours.",)
# Which entry is the tile, where a collection of tiles holds tuples instead.
ENTRIES = {"frontier": 2}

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
        stops = str(frame.f_globals.get("__name__")).startswith(STOP_FOLDERS)
        shapes = {n: s for n, s in SHAPES.items() if not (stops and n in STOP_NAMES)}
        known: dict[str, tuple[object, list[object] | None, str]] = {}

        def describe(variables: Mapping[str, object]) -> str:
            rows = []
            for name, value in variables.items():
                was = known.get(name)
                if not (was and was[0] is value and _unchanged(value, was[1])):
                    sketch = Sketch(self.grid, own, ENTRIES.get(name, 0))
                    row = sketch.row(name, value, "-" if own else shapes.get(name, "-"))
                    state = None if sketch.settled else _state(value, sketch.shallow)
                    was = known[name] = value, state, row
                if was[2]:
                    rows.append(was[2])
            return f"[{','.join(rows)}]"

        return describe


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

    def __init__(self, grid: Grid, own: bool, entry: int) -> None:
        self.grid, self.own, self.entry = grid, own, entry
        self.tiles: list[Tile] = []
        self.settled = True  # nothing in the text can change
        self.shallow = True  # only the outermost container can

    def row(self, name: str, value: object, shape: str) -> str:
        if name.startswith(("__", ".")) or name == "_" or self._is_plumbing(value):
            return ""
        text = self.text(value, shape)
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

    def text(self, value: Any, shape: str = "-", depth: int = 0) -> str:
        kind = type(value)
        if kind is int and shape == "t":
            return self._position(*self.grid.position(value))
        if kind in _SCALARS:
            return _scalar(value)
        if isinstance(value, tuple):
            return self._tuple(value, shape, depth)
        self.settled = False
        self.shallow = self.shallow and not depth
        if depth >= DEPTH:
            return "…"
        if isinstance(value, dict):
            return self._dict(value, shape[1:] if shape[0] == ":" else "--", depth)
        if isinstance(value, _SEQUENCES):
            return self._sequence(value, shape[1] if shape[0] == "*" else "-", depth)
        self.shallow = False
        return self._object(value, depth)

    def _position(self, row: int, column: int) -> str:
        if 0 <= row < self.grid.rows and 0 <= column < self.grid.columns:
            self.tiles.append(self.grid.tile((row, column)))
        return f"({_scalar(row)}, {_scalar(column)})"

    def _tuple(self, value: tuple[Any, ...], shape: str, depth: int) -> str:
        if self.own and len(value) == 2 and type(value[0]) is type(value[1]) is int:
            return self._position(*value)
        if depth >= DEPTH:
            return "(…)"
        shapes = [shape[1] if shape[0] == "*" else "-"] * FIELDS
        if shape == "t":
            shapes[self.entry] = "t"
        pairs = zip(value, shapes, strict=False)
        parts = [self.text(part, each, depth + 1) for part, each in pairs]
        return _listed(parts, len(value), "()")

    def _sequence(self, value: Any, shape: str, depth: int) -> str:
        if isinstance(value, range):
            return repr(value)
        size = len(value)
        ended = size > SHOWN and isinstance(value, list | deque)  # a stack's top
        items = [*islice(value, SHOWN - ended), *([value[-1]] if ended else [])]
        parts = [self.text(item, shape, depth + 1) for item in items]
        if ended:
            return f"{size} × [{', '.join(parts[:-1])}, …, {parts[-1]}]"
        return _listed(parts, size, _BRACKETS.get(type(value), "[]"))

    def _dict(self, value: dict[Any, Any], shapes: str, depth: int) -> str:
        parts = [
            f"{self.text(key, shapes[0], depth + 1)}: "
            + self.text(item, shapes[1], depth + 1)
            for key, item in islice(dict.items(value), SHOWN)
        ]
        return _listed(parts, len(value), "{}")

    def _object(self, value: object, depth: int) -> str:
        kind = type(value)
        if kind.__module__ in ("fractions", "decimal"):
            return repr(value)
        fields = dict(_fields(value))
        if kind.__module__ == "queue" and "queue" in fields:
            return self.text(fields["queue"], "-", depth)
        parts = [
            f"{name}={self.text(part, '-', depth + 2)}" for name, part in fields.items()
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
        return f"{size} × {brackets[0]}{', '.join(parts)}, …{brackets[1]}"
    return brackets[0] + ", ".join(parts) + brackets[1]


_quoted = json.JSONEncoder(ensure_ascii=False).encode
