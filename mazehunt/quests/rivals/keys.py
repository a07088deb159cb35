"""A person's moves, as letters: up, down, left, right and wait."""

from ...errors import BadInput, like
from ...grid import Grid, Tile
from ...trace.events import Run
from ...trace.inputs import Inputs

KEYS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1), "w": (0, 0)}
MAX_KEYS = 40_000


def ticks_in(keys: str, people: int) -> list[str]:
    """A log of keys cut into ticks, each with a letter for every person."""
    like("'rrdl'", str, keys, "keys")
    if len(keys) > MAX_KEYS or set(keys) - KEYS.keys() or len(keys) % (people or 1):
        raise BadInput("keys", people=people, limit=MAX_KEYS)
    return [
        keys[at : at + people] for at in range(0, people and len(keys), people or 1)
    ]


def next_keys(inputs: Inputs, people: int) -> Run[str]:
    """One tick's letters. Anything else that is sent is no tick."""
    while True:
        letters = yield from inputs.next()
        if len(letters) == people and set(letters) <= KEYS.keys():
            return letters


def pressed(grid: Grid, tile: Tile, key: str) -> Tile:
    """Where a key leads. Walking into a wall is waiting."""
    down, right = KEYS[key]
    there = tile + down * grid.stride + right
    return there if grid.costs[there] else tile


class Script(Inputs):
    """Inputs that were all given beforehand, so there is nobody to wait for."""

    def next(self) -> Run[str]:
        if not self._queue:
            raise BadInput("keys-ran-out")
        return super().next()
