"""What every hunter in a match can see."""

from dataclasses import dataclass

from ...grid import Tile
from ...moves import Step
from ...tours.distances import Stop
from ...tours.flood import Flood
from ...tours.hunt import Hunt
from ...trace.events import Run
from ..common import Field, Worth, field_of

Steps = list[tuple[Step, ...]]
Seat = int  # from 0; the screen counts from 1


@dataclass
class Arena:
    """`away[stop][tile]` is the steps between a treasure and a tile."""

    hunt: Hunt
    steps: Steps
    worth: Worth
    away: dict[Stop, Field]
    between: dict[Stop, dict[Stop, int]]
    left: list[Stop]
    places: list[Tile]

    def steps_from(self, tile: Tile) -> dict[Stop, int]:
        """How far each treasure that is left lies from a tile."""
        return {stop: self.away[stop][tile] for stop in self.left}


def downhill(steps: Steps, away: Field, tile: Tile) -> Tile:
    """The next tile on a shortest way to where the field is 0."""
    for step, _ in steps[tile]:
        if away[tile + step] < away[tile]:
            return tile + step
    return tile


def arena_for(hunt: Hunt, worth: Worth) -> Run[Arena]:
    tiles, away = dict(enumerate(hunt.treasures, 1)), {}
    for stop, tile in tiles.items():
        away[stop] = yield from field_of(Flood(hunt.moves, [tile]))
    between = {a: {b: away[b][tile] for b in tiles} for a, tile in tiles.items()}
    return Arena(hunt, hunt.moves.steps, worth, away, between, list(tiles), [])
