"""A hunt as a small graph, and a tour as how often it walks each passage.

Euler's theorem makes the order of a tour irrelevant: any passages that hang together,
with an odd number of them at the start and the finish and an even number everywhere
else, can be walked in one go. No shortest tour walks a passage more than twice.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...grid import Tile
from ...moves import Cost
from ...routes import Route

Times = list[int]  # how often each passage is walked: 0, 1 or 2


class Passage(NamedTuple):
    """The tiles from `a` to `b`, with no junction or stop between them.

    With no tiles it is a tie: the tour already joins `a` to `b` somewhere else.
    """

    a: Tile
    b: Tile
    cost: Cost
    tiles: Route


Exits = dict[Tile, list[tuple[Tile, int]]]  # where each passage leads, and its number


def exits_of(passages: Iterable[Passage]) -> Exits:
    exits: Exits = defaultdict(list)
    for number, (a, b, _, _) in enumerate(passages):
        exits[a].append((b, number))
        exits[b].append((a, number))
    return exits


def dead_ends(passages: list[Passage], root: Tile = -1) -> list[tuple[Tile, Tile, int]]:
    """Each dead end's tip, junction and passage number, from the tips inwards."""
    exits = exits_of(passages)
    degree = {tile: len(ways) for tile, ways in exits.items()}
    branches = []
    for tip in exits:
        while degree[tip] == 1 and tip != root:
            degree[tip] = 0
            junction, number = next(way for way in exits[tip] if degree[way[0]])
            branches.append((tip, junction, number))
            degree[junction] -= 1
            tip = junction
    return branches


@dataclass
class Network:
    """What a tour must do: join up the `required` tiles, and be odd only at `odd`.

    If there are `finishes`, one of them also changes parity, at its price.
    """

    passages: list[Passage]
    required: set[Tile]
    odd: set[Tile]
    finishes: dict[Tile, Cost]

    @cached_property
    def exits(self) -> Exits:
        return exits_of(self.passages)

    @cached_property
    def corridors(self) -> list["Corridor"]:
        return corridors_of(self)

    @property
    def loops(self) -> int:
        return len(self.passages) - len(self.exits) + 1

    def patch(self, centre: Tile, loops: int) -> list[Tile]:
        """The tiles nearest to the centre, until there are this many loops."""
        exits, patch, seen = self.exits, [centre], {centre}
        for tile in patch:
            for near, _ in exits[tile]:
                if near not in seen:
                    loops -= len([1 for other, _ in exits[near] if other in seen]) - 1
                    seen.add(near)
                    patch.append(near)
            if loops <= 0:
                break
        return patch

    def among(self, tiles: list[Tile]) -> list[int]:
        """The numbers of the passages with both ends among these tiles."""
        exits, within = self.exits, set(tiles)
        return sorted(
            {n for tile in tiles for near, n in exits[tile] if near in within}
        )

    def loose_ends(self, times: Times) -> set[Tile]:
        """The tiles whose parity is not the one asked for."""
        loose = set(self.odd)
        for (a, b, _, _), count in zip(self.passages, times, strict=True):
            if count % 2:
                loose ^= {a, b}
        return loose

    def cost(self, times: Times) -> Cost:
        walked = sum(p.cost * n for p, n in zip(self.passages, times, strict=True))
        return walked + sum(self.finishes[end] for end in self.loose_ends(times))


class Corridor(NamedTuple):
    """Passages end to end, from one junction to the next."""

    stations: list[Tile]
    numbers: list[int]


def corridors_of(network: Network) -> list[Corridor]:
    """An odd tile counts as a junction; so does any one tile of a lone ring."""
    exits, corridors = network.exits, []
    junctions = [t for t, ways in exits.items() if len(ways) != 2 or t in network.odd]
    is_junction = dict.fromkeys(junctions or list(exits)[:1])
    taken = bytearray(len(network.passages))
    for junction in is_junction:
        for tile, number in exits[junction]:
            if taken[number]:
                continue
            corridor = Corridor([junction, tile], [number])
            while tile not in is_junction:
                one, other = exits[tile]
                tile, number = other if one[1] == number else one
                corridor.stations.append(tile)
                corridor.numbers.append(number)
            taken[number] = True
            corridors.append(corridor)
    return corridors


def euler_walk(start: Tile, walked: Sequence[Passage]) -> Route:
    """The route that takes each of these passages once (Hierholzer's algorithm)."""
    exits, used = exits_of(walked), bytearray(len(walked))
    stack, legs = [(start, -1)], []
    while stack:
        unused = exits[stack[-1][0]]
        while unused and used[unused[-1][1]]:
            unused.pop()
        if unused:
            used[unused[-1][1]] = True
            stack.append(unused.pop())
        else:
            legs.append(stack.pop())
    route = [start]
    for tile, number in reversed(legs[:-1]):
        _, b, _, tiles = walked[number]
        route += tiles[1:] if tile == b else tiles[-2::-1]
    return route


class Pieces:
    """Which tiles hang together so far: a union-find."""

    def __init__(self) -> None:
        self.leader: dict[Tile, Tile] = {}

    def of(self, tile: Tile) -> Tile:
        leader = self.leader
        while tile in leader:
            above = leader[tile]
            leader[tile] = tile = leader.get(above, above)
        return tile

    def join(self, a: Tile, b: Tile) -> bool:
        """Join two tiles' pieces; False if they were already one."""
        a, b = self.of(a), self.of(b)
        if a != b:
            self.leader[a] = b
        return a != b
