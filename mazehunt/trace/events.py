"""The vocabulary of algorithms: they yield events, and return their result.

An event is a tuple of numbers. The first says what happened and the rest are its
fields; a last field marked `*` takes any number of values.

>>> HOP = event("example-hop", "tile *seen")
>>> def hops():
...     yield HOP, 7, 1, 2
...     return "done"
>>> drain(hops())
'done'
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar
from zlib import crc32

T = TypeVar("T")

Event = tuple[float, ...]
Run = Generator[Event, None, T]


class Kind(NamedTuple):
    name: str
    fields: tuple[str, ...]


KINDS: dict[int, Kind] = {}
WORDS: dict[int, str] = {}


def _code(name: str) -> int:
    """A number that depends on the name alone, not on what was imported first."""
    return crc32(name.encode()) >> 2


def event(name: str, fields: str = "") -> int:
    """Declare a kind of event."""
    kind = Kind(name, tuple(fields.split()))
    if KINDS.setdefault(_code(name), kind) != kind:
        raise ValueError(f"two events share the name or the code of {name}")
    return _code(name)


def word(key: str) -> int:
    """A number that stands for a text, so that an event's field can carry a word."""
    WORDS[_code(key)] = key
    return _code(key)


# Says nothing and draws nothing. Long silent work yields it every few milliseconds,
# so that the page can show progress and cancel.
BUSY = (event("busy"),)


def drain(run: Run[T]) -> T:
    """The result of a run that nobody watches."""
    results: list[T] = []
    for _ in keeping(run, results):
        pass
    return results[0]


def keeping(run: Run[T], results: list[T]) -> Run[None]:
    """The same events, with the result put where a plain `for` loop can reach it."""
    results.append((yield from run))


def unseen(run: Run[T]) -> Run[T]:
    """The same result, with the events hidden but the work still interruptible."""
    results: list[T] = []
    for count, hidden in enumerate(keeping(run, results), 1):
        if count % 256 == 0 or hidden is BUSY:
            yield BUSY
    return results[0]
