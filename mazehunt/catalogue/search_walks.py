"""How the searches that keep no frontier are drawn: most are one walker."""

from ..search import backtracking as walk
from .primitives import (
    Chain,
    Count,
    Last,
    Mark,
    Note,
    Paint,
    Pen,
    Pop,
    Push,
    Rows,
    Size,
    Stage,
    Style,
)

ON_STACK = Style("trail", "legend.on-stack")
DEAD_END = Style("dead", "legend.search-dead-end", glyph="×")

STACKED = (Paint("tile", ON_STACK), Push("walk-stack"), Note("tile", "tip.walk-depth"))

BACKTRACKING = Stage(
    "",
    steps={
        walk.BEGIN: STACKED,
        walk.ADVANCE: STACKED,
        walk.RETREAT: [Paint("tile", DEAD_END), Pop("walk-stack")],
    },
    shapes=[
        Chain("walk-stack", "tile", Pen("accent")),
        Mark(Last([walk.BEGIN, walk.ADVANCE, walk.RETREAT]), "tile", "agent"),
    ],
    counters=[
        Count("counter.search-marked", [walk.BEGIN, walk.ADVANCE]),
        Size("counter.on-stack", "walk-stack"),
        Count("counter.retreats", [walk.RETREAT]),
    ],
    panels=[
        Rows(
            "panel.stack",
            "panel.top-first",
            "walk-stack",
            {"column.tile": "{tile:tile}", "column.search-depth": "{depth}"},
        )
    ],
    pace=12,
)

STAGES = [BACKTRACKING]
