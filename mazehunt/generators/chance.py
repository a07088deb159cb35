"""Ways to draw from the dice that generators share."""

from collections.abc import Iterator, MutableSequence, Sequence
from itertools import chain, count, product
from typing import TypeVar

from ..dice import Dice

T = TypeVar("T")


def rolls(dice: Dice, faces: Sequence[T]) -> Iterator[T]:
    """Endless fair rolls of a die with four faces. One draw pays for 24 of them."""
    hands = list(product(faces, repeat=4))  # one for each byte
    draws = (dice.below(2**48).to_bytes(6) for _ in count())
    return chain.from_iterable(map(hands.__getitem__, chain.from_iterable(draws)))


def pop_any(dice: Dice, items: MutableSequence[T]) -> T:
    """Remove a random item. The last one fills its place, so nothing shifts."""
    index = int(dice.random() * len(items))
    item = items[index]
    items[index] = items[-1]
    items.pop()
    return item


def ranks(dice: Dice, size: int, count: int) -> Iterator[int]:
    """`dice.sample(range(size), count)`, without ever holding the whole range."""
    swapped: dict[int, int] = {}
    for place in range(count):
        other = place + dice.below(size - place)
        yield swapped.get(other, other)
        swapped[other] = swapped.get(place, place)
