"""Seeded chance that gives the same draws on every Python, for ever.

Links depend on it. Python promises a stable sequence only for `Random.random()`,
so everything here is built on that alone.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**53 - 1  # the page's numbers are exact up to here


class Dice:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Distinct items in random order. A larger count extends a smaller one's."""
        pool, random = list(items), self.random
        size = len(pool)
        for i in range(count):
            j = i + int(random() * (size - i))
            pool[i], pool[j] = pool[j], pool[i]
        return pool[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
