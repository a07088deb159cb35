"""The seeded mazes that Check tries, small ones first."""

from collections.abc import Collection, Iterator
from itertools import cycle, islice
from typing import NamedTuple

from ..dice import Dice
from ..generators import generate
from ..grid import FLOOR, MAX_COST, WALL, Grid
from ..maze import Maze
from ..moves import Moves
from ..search.region import region
from ..trace.events import drain
from . import FAMILIES

# The longest side, in tiles, and how many mazes of each family have it.
SEARCH_SIZES = {5: 8, 7: 24, 13: 6, 25: 2}
TOUR_SIZES = {5: 3, 7: 8, 15: 3}
MAX_TREASURES = 7


class Plot(NamedTuple):
    """What a generator is asked for."""

    rows: int
    columns: int
    seed: int


Trial = Maze | Plot


def plots() -> Iterator[Plot]:
    sizes = [(2, 2), (2, 3), (3, 2), (3, 3), (1, 3), (3, 1), (1, 1), (4, 5), (6, 4)]
    yield from (Plot(*size, seed) for size in sizes for seed in range(1, 9))
    yield from (Plot(10, 15, seed) for seed in range(1, 4))


def mazes(families: Collection[str], toured: bool = False) -> Iterator[Maze]:
    """The same number of mazes, however many families share them."""
    sizes = TOUR_SIZES if toured else SEARCH_SIZES
    sides = [side for side, count in sizes.items() for _ in range(count)]
    # A search's subtler mistakes show only on terrain, and there only now and then.
    mix = FAMILIES[:-1] if toured else (*FAMILIES, *["terrain"] * 4)
    chosen = cycle(family for family in mix if family in families)
    for number, side in enumerate(sides):
        for turn, family in enumerate(islice(chosen, len(mix))):
            yield _maze(family, side, toured, Dice(1000 * number + turn))


def _maze(family: str, side: int, toured: bool, dice: Dice) -> Maze:
    """Start and exit fall anywhere, so that no direction is always the right one."""
    while True:
        size = dice.shuffled([side, side - 2 * dice.below(2) * (side > 5)])
        grid = _grid(family, size[0], size[1], dice)
        floor = [tile for tile, cost in enumerate(grid.costs) if cost]
        start = dice.choice(floor)
        inside = drain(region(Moves(grid), start))[1:]
        near = set(drain(region(Moves(grid, 8, "squeeze"), start)))
        ends = [t for t in floor if t not in near] if family == "sealed" else inside
        if len(inside) > side and ends:
            count = min(3 + dice.below(MAX_TREASURES - 2), len(inside) - 1) * toured
            end, *spots = map(grid.position, dice.sample(ends, 1 + count))
            return Maze(grid, grid.position(start), (end,), tuple(spots))


def _grid(family: str, rows: int, columns: int, dice: Dice) -> Grid:
    if family in ("perfect", "loops"):
        seed, loops = dice.below(10**9), 0.5 * (family == "loops")
        return generate(rows // 2, columns // 2, seed=seed, loops=loops).grid
    walls = {"open": 0.25, "terrain": 0.12, "sealed": 0.2}[family]
    highest = dice.choice([2, 2, 3, 3, 5, MAX_COST]) if family == "terrain" else FLOOR
    lines = [
        bytes(
            WALL if dice.random() < walls else 1 + dice.below(highest)
            for _ in range(columns)
        )
        for _ in range(rows)
    ]
    if family == "sealed":
        lines[1 + dice.below(rows - 2)] = bytes(columns)
    return Grid.from_rows(lines)
