"""How the Collect act draws the distance table, the walk and the verdict."""

from dataclasses import replace

from ..acts.collect import HUNT_BEGIN, verdict, walk
from ..tours import distances
from .primitives import (
    Bars,
    Chain,
    Clear,
    Figure,
    Last,
    Line,
    Mark,
    Paint,
    Pen,
    Plot,
    Push,
    Put,
    Shape,
    Size,
    Source,
    Stage,
    Style,
    Table,
    Wipe,
)

LEGS = "cool accent rose warm"


def distance_table(
    hint: str,
    marked: tuple[Source, str, str] | None = None,
    related: tuple[Source, str, str] | None = None,
) -> Table:
    """The table as a panel. It is empty, and so hidden, for many treasures."""
    cells = "distances", "here:stop", "there:stop", "{cost}"
    return Table("panel.distances", hint, *cells, marked, related)


FLOODED = Style("seen seen-far", "legend.table-flood", by_distance=True)
CELL, ROW = Last([distances.TABLE_CELL]), Last([distances.TABLE_ROW])

TABLE_STAGES = [
    Stage("", steps={HUNT_BEGIN: []}, pace=0.7),
    Stage(
        "stage.distance-table",
        steps={distances.TABLE_CELL: [Put("distances", ["here", "there"])]},
        quiet={
            distances.TABLE_FLOOD: [Wipe()],
            distances.TABLE_WAVE: [Paint("tiles", FLOODED, shade="cost")],
        },
        shapes=[
            Mark(CELL, "here:stop", "ring", "cool", "legend.table-source"),
            Mark(CELL, "there:stop", "badge", "warm", text="{cost}"),
        ],
        counters=[Size("counter.distances", "distances")],
        panels=[distance_table("panel.row-to-column", (CELL, "here", "there"))],
        pace=7,
    ),
    Stage(
        "stage.distance-table",
        steps={distances.TABLE_ROW: []},
        shapes=[
            Line(ROW, ["here:stop", "nearest:stop"], Pen("warm", dashed=True)),
            Mark(ROW, "here:stop", "ring", "cool", "legend.table-source"),
        ],
        counters=[Figure("counter.table-rows", ROW, "{done} / {rows}")],
        pace=30,
    ),
]

HUNTER = Last([walk.WALK_BEGIN, walk.WALK_ON, walk.WALK_PICK_UP])
LANES = Pen(LEGS, "legend.first-leg-to-last", lanes=True, shade="shade")
WALKED: list[Shape] = [
    Chain("hunter-tiles", "tile", LANES),
    Line("hunter-stretches", ["tiles"], replace(LANES, label="", width=1.6)),
]

WALK_STAGE = Stage(
    "stage.hunter",
    steps={
        walk.WALK_BEGIN: [
            Wipe(),
            Clear("hunter-tiles"),
            Clear("hunter-stretches"),
            Clear("hunter-taken"),
        ],
        walk.WALK_ON: [],
        walk.WALK_PICK_UP: [],
    },
    quiet={
        walk.WALK_TILE: [Push("hunter-tiles")],
        walk.WALK_STRETCH: [Push("hunter-stretches")],
        walk.WALK_TAKEN: [Push("hunter-taken")],
    },
    shapes=[
        *WALKED,
        Mark("hunter-taken", "stop:stop", "taken"),
        Mark(HUNTER, "tile", "agent"),
    ],
    counters=[
        Figure("counter.steps", HUNTER, "{steps}"),
        Figure("counter.collected", HUNTER, "{taken} / {count}"),
    ],
    panels=[distance_table("panel.legs-marked", ("hunter-taken", "before", "stop"))],
    pace=22,
)


TOUR_AND_BOUND = Plot(
    "panel.tour-and-bound",
    "panel.shortest-between",
    "open-record",
    "number",
    {
        "length": Pen("accent", "legend.best-tour"),
        "bound": Pen("good", "legend.tour-bound", dashed=True),
    },
)
FACTS = Last([verdict.TOUR_FACTS])


def verdict_stage(events: list[int], judgement: Figure) -> Stage:
    return Stage(
        "stage.tour",
        steps={code: [] for code in events},
        shapes=WALKED,
        counters=[
            Figure("counter.tour-length", FACTS, "{cost}"),
            Figure("counter.collected", FACTS, "{count} / {count}"),
            judgement,
        ],
        panels=[
            Bars(
                "panel.strategies",
                "panel.length-and-gap",
                "tour-rivals",
                "{method:word}",
                "cost",
                "{cost}  {sign:word}{gap:percent}",
                good="optimal",
            ),
            distance_table("panel.legs-marked", ("tour-legs", "here", "there")),
            TOUR_AND_BOUND,
        ],
        pace=0.5,
    )


PROVED = [verdict.TOUR_BEATS, verdict.TOUR_SHORTEST, verdict.TOUR_PROVED]
LONGER, WITHIN = [verdict.TOUR_LONGER], [verdict.TOUR_WITHIN]

VERDICT_STAGES = [
    Stage(
        "",
        steps={},
        quiet={
            verdict.TOUR_LEG: [Push("tour-legs")],
            verdict.TOUR_RIVAL: [Push("tour-rivals")],
            verdict.TOUR_FACTS: [],
        },
    ),
    verdict_stage(PROVED, Figure("counter.proved", FACTS, "{badge:word}", "good")),
    verdict_stage(
        LONGER, Figure("counter.above-shortest", Last(LONGER), "+{gap:percent}", "warm")
    ),
    verdict_stage(
        WITHIN,
        Figure("counter.above-shortest", Last(WITHIN), "≤ {gap:percent}", "warm"),
    ),
]

STAGES = [*TABLE_STAGES, WALK_STAGE, *VERDICT_STAGES]
