"""The Search act's options and races."""

from ...moves import CORNERS
from ...search.frontier import DEFAULT_TIES, TIES
from ...search.heuristics import HEURISTICS
from ...search.query import WEIGHTS
from ...search.searches import BULK, SEARCHES, TAKERS
from . import Option, Race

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
