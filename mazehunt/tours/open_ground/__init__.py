"""Tours where the floor is open, so that corridors are no help.

The search goes through stages that cost more and more. It is cut off wherever the
allowance ends, and what the record holds by then is the answer.
"""

from ...trace.allowance import Allowance
from ...trace.events import BUSY, Run, event
from ..distances import MAX_TABLE_WORK, table_work
from ..hunt import Hunt
from ..plan import Plan
from .first_tour import first_tour
from .record import RECORD_TOUR, Record
from .roads import Roads
from .search import Search
from .territories import share_out

QUICK_TABLE_WORK = 2_000_000  # a table this small is worth making straight away
FEW_TREASURES = 12  # a survey of so few is the whole table anyway
TABLE_TREASURES = 500  # with more, the bound's n² edges take too much memory

OPEN_BEGIN = event("open-begin", "length bound")


def open_tour(
    hunt: Hunt, allowance: Allowance, rival: Plan | None = None, briefly: bool = False
) -> Run[Plan]:
    """The best tour in the time, no worse than the rival. There must be a treasure.

    A search that runs only `briefly` ends before branch and bound.
    """
    roads = Roads(hunt)
    territories = yield from share_out(hunt.moves, dict.fromkeys(roads.tiles))
    record = Record(roads, (yield from first_tour(hunt, territories)).or_better(rival))
    order = roads.add_route(record.plan.route)
    yield RECORD_TOUR, *order
    yield OPEN_BEGIN, *(yield from record.point())
    roads.add_borders(territories)
    for step in improve(Search(record, order), briefly):
        if step is BUSY and (record.plan.proved or allowance.spent()):
            break
        yield step
    return record.plan


def improve(search: Search, briefly: bool) -> Run[None]:
    """From the cheapest stage to the dearest."""
    hunt = search.roads.hunt
    count, work = len(hunt.treasures), table_work(hunt)
    tabled = count <= TABLE_TREASURES and work <= MAX_TABLE_WORK
    yield BUSY
    if not tabled or work > QUICK_TABLE_WORK:
        yield from search.descend()
        if count > FEW_TREASURES:
            yield from search.without_table()
    if tabled:
        yield from search.with_table(briefly)
    while not (briefly or search.record.plan.proved):
        yield from search.kicks()
