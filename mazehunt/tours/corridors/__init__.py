"""Tours that are proved shortest from the maze's own structure: its corridors."""

from .tour import Attempt, corridor_tour, has_quick_proof

__all__ = ["Attempt", "corridor_tour", "has_quick_proof"]
