"""Fair starting places.

The first hunter begins at the maze's start. The others are placed so that each is as
far from its nearest treasure as the first is, and the value that each is nearest to
differs by no more than the average treasure's. If no such places are found, all begin
at the start, which is as fair as can be.
"""

from ...dice import Dice
from ...grid import Tile
from ...trace.events import BUSY, Run
from .arena import Arena

TRIES = 400


def fair_starts(arena: Arena, count: int, seed: int) -> Run[list[Tile]]:
    start, dice, fields = arena.hunt.start, Dice(seed), list(arena.away.values())
    head_start = min(field[start] for field in fields)
    tiles = [
        tile
        for field in fields
        for tile, steps in field.items()
        if steps == head_start
        if tile != start and all(other[tile] >= steps for other in fields)
    ]
    tiles = sorted(set(tiles))
    tolerance = sum(arena.worth) / len(fields)
    fair = []
    for _ in range(TRIES if len(tiles) >= count - 1 else 0):
        places = [start, *dice.sample(tiles, count - 1)]
        value, walking = unfairness(arena, places)
        if value <= tolerance:
            fair.append((value, walking, places))
        yield BUSY
    return min(fair)[2] if fair else [start] * count


def unfairness(arena: Arena, places: list[Tile]) -> tuple[float, int]:
    """How far the places differ in the value nearest to each, and in total steps."""
    shares, totals = [0.0] * len(places), [0] * len(places)
    for stop, field in arena.away.items():
        steps = [field[tile] for tile in places]
        least = min(steps)
        for seat, each in enumerate(steps):
            totals[seat] += each
            if each == least:
                shares[seat] += arena.worth[stop] / steps.count(least)
    return round(max(shares) - min(shares), 6), max(totals) - min(totals)
