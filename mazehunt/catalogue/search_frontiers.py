"""How the searches that keep a frontier are drawn."""

from ..search import best_first as best
from ..search import bidirectional as both
from ..search import breadth_first as bfs
from ..search import hadlock
from ..search import jump_points as jps
from .primitives import (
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
    Push,
    Put,
    Rows,
    Size,
    Stage,
    Style,
    Trail,
)

EXPANDED = Style("seen seen-far", "legend.expanded", by_distance=True)
FRONTIER = Style("frontier", "legend.frontier", outline="frontier-edge")
SO_FAR = Pen("accent", "legend.best-so-far")

GHF = ("{f}", "{g}", "{h}")
GHF_COLUMNS = {
    "column.tile": "{tile:tile}",
    "column.g": "{g}",
    "column.h": "{h}",
    "column.f": "{f}",
}
BY_F = ("f", "h", "tile")
JOIN = (Paint("tile", FRONTIER), Put("frontier", ["tile"]))
PUSHED = (*JOIN, Note("tile", "tip.ghf", GHF, parent="parent"))

BEST_FIRST = Stage(
    "",
    steps={
        best.SEED: [*JOIN, Note("tile", "tip.ghf", GHF, parent="tile")],
        best.PUSH: PUSHED,
        best.LOWER: PUSHED,
        best.EXPAND: [Paint("tile", EXPANDED, shade="g"), Drop("frontier", ["tile"])],
    },
    shapes=[
        Trail(Last([best.EXPAND]), "tile", SO_FAR),
        Mark(Last([best.EXPAND]), "tile", "agent"),
    ],
    counters=[
        Count("counter.expanded", [best.EXPAND]),
        Size("counter.in-frontier", "frontier"),
        Figure("counter.current-f", Last([best.EXPAND]), "{f}"),
    ],
    panels=[
        Rows(
            "panel.frontier",
            "panel.lowest-f-first",
            "frontier",
            GHF_COLUMNS,
            order=["f", "-rank", "-tile"],
        )
    ],
    pace=50,
)

QUEUED = Style("frontier", "legend.search-queued", outline="frontier-edge")
ENQUEUE = (Paint("tile", QUEUED), Put("bfs-queue", ["tile"]))

BREADTH_FIRST = Stage(
    "",
    steps={
        bfs.SEED: [*ENQUEUE, Note("tile", "tip.bfs-depth", ["{depth}"], "tile")],
        bfs.ENQUEUE: [*ENQUEUE, Note("tile", "tip.bfs-depth", ["{depth}"], "parent")],
        bfs.DEQUEUE: [Paint("tile", EXPANDED, "depth"), Drop("bfs-queue", ["tile"])],
    },
    shapes=[
        Trail(Last([bfs.DEQUEUE]), "tile", SO_FAR),
        Mark(Last([bfs.DEQUEUE]), "tile", "agent"),
    ],
    counters=[
        Count("counter.expanded", [bfs.DEQUEUE]),
        Size("counter.search-queued", "bfs-queue"),
        Figure("counter.search-depth", Last([bfs.DEQUEUE]), "{depth}"),
    ],
    panels=[
        Rows(
            "panel.search-queue",
            "panel.search-oldest-first",
            "bfs-queue",
            {"column.tile": "{tile:tile}", "column.search-depth": "{depth}"},
            order=["turn"],
        )
    ],
    pace=50,
)

BACK_EXPANDED = Style("other other-far", "legend.both-expanded-back", by_distance=True)
BACK_FRONTIER = Style(
    "frontier", "legend.both-frontier-back", outline="exit", glyph="·"
)
VALUES = Note("tile", "tip.ghf", GHF)
JOIN_AHEAD = (Paint("tile", FRONTIER), Put("both-ahead", ["tile"]), VALUES)
JOIN_BACK = (Paint("tile", BACK_FRONTIER), Put("both-back", ["tile"]), VALUES)

BIDIRECTIONAL = Stage(
    "",
    steps={
        both.BEGIN: [],
        both.PUSH: JOIN_AHEAD,
        both.PUSH_BACK: JOIN_BACK,
        both.EXPAND: [Paint("tile", EXPANDED, "g"), Drop("both-ahead", ["tile"])],
        both.EXPAND_BACK: [
            Paint("tile", BACK_EXPANDED, "g"),
            Drop("both-back", ["tile"]),
        ],
        both.MEET: [],
        both.STOP: [],
    },
    quiet={both.ORIGIN: JOIN_AHEAD, both.ORIGIN_BACK: JOIN_BACK},
    shapes=[
        Line(Last([both.MEET]), ["route"], SO_FAR),
        Mark(Last([both.MEET]), "tile", "ring", label="legend.both-meeting"),
        Mark(Last([both.EXPAND]), "tile", "agent"),
        Mark(Last([both.EXPAND_BACK]), "tile", "agent", "exit"),
    ],
    counters=[
        Count("counter.both-ahead", [both.EXPAND]),
        Count("counter.both-back", [both.EXPAND_BACK]),
        Figure("counter.both-best", Last([both.MEET]), "{cost}"),
    ],
    panels=[
        Rows(title, "panel.lowest-f-first", group, GHF_COLUMNS, BY_F, limit=3)
        for title, group in (
            ("panel.both-ahead", "both-ahead"),
            ("panel.both-back", "both-back"),
        )
    ],
    pace=50,
)

JOIN_JUMPS = (Paint("tile", FRONTIER), Put("jps-frontier", ["tile"]))

JUMP_POINTS = Stage(
    "",
    steps={
        jps.SEED: [*JOIN_JUMPS, Note("tile", "tip.ghf", GHF, parent="tile")],
        jps.JUMP: [
            *JOIN_JUMPS,
            Note("tile", "tip.ghf", GHF, parent="parent"),
            Put("jps-jumps", ["tile"]),
        ],
        jps.EXPAND: [Paint("tile", EXPANDED, "g"), Drop("jps-frontier", ["tile"])],
    },
    shapes=[
        Line("jps-jumps", ["parent", "tile"], Pen("faint", "legend.jps-jump", 0.6)),
        Trail(Last([jps.EXPAND]), "tile", SO_FAR),
        Line(Now([jps.JUMP]), ["parent", "tile"], Pen("warm", dashed=True)),
        Mark(Last([jps.EXPAND]), "tile", "agent"),
    ],
    counters=[
        Count("counter.expanded", [jps.EXPAND]),
        Size("counter.in-frontier", "jps-frontier"),
        Figure("counter.current-f", Last([jps.EXPAND]), "{f}"),
    ],
    panels=[
        Rows(
            "panel.jps-frontier",
            "panel.lowest-f-first",
            "jps-frontier",
            GHF_COLUMNS,
            BY_F,
        )
    ],
    pace=12,
)

WAVE = Style("hues", "legend.hadlock-waves")
NEXT_BUCKET = Style("frontier", "legend.hadlock-next", outline="frontier-edge")

HADLOCK = Stage(
    "",
    steps={
        hadlock.FLOOD: [Paint("tiles", WAVE, "detours"), Push("hadlock-waves")],
        hadlock.DETOUR: [Paint("tiles", NEXT_BUCKET)],
    },
    shapes=[Mark(Now([hadlock.FLOOD]), "tiles", "dot", label="legend.hadlock-wave")],
    counters=[
        Figure(
            "counter.hadlock-detours",
            Last([hadlock.FLOOD, hadlock.DETOUR]),
            "{detours}",
        ),
        Figure("counter.current-f", Last([hadlock.FLOOD]), "{f}"),
        Figure(
            "counter.hadlock-bucket", Last([hadlock.FLOOD, hadlock.DETOUR]), "{count}"
        ),
    ],
    panels=[
        Rows(
            "panel.hadlock-waves",
            "panel.search-newest-first",
            "hadlock-waves",
            {
                "column.hadlock-detours": "{detours}",
                "column.f": "{f}",
                "column.hadlock-tiles": "{count}",
            },
        )
    ],
    pace=3,
)

STAGES = [BEST_FIRST, BREADTH_FIRST, BIDIRECTIONAL, JUMP_POINTS, HADLOCK]
