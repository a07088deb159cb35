"""How the searches that keep no frontier are drawn: most are one walker."""

from ..search import backtracking as walk
from ..search import dead_ends as fill
from ..search import deepening as ida
from ..search import tremaux as chalk
from ..search import wall_follower as follow
from .primitives import (
    Chain,
    Count,
    Drop,
    Figure,
    Last,
    Line,
    Mark,
    Note,
    Now,
    Paint,
    Pen,
    Pop,
    Push,
    Put,
    Rows,
    Size,
    Stage,
    Style,
    Wipe,
)
from .search_frontiers import GHF, GHF_COLUMNS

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

TRIED = Style("seen", "legend.ida-tried")
CUT_OFF = Style("frontier", "legend.ida-cut", outline="frontier-edge")
VALUES = Note("tile", "tip.ghf", GHF)
DEEPER = (Paint("tile", ON_STACK), Push("ida-stack"), VALUES)

IDA_STAR = Stage(
    "",
    steps={
        ida.ROUND: [Wipe(), *DEEPER],
        ida.DESCEND: DEEPER,
        ida.CUT: [Paint("tile", CUT_OFF), VALUES],
        ida.BACK: [Paint("tile", TRIED), Pop("ida-stack")],
        ida.EXHAUSTED: [Push("ida-rounds")],
        ida.QUIT: [],
    },
    shapes=[
        Chain("ida-stack", "tile", Pen("accent")),
        Mark(Last([ida.ROUND, ida.DESCEND, ida.BACK]), "tile", "agent"),
        Mark(Now([ida.CUT]), "tile", "cross", "bad"),
    ],
    counters=[
        Count("counter.ida-visits", [ida.ROUND, ida.DESCEND]),
        Size("counter.on-stack", "ida-stack"),
        Figure("counter.ida-bound", Last([ida.ROUND]), "{bound}"),
    ],
    panels=[
        Rows("panel.stack", "panel.top-first", "ida-stack", GHF_COLUMNS, limit=3),
        Rows(
            "panel.ida-rounds",
            "panel.search-newest-first",
            "ida-rounds",
            {
                "column.ida-round": "{round}",
                "column.ida-bound": "{bound}",
                "column.ida-visits": "{visits}",
            },
            limit=3,
        ),
    ],
    pace=60,
)

WALKED = Style("seen", "legend.search-walked")
STRIDE = (Paint("tile", WALKED), Push("follow-walk"))
STRIDES = [follow.BEGIN, follow.SEEK, follow.FOLLOW]

WALL_FOLLOWER = Stage(
    "",
    steps={
        follow.BEGIN: STRIDE,
        follow.SEEK: STRIDE,
        follow.FOLLOW: [*STRIDE, Push("follow-turns")],
        follow.LOOP: [],
    },
    shapes=[
        Chain(
            "follow-walk", "tile", Pen("warm", "legend.follow-walk", 0.6, lanes=True)
        ),
        Mark(Last(STRIDES), "tile", "agent"),
        Mark(Last([follow.LOOP]), "tile", "ring", "bad"),
    ],
    counters=[Count("counter.search-walked", STRIDES[1:])],
    panels=[
        Rows(
            "panel.follow-turns",
            "panel.search-newest-first",
            "follow-turns",
            {
                "column.tile": "{tile:tile}",
                "column.follow-turn": "{turn:word}",
                "column.follow-way": "{way:word}",
            },
        )
    ],
    pace=15,
)

PASSAGE = ("low", "high")
CHALKED = (Paint("tile", WALKED), Push("chalk-route"))

TREMAUX = Stage(
    "",
    steps={
        chalk.BEGIN: CHALKED,
        chalk.ENTER: [*CHALKED, Put("chalk-once", PASSAGE)],
        chalk.BOUNCE: [Put("chalk-twice", PASSAGE)],
        chalk.LEAVE: [
            Pop("chalk-route"),
            Drop("chalk-once", PASSAGE),
            Put("chalk-twice", PASSAGE),
        ],
    },
    shapes=[
        Line("chalk-twice", PASSAGE, Pen("warm", "legend.chalk-twice", 0.6, True)),
        Line("chalk-once", PASSAGE, Pen("accent", "legend.chalk-once")),
        Mark(Now([chalk.BOUNCE]), "near", "cross", "bad"),
        Mark(
            Last([chalk.BEGIN, chalk.ENTER, chalk.BOUNCE, chalk.LEAVE]), "tile", "agent"
        ),
    ],
    counters=[
        Size("counter.chalk-once", "chalk-once"),
        Size("counter.chalk-twice", "chalk-twice"),
        Count("counter.chalk-loops", [chalk.BOUNCE]),
    ],
    panels=[
        Rows(
            "panel.chalk-once",
            "panel.search-newest-first",
            "chalk-route",
            {"column.tile": "{tile:tile}"},
        )
    ],
    pace=15,
)

FILLED = Style("dead", "legend.fill-filled", glyph="×")
TO_FILL = Style("frontier", "legend.search-dead-end", outline="frontier-edge")

DEAD_END_FILLING = Stage(
    "",
    steps={
        fill.SURVEY: [],
        fill.FILL: [Paint("tile", FILLED), Drop("fill-ends", ["tile"])],
        fill.DONE: [],
    },
    quiet={fill.SPOT: [Paint("tile", TO_FILL), Put("fill-ends", ["tile"])]},
    shapes=[Mark(Now([fill.FILL]), "tile", "ring")],
    counters=[
        Count("counter.fill-filled", [fill.FILL]),
        Size("counter.fill-ends", "fill-ends"),
    ],
    panels=[
        Rows(
            "panel.fill-ends",
            "panel.search-oldest-first",
            "fill-ends",
            {"column.tile": "{tile:tile}"},
            order=["turn"],
        )
    ],
    pace=25,
)

STAGES = [BACKTRACKING, IDA_STAR, WALL_FOLLOWER, TREMAUX, DEAD_END_FILLING]
