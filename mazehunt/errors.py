"""What can go wrong, in a form that the page can show in either language."""

from collections.abc import Collection, Mapping
from types import UnionType
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Message(NamedTuple):
    """A key into `texts/`, and the values that fill its blanks."""

    key: str
    values: Mapping[str, object] = {}

    def __str__(self) -> str:
        from .texts import english

        return english(self.key, self.values)


class MazeError(Exception):
    """The base of every error that mazehunt raises on purpose."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(f"error.{key}", values)

    def __str__(self) -> str:
        return str(self.message)


class BadInput(MazeError, ValueError):
    """The maze or a setting cannot be used as given."""


class NoRoute(MazeError):
    """The maze is sound, but the goal or a treasure cannot be reached."""


def one_of(choices: Collection[T], value: T, name: str) -> T:
    """The value, if it is among the choices."""
    if value not in tuple(choices):
        listed = ", ".join(map(str, choices))
        raise BadInput("choice", name=name, value=str(value), choices=listed)
    return value


def within(low: float, high: float, value: float, name: str) -> None:
    """Refuse anything but a number from low to high, whole if both bounds are."""
    whole = isinstance(low, int) and isinstance(high, int)
    if not isinstance(value, int if whole else int | float) or not low <= value <= high:
        key = "whole-range" if whole else "range"
        raise BadInput(key, name=name, value=str(value), low=low, high=high)


def like(example: str, kind: type | UnionType, value: object, name: str) -> None:
    """Refuse a value of the wrong type, and show one of the right type."""
    if not isinstance(value, kind):
        raise BadInput("wrong-type", name=name, example=example, value=str(value)[:40])
