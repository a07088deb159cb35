"""How the Search act's ending is drawn."""

from ..search.effort import TALLY
from ..search.path import FOUND
from ..search.verdict import LONGER, MISLED, MISSED, NO_ROUTE, SHORTEST
from .primitives import Figure, Last, Line, Mark, Paint, Pen, Stage, Style

ROUTE = Line(Last([FOUND]), ["route"], Pen("accent", "legend.search-route", width=1.4))
BEST = Pen("good", "legend.search-shortest", dashed=True)
REGION = Style("other", "legend.search-region", glyph="·")


def too_long(verdict: int, *marks: Mark) -> Stage:
    """The route found beside the shortest one."""
    return Stage(
        "",
        steps={verdict: []},
        shapes=[ROUTE, Line(Last([verdict]), ["best"], BEST), *marks],
        counters=[
            Figure("counter.expanded", Last([FOUND]), "{expanded}"),
            Figure("counter.search-cost", Last([verdict]), "{cost}", "bad"),
            Figure("counter.search-least", Last([verdict]), "{least}", "good"),
        ],
        adds=True,
        pace=0.3,
    )


STAGES = [
    Stage(
        "",
        steps={FOUND: []},
        quiet={TALLY: []},
        shapes=[ROUTE],
        counters=[
            Figure("counter.expanded", Last([FOUND]), "{expanded}"),
            Figure("counter.steps", Last([FOUND]), "{steps}"),
            Figure("counter.search-cost", Last([FOUND]), "{cost}"),
        ],
        adds=True,
        pace=0.7,
    ),
    Stage(
        "",
        steps={SHORTEST: []},
        shapes=[ROUTE],
        counters=[
            Figure("counter.expanded", Last([FOUND]), "{expanded}"),
            Figure("counter.steps", Last([FOUND]), "{steps}"),
            Figure("counter.search-cost", Last([SHORTEST]), "{cost}", "good"),
        ],
        adds=True,
        pace=0.4,
    ),
    too_long(LONGER),
    too_long(
        MISLED,
        Mark(Last([MISLED]), "tile", "ring", "bad", "legend.search-overestimate"),
    ),
    Stage(
        "",
        steps={MISSED: []},
        shapes=[Line(Last([MISSED]), ["best"], BEST)],
        counters=[Figure("counter.search-least", Last([MISSED]), "{least}", "good")],
        adds=True,
        pace=0.3,
    ),
    Stage(
        "",
        steps={NO_ROUTE: [Paint("tiles", REGION)]},
        counters=[Figure("counter.search-region", Last([NO_ROUTE]), "{count}", "bad")],
        pace=0.3,
    ),
]
