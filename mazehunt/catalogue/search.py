"""The Search act's options and races, and how its ending is drawn."""

from ..moves import CORNERS
from ..search.effort import TALLY
from ..search.frontier import DEFAULT_TIES, TIES
from ..search.heuristics import HEURISTICS
from ..search.path import FOUND
from ..search.query import WEIGHTS
from ..search.searches import BULK, SEARCHES, TAKERS
from ..search.verdict import LONGER, MISLED, MISSED, NO_ROUTE, SHORTEST
from .options import Option, Race
from .primitives import Figure, Last, Line, Mark, Paint, Pen, Stage, Style

ONLY = {setting: {"algorithm": names} for setting, names in TAKERS.items()}
WATCHABLE = [name for name in SEARCHES if name not in BULK]

OPTIONS = [
    Option("algorithm", "astar", WATCHABLE, lead=5),
    Option("heuristic", "auto", ("auto", *HEURISTICS), when=ONLY["heuristic"]),
    Option("moves", "4", ("4", "8")),
    Option("weight", "2", bounds=WEIGHTS, step=0.25, when=ONLY["weight"]),
    Option("corners", "never", tuple(CORNERS), more=True, when={"moves": ["8"]}),
    Option("ties", DEFAULT_TIES, TIES, more=True, when=ONLY["ties"]),
]


def lanes(*algorithms: str) -> list[dict[str, str]]:
    return [{"algorithm": name, "heuristic": "auto"} for name in algorithms]


RACES = [
    Race(
        "race.astar-zero",
        [{"algorithm": "astar", "heuristic": h} for h in ("auto", "zero")],
    ),
    Race("race.astar-greedy", lanes("astar", "greedy")),
    Race("race.bfs-backtracking", lanes("bfs", "backtracking")),
    Race("race.search-haste", lanes("dijkstra", "astar", "weighted-astar", "greedy")),
    Race("race.astar-bidirectional", lanes("astar", "bidirectional")),
    Race(
        "race.search-ties",
        [
            {"algorithm": "astar", "heuristic": "auto", "ties": t}
            for t in ("newest", "oldest")
        ],
    ),
    Race(
        "race.search-on-foot",
        [lane | {"moves": "4"} for lane in lanes("wall-follower", "tremaux")],
    ),
]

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
