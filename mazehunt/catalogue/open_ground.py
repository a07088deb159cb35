"""How the search for open ground is drawn: a tour that falls and a bound that rises."""

from collections.abc import Sequence

from ..tours.open_ground import (
    OPEN_BEGIN,
    bounding,
    branching,
    local_search,
    record,
    search,
    survey,
)
from .collect import TOUR_AND_BOUND
from .primitives import (
    Effect,
    Figure,
    Last,
    Line,
    Mark,
    Now,
    Pen,
    Push,
    Shape,
    Stage,
    Wipe,
)
from .strategies import ADDED, REMOVED, TOUR, legs

POINT = Last([record.RECORD])
BEST_TOUR = Line(Last([record.RECORD_TOUR]), ["order:stop"], TOUR)
SURVEYED = Last([survey.SURVEY_PROGRESS])


def stage(
    title: str,
    steps: Sequence[int],
    shapes: Sequence[Shape],
    pace: float,
    quiet: dict[int, Sequence[Effect]] | None = None,
) -> Stage:
    return Stage(
        title,
        steps={code: [Wipe()] for code in steps},
        quiet=quiet or {},
        shapes=shapes,
        counters=[
            Figure("counter.tour-length", POINT, "{length}"),
            Figure("counter.tour-bound", POINT, "{bound}"),
            Figure("counter.above-shortest", POINT, "≤ {gap:percent}"),
        ],
        panels=[TOUR_AND_BOUND],
        pace=pace,
    )


STAGES = [
    stage(
        "stage.first-tour",
        [OPEN_BEGIN],
        [BEST_TOUR],
        pace=0.5,
        quiet={record.RECORD: [Push("open-record")], record.RECORD_TOUR: []},
    ),
    stage(
        "stage.survey",
        [survey.SURVEY_PROGRESS],
        [BEST_TOUR, Mark(SURVEYED, "here:stop", "ring", "cool", "legend.table-source")],
        pace=8,
    ),
    stage(
        "stage.local-search",
        [local_search.EXCHANGE],
        [
            Line(Last([local_search.EXCHANGE]), ["order:stop"], TOUR),
            *legs(Now([local_search.EXCHANGE_CUT]), REMOVED, "a b"),
            *legs(Now([local_search.EXCHANGE_JOIN]), ADDED, "a b"),
        ],
        pace=5,
        quiet={local_search.EXCHANGE_CUT: [], local_search.EXCHANGE_JOIN: []},
    ),
    stage(
        "stage.local-search",
        [search.OPEN_DESCENT, search.OPEN_KICK],
        [BEST_TOUR],
        pace=1.2,
    ),
    stage(
        "stage.tree-bound",
        [bounding.OPEN_BOUND],
        [
            *legs(
                Now([bounding.OPEN_EDGE]),
                Pen("good", "legend.lightest-tree", 0.8),
                "a b",
            ),
            Mark(
                Now([bounding.OPEN_FORK]),
                "stop:stop",
                "ring",
                "bad",
                "legend.tree-fork",
            ),
        ],
        pace=0.8,
        quiet={bounding.OPEN_EDGE: [], bounding.OPEN_FORK: []},
    ),
    stage("method.branch-and-bound", [branching.OPEN_SIEVE], [BEST_TOUR], pace=0.5),
    stage(
        "method.branch-and-bound",
        [branching.OPEN_SPLIT],
        [
            BEST_TOUR,
            *legs(
                Now([branching.OPEN_SPLIT]),
                Pen("warm", "legend.leg-in-dispute", 1.4, True),
                "a b",
            ),
        ],
        pace=3,
    ),
]
