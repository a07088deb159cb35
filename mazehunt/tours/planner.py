"""The strategy called `best`: use whichever method suits the hunt."""

from ..trace.allowance import Allowance
from ..trace.events import Run
from .distances import measure
from .hunt import Hunt
from .plan import Plan
from .strategies import TABLE_STRATEGIES, plan_from


def best_plan(hunt: Hunt, allowance: Allowance) -> Run[Plan]:
    method = "held-karp" if len(hunt.treasures) <= 18 else "two-opt"
    distances = yield from measure(hunt)
    order = yield from TABLE_STRATEGIES[method](distances.table)
    return (yield from plan_from(method, order, distances))
