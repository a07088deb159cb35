"""The generators by name, and everything that decides which maze one makes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..dice import MAX_SEED, Dice
from ..errors import BadInput, one_of, within
from ..grid import FLOOR, MAX_COST, MAX_TILES, check_size
from ..maze import MAX_TREASURES, MAX_VALUE, Maze
from ..trace.events import Run
from . import aldous_broder, wilson
from .backtracker import backtracker
from .binary_tree import binary_tree
from .caves import caves
from .division import division
from .dungeon import dungeon
from .eller import eller
from .furnishing import open_loops, place_marks
from .growing_tree import PICKS, growing_tree
from .hunt_and_kill import hunt_and_kill
from .kruskal import kruskal
from .lattice import Lattice
from .prim import prim
from .scatter import MAX_DENSITY, scatter
from .sidewinder import sidewinder
from .terrain import lay_terrain

MAX_WALK = 100_000_000
PARTICULAR = ("loops", "pick", "density")  # options that only some generators take


class Generator(NamedTuple):
    """`carve` takes a lattice, dice, and then the recipe's fields named in `takes`.

    A `perfect` one makes a spanning tree of the rooms; the others make open fields.
    It begins in solid rock, unless `prepare` opens some first. `walk` estimates a
    random walk's steps from the rows and columns.
    """

    carve: Callable[..., Run[None]]
    takes: tuple[str, ...] = ()
    perfect: bool = True
    prepare: Callable[[Lattice], None] | None = None
    walk: Callable[[int, int], float] | None = None


GENERATORS = {
    "backtracker": Generator(backtracker),
    "prim": Generator(prim),
    "kruskal": Generator(kruskal, prepare=Lattice.open_rooms),
    "division": Generator(division, prepare=Lattice.open_inside),
    "scatter": Generator(
        scatter, ("density",), perfect=False, prepare=Lattice.open_all
    ),
    "wilson": Generator(wilson.wilson, walk=wilson.expected_steps),
    "aldous-broder": Generator(
        aldous_broder.aldous_broder, walk=aldous_broder.expected_steps
    ),
    "hunt-and-kill": Generator(hunt_and_kill),
    "growing-tree": Generator(growing_tree, ("pick",)),
    "eller": Generator(eller),
    "binary-tree": Generator(binary_tree),
    "sidewinder": Generator(sidewinder),
    "caves": Generator(caves, perfect=False),
    "dungeon": Generator(dungeon, perfect=False),
}


def takers(option: str) -> list[str]:
    """The generators that one of the particular options applies to."""
    return [
        name
        for name, generator in GENERATORS.items()
        if option in generator.takes or (option == "loops" and generator.perfect)
    ]


def refusal(algorithm: str, rows: int, columns: int, limit: int) -> BadInput | None:
    """Why a generator's random walk is too long at this size, if it is."""
    walk = GENERATORS[algorithm].walk
    steps = walk(rows, columns) if walk else 0
    if steps <= limit:
        return None
    about = math.ceil(steps / 100_000) * 100_000
    return BadInput(
        "walk-too-long", rows=rows, columns=columns, steps=about, limit=limit
    )


@dataclass(frozen=True)
class Recipe:
    """`generate`'s arguments, checked. It lays out, carves and furnishes one maze."""

    rows: int
    columns: int
    seed: int
    algorithm: str = "backtracker"
    loops: float = 0
    treasures: int | None = None
    terrain: int = 1
    values: int = 1
    pick: str = "mixed"
    density: float = 0.25

    def __post_init__(self) -> None:
        within(1, MAX_TILES, self.rows, "rows")
        within(1, MAX_TILES, self.columns, "columns")
        check_size(2 * self.rows + 1, 2 * self.columns + 1)
        within(0, MAX_SEED, self.seed, "seed")
        one_of(GENERATORS, self.algorithm, "algorithm")
        within(0.0, 1.0, self.loops, "loops")
        if self.treasures is not None:
            within(0, MAX_TREASURES, self.treasures, "treasures")
        within(FLOOR, MAX_COST, self.terrain, "terrain")
        within(1, MAX_VALUE, self.values, "values")
        one_of(PICKS, self.pick, "pick")
        within(0.0, MAX_DENSITY, self.density, "density")
        for name in PARTICULAR:
            changed = getattr(self, name) != getattr(Recipe, name)
            if changed and self.algorithm not in takers(name):
                those = ", ".join(takers(name))
                raise BadInput("not-for-generator", name=name, generators=those)

    @property
    def generator(self) -> Generator:
        return GENERATORS[self.algorithm]

    def lattice(self) -> Lattice:
        """The ground that the generator begins with."""
        lattice = Lattice(self.rows, self.columns)
        if self.generator.prepare:
            self.generator.prepare(lattice)
        return lattice

    def carving(self, lattice: Lattice, dice: Dice) -> Run[None]:
        extras = (getattr(self, name) for name in self.generator.takes)
        return self.generator.carve(lattice, dice, *extras)

    def furnishing(self, lattice: Lattice, dice: Dice) -> Run[Maze]:
        """Open the loops, lay the terrain and place the marks."""
        if self.rows == self.columns == 1:  # a lone room has no door to be opened by
            lattice.costs[lattice.rooms[0]] = FLOOR
        if self.loops:
            yield from open_loops(lattice, self.loops, dice)
        if self.terrain > FLOOR:
            # With dice of its own, terrain neither moves the marks nor moves with them.
            yield from lay_terrain(lattice, self.terrain, Dice(self.seed + 2**53))
        usual = min(5, self.rows * self.columns // 10)
        count = usual if self.treasures is None else self.treasures
        return (yield from place_marks(lattice.grid(), count, self.values, dice))
