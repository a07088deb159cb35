"""What every hunter in a match can see."""

from dataclasses import dataclass

from ...grid import Tile
from ...tours.distances import Stop
from ...tours.flood import Flood
from ...tours.hunt import Hunt
from ...trace.events import Run
from ..common import Field, Worth, field_of

Seat = int  # from 0; the screen counts from 1


@dataclass
class Arena:
    """`away[stop][tile]` is the steps between a treasure and a tile."""

    hunt: Hunt
    worth: Worth
    away: dict[Stop, Field]
    between: dict[Stop, dict[Stop, int]]
    left: list[Stop]
    places: list[Tile]

    def steps_from(self, tile: Tile) -> dict[Stop, int]:
        """How far each treasure that is left lies from a tile."""
        return {stop: self.away[stop][tile] for stop in self.left}

    def towards(self, tile: Tile, stop: Stop) -> Tile:
        nears = (tile + step for step, _ in self.hunt.moves.steps[tile])
        return min(nears, key=self.away[stop].__getitem__)


def arena_for(hunt: Hunt, worth: Worth) -> Run[Arena]:
    tiles, away = dict(enumerate(hunt.treasures, 1)), {}
    for stop, tile in tiles.items():
        away[stop] = yield from field_of(Flood(hunt.moves, [tile]))
    between = {a: {b: away[b][tile] for b in tiles} for a, tile in tiles.items()}
    return Arena(hunt, worth, away, between, list(tiles), [])
