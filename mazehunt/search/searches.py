"""Every search by name: what it needs, what it promises, and which is fastest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..errors import BadInput, Message
from ..grid import FLOOR, WALL, Grid
from .backtracking import backtracking
from .best_first import astar, dijkstra, greedy, weighted_astar
from .bidirectional import bidirectional
from .breadth_first import breadth_first
from .dead_ends import dead_end_filling
from .deepening import ida_star
from .hadlock import hadlock
from .jump_points import jump_point_search
from .jump_tables import jump_tables
from .query import Finding, Query
from .tremaux import tremaux
from .two_way import two_way_bfs
from .wall_follower import wall_follower

# What may be true of a query, and trouble some searches.
SNAGS: dict[str, Callable[[Query], bool]] = {
    "terrain": lambda query: query.grid.has_terrain,
    "diagonals": lambda query: query.moves.diagonal,
    "cuts": lambda query: query.moves.diagonal and query.moves.corners != "never",
    "goals": lambda query: len(query.goals) > 1,
    "heuristic": lambda query: not query.admissible,
    "weight": lambda query: query.weight > 1,
    "greed": lambda query: True,
    "first-found": lambda query: True,
    "unknown": lambda query: True,
}


@dataclass(frozen=True)
class Search:
    """A search and its small print.

    It cannot run with any snag in `refuses` (the text `unfit.<snag>`), and may return
    a longer route with any in `doubts` (`why.<snag>`). Otherwise its route is the
    shortest, for the reason `why.<proof>`. If it can stop although there is a route,
    `why.<quits>` says why. The defaults suit a search about which nothing is known.
    """

    run: Callable[[Query], Finding]
    doubts: Sequence[str] = ("unknown",)
    proof: str = ""
    refuses: Sequence[str] = ()
    quits: str = "unknown"

    def doubt(self, query: Query) -> str | None:
        """Why this search's route may not be the shortest."""
        return _first_snag(self.doubts, query)

    def refusal(self, query: Query) -> Message | None:
        """Why this search does not apply."""
        snag = _first_snag(self.refuses, query)
        return Message(f"unfit.{snag}") if snag else None


def _first_snag(snags: Sequence[str], query: Query) -> str | None:
    return next((snag for snag in snags if SNAGS[snag](query)), None)


SEARCHES = {
    "astar": Search(astar, ["heuristic"], "admissible"),
    "bfs": Search(breadth_first, ["terrain", "diagonals"], "fewest-moves"),
    "dijkstra": Search(dijkstra, [], "cheapest-first"),
    "greedy": Search(greedy, ["greed"]),
    "backtracking": Search(backtracking, ["first-found"]),
    "weighted-astar": Search(weighted_astar, ["weight", "heuristic"], "admissible"),
    "bidirectional": Search(bidirectional, ["heuristic"], "admissible"),
    "ida-star": Search(ida_star, ["heuristic"], "admissible", quits="patience"),
    "jps": Search(jump_point_search, ["heuristic"], "admissible", ["terrain"]),
    "hadlock": Search(hadlock, [], "fewest-detours", ["terrain", "diagonals", "goals"]),
    "wall-follower": Search(
        wall_follower, ["first-found"], refuses=["diagonals"], quits="island"
    ),
    "tremaux": Search(tremaux, ["first-found"]),
    "dead-end-filling": Search(
        dead_end_filling, ["terrain"], "fewest-moves", ["diagonals"]
    ),
    "two-way-bfs": Search(two_way_bfs, [], "fewest-moves", ["terrain", "diagonals"]),
    "jump-tables": Search(jump_tables, [], "admissible", ["terrain", "cuts"]),
}

# These are built for speed and have nothing to show, so the page does not offer them.
BULK = ("two-way-bfs", "jump-tables")

# The searches that each setting matters to.
TAKERS = {
    "heuristic": (
        "astar",
        "weighted-astar",
        "greedy",
        "bidirectional",
        "ida-star",
        "jps",
    ),
    "ties": ("astar", "weighted-astar", "greedy", "dijkstra"),
    "weight": ("weighted-astar",),
}


def search_for(query: Query, name: str) -> Search:
    """The search of that name, if it applies to the query."""
    if reason := SEARCHES[name].refusal(query):
        raise BadInput("unfit-search", name=Message(f"algorithm.{name}"), reason=reason)
    return SEARCHES[name]


def fastest(query: Query) -> str:
    """The name of the exact search that should answer soonest."""
    grid, moves = query.grid, query.moves
    if grid.has_terrain or SNAGS["cuts"](query):
        return "astar"
    if moves.diagonal:
        return "jump-tables"
    if moves.posts:
        return "two-way-bfs"
    if _run_length(grid) > 14:
        return "jump-tables"
    return "hadlock" if len(query.goals) == 1 else "two-way-bfs"


def _run_length(grid: Grid) -> float:
    """How far one can typically walk along a row, judged from a few of them."""
    sample = b"\0".join(map(grid.row, range(0, grid.rows, grid.rows // 16 | 1)))
    return sample.count(FLOOR) / (sample.count(bytes([WALL, FLOOR])) + 1)
