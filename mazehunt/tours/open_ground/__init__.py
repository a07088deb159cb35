"""Tours where the floor is open, so that corridors are no help.

The search goes through stages that cost more and more. It is cut off wherever the
allowance ends, and what the record holds by then is the answer.
"""

from ...trace.allowance import Allowance
from ...trace.events import BUSY, Run, event
from ..distances import MAX_TABLE_WORK, measure, table_work
from ..held_karp import held_karp
from ..hunt import Hunt
from ..plan import Plan
from .bounding import bound_from_survey, bound_from_table
from .branching import branch_and_bound
from .first_tour import first_tour
from .record import Record
from .roads import Roads, one_way
from .search import Search, descent, exchanges, kicks
from .survey import surveyed
from .territories import share_out

QUICK_TABLE_WORK = 2_000_000  # a table this small is worth making straight away
TABLE_TREASURES = 500  # with more, the bound's n² edges take too much memory
FEW_TREASURES = 12  # a survey of so few is the whole table anyway
DP_TREASURES = 12
ONE_WAY_DP_TREASURES = 17  # trees are a weak bound on one-way costs

OPEN_BEGIN = event("open-begin", "length bound")


def open_tour(
    hunt: Hunt, allowance: Allowance, rival: Plan | None = None, briefly: bool = False
) -> Run[Plan]:
    """The best tour in the time, no worse than the rival. There must be a treasure.

    A search that runs only `briefly` ends before branch and bound.

    >>> from mazehunt import generate
    >>> from mazehunt.moves import Moves
    >>> from mazehunt.trace.events import drain
    >>> maze = generate(9, 9, seed=1, loops=0.8, treasures=25)
    >>> drain(open_tour(Hunt.of(maze, Moves(maze.grid)), Allowance(60))).proved
    True
    """
    search = yield from begun(hunt, rival)
    allowance.leave_time_to_finish()
    for step in improve(search, briefly):
        if step is BUSY and (search.record.plan.proved or allowance.spent()):
            break
        yield step
    return search.record.plan


def begun(hunt: Hunt, rival: Plan | None) -> Run[Search]:
    """Flood from all stops at once for a first tour."""
    roads = Roads(hunt)
    stops = dict.fromkeys(roads.tiles)
    territories = yield from share_out(hunt.moves, stops)
    plan = yield from first_tour(hunt, territories)
    record = Record(roads, plan.or_better(rival))
    order = roads.add_route(record.plan.route)
    yield from record.keep(record.plan, order)
    yield OPEN_BEGIN, record.plan.cost, record.plan.lower_bound
    roads.add_borders(territories)
    return Search(record, order)


def improve(search: Search, briefly: bool) -> Run[None]:
    """From the cheapest stage to the dearest."""
    hunt = search.roads.hunt
    count, work = len(hunt.treasures), table_work(hunt)
    tabled = count <= TABLE_TREASURES and work <= MAX_TABLE_WORK
    yield BUSY
    if not tabled or work > QUICK_TABLE_WORK:
        yield from descent(search)
        if count > FEW_TREASURES:
            yield from without_table(search)
    if tabled:
        yield from with_table(search, briefly)
    while not (briefly or search.record.plan.proved):
        yield from kicks(search)


def without_table(search: Search) -> Run[None]:
    """Work with the ways from each stop to those around it."""
    survey = yield from surveyed(search.roads)
    yield from descent(search)
    while widened := (yield from survey.widen(search.circuit.order)):
        yield from search.look_among()
        yield from exchanges(search, widened)
    if not one_way(search.roads.hunt):  # a survey measures only one direction
        yield from bound_from_survey(search, survey)


def with_table(search: Search, briefly: bool) -> Run[None]:
    """Work with every distance, towards a proof."""
    roads, record = search.roads, search.record
    table = (yield from measure(roads.hunt)).table
    yield from roads.add_table(table)
    few = ONE_WAY_DP_TREASURES if one_way(roads.hunt) else DP_TREASURES
    if len(roads.hunt.treasures) <= few:
        yield from record.offer((yield from held_karp(table)))
        yield from record.bound(record.tour)
        record.credit("held-karp")
        return
    yield from descent(search)
    yield from kicks(search)
    rows = enumerate(roads.weights)
    edges = [(a, b, weight) for a, row in rows for b, weight in row.items() if a < b]
    tree = yield from bound_from_table(search, edges)
    if not briefly:
        yield from branch_and_bound(search, tree, edges)
