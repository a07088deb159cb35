"""What a student's code hands back, checked and made plain data."""

import reprlib
from typing import Any

from ..errors import Message
from . import printable
from .program import PRINT_WIDTH, Misuse


def brief(value: object) -> str:
    return printable(reprlib.repr(value), PRINT_WIDTH)


def position_in(value: Any) -> tuple[int, int]:
    """A student's tuple or list as a position."""
    match value:
        case (int(row), int(column)) if abs(row) + abs(column) < 2**31:
            return int(row), int(column)
    raise Misuse(Message("own.not-a-position", {"value": brief(value)}))


def positions_in(value: Any, limit: int) -> list[tuple[int, int]]:
    """A student's list, or anything else that has an order, as positions."""
    if isinstance(value, str | set | frozenset | dict) or not hasattr(
        value, "__iter__"
    ):
        raise Misuse(Message("own.not-a-list", {"value": brief(value)}))
    items = [item for item, _ in zip(value, range(limit + 1), strict=False)]
    if len(items) > limit:
        raise Misuse(Message("own.list-too-long", {"limit": limit}))
    try:
        return list(map(position_in, items))
    except Misuse:
        raise Misuse(Message("own.not-a-list", {"value": brief(value)})) from None
