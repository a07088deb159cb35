"""Every search by name: what it needs, what it promises, and which is fastest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..errors import BadInput, Message
from .backtracking import backtracking
from .best_first import astar, dijkstra, greedy, weighted_astar
from .breadth_first import breadth_first
from .query import Finding, Query

# What may be true of a query, and trouble some searches.
SNAGS: dict[str, Callable[[Query], bool]] = {
    "terrain": lambda query: query.grid.has_terrain,
    "diagonals": lambda query: query.moves.diagonal,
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
}


def search_for(query: Query, name: str) -> Search:
    """The search of that name, if it applies to the query."""
    if reason := SEARCHES[name].refusal(query):
        raise BadInput("unfit-search", name=name, reason=reason)
    return SEARCHES[name]


def fastest(query: Query) -> str:
    """The name of the exact search that should answer soonest."""
    return "astar" if query.admissible else "dijkstra"
