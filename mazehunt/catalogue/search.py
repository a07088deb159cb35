"""The Search act's options and races, and how its ending is drawn."""

from ..moves import CORNERS
from ..search.effort import TALLY
from ..search.heuristics import HEURISTICS
from ..search.path import FOUND
from ..search.query import TIES, WEIGHTS
from ..search.searches import SEARCHES
from ..search.verdict import LONGER, MISLED, MISSED, NO_ROUTE, SHORTEST
from .options import Option, Race
from .primitives import Figure, Last, Line, Mark, Paint, Pen, Stage, Style

BEST_FIRST = ["astar", "weighted-astar", "greedy"]
INFORMED = [*BEST_FIRST]

OPTIONS = [
    Option("algorithm", "astar", tuple(SEARCHES), lead=5),
    Option("heuristic", "auto", ("auto", *HEURISTICS), when={"algorithm": INFORMED}),
    Option("moves", "4", ("4", "8")),
    Option(
        "weight", "2", bounds=WEIGHTS, step=0.25, when={"algorithm": ["weighted-astar"]}
    ),
    Option("corners", "never", tuple(CORNERS), more=True, when={"moves": ["8"]}),
    Option("ties", "nearest", TIES, more=True, when={"algorithm": BEST_FIRST}),
]
RACES = [Race("race.astar-zero", [{"heuristic": "auto"}, {"heuristic": "zero"}])]

ROUTE = Line(Last([FOUND]), ["route"], Pen("accent", "legend.search-route", width=1.4))
BEST = Pen("good", "legend.search-shortest", dashed=True)
TOO_LONG = Last([LONGER, MISLED])
REGION = Style("other", "legend.search-region", glyph="·")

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
    Stage(
        "",
        steps={LONGER: [], MISLED: []},
        shapes=[
            ROUTE,
            Line(TOO_LONG, ["best"], BEST),
            Mark(Last([MISLED]), "tile", "ring", "bad", "legend.search-overestimate"),
        ],
        counters=[
            Figure("counter.expanded", Last([FOUND]), "{expanded}"),
            Figure("counter.search-cost", TOO_LONG, "{cost}", "bad"),
            Figure("counter.search-least", TOO_LONG, "{least}", "good"),
        ],
        adds=True,
        pace=0.3,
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
