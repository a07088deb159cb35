"""How the corridor method is drawn: shrink, sketch, mend, sweep and unfold."""

from collections.abc import Iterator
from dataclasses import replace

from ..tours.corridors import scenes as s
from ..tours.corridors.improving import MEND, TIGHTEN, TOO_WIDE
from ..tours.corridors.pruning import ASIDE, TRIM, WITHER
from ..tours.corridors.reduction import FOLD, SETTLED
from ..tours.corridors.tour import BEGIN, CLOSE, JOIN, NO_LOOPS, PROVED, SKETCH
from .primitives import (
    Clear,
    Drop,
    Figure,
    Last,
    Line,
    Mark,
    Now,
    Paint,
    Pen,
    Plot,
    Push,
    Put,
    Rows,
    Stage,
    Style,
    Wipe,
)

WITHERED = Style("dead", "legend.corridors-withered")
FOLDED = Style("trail", "legend.corridors-folded")
REGION = Style("hues", "legend.corridors-region")

ONE_LANE = Pen("accent", "legend.corridors-once")
TWO_LANES = Pen("warm", "legend.corridors-twice", width=0.6, lanes=True)
EDGES = Line(
    "corridors-edges", ["tiles"], Pen("faint", "legend.corridors-corridor", width=0.5)
)
FADED = Mark("corridors-settled", "tiles", "taken")
WALKS = [
    Line("corridors-once", ["tiles"], ONE_LANE),
    Line("corridors-twice", ["tiles"], TWO_LANES),
]
NOT_ONCE = Drop("corridors-once", ["passage"])
NOT_TWICE = Drop("corridors-twice", ["passage"])

STANDING = Last([SKETCH, TOO_WIDE, MEND, TIGHTEN])
BEST = Figure("counter.corridors-best", STANDING, "{cost}")
BOUND = Figure("counter.corridors-bound", STANDING, "{bound}")
TABLES = Last([s.TABLE, JOIN, CLOSE])
GATE_COLUMNS = {
    f"column.corridors-gate-{n}": f"{{piece{n}:word}} {{parity{n}:word}}"
    for n in range(1, s.SHOWN_GATES + 1)
}

_STAGES = [
    Stage(
        "stage.corridors-shrink",
        steps={
            BEGIN: [Wipe()],
            WITHER: [Paint("tiles", WITHERED)],
            TRIM: [Paint("tiles", WITHERED)],
            FOLD: [Paint("tiles", FOLDED)],
            NO_LOOPS: [],
            s.CONTRACT: [],
            s.SHRUNK: [],
        },
        quiet={
            ASIDE: [Paint("tiles", WITHERED)],
            SETTLED: [Push("corridors-settled")],
            s.EDGE: [Push("corridors-edges")],
            s.JUNCTIONS: [Push("corridors-junctions")],
        },
        shapes=[
            FADED,
            EDGES,
            Line(Now([s.EDGE]), ["tiles"], Pen("cool")),
            Mark(
                "corridors-junctions",
                "tiles",
                "dot",
                "cool",
                "legend.corridors-junction",
            ),
            Mark(Now([FOLD]), "junction", "ring"),
        ],
        counters=[
            Figure("counter.corridors-fixed", Last([FOLD]), "{total}"),
            Figure("counter.corridors-corridors", Last([s.CONTRACT]), "{corridors}"),
            Figure("counter.corridors-loops", Last([s.SHRUNK]), "{loops}"),
        ],
        pace=8,
    ),
    Stage(
        "stage.corridors-sketch",
        steps={SKETCH: []},
        quiet={
            s.ONCE: [NOT_TWICE, Put("corridors-once", ["passage"])],
            s.TWICE: [NOT_ONCE, Put("corridors-twice", ["passage"])],
            s.NEVER: [NOT_ONCE, NOT_TWICE],
        },
        shapes=WALKS,
        counters=[BEST, BOUND],
        pace=0.5,
    ),
    Stage(
        "stage.corridors-mend",
        steps=dict.fromkeys([TOO_WIDE, MEND, TIGHTEN], (Push("corridors-costs"),)),
        shapes=[
            *WALKS,
            Mark(
                Now([MEND, TIGHTEN]),
                "tiles",
                "square",
                "rose",
                "legend.corridors-patch",
            ),
        ],
        counters=[BEST, BOUND],
        panels=[
            Plot(
                "panel.corridors-costs",
                "panel.corridors-by-patches",
                "corridors-costs",
                "patches",
                {
                    "cost": Pen("accent", "counter.corridors-best"),
                    "bound": Pen("good", "counter.corridors-bound", dashed=True),
                },
            )
        ],
        pace=10,
    ),
    Stage(
        "stage.corridors-sweep",
        steps={s.TABLE: [], JOIN: [], s.DEARER: [], s.CHEAPER: [], CLOSE: []},
        quiet={
            s.TINT: [Paint("tiles", REGION, shade="hue")],
            s.BLANK_SLATE: [Clear("corridors-gates"), Clear("corridors-rows")],
            s.GATE: [Push("corridors-gates")],
            s.ROW: [Push("corridors-rows")],
            s.TRY_ONCE: [],
            s.TRY_TWICE: [],
        },
        shapes=[
            FADED,
            EDGES,
            Line(Now([s.TRY_ONCE]), ["tiles"], ONE_LANE),
            Line(Now([s.TRY_TWICE]), ["tiles"], TWO_LANES),
            Mark("corridors-gates", "tile", "dot", "rose"),
            Mark(
                "corridors-gates",
                "tile",
                "badge",
                "rose",
                "legend.corridors-gate",
                "{number}",
            ),
        ],
        counters=[
            Figure("counter.corridors-gates", TABLES, "{gates}"),
            Figure("counter.corridors-ways", TABLES, "{ways}"),
            Figure("counter.corridors-left", TABLES, "{left}"),
        ],
        panels=[
            Rows(
                "panel.corridors-ways",
                "panel.corridors-key",
                "corridors-rows",
                {"column.corridors-cost": "{cost} {finish:word}", **GATE_COLUMNS},
                order=["rank"],
                limit=s.SHOWN_WAYS,
            )
        ],
        pace=12,
    ),
    Stage(
        "stage.corridors-unfold",
        steps={s.WALK_ONE: [], s.WALK_MANY: [], s.WALK_ENDS: []},
        quiet={
            s.UNFOLD: [Clear("corridors-once"), Clear("corridors-twice")],
            s.FOCUS: [],
        },
        shapes=[Line(Now([s.FOCUS]), ["tiles"], Pen("gold", width=3)), EDGES, *WALKS],
        counters=[
            Figure(
                "counter.corridors-so-far",
                Last([s.WALK_ONE, s.WALK_MANY, s.WALK_ENDS]),
                "{total}",
            )
        ],
        pace=12,
    ),
    Stage("stage.corridors-unfold", steps={PROVED: []}, adds=True, pace=0.5),
]

# These steps carry the argument, so they stay up long enough to be read.
SLOW = {
    BEGIN,
    NO_LOOPS,
    s.SHRUNK,
    TOO_WIDE,
    s.TABLE,
    s.DEARER,
    s.CHEAPER,
    CLOSE,
    s.WALK_ENDS,
}


def _paced(stage: Stage) -> Iterator[Stage]:
    slow = {step: effects for step, effects in stage.steps.items() if step in SLOW}
    rest = {step: effects for step, effects in stage.steps.items() if step not in SLOW}
    yield replace(stage, steps=rest)
    if slow:
        yield replace(stage, steps=slow, quiet={}, pace=0.7)


STAGES = [part for stage in _STAGES for part in _paced(stage)]
