"""The question that every search answers."""

from dataclasses import dataclass

from ..grid import Tile
from ..moves import Moves
from .heuristics import Estimate


@dataclass(frozen=True)
class Query:
    """Find a route from the start to any goal."""

    moves: Moves
    start: Tile
    goals: frozenset[Tile]
    estimate: Estimate
