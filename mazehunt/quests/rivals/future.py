"""The rest of a match, as the look-ahead bot imagines it."""

from ...grid import Tile
from ...routes import Route
from ...tours.distances import Stop
from .arena import Arena, Seat, downhill

NEXT_CHOICES = 3


class Future:
    """Rivals take the nearest treasure. The bot follows a plan, and after it takes
    the nearest treasure that no rival is about to reach first.
    """

    def __init__(self, arena: Arena, seat: Seat, stops: list[Stop]) -> None:
        self.arena, self.stops = arena, stops
        self.places = arena.places[:]
        self.places.append(self.places.pop(seat))  # the bot chooses last
        self.rankings: dict[Tile, list[Stop]] = {}
        self.ways: dict[tuple[Tile, Stop], Route] = {}

    def by_nearness(self, tile: Tile) -> list[Stop]:
        if tile not in self.rankings:
            away = self.arena.away
            self.rankings[tile] = sorted(self.stops, key=lambda stop: away[stop][tile])
        return self.rankings[tile]

    def on_the_way(self, tile: Tile, stop: Stop, steps: int) -> Tile:
        """Where a hunter is, some steps from a tile towards a treasure."""
        way, away = self.ways.setdefault((tile, stop), [tile]), self.arena.away[stop]
        while len(way) <= steps:
            way.append(downhill(self.arena.steps, away, way[-1]))
        return way[steps]

    def careful_choice(
        self, tile: Tile, plan: list[Stop], left: set[Stop], needs: dict[Stop, int]
    ) -> Stop:
        """The first treasure, of the plan or else by nearness, that no rival `needs`
        fewer steps to reach.
        """
        away = self.arena.away
        for stop in filter(left.__contains__, plan + self.by_nearness(tile)):
            if stop not in needs or away[stop][tile] <= needs[stop]:
                return stop
        return next(filter(left.__contains__, self.by_nearness(tile)))

    def longer(self, plan: list[Stop]) -> list[list[Stop]]:
        near = self.by_nearness(self.arena.hunt.treasures[plan[-1] - 1])
        return [[*plan, stop] for stop in near if stop not in plan][:NEXT_CHOICES]

    def gain(self, plan: list[Stop]) -> float:
        """The value that the bot collects, jumping from one pick-up to the next."""
        arena, left, tiles = self.arena, set(self.stops), self.places[:]
        seats, me = range(len(tiles)), len(tiles) - 1
        goals, set_out, due = [0] * len(tiles), [0] * len(tiles), [0] * len(tiles)
        now, gain = 0, 0.0
        while left:
            for k in seats:
                if (old := goals[k]) in left:
                    continue
                if old and due[k] == now:
                    tiles[k] = arena.hunt.treasures[old - 1]
                elif old:  # beaten to it, somewhere on the way
                    tiles[k] = self.on_the_way(tiles[k], old, now - set_out[k])
                tile, set_out[k] = tiles[k], now
                if k != me:
                    goals[k] = next(filter(left.__contains__, self.by_nearness(tile)))
                elif old:
                    rivals = sorted(zip(due[:me], goals, strict=False), reverse=True)
                    needs = {stop: at - now for at, stop in rivals}
                    goals[k] = self.careful_choice(tile, plan, left, needs)
                else:
                    goals[k] = plan[0]
                due[k] = now + arena.away[goals[k]][tile]
            now = min(due)
            taken = [goals[k] for k in seats if due[k] == now]
            if due[me] == now:
                gain += arena.worth[goals[me]] / taken.count(goals[me])
            left.difference_update(taken)
        return gain
