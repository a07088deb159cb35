"""A maze without loops, as a tree of the places that matter to a hunt."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from math import inf

from ...grid import Tile
from ...tours.distances import Table
from ...tours.flood import Flood
from ...tours.hunt import Hunt
from ...trace.events import BUSY, Run
from ..common import field_of


@dataclass
class Node:
    """The start, a treasure, an end, or a fork between them.

    Nodes are numbered depth first, so a node's subtree runs from it up to `after`.
    `down` is the cost of the way from the start to it, and `up` of the way back.
    """

    tile: Tile
    parent: int
    corridor: list[Tile]  # from here towards the parent
    down: int
    up: int
    after: int


def tree_of(hunt: Hunt) -> Run[list[Node] | None]:
    """The tree, or None if the part of the maze in reach has a loop."""
    moves, costs = hunt.moves, hunt.moves.grid.costs
    if moves.diagonal:
        return None
    flood = Flood(moves, [hunt.start])
    down = yield from field_of(flood)
    if sum(map(len, map(moves.steps.__getitem__, down))) != 2 * (len(down) - 1):
        return None
    marks = [tile for tile in (*hunt.treasures, *hunt.ends) if tile in down]
    below = corridors_below(hunt.start, marks, flood.came_from)
    nodes: list[Node] = []
    stack = [(0, [hunt.start])]
    while stack:
        parent, corridor = stack.pop()
        tile, number = corridor[0], len(nodes)
        up = down[tile] - costs[tile] + costs[hunt.start]
        nodes.append(Node(tile, parent, corridor, down[tile], up, number + 1))
        stack += [(number, each) for each in below[tile]]
    for node in reversed(nodes):
        nodes[node.parent].after = max(nodes[node.parent].after, node.after)
    return nodes


def corridors_below(
    root: Tile, marks: list[Tile], came_from: dict[Tile, Tile]
) -> dict[Tile, list[list[Tile]]]:
    """For each mark or fork, the corridors that lead up to it from the next ones."""
    places, walked = {root, *marks}, {root}
    for tile in marks:
        while tile not in walked:
            walked.add(tile)
            tile = came_from[tile]
        places.add(tile)
    below = defaultdict(list)
    for place in sorted(places - {root}):
        corridor = [place]
        while (tile := came_from[corridor[-1]]) not in places:
            corridor.append(tile)
        below[tile].append(corridor)
    return below


def table_of(nodes: list[Node], hunt: Hunt) -> Run[Table]:
    """The distance table with no flooding.

    Going down a corridor brings what lies below it nearer, and all else farther.
    """
    stops = (hunt.start, *hunt.treasures)
    marks = {*stops, *hunt.ends}
    marked = [number for number, node in enumerate(nodes) if node.tile in marks]
    rows = [array("i", [nodes[number].down for number in marked])]
    for number, node in enumerate(nodes[1:], 1):
        above, row = nodes[node.parent], rows[node.parent]
        nearer, farther = node.down - above.down, node.up - above.up
        first, last = bisect_left(marked, number), bisect_left(marked, node.after)
        rows.append(array("i", [cost + farther for cost in row]))
        rows[-1][first:last] = array("i", [cost - nearer for cost in row[first:last]])
        yield BUSY
    column = {nodes[number].tile: k for k, number in enumerate(marked)}
    columns = [column.get(tile, -1) for tile in stops]  # -1 is out of reach
    ends = [column[tile] for tile in hunt.ends if tile in column]
    table: Table = []
    for k in columns:
        away = [*rows[marked[k]], inf] if k >= 0 else [inf] * (len(marked) + 1)
        home = min(map(away.__getitem__, ends), default=0)
        table.append([*map(away.__getitem__, columns), home])
        yield BUSY
    return [*table, [inf] * len(stops) + [0]]
