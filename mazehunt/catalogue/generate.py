"""The Generate act: its options, its races, and what follows the carving."""

from ..dice import MAX_SEED
from ..generators import GENERATORS, Recipe
from ..generators.furnishing import LOOP, PLACE
from ..generators.growing_tree import PICKS
from ..generators.recipe import takers
from ..generators.scatter import MAX_DENSITY
from ..generators.terrain import RAISE
from ..generators.texture import KIND, OPENNESS, TEXTURE, WAVE
from ..grid import FLOOR, MAX_COST
from ..maze import MAX_TREASURES, MAX_VALUE
from .options import Option, Race
from .primitives import (
    Bars,
    Count,
    Figure,
    Ground,
    Last,
    Mark,
    Now,
    Paint,
    Pen,
    Plot,
    Push,
    Stage,
    Style,
    Wipe,
)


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

FLOODED = Style("frontier other seen seen-far", "legend.flooded")

STAGES = [
    Stage(
        "stage.loops",
        steps={LOOP: [Ground("door")]},
        shapes=[Mark(Now([LOOP]), "door", "ring")],
        counters=[Count("counter.loops", [LOOP])],
        marks=False,
        pace=10,
    ),
    Stage(
        "stage.terrain",
        steps={RAISE: [Wipe(), Ground("tiles", "cost"), Push("terrain-costs")]},
        counters=[Figure("counter.terrain-cost", Last([RAISE]), "{cost}")],
        panels=[
            Bars(
                "panel.terrain",
                "panel.terrain-by-cost",
                "terrain-costs",
                "{cost}",
                "count",
                "{count}",
            )
        ],
        marks=False,
        pace=2,
    ),
    Stage(
        "stage.finished-maze",
        steps={PLACE: [Wipe()]},
        counters=[Figure("counter.treasures", Last([PLACE]), "{treasures}")],
        pace=1,
    ),
    Stage(
        "stage.flood",
        steps={WAVE: [Paint("tiles", FLOODED, shade="share"), Push("flood-waves")]},
        counters=[
            Figure("counter.flood-distance", Last([WAVE]), "{distance}"),
            Figure("counter.flood-width", Last([WAVE]), "{width}"),
        ],
        panels=[
            Plot(
                "panel.flood",
                "panel.flood-by-distance",
                "flood-waves",
                "distance",
                {"width": Pen("cool", "counter.flood-width")},
            )
        ],
        pace=60,
    ),
    Stage(
        "stage.texture",
        steps={TEXTURE: []},
        quiet={KIND: [Push("room-kinds")]},
        shapes=[
            Mark(Last([TEXTURE]), "tiles", "cross", "muted", "legend.dead-end-room")
        ],
        counters=[
            Figure("counter.dead-ends", Last([TEXTURE]), "{dead_ends}"),
            Figure("counter.junctions", Last([TEXTURE]), "{junctions}"),
            Figure("counter.solution", Last([TEXTURE]), "{solution}"),
        ],
        panels=[
            Bars(
                "panel.room-kinds",
                "panel.by-doors",
                "room-kinds",
                "{kind:word}",
                "rooms",
                "{share:percent}",
            )
        ],
        adds=True,
        pace=0.5,
    ),
    Stage(
        "stage.texture",
        steps={OPENNESS: []},
        counters=[
            Figure("counter.open-share", Last([OPENNESS]), "{share:percent}"),
            Figure("counter.solution", Last([OPENNESS]), "{solution}"),
            Figure("counter.farthest", Last([OPENNESS]), "{farthest}"),
        ],
        adds=True,
        pace=0.5,
    ),
]
