"""How a student's own code, its output and its lines are drawn."""

from ..homework import carving, program, searching, touring
from ..trace.lines import LINE, LINES_END
from .collect import distance_table
from .primitives import (
    Count,
    Drop,
    Figure,
    Ground,
    Last,
    Line,
    Mark,
    Now,
    Paint,
    Pen,
    Push,
    Put,
    Rows,
    Size,
    Stage,
    Style,
    Wipe,
)
from .strategies import TOUR

OUTPUT = Rows(
    "panel.own-output",
    "panel.search-newest-first",
    "own-output",
    {"column.own-line": "{line}", "column.own-text": "{text:text}"},
    limit=8,
)

OFFERED = Style("frontier", "legend.own-offered", outline="frontier-edge")
EXPANDED = Style("seen", "legend.expanded")
REPEATED = Style("alarm", "legend.own-repeated", glyph="+")
EXPANSIONS = [searching.EXPAND, searching.AGAIN]
STRAYED = Last([searching.STRAY])

SEARCH = Stage(
    "algorithm.mine",
    steps={
        searching.BEGIN: [],
        searching.EXPAND: [Paint("tile", EXPANDED), Drop("own-offered", ["tile"])],
        searching.AGAIN: [Paint("tile", REPEATED)],
    },
    quiet={searching.OFFER: [Paint("tile", OFFERED), Put("own-offered", ["tile"])]},
    shapes=[Mark(Last(EXPANSIONS), "tile", "agent")],
    counters=[
        Count("counter.expanded", EXPANSIONS),
        Size("counter.own-offered", "own-offered"),
        Count("counter.own-repeats", [searching.AGAIN]),
    ],
    pace=25,
)

STRAY = Stage(
    "",
    steps={searching.STRAY: []},
    shapes=[
        Line(STRAYED, ["route"], Pen("bad", "legend.own-route")),
        Mark(STRAYED, "tile", "cross", "bad", "legend.own-stray"),
    ],
    adds=True,
    pace=0.5,
)

GENERATOR = Stage(
    "generator.mine",
    steps={
        carving.BEGIN: [],
        carving.CARVE: [Ground("source"), Ground("door"), Ground("room")],
        carving.SEALED: [
            Paint("tiles", Style("alarm", "legend.own-sealed", glyph="×"))
        ],
    },
    shapes=[
        Line(Last([carving.CARVE]), ["source", "room"], Pen("accent")),
        Mark(Last([carving.CARVE]), "room", "agent", label="legend.head"),
        Mark(Now([carving.SEALED]), "tiles", "cross", "bad"),
    ],
    counters=[Count("counter.own-doors", [carving.CARVE])],
    marks=False,
)

LOOKED_UP, ORDERED = Now([touring.LOOK_UP]), Last([touring.ORDER])
LOOK = Pen("warm", "legend.own-look-up", 0.6, dashed=True)

STRATEGY = Stage(
    "method.mine",
    steps={touring.BEGIN: [Wipe()], touring.LOOK_UP: [], touring.LOOK_UP_END: []},
    shapes=[
        Line(LOOKED_UP, ["here:stop", "there:stop"], LOOK),
        Mark(LOOKED_UP, "there:stop", "badge", "warm", text="{cost}"),
    ],
    counters=[Count("counter.own-look-ups", [touring.LOOK_UP])],
    panels=[distance_table("panel.row-to-column", (LOOKED_UP, "here", "there"))],
    pace=12,
)

ORDER = Stage(
    "method.mine",
    steps={touring.ORDER: []},
    shapes=[Line(ORDERED, ["order:stop"], TOUR)],
    counters=[Figure("counter.tour-length", ORDERED, "{length}")],
    panels=[distance_table("panel.row-to-column")],
    pace=0.5,
)

STAGES = [
    SEARCH,
    STRAY,
    GENERATOR,
    STRATEGY,
    ORDER,
    Stage(
        "",
        steps={program.PRINT: [Push("own-output")], program.PRINT_END: []},
        panels=[OUTPUT],
        adds=True,
        lasts=True,
        pace=25,
    ),
    Stage("", steps={LINE: [], LINES_END: []}, adds=True, pace=12),
]
