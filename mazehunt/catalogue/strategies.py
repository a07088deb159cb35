"""How the strategies that work on the distance table are drawn."""

from ..tours import held_karp as dp
from ..tours import insertion, nearest, or_opt, two_opt
from .collect import distance_table
from .primitives import (
    Bars,
    Clear,
    Count,
    Figure,
    Last,
    Line,
    Mark,
    Now,
    Pen,
    Plot,
    Push,
    Put,
    Shape,
    Source,
    Stage,
    Table,
    Wipe,
)

TOUR = Pen("accent", "legend.tour-order")
REMOVED = Pen("bad", "legend.leg-removed", width=1.6, dashed=True)
ADDED = Pen("good", "legend.leg-added", width=1.6)


def legs(source: Source, pen: Pen, *pairs: str) -> list[Shape]:
    """A straight line for each pair of fields that hold stops, such as "a b"."""
    return [Line(source, [f"{s}:stop" for s in pair.split()], pen) for pair in pairs]


def length_of(source: Source) -> Figure:
    return Figure("counter.tour-length", source, "{length}")


WEIGHED = Now([nearest.NEAREST_CANDIDATE])
GONE = Last([nearest.NEAREST_GO, nearest.NEAREST_DONE])

NEAREST = Stage(
    "method.nearest",
    steps={
        nearest.NEAREST_WEIGH: [Wipe()],
        nearest.NEAREST_GO: [Push("nearest-legs")],
        nearest.NEAREST_DONE: [Wipe(), Push("nearest-legs")],
    },
    quiet={nearest.NEAREST_CANDIDATE: []},
    shapes=[
        *legs("nearest-legs", TOUR, "here there"),
        *legs(WEIGHED, Pen("warm", "legend.candidate", 0.6, True), "here there"),
        Mark(WEIGHED, "there:stop", "badge", "warm", text="{cost}"),
        Mark(GONE, "there:stop", "ring"),
    ],
    counters=[length_of(GONE)],
    panels=[
        distance_table(
            "panel.legs-marked",
            ("nearest-legs", "here", "there"),
            (WEIGHED, "here", "there"),
        ),
        Bars(
            "panel.candidates",
            "panel.nearest-first",
            WEIGHED,
            "{here:stop} → {there:stop}",
            "cost",
            "{cost}",
            good="nearest",
        ),
    ],
    pace=2,
)

SWAP = Now([two_opt.TWO_OPT_SWAP])

TWO_OPT = Stage(
    "method.two-opt",
    steps={
        two_opt.TWO_OPT_BEGIN: [],
        two_opt.TWO_OPT_SWAP: [],
        two_opt.TWO_OPT_TURN: [],
        two_opt.TWO_OPT_DONE: [],
    },
    quiet={two_opt.TWO_OPT_TOUR: []},
    shapes=[
        Line(Last([two_opt.TWO_OPT_TOUR]), ["order:stop"], TOUR),
        *legs(SWAP, REMOVED, "a b", "c d"),
        *legs(SWAP, ADDED, "a c", "b d"),
    ],
    counters=[
        length_of(Last([two_opt.TWO_OPT_TOUR])),
        Count("counter.swaps", [two_opt.TWO_OPT_TURN]),
        Figure("counter.saving", Last([two_opt.TWO_OPT_SWAP]), "−{saving}", "good"),
    ],
    panels=[distance_table("panel.row-to-column")],
    pace=0.8,
)

CHOICE = Now([insertion.INSERT_CHOOSE])

INSERTION = Stage(
    "method.cheapest-insertion",
    steps={
        insertion.INSERT_BEGIN: [Wipe()],
        insertion.INSERT_CHOOSE: [],
        insertion.INSERT_JOIN: [],
    },
    quiet={insertion.INSERT_TOUR: []},
    shapes=[
        Line(Last([insertion.INSERT_TOUR]), ["order:stop"], TOUR),
        *legs(CHOICE, REMOVED, "a b"),
        *legs(CHOICE, ADDED, "a stop b"),
    ],
    counters=[
        length_of(Last([insertion.INSERT_TOUR])),
        Count("counter.inserted", [insertion.INSERT_JOIN]),
        Figure("counter.detour", Last([insertion.INSERT_CHOOSE]), "+{extra}"),
    ],
    panels=[distance_table("panel.row-to-column")],
    pace=1.2,
)

LIFT = Now([or_opt.OR_OPT_LIFT])

OR_OPT = Stage(
    "method.or-opt",
    steps={
        or_opt.OR_OPT_BEGIN: [],
        or_opt.OR_OPT_LIFT: [],
        or_opt.OR_OPT_DROP: [],
        or_opt.OR_OPT_DONE: [],
    },
    quiet={or_opt.OR_OPT_TOUR: []},
    shapes=[
        Line(Last([or_opt.OR_OPT_TOUR]), ["order:stop"], TOUR),
        *legs(LIFT, REMOVED, "a head", "tail b", "c d"),
        *legs(LIFT, ADDED, "a b", "c first", "last d"),
        Mark(LIFT, "run:stop", "ring", "warm", "legend.run-moved"),
    ],
    counters=[
        length_of(Last([or_opt.OR_OPT_TOUR])),
        Count("counter.runs-moved", [or_opt.OR_OPT_DROP]),
        Figure("counter.saving", Last([or_opt.OR_OPT_LIFT]), "−{saving}", "good"),
    ],
    panels=[distance_table("panel.row-to-column")],
    pace=0.8,
)

STATES = [dp.DP_STATE, dp.DP_LATER_STATE]
STATE, BACK, LAYER = Last(STATES), Last([dp.DP_BACK]), Last([dp.DP_LAYER])
BACK_NOW = Now([dp.DP_BACK])


def lit(source: Source) -> Mark:
    return Mark(source, "mask:mask", "ring", "accent", "legend.dp-mask")


def dp_table(
    marked: tuple[Source, str, str], related: tuple[Source, str, str] | None = None
) -> Table:
    cells = "dp-states", "mask:mask", "last:stop", "{cost}"
    return Table("panel.dp-table", "panel.dp-mask-by-last", *cells, marked, related)


def filling(code: int, pace: float) -> Stage:
    return Stage(
        "method.held-karp",
        steps={code: [Put("dp-states", ["mask", "last"])]},
        shapes=[
            *legs(STATE, Pen("good", "legend.dp-last-leg"), "before last"),
            lit(STATE),
            Mark(STATE, "last:stop", "badge", "warm", "legend.dp-last", "{cost}"),
        ],
        counters=[
            Count("counter.dp-states", STATES),
            Figure("counter.dp-mask", STATE, "{mask:mask}"),
            Figure("counter.dp-cost", STATE, "{cost}"),
        ],
        panels=[dp_table((STATE, "mask", "last"), (STATE, "rest", "before"))],
        pace=pace,
    )


HELD_KARP = [
    Stage(
        "method.held-karp",
        steps={dp.DP_BEGIN: [Wipe(), Clear("dp-states"), Clear("dp-legs")]},
        panels=[distance_table("panel.row-to-column")],
        pace=0.6,
    ),
    filling(dp.DP_STATE, pace=4),
    filling(dp.DP_LATER_STATE, pace=50),
    Stage(
        "method.held-karp",
        steps={dp.DP_LAYER: [Push("dp-layers")]},
        shapes=[lit(LAYER)],
        counters=[
            Figure("counter.dp-states", LAYER, "{done}"),
            Figure("counter.dp-layers", LAYER, "{size} / {count}"),
        ],
        panels=[
            Plot(
                "panel.dp-layers",
                "panel.dp-states-by-size",
                "dp-layers",
                "size",
                {"states": Pen("accent", "counter.dp-states")},
            )
        ],
        pace=1.5,
    ),
    Stage(
        "method.held-karp",
        steps={
            dp.DP_BACK: [
                Push("dp-legs"),
                Put("dp-states", ["mask", "last"]),
            ],
            dp.DP_DONE: [],
        },
        shapes=[
            *legs("dp-legs", TOUR, "last after"),
            *legs(Now([dp.DP_DONE]), TOUR, "start first"),
            lit(BACK_NOW),
            Mark(BACK_NOW, "last:stop", "badge", "warm", "legend.dp-last", "{cost}"),
        ],
        counters=[Figure("counter.dp-mask", BACK, "{mask:mask}")],
        panels=[dp_table((BACK, "mask", "last"), ("dp-legs", "mask", "last"))],
        pace=1.5,
    ),
]

STAGES = [NEAREST, TWO_OPT, INSERTION, OR_OPT, *HELD_KARP]
