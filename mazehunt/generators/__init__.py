"""Maze generators."""

import random
from collections import deque

from ..dice import Dice
from ..maze import Maze
from ..trace.events import drain
from .recipe import GENERATORS, MAX_WALK, Recipe, refusal

__all__ = ["GENERATORS", "Recipe", "fresh_seed", "generate", "made_from"]


def generate(
    rows: int = 10,
    columns: int = 10,
    *,
    seed: int | None = None,
    algorithm: str = Recipe.algorithm,
    loops: float = Recipe.loops,
    treasures: int | None = None,
    terrain: int = Recipe.terrain,
    values: int = Recipe.values,
    pick: str = Recipe.pick,
    density: float = Recipe.density,
) -> Maze:
    """A maze of rows × columns rooms. The same seed always gives the same maze.

    `loops` opens that fraction of the inner walls. `terrain` is the highest cost of a
    tile and `values` the highest value of a treasure. `pick` is the growing tree's
    rule, and `density` the share of obstacles for "scatter".

    >>> generate(2, 3, seed=1, algorithm="prim", treasures=1).rows
    5
    """
    seed = fresh_seed() if seed is None else seed
    extras = loops, treasures, terrain, values, pick, density
    return made_from(Recipe(rows, columns, seed, algorithm, *extras))


def made_from(recipe: Recipe) -> Maze:
    """The recipe's maze, with nobody watching."""
    if error := refusal(recipe.algorithm, recipe.rows, recipe.columns, MAX_WALK):
        raise error
    lattice, dice = recipe.lattice(), Dice(recipe.seed)
    deque(recipe.carving(lattice, dice), maxlen=0)  # `drain` would slow the quickest
    return drain(recipe.furnishing(lattice, dice))


def fresh_seed() -> int:
    """A seed that nobody chose, short enough to type again."""
    return random.randrange(10**9)
