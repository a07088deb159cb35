"""The Generate act's options and races."""

from ...dice import MAX_SEED
from ...generators import GENERATORS, Recipe
from ...generators.growing_tree import PICKS
from ...generators.recipe import takers
from ...generators.scatter import MAX_DENSITY
from ...grid import FLOOR, MAX_COST
from ...maze import MAX_TREASURES, MAX_VALUE
from . import Option, Race


def _only(option: str) -> dict[str, list[str]]:
    return {"generator": takers(option)}


def _race(label: str, *generators: str) -> Race:
    return Race(label, [{"generator": name} for name in generators])


# The first option of an act is the one that Compare varies by default.
OPTIONS = [
    Option("generator", "backtracker", tuple(GENERATORS), lead=5),
    Option("rows", "10", bounds=(1, 1000)),
    Option("columns", "15", bounds=(1, 1000)),
    Option("seed", "1", bounds=(0, MAX_SEED)),
    Option("pick", Recipe.pick, tuple(PICKS), more=True, when=_only("pick")),
    Option(
        "density",
        str(Recipe.density),
        bounds=(0.0, MAX_DENSITY),
        step=0.05,
        more=True,
        when=_only("density"),
    ),
    Option("loops", "0", bounds=(0.0, 1.0), step=0.05, more=True, when=_only("loops")),
    Option("treasures", "", bounds=(0, MAX_TREASURES), more=True),
    Option("values", "1", bounds=(1, MAX_VALUE), more=True),
    Option("terrain", "1", bounds=(FLOOR, MAX_COST), more=True),
]
RACES = [
    _race("race.winding-bushy", "backtracker", "prim"),
    _race("race.fair-walks", "wilson", "aldous-broder"),
    _race("race.row-by-row", "binary-tree", "sidewinder", "eller"),
    Race(
        "race.growing-trees",
        [{"generator": "growing-tree", "pick": pick} for pick in PICKS],
    ),
    _race("race.four-textures", "backtracker", "kruskal", "division", "binary-tree"),
]
