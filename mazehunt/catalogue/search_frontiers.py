"""How the searches that keep a frontier are drawn."""

from ..search import best_first as best
from ..search import breadth_first as bfs
from .primitives import (
    Count,
    Drop,
    Figure,
    Last,
    Mark,
    Note,
    Paint,
    Pen,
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
            order=["f", "tie", "tile"],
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

STAGES = [BEST_FIRST, BREADTH_FIRST]
