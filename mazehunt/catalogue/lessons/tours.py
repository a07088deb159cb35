"""Lessons on the order in which to collect the treasures."""

from itertools import permutations
from math import factorial

from ...acts.collect.verdict import TOUR_BEATS
from ...tours import held_karp as dp
from ...tours.corridors.pruning import WITHER
from ...tours.corridors.tour import PROVED
from ...tours.distances import START, tour_length, treasures_of
from ...tours.nearest import NEAREST_DONE, NEAREST_GO, NEAREST_WEIGH
from ...tours.two_opt import TWO_OPT_DONE, TWO_OPT_SWAP, TWO_OPT_TOUR
from .rehearsal import Lesson, Question, Rehearsal, drawn, lowest

LEFT_BEHIND = """
...#.......
T..#...T...
...#..###..
...S.T#....
......#....
..#####.T..
..........E
"""
CROSSING = """
............
......E.....
............
T.....T..T..
............
.S..........
....T....T..
.T..........
"""


def nearest(run: Rehearsal, round_trip: Rehearsal) -> Question:
    """Before the first leg: the treasures with which a shortest tour can begin."""
    table, greedy, verdict = (
        run.distances(),
        run.first(NEAREST_GO),
        run.first(TOUR_BEATS),
    )
    lengths = {
        order: tour_length(table, [START, *order, len(table) - 1])
        for order in permutations(treasures_of(table))
    }
    tiles = {run.stops[order[0]] for order in lowest(lengths)}
    facts = {
        "near": greedy.there,
        "near_cost": greedy.cost,
        "first": verdict.order[1],
        "first_cost": table[START][verdict.order[1]],
        "least": verdict.cost,
        "greedy": run.first(NEAREST_DONE).length,
        "round": round_trip.first(NEAREST_DONE).length,
    }
    return Question(run.first(NEAREST_WEIGH).step, tiles, verdict.step, facts)


def two_opt(run: Rehearsal, exact: Rehearsal) -> Question:
    """Before the first swap: the treasures that its first new leg could lead to."""
    table, swap = run.distances(), run.first(TWO_OPT_SWAP)
    tour = run.last(TWO_OPT_TOUR, until=swap.step)
    order, i = tour.order, tour.order.index(swap.b)
    lengths = {
        order[j]: tour_length(table, order[:i] + order[j : i - 1 : -1] + order[j + 1 :])
        for j in range(i + 1, len(order) - 1)
    }
    a, b, c, d = swap.a, swap.b, swap.c, swap.d
    facts = {
        **{"a": a, "b": b, "c": c, "d": d, "saving": swap.saving},
        **{"ab": table[a][b], "cd": table[c][d], "ac": table[a][c], "bd": table[b][d]},
        "settled": run.first(TWO_OPT_DONE).length,
        "least": exact.figures["cost"],
    }
    tiles = [run.stops[stop] for stop in lowest(lengths)]
    return Question(swap.step - 1, tiles, swap.step, facts)


def bitmask(run: Rehearsal, larger: Rehearsal) -> Question:
    """Before the table's last cell: the best treasures to come from."""
    table, begin = run.distances(), larger.first(dp.DP_BEGIN)
    count = len(run.maze.treasures)
    cell = run.first(dp.DP_STATE, mask=2**count - 1, last=count)
    row = {m.last: m.cost for m in run.each(dp.DP_STATE) if m.mask == cell.rest}
    sums = {stop: cost + table[stop][cell.last] for stop, cost in row.items()}
    facts = {
        "mask": f"{cell.mask:b}",
        "rest": f"{cell.rest:0{count}b}",
        "last": cell.last,
        **{f"leg{stop}": table[stop][cell.last] for stop in row},
        **{f"sum{s}": f"{row[s]} + {table[s][cell.last]} = {sums[s]}" for s in row},
        "before": cell.before,
        "count": begin.count,
        "states": begin.states,
        "orders": factorial(begin.count),
    }
    tiles = [run.stops[stop] for stop in lowest(sums)]
    return Question(cell.step - 1, tiles, cell.step, facts)


def perfect(run: Rehearsal, crowded: Rehearsal) -> Question:
    """With the empty dead ends gone: the treasures farthest from the start."""
    table, proof = run.distances(), run.first(PROVED)
    farthest = lowest({stop: -table[START][stop] for stop in treasures_of(table)})
    far = table[START][farthest[0]]
    facts = {
        "last": farthest[0],
        "far": far,
        "tree": (proof.cost + far) / 2,
        "cost": proof.cost,
        "count": len(crowded.maze.treasures),
        "crowded": crowded.first(PROVED).cost,
        "limit": dp.MAX_DP_TREASURES,
    }
    tiles = [run.stops[stop] for stop in farthest]
    return Question(run.last(WITHER).step, tiles, proof.step, facts)


SMALL = {"rows": "5", "columns": "7"}

LESSONS = {
    "nearest": Lesson("collect", drawn(LEFT_BEHIND), {"finish": "start"}, nearest),
    "two-opt": Lesson(
        "collect",
        drawn(CROSSING, strategy="two-opt"),
        {"strategy": "held-karp"},
        two_opt,
    ),
    "bitmask": Lesson(
        "collect",
        {
            **SMALL,
            "seed": "9157",
            "loops": "0.15",
            "treasures": "4",
            "strategy": "held-karp",
        },
        {"treasures": "12"},
        bitmask,
    ),
    "perfect": Lesson(
        "collect",
        {
            **SMALL,
            "generator": "kruskal",
            "seed": "9129",
            "treasures": "5",
            "strategy": "best",
            "finish": "anywhere",
        },
        {"treasures": "50"},
        perfect,
    ),
}
