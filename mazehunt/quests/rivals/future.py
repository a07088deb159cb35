"""The rest of a match, as the look-ahead bot imagines it."""

from functools import cache

from ...grid import Tile
from ...routes import Route
from ...tours.distances import Stop
from .arena import Arena, Seat

NEXT_CHOICES = 3


class Future:
    """Rivals take the nearest treasure. The bot follows a plan, and after it takes
    the nearest treasure that no rival is about to reach first.
    """

    def __init__(self, arena: Arena, seat: Seat, stops: list[Stop]) -> None:
        self.arena, self.stops = arena, stops
        self.places = arena.places[:]
        self.places.append(self.places.pop(seat))  # the bot chooses last
        self.by_nearness = cache(self._by_nearness)
        self.way = cache(self._way)

    def _by_nearness(self, tile: Tile) -> list[Stop]:
        away = self.arena.away
        return sorted(self.stops, key=lambda stop: away[stop][tile])

    def _way(self, tile: Tile, stop: Stop) -> Route:
        route = [tile]
        for _ in range(self.arena.away[stop][tile]):
            route.append(self.arena.towards(route[-1], stop))
        return route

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
                    tiles[k] = self.way(tiles[k], old)[now - set_out[k]]
                tile = tiles[k]
                choices = [s for s in self.by_nearness(tile) if s in left]
                if k == me:
                    rivals = zip(goals[:me], due, strict=False)
                    lost = [s for s, at in rivals if at < now + arena.away[s][tile]]
                    choices[:0] = [
                        s for s in plan + choices if s in left and s not in lost
                    ]
                    choices[0] = choices[0] if old else plan[0]
                goals[k], set_out[k] = choices[0], now
                due[k] = now + arena.away[goals[k]][tile]
            now = min(due)
            taken = [goals[k] for k in seats if due[k] == now]
            if due[me] == now:
                gain += arena.worth[goals[me]] / taken.count(goals[me])
            left.difference_update(taken)
        return gain
