"""How the Generate act draws what follows the carving."""

from ..generators.furnishing import LOOP, PLACE
from ..generators.terrain import RAISE
from ..generators.texture import KIND, OPENNESS, TEXTURE, WAVE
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
