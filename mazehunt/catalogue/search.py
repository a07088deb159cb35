"""The Search act: its options, and how each search is drawn."""

from ..acts.search import FOUND
from ..moves import CORNERS
from ..search import SEARCHES
from ..search.best_first import EXPAND, PUSH, SEED
from ..search.heuristics import HEURISTICS
from .options import Option, Race
from .primitives import (
    Count,
    Drop,
    Figure,
    Last,
    Line,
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

OPTIONS = [
    Option("algorithm", "astar", tuple(SEARCHES)),
    Option("heuristic", "auto", ("auto", *HEURISTICS)),
    Option("moves", "4", ("4", "8")),
    Option("corners", "never", tuple(CORNERS), more=True, when={"moves": ["8"]}),
]
RACES = [Race("race.astar-zero", [{"heuristic": "auto"}, {"heuristic": "zero"}])]

EXPANDED = Style("seen seen-far", "legend.expanded", by_distance=True)
FRONTIER = Style("frontier", "legend.frontier", outline="frontier-edge")
GHF = ("{f}", "{g}", "{h}")
QUEUED = (Paint("tile", FRONTIER), Put("frontier", ["tile"]))

STAGES = [
    Stage(
        "",
        steps={
            SEED: [*QUEUED, Note("tile", "tip.ghf", GHF, parent="tile")],
            PUSH: [*QUEUED, Note("tile", "tip.ghf", GHF, parent="parent")],
            EXPAND: [Paint("tile", EXPANDED, shade="g"), Drop("frontier", ["tile"])],
        },
        shapes=[
            Trail(Last([EXPAND]), "tile", Pen("accent", "legend.best-so-far")),
            Mark(Last([EXPAND]), "tile", "agent"),
        ],
        counters=[
            Count("counter.expanded", [EXPAND]),
            Size("counter.in-frontier", "frontier"),
            Figure("counter.current-f", Last([EXPAND]), "{f}"),
        ],
        panels=[
            Rows(
                "panel.frontier",
                "panel.lowest-f-first",
                "frontier",
                {
                    "column.tile": "{tile:tile}",
                    "column.g": "{g}",
                    "column.h": "{h}",
                    "column.f": "{f}",
                },
                order=["f", "h", "tile"],
            )
        ],
        pace=50,
    ),
    Stage(
        "",
        steps={FOUND: []},
        shapes=[Line(Last([FOUND]), ["route"], Pen("accent", width=1.4))],
        counters=[Figure("counter.steps", Last([FOUND]), "{steps}")],
        adds=True,
        pace=0.5,
    ),
]
