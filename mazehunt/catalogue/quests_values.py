"""Richest first and the time limit."""

from ..acts.quests import budget, richest
from ..quests.budget import anytime, knapsack, sets
from ..quests.values import exact, local
from .collect import WALKED
from .primitives import (
    Bars,
    Figure,
    Last,
    Line,
    Mark,
    Paint,
    Pen,
    Plot,
    Push,
    Put,
    Rows,
    Shape,
    Size,
    Stage,
    Style,
    Table,
    Wipe,
)

ORDER = Pen("accent", "legend.tour-order")
TAKEN = Mark("hunter-taken", "stop:stop", "taken")


def delay_table(marked: Last) -> Table:
    cells = "rich-cells", "mask:mask", "last:stop", "{delay}"
    return Table(
        "panel.rich-table", "panel.dp-mask-by-last", *cells, (marked, "mask", "last")
    )


SET, BACK = Last([exact.RICH_SET, exact.RICH_LAYER]), Last([exact.RICH_BACK])
IN_SET: list[Shape] = [
    Mark(SET, "mask:mask", "ring", "accent", "legend.dp-mask"),
    Mark(SET, "last:stop", "badge", "warm", text="{delay}"),
]
SET_COUNTERS = [
    Figure("counter.delay", SET, "{delay}"),
    Figure("counter.value-out", SET, "{out}"),
]
IMPROVING = Last([local.RICH_ORDER])
RICH_FACTS = Last([richest.RICH_FACTS])

RICHEST_STAGES = [
    Stage("variant.richest", steps={richest.RICH_BEGIN: []}, pace=0.4),
    Stage(
        "stage.rich-dp",
        steps={exact.RICH_SET: []},
        quiet={exact.RICH_CELL: [Put("rich-cells", ["mask", "last"])]},
        shapes=IN_SET,
        counters=[*SET_COUNTERS, Size("counter.dp-states", "rich-cells")],
        panels=[delay_table(SET)],
        pace=14,
    ),
    Stage(
        "stage.rich-dp",
        steps={exact.RICH_LAYER: [Push("rich-layers")]},
        shapes=IN_SET,
        counters=SET_COUNTERS,
        panels=[
            Rows(
                "panel.dp-layers",
                "panel.latest-first",
                "rich-layers",
                {
                    "column.rich-size": "{size}",
                    "column.rich-out": "{out}",
                    "column.delay": "{delay}",
                },
            )
        ],
        pace=2,
    ),
    Stage(
        "stage.rich-dp",
        steps={exact.RICH_BACK: [Push("rich-legs")]},
        shapes=[
            Line("rich-legs", ["before:stop", "last:stop"], ORDER),
            Mark(BACK, "last:stop", "ring", "warm", "legend.rich-last"),
        ],
        counters=[
            Figure("counter.delay", BACK, "{delay}"),
            Figure("counter.value-out", BACK, "{out}"),
        ],
        panels=[
            Rows(
                "panel.rich-legs",
                "panel.rich-leg-cost",
                "rich-legs",
                {
                    "column.rich-leg": "{before:stop} → {last:stop}",
                    "column.delay": "{leg} × {out} = {added}",
                },
                limit=7,
            )
        ],
        pace=1.2,
    ),
    Stage(
        "stage.rich-local",
        steps={
            local.RICH_GREEDY: [],
            local.RICH_CHANGE: [Push("rich-savings")],
            local.RICH_SHAKEN: [Push("rich-savings")],
            local.RICH_SETTLED: [],
        },
        quiet={local.RICH_ORDER: []},
        shapes=[Line(IMPROVING, ["order:stop"], ORDER)],
        counters=[
            Figure("counter.delay", IMPROVING, "{delay}"),
            Size("counter.improvements", "rich-savings"),
        ],
        panels=[
            Rows(
                "panel.improvements",
                "panel.latest-first",
                "rich-savings",
                {"column.rich-saving": "{saving}", "column.delay": "{delay}"},
            )
        ],
        pace=5,
    ),
    Stage(
        "variant.richest",
        steps={
            richest.RICH_SHORTEST: [],
            richest.RICH_DIFFERS: [],
            richest.RICH_AGREES: [],
            richest.RICH_WITHIN: [],
        },
        quiet={
            richest.RICH_ARRIVAL: [Push("rich-arrivals")],
            richest.RICH_BAR: [Push("rich-bars")],
            richest.RICH_SHORT_ROUTE: [
                Paint("tiles", Style("other", "legend.quest-shortest"))
            ],
            richest.RICH_FACTS: [],
        },
        shapes=WALKED,
        counters=[
            Figure("counter.delay", RICH_FACTS, "{delay}"),
            Figure("counter.tour-length", RICH_FACTS, "{cost}"),
        ],
        panels=[
            Bars(
                "panel.rich-bars",
                "panel.rich-delay-length",
                "rich-bars",
                "{name:word}",
                "delay",
                "{delay} ({cost})",
                good="least",
            ),
            Rows(
                "panel.rich-arrivals",
                "panel.rich-when",
                "rich-arrivals",
                {
                    "column.treasure": "{stop:stop}",
                    "column.value": "{value}",
                    "variant.richest": "{time}",
                    "column.rich-shortest": "{other}",
                },
                order=["place"],
                limit=8,
            ),
        ],
        pace=0.3,
    ),
]

BEST = Pen("accent", "legend.budget-best")
GREEDY = Pen("warm", "legend.budget-greedy", dashed=True)
OFFER, CHOSEN = Last([budget.BUDGET_OFFER]), Last([budget.BUDGET_CHOSEN])
GREEDY_ROUTE = Line(
    Last([budget.BUDGET_GREEDY]),
    ["tiles"],
    Pen("ink", "legend.budget-greedy-route", width=0.5, dashed=True),
)
LAYER, FOLD = Last([sets.SETS_LAYER]), Last([knapsack.TREE_FOLD])
FOUND = Last([anytime.SEARCH_GREEDY, anytime.SEARCH_BETTER, anytime.SEARCH_OVER])


def plots(cursor: Last) -> list[Plot]:
    """One for an exact method and one for the search. The empty one is hidden."""
    rough = {
        "value": Pen("accent", "legend.budget-known"),
        "greedy": GREEDY,
        "bound": Pen("faint", "legend.budget-bound"),
    }
    curves = {
        "budget-points": {"value": BEST, "greedy": GREEDY},
        "budget-guesses": rough,
    }
    return [
        Plot(
            "panel.budget",
            "panel.budget-drag",
            group,
            "budget",
            pens,
            "budget",
            (cursor, "budget"),
        )
        for group, pens in curves.items()
    ]


def chosen_stage(events: list[int], shapes: list[Shape], pace: float) -> Stage:
    return Stage(
        "variant.budget",
        steps={code: [Wipe()] for code in events},
        shapes=shapes,
        counters=[
            Figure("counter.value", CHOSEN, "{value}", "good"),
            Figure("counter.budget-used", CHOSEN, "{cost} / {budget}"),
            Figure("counter.greedy-value", CHOSEN, "{greedy}", "warm"),
        ],
        panels=plots(CHOSEN),
        pace=pace,
    )


BUDGET_STAGES = [
    Stage("variant.budget", steps={budget.BUDGET_BEGIN: []}, pace=0.4),
    Stage(
        "method.every-set",
        steps={sets.SETS_LAYER: [Push("budget-layers")]},
        shapes=[Mark(LAYER, "stops:stop", "ring", "accent", "legend.dp-mask")],
        counters=[
            Figure("counter.value", LAYER, "{value}"),
            Figure("counter.tour-length", LAYER, "{cost}"),
        ],
        panels=[
            Rows(
                "panel.dp-layers",
                "panel.budget-richest-set",
                "budget-layers",
                {
                    "column.rich-size": "{size}",
                    "column.budget-sets": "{sets}",
                    "column.value": "{value}",
                    "column.length": "{cost}",
                },
            )
        ],
        pace=2,
    ),
    Stage(
        "method.tree-knapsack",
        steps={knapsack.TREE_FOLD: [Push("budget-folds")]},
        quiet={
            knapsack.TREE_CORRIDOR: [
                Paint("tiles", Style("trail", "legend.budget-folded"))
            ]
        },
        shapes=[Mark(FOLD, "tile", "ring", "warm")],
        counters=[
            Figure("counter.budget-folded", FOLD, "{done} / {count}"),
            Figure("counter.value", FOLD, "{total}"),
        ],
        panels=[
            Rows(
                "panel.budget-corridors",
                "panel.latest-first",
                "budget-folds",
                {
                    "column.tile": "{tile:tile}",
                    "column.budget-trip": "{trip}",
                    "column.value": "{value}",
                },
            )
        ],
        pace=5,
    ),
    Stage(
        "method.ruin-and-rebuild",
        steps={
            anytime.SEARCH_GREEDY: [Push("budget-finds")],
            anytime.SEARCH_BETTER: [Push("budget-finds")],
            anytime.SEARCH_OVER: [],
        },
        shapes=[Line(FOUND, ["order:stop"], ORDER)],
        counters=[
            Figure("counter.value", FOUND, "{value}"),
            Figure("counter.budget-bound", FOUND, "{bound}"),
        ],
        panels=[
            Rows(
                "panel.improvements",
                "panel.latest-first",
                "budget-finds",
                {
                    "column.budget-rebuild": "{tries}",
                    "column.value": "{value}",
                    "column.length": "{cost}",
                },
            )
        ],
        pace=4,
    ),
    Stage(
        "variant.budget",
        steps={budget.BUDGET_OFFER: [Wipe()]},
        quiet={
            budget.BUDGET_POINT: [Push("budget-points")],
            budget.BUDGET_GUESS: [Push("budget-guesses")],
            budget.BUDGET_CHOSEN: [],
        },
        shapes=[
            Line(OFFER, ["tiles"], Pen("accent", "legend.budget-route", lanes=True))
        ],
        counters=[
            Figure("counter.value", OFFER, "{value}"),
            Figure("counter.budget", OFFER, "{budget}"),
        ],
        panels=plots(OFFER),
        pace=1.5,
    ),
    chosen_stage([budget.BUDGET_GREEDY], [GREEDY_ROUTE], pace=0.35),
    chosen_stage(
        [budget.BUDGET_BEATS, budget.BUDGET_EQUALS, budget.BUDGET_WITHIN],
        [*WALKED, GREEDY_ROUTE, TAKEN],
        pace=0.5,
    ),
]

STAGES = [*RICHEST_STAGES, *BUDGET_STAGES]
