"""The ways to plan a tour on the page. Each gives a plan, and costs to compare."""

from ...moves import Cost
from ...tours import check_size
from ...tours.comparison import rival_costs
from ...tours.distances import measure, tour_length
from ...tours.held_karp import held_karp
from ...tours.hunt import Hunt
from ...tours.nearest import nearest_neighbour
from ...tours.plan import Plan
from ...tours.planner import best_plan
from ...tours.strategies import Strategy, plan_from
from ...tours.two_opt import two_opt
from ...trace.allowance import Allowance
from ...trace.events import Run, unseen

Planning = Run[tuple[Plan, dict[str, Cost]]]

IN_TURN_TREASURES = 18


def in_turn(hunt: Hunt) -> Planning:
    """Nearest neighbour, then 2-opt on its tour, then the DP."""
    distances = yield from measure(hunt)
    table, orders = distances.table, {}
    if len(hunt.treasures) < 2:  # there is only one order
        orders["held-karp"] = list(range(len(table)))
    else:
        orders["nearest"] = yield from nearest_neighbour(table)
        orders["two-opt"] = yield from two_opt(table, orders["nearest"])
        orders["held-karp"] = yield from held_karp(table)
    plan = yield from plan_from("held-karp", orders["held-karp"], distances)
    return plan, {name: tour_length(table, order) for name, order in orders.items()}


def best(hunt: Hunt, allowance: Allowance) -> Planning:
    plan = yield from best_plan(hunt, allowance)
    costs = {plan.method: plan.cost}
    return plan, costs if allowance.ran_out else (yield from rival_costs(hunt, costs))


def single(hunt: Hunt, name: str, strategy: Strategy, allowance: Allowance) -> Planning:
    """One strategy, called `method.<name>`. `best` runs unseen, to give its gap."""
    check_size(hunt, name)
    distances = yield from measure(hunt)
    order = yield from strategy(distances.table)
    plan = yield from plan_from(name, order, distances)
    costs = {name: plan.cost}
    if not plan.proved:
        rival = yield from unseen(best_plan(hunt, allowance))
        costs[rival.method] = rival.cost
        plan = plan._replace(lower_bound=max(plan.lower_bound, rival.lower_bound))
    return plan, (yield from rival_costs(hunt, costs, distances))
