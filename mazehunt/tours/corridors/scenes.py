"""What the page is shown of the corridor method. Nothing here affects the tour."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from ...grid import Tile
from ...moves import Cost
from ...trace.events import Event, Run, event, word
from ..hunt import Hunt
from .looks import FINISHED
from .network import Corridor, Network, Passage, Times
from .pruning import batches
from .reduction import Reduction
from .sweep import Sweep
from .ways import Join, Region, Way

Drawing = Callable[[Way], Run[None]]

SHOWN_GATES = 6
SHOWN_WAYS = 8
_CELLS = " ".join(f"piece{n} parity{n}" for n in range(1, SHOWN_GATES + 1))

JUNCTIONS = event("corridors-junctions", "*tiles")
EDGE = event("corridors-edge", "*tiles")
CONTRACT = event("corridors-contract", "count cost corridors")
SHRUNK = event("corridors-shrunk", "junctions corridors loops")

ONCE = event("corridors-once", "passage *tiles")
TWICE = event("corridors-twice", "passage *tiles")
NEVER = event("corridors-never", "passage")

TINT = event("corridors-tint", "hue *tiles")
BLANK_SLATE = event("corridors-blank-slate")
GATE = event("corridors-gate", "number tile")
ROW = event("corridors-row", f"rank cost finish {_CELLS}")
TRY_ONCE = event("corridors-try-once", "*tiles")
TRY_TWICE = event("corridors-try-twice", "*tiles")
TABLE = event("corridors-table", "gates ways left")
DEARER = event("corridors-dearer", "cost")
CHEAPER = event("corridors-cheaper", "cost other rank")

UNFOLD = event("corridors-unfold")
FOCUS = event("corridors-focus", "*tiles")
WALK_ONE = event("corridors-walk-one", "how cost total")
WALK_MANY = event("corridors-walk-many", "count cost total")
WALK_ENDS = event("corridors-walk-ends", "total")

PIECES = [word(f"corridors.{name}") for name in ("unused", *"abcdef")]
EVEN, ODD = word("corridors.even"), word("corridors.odd")
NOTHING, FLAG = word("corridors.nothing"), word("corridors.flag")
HOW = {
    (0,): word("corridors.left-out"),
    (1,): word("corridors.once"),
    (2,): word("corridors.twice"),
    (0, 2): word("corridors.entered"),
}
FINISHED_IN = word("corridors.finished-in")

SMALL = 30  # corridors: a sweep of no more is told in every detail
SWEEP_STEPS = 300
MAX_LINES = 3000  # more dead ends than this keep their paint and get no line


def _tiles(network: Network, corridor: Corridor) -> list[Tile]:
    """The corridor's tiles, from one end to the other."""
    tiles = corridor.stations[:1]
    for number in corridor.numbers:
        a, _, _, route = network.passages[number]
        tiles += route[1:] if a == tiles[-1] else route[-2::-1]
    return tiles


def _there_and_back(passage: Passage) -> list[Tile]:
    return passage.tiles + passage.tiles[-2::-1]


def contracted(network: Network, hunt: Hunt) -> Run[None]:
    """Between two junctions, a corridor is one edge."""
    marked = {hunt.start, *hunt.ends, *hunt.treasures}
    passages, done = network.passages, 0
    for batch in batches(network.corridors):
        cost: Cost = 0
        for corridor in batch:
            tiles = _tiles(network, corridor)
            ends = {tiles[0], tiles[-1]} - marked
            marked |= ends
            yield JUNCTIONS, *sorted(ends)
            yield EDGE, *tiles
            for number in corridor.numbers:
                cost += passages[number].cost
        done += len(batch)
        yield CONTRACT, len(batch), cost, done
    junctions = done - network.loops + 1
    yield SHRUNK, junctions, done, network.loops


def _line(number: int, passage: Passage, count: int) -> Event:
    if count == 2:
        return TWICE, number, *_there_and_back(passage)
    return (ONCE, number, *passage.tiles) if count else (NEVER, number)


def redrawn(network: Network, times: Mapping[int, int]) -> Run[None]:
    for number, count in times.items():
        yield _line(number, network.passages[number], count)


def dead_end_lines(reduction: Reduction, times: Times) -> Run[None]:
    leg = reduction.last_leg(times)
    shown = reduction.folded if len(reduction.folded) <= MAX_LINES else {}
    for tip, passage in {**shown, **leg}.items():
        yield _line(len(times) + tip, passage, 1 if tip in leg else 2)


def whole_tour(reduction: Reduction, times: Times) -> Run[None]:
    walked = {number: count for number, count in enumerate(times) if count}
    yield from redrawn(reduction.network, walked)
    yield from dead_end_lines(reduction, times)


def unfolded(reduction: Reduction, times: Times) -> Run[None]:
    """How often each corridor and dead end is walked."""
    network, total = reduction.network, 0.0
    yield (UNFOLD,)
    for batch in batches(network.corridors):
        walks = {n: times[n] for c in batch for n in c.numbers}
        yield from redrawn(network, walks)
        cost = _cost(network, walks)
        total += cost
        if len(batch) == 1:
            yield FOCUS, *_tiles(network, batch[0])
            yield WALK_ONE, _how(walks), cost, total
        else:
            yield WALK_MANY, len(batch), cost, total
    yield from dead_end_lines(reduction, times)
    if reduction.folded:
        yield WALK_ENDS, reduction.cost(times)


def _cost(network: Network, walks: Mapping[int, int]) -> Cost:
    return sum(network.passages[n].cost * count for n, count in walks.items())


def _how(walks: Mapping[int, int]) -> int:
    return HOW.get(tuple(sorted(set(walks.values()))), FINISHED_IN)


class SweepScene:
    """Shows the regions growing, with their gates and their tables of ways."""

    def __init__(self, sweep: Sweep) -> None:
        self.sweep = sweep
        network, order = sweep.network, sweep.order
        self.corridors = dict(zip(order.corridors, network.corridors, strict=True))
        self.small = len(self.corridors) <= SMALL
        self.left = len(self.corridors) - 1
        self.stride = self.left // SWEEP_STEPS + 1
        self.areas: dict[int, tuple[int, list[Tile]]] = {}  # a hue and the tiles
        self.hues = 0

    def set_for(self, number: int) -> Run[bool]:
        """Draw a region that has just been made; whether it gets a step of its own."""
        if number < self.sweep.order.first_free:
            return False
        parts = self.sweep.order.parts[number]
        solid = [p for p in parts if p in self.areas or p in self.corridors]
        if not self.areas:
            yield from self._tinted(solid[0], solid[:1])
            yield from self._table(solid[0])
            yield from _first_table(self.sweep.regions[solid[0]], self.left)
        yield from self._tinted(number, solid)
        self.left -= len(solid) == 2
        gates = self.sweep.regions[number].gates
        if gates and (len(solid) < 2 or self.left % self.stride):
            return False
        yield from self._table(number)
        return bool(gates)

    def _area(self, number: int) -> tuple[int, list[Tile]]:
        if number in self.areas:
            return self.areas.pop(number)
        return 0, _tiles(self.sweep.network, self.corridors[number])

    def _tinted(self, number: int, parts: list[int]) -> Run[None]:
        """The smaller region takes the colour of the larger."""
        areas = sorted(map(self._area, parts), key=lambda a: (not a[0], -len(a[1])))
        (hue, tiles), *others = areas
        fresh = [tile for _, more in others for tile in more]
        if not hue:
            hue = self.hues = self.hues + 1
            tiles, fresh = [], tiles + fresh
        tiles += fresh
        self.areas[number] = hue, tiles
        yield TINT, hue, *fresh

    def _table(self, number: int) -> Run[None]:
        region = self.sweep.regions[number]
        yield (BLANK_SLATE,)
        for at, tile in enumerate(region.gates, 1):
            yield GATE, at, tile
        for rank, way in enumerate(region.ways[:SHOWN_WAYS]):
            yield (
                ROW,
                rank,
                way[0],
                FLAG if way[1] & FINISHED else NOTHING,
                *_cells(way),
            )

    def _drawn(self, number: int, way: Way) -> Run[None]:
        passages = self.sweep.network.passages
        for passage, count in zip(passages, self.sweep.times(number, way), strict=True):
            if count == 1:
                yield TRY_ONCE, *passage.tiles
            elif count:
                yield TRY_TWICE, *_there_and_back(passage)

    def example(self, number: int, join: Join) -> Run[None]:
        """In a small hunt, show two of the join's ways merging."""
        if self.small and (rivals := self._rivals(number, join)):
            rank, kept, dropped = rivals
            yield from merge(kept, dropped, rank + 1, partial(self._drawn, number))

    def _rivals(self, number: int, join: Join) -> tuple[int, Way, Way] | None:
        """One of the ways on show, and a dearer way with the same look."""
        shown = self.sweep.regions[number].ways[:SHOWN_WAYS]
        for i, ours in enumerate(join.left.ways[:SHOWN_WAYS]):
            alone = self.sweep.join_of(number, join.left._replace(ways=[ours]))
            for _ in alone.region(self.sweep.network.finishes):
                pass
            for rank, kept in enumerate(shown):
                other = alone.cheapest.get(kept[1:3])
                if other and other[0] > kept[0] > 0:
                    return rank, kept, (*other[:3], i, other[4])
        return None


def _first_table(corridor: Region, left: int) -> Run[None]:
    """A corridor is the smallest region, and has few ways."""
    gates, ways, _ = corridor
    yield TABLE, len(gates), len(ways), left


def merge(kept: Way, dropped: Way, row: int, drawn: Drawing) -> Run[None]:
    """Two ways that look the same are one state.

    Whatever completes one to a tour completes the
    other, so only the cheaper needs to be kept.
    """
    yield from drawn(dropped)
    yield DEARER, dropped[0]
    yield from drawn(kept)
    yield CHEAPER, kept[0], dropped[0], row


def _cells(way: Way) -> Iterator[int]:
    """For each column of the table, the gate's piece and its parity."""
    _, parity, shape, _, _ = way
    for at, piece in enumerate(shape[:SHOWN_GATES]):
        yield PIECES[piece]
        yield ODD if parity & 2 << at else EVEN if piece else NOTHING
    yield from [NOTHING] * 2 * (SHOWN_GATES - len(shape))
