"""A first tour without any distance table, from the ways between territories."""

from itertools import pairwise
from math import ceil

from ...grid import Tile
from ...routes import Route, route_cost
from ...trace.events import BUSY, Run
from ..corridors.network import Network, Passage, euler_walk
from ..corridors.pacing import finished
from ..corridors.sketch import sketch
from ..distances import leg
from ..hunt import Hunt
from ..plan import Plan
from .record import METHOD
from .territories import Territories


def first_tour(hunt: Hunt, territories: Territories) -> Run[Plan]:
    """The borders are a small network of stops, like the corridors of a maze.

    Its minimum spanning tree is also the least way to join the stops at all, and a tour
    joins them: that is the bound.
    """
    moves, borders = hunt.moves, territories.borders
    last, *way_out = yield from last_leg(hunt)
    passages = [Passage(b.a, b.b, b.weight, [b.a, b.b]) for b in borders]
    network = Network(
        passages, {hunt.start, *hunt.treasures}, {hunt.start} ^ {last}, {}
    )
    times, tree = yield from finished(sketch(network))
    walked = [p for p, count in zip(passages, times, strict=True) for _ in range(count)]
    yield BUSY
    route, between = [hunt.start], {(b.a, b.b): b for b in borders}
    for a, b in pairwise(euler_walk(hunt.start, walked)):
        way = territories.way_across(between.get((a, b)) or between[b, a])
        route += way[1:] if way[0] == a else way[-2::-1]
    route += way_out
    yield BUSY
    # From weight to cost, for a walk that ends on a tile of cost 1 or more.
    bound = max(0, (tree - moves.grid.costs[hunt.start] + 1) / 2) + bool(way_out)
    bound = bound if moves.diagonal else ceil(bound)
    return Plan(METHOD, route, route_cost(moves.grid, route), bound)


def last_leg(hunt: Hunt) -> Run[Route]:
    """From the stop that is nearest to an end, to it. With no end, a far-off stop."""
    if hunt.ends:
        return (yield from leg(hunt.moves, hunt.ends, (hunt.start, *hunt.treasures)))[
            ::-1
        ]
    row, column = hunt.moves.grid.position(hunt.start)

    def how_far(tile: Tile) -> int:
        down, across = hunt.moves.grid.position(tile)
        return abs(down - row) + abs(across - column)

    return [max(hunt.treasures, key=how_far)]
