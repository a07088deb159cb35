"""A first tour in linear time: walk round the minimum spanning tree of the stops."""

from collections import defaultdict
from math import ceil

from ...grid import Tile
from ...moves import Cost
from ...routes import Route
from ...trace.events import BUSY, Run
from ..distances import leg
from ..hunt import Hunt
from .spanning import apart, joining
from .territories import Border, Territories

Tree = dict[Tile, dict[Tile, Border]]


def round_the_tree(hunt: Hunt, territories: Territories) -> Run[tuple[Route, Cost]]:
    """A tour, and a lower bound: a tour joins all the stops, and the tree is least."""
    moves, tree = hunt.moves, spanning_tree(hunt, territories)
    yield BUSY
    parents = parents_in(tree, hunt.start)
    last, way_out = next(reversed(parents)), []
    if hunt.ends:
        inward = yield from leg(moves, hunt.ends, parents)
        last, *way_out = reversed(inward)
    route = [hunt.start]
    for tile in walk_round(tree, parents, last):
        way = territories.way_across(tree[route[-1]][tile])
        route += way[1:] if way[-1] == tile else way[-2::-1]
    yield BUSY
    twice = sum(border.weight for row in tree.values() for border in row.values())
    # From weight to cost, for a walk that ends on a tile of cost 1 or more.
    bound = (twice / 2 - moves.grid.costs[hunt.start] + 1) / 2
    bound = max(0, bound) + bool(way_out)
    return route + way_out, bound if moves.diagonal else ceil(bound)


def spanning_tree(hunt: Hunt, territories: Territories) -> Tree:
    numbers = {tile: n for n, tile in enumerate((hunt.start, *hunt.treasures))}
    borders = {(numbers[b.a], numbers[b.b]): b for b in territories.borders}
    tree: Tree = defaultdict(dict)
    for edge, _, _ in joining(borders, apart(len(hunt.treasures) + 1)):
        border = borders[edge]
        tree[border.a][border.b] = tree[border.b][border.a] = border
    return tree


def parents_in(tree: Tree, root: Tile) -> dict[Tile, Tile]:
    """Each stop's parent, shallowest first. The root is its own."""
    parents, queue = {root: root}, [root]
    for tile in queue:
        children = [near for near in tree[tile] if near not in parents]
        parents.update(dict.fromkeys(children, tile))
        queue += children
    return parents


def walk_round(tree: Tree, parents: dict[Tile, Tile], last: Tile) -> list[Tile]:
    """Down and back up every branch, but only down the trunk that leads to `last`."""
    trunk, root = set(), last
    while parents[root] != root:
        trunk.add(root)
        root = parents[root]
    walk, stack = [], [(root, True)]
    while stack:
        tile, first_visit = stack.pop()
        walk.append(tile)
        if first_visit:
            children = [near for near in tree[tile] if near != parents[tile]]
            stack += [(child, True) for child in children if child in trunk]
            for child in children:
                if child not in trunk:
                    stack += [(tile, False), (child, True)]
    return walk[1:]
