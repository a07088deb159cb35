"""Several strategies on one hunt, side by side."""

from collections.abc import Mapping

from ..moves import Cost
from ..trace.events import Run, unseen
from .distances import Distances, Table, measure, table_work, tour_length
from .hunt import Hunt
from .strategies import TABLE_STRATEGIES

RIVALS = ("nearest", "two-opt")

# Past these, a comparison would take longer than the tour that was asked for.
COMPARED_TREASURES = 300
COMPARED_WORK = 600_000


def rival_costs(
    hunt: Hunt,
    known: Mapping[str, Cost],
    distances: Distances | None = None,
    rivals: tuple[str, ...] = RIVALS,
    work: int = COMPARED_WORK,
) -> Run[dict[str, Cost]]:
    """The quick strategies' costs, where they come cheaply, and then the known ones."""
    costs = dict(known)
    if not 2 <= len(hunt.treasures) <= COMPARED_TREASURES:
        return costs
    if distances is None:
        if table_work(hunt) > work:
            return costs
        distances = yield from unseen(measure(hunt))
    for name in rivals:
        if name not in costs:
            costs[name] = yield from _cost(name, distances.table)
    return {name: costs[name] for name in (*rivals, *known)}


def _cost(strategy: str, table: Table) -> Run[Cost]:
    return tour_length(table, (yield from unseen(TABLE_STRATEGIES[strategy](table))))
