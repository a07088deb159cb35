"""Lessons on the harder hunts."""

from itertools import permutations

from ...acts.quests import budget, guards, richest, rivals
from ...quests.common import worth_of
from ...quests.rivals.bots import BOT_FORESEES, BOT_OPTION
from ...quests.rivals.match import MATCH_WIN
from ...quests.values.delay import delay_of
from ...tours.distances import START, Stop, Table, tour_length, treasures_of
from .rehearsal import Lesson, Question, Rehearsal, drawn, lowest

THREE_WAYS = """
###########
#T..S.....#
####.####.#
####T####T#
###########
values: 6 1 9
"""
SIDE_TRIPS = """
#######T#
#####T#.#
#####.#.#
###T#.#.#
#T#.#.#.#
S.......E
values: 9 8 5 3
"""
PATROLLED = f"""
##.#.#.#####
S..........E
.##########.
.##########.
.##########.
............
guard: {" ".join(f"(1, {column})" for column in (*range(10, 1, -1), *range(1, 10)))}
"""
CONTESTED = """
#########
#T#####T#
#.#####.#
#S#####.#
#.#####.#
#...T...#
#########
"""


def values(run: Rehearsal, shortest: Rehearsal) -> Question:
    """Before any planning: the treasures with which the least delay can begin."""
    table, worth = run.distances(), worth_of(run.maze)
    verdict = run.first(richest.RICH_DIFFERS)
    delays = {
        order: delay_of(table, worth, [START, *order])
        for order in permutations(treasures_of(table))
    }
    first = verdict.order[0]
    arrivals = run.each(richest.RICH_ARRIVAL)
    facts = {
        "first": first,
        "value": worth[first],
        "steps": table[START][first],
        "terms": " + ".join(f"{m.value} × {m.time:g}" for m in arrivals),
        "delay": verdict.delay,
        "cost": verdict.cost,
        "least": shortest.figures["cost"],
    }
    tiles = {run.stops[order[0]] for order in lowest(delays)}
    return Question(run.first(richest.RICH_BEGIN).step, tiles, verdict.step, facts)


def time_limit(run: Rehearsal, longer: Rehearsal) -> Question:
    """Beside the greedy route: the treasures off it that a best route collects."""
    table, worth = run.distances(), worth_of(run.maze)
    greedy, verdict = run.first(budget.BUDGET_GREEDY), run.first(budget.BUDGET_BEATS)
    stops, finish = treasures_of(table), len(table) - 1
    forgone = {
        order: sum(worth) - sum(worth[stop] for stop in order)
        for size in range(len(stops) + 1)
        for order in permutations(stops, size)
        if tour_length(table, [START, *order, finish]) <= greedy.budget
    }
    best = {stop for order in lowest(forgone) for stop in order}
    missed = [stop for stop in sorted(best) if run.stops[stop] not in greedy.tiles]
    stop, direct = missed[0], table[START][finish]
    more = longer.last(budget.BUDGET_CHOSEN)
    facts = {
        "budget": greedy.budget,
        "direct": direct,
        "spare": greedy.budget - direct,
        "greedy": greedy.value,
        "stop": stop,
        "detour": tour_length(table, [START, stop, finish]) - direct,
        "value": verdict.value,
        "more": more.budget,
        "more_value": more.value,
    }
    return Question(greedy.step, [run.stops[s] for s in missed], verdict.step, facts)


def obstacles(run: Rehearsal, among_doors: Rehearsal) -> Question:
    """Before the search: the niche in which the hunter lets the guard go by."""
    (patrol,), done = run.maze.guards, run.first(guards.GUARDS_DONE)
    corridor = {run.maze.start, *patrol, *run.maze.exits}
    hidden = [
        m for m in run.each(guards.GUARDS_AT) if run.position(m.tile) not in corridor
    ]
    passing = hidden[-1]
    facts = {
        "niche": run.position(passing.tile),
        "passed": passing.time,
        "time": done.time,
        "unguarded": among_doors.figures["time"],
    }
    return Question(
        run.first(guards.GUARDS_BEGIN).step, [passing.tile], passing.step, facts
    )


def race(run: Rehearsal, hasty: Rehearsal) -> Question:
    """On the starting line: the first treasure on hunter 1's way to each best goal."""
    choice, won = run.first(BOT_FORESEES), run.first(rivals.MATCH_WON)
    options = {m.goal: m for m in run.each(BOT_OPTION, until=choice.step)}
    facts = {
        "goal": choice.goal,
        "steps": choice.steps,
        "near": lowest({goal: m.steps for goal, m in options.items()})[0],
        "score": won.score,
        "second": won.second,
        "drawn": hasty.first(rivals.MATCH_DRAWN).score,
    }
    goals = lowest({goal: -m.gain for goal, m in options.items()})
    taken = run.first(MATCH_WIN, stop=choice.goal)
    tiles = {run.stops[first_met(run.distances(), goal)] for goal in goals}
    return Question(run.first(rivals.MATCH_BEGIN).step, tiles, taken.step, facts)


def first_met(table: Table, goal: Stop) -> Stop:
    away = table[START]
    passed = [s for s in treasures_of(table) if away[s] + table[s][goal] == away[goal]]
    return min(passed, key=away.__getitem__)


LESSONS = {
    "values": Lesson(
        "collect",
        drawn(THREE_WAYS, variant="richest", finish="anywhere"),
        {"variant": "tour"},
        values,
    ),
    "time-limit": Lesson(
        "collect",
        drawn(SIDE_TRIPS, variant="budget", budget="18"),
        {"budget": "20"},
        time_limit,
    ),
    "obstacles": Lesson(
        "collect",
        drawn(PATROLLED, variant="guards"),
        {"variant": "doors", "doors": "0"},
        obstacles,
    ),
    "rivals": Lesson(
        "collect",
        drawn(CONTESTED, variant="rivals", seat1="look-ahead"),
        {"seat1": "nearest"},
        race,
    ),
}
