"""The strategy called `best`: estimate which method suits the hunt, and run it.

The corridor DP pays for a maze's loops and hardly for its treasures. The search for
open ground pays for the treasures and not for the loops.
"""

from typing import NamedTuple

from ..grid import LEVEL, Grid
from ..routes import route_cost
from ..trace.allowance import Allowance
from ..trace.events import Run
from .corridors import corridor_tour, has_quick_proof
from .distances import table_work
from .hunt import Hunt
from .open_ground import QUICK_TABLE_WORK, TABLE_TREASURES, open_tour
from .plan import Plan, arrivals
from .strategies import planned_on_table

PROBED_FLOOR = 100_000


class Size(NamedTuple):
    """What the choice rests on. The limits below come from timing both methods."""

    treasures: int
    floor: int
    loops: int
    table_work: int

    @property
    def suits_dp(self) -> bool:
        """Whether Held-Karp ends so soon that it needs no tour in hand."""
        return self.treasures < 2 or (
            self.treasures <= 12 and self.table_work < 100_000
        )

    @property
    def suits_corridors(self) -> bool:
        treasures, floor, loops, work = self
        if loops > floor / 4:
            return False
        if treasures <= 40 and work <= QUICK_TABLE_WORK:
            return loops <= 50
        provable = loops <= (400 if loops < floor / 40 else 130)
        return provable or (treasures > TABLE_TREASURES and loops < floor / 10)

    @property
    def is_worth_probing(self) -> bool:
        """Whether to look for a proof from corridors in spite of the loops.

        A dungeon's rooms count as many loops, and shrink to few. The probe delays the
        first tour, so a huge maze goes without.
        """
        return not self.suits_dp and self.floor <= PROBED_FLOOR

    @property
    def corridors_outlast_branching(self) -> bool:
        """Whether, once a good tour is in hand, a proof is likelier from corridors."""
        return self.treasures > 60 and self.loops <= min(250, self.floor / 4)


def best_plan(hunt: Hunt, allowance: Allowance) -> Run[Plan]:
    """The shortest tour that the allowance gives. All the stops must be in reach."""
    plan = yield from by_suitable_method(hunt, allowance)
    if hunt.ends or plan.proved:
        return plan
    # An unfinished search may head for a treasure that it has picked up on the way.
    route = plan.route[: arrivals(hunt, plan.route)[-1][0] + 1]
    return plan._replace(route=route, cost=route_cost(hunt.moves.grid, route))


def by_suitable_method(hunt: Hunt, allowance: Allowance) -> Run[Plan]:
    grid, plan = hunt.moves.grid, None
    floor, loops = floor_and_loops(grid)
    size = Size(len(hunt.treasures), floor, loops, table_work(hunt))
    if size.suits_corridors or (
        size.is_worth_probing and (yield from has_quick_proof(hunt, allowance))
    ):
        plan = yield from by_corridors(hunt, allowance)
    elif size.corridors_outlast_branching:
        plan = yield from open_tour(hunt, allowance, briefly=True)
        if not (plan.proved or allowance.ran_out):
            plan = plan.or_better((yield from by_corridors(hunt, allowance)))
    if plan and (plan.proved or allowance.ran_out):
        return plan
    if size.suits_dp:
        return (yield from planned_on_table(hunt, "held-karp"))
    return (yield from open_tour(hunt, allowance, plan))


def by_corridors(hunt: Hunt, allowance: Allowance) -> Run[Plan | None]:
    route, bound, proved = yield from corridor_tour(hunt, allowance)
    if route is None:
        return None
    cost = route_cost(hunt.moves.grid, route)
    return Plan("corridors", route, cost, cost if proved else bound)


def floor_and_loops(grid: Grid) -> tuple[int, int]:
    """The floor tiles, and the straight moves beyond those of a tree over them."""
    floor = int.from_bytes(grid.costs.translate(LEVEL))
    across, down = floor & floor >> 8, floor & floor >> 8 * grid.stride
    tiles = floor.bit_count()
    return tiles, across.bit_count() + down.bit_count() - tiles + 1
