"""Doors and guards."""

from dataclasses import replace

from ..acts.quests import doors, guards
from ..quests.doors import dstar, walk
from ..quests.guards import space_time
from .collect import LANES
from .primitives import (
    Bars,
    Chain,
    Clear,
    Drop,
    Figure,
    Ground,
    Last,
    Line,
    Mark,
    Note,
    Now,
    Paint,
    Pen,
    Pop,
    Push,
    Put,
    Rows,
    Stage,
    Style,
    Wipe,
)

HUNTER = Last([walk.DOORS_AT])
SWUNG = [walk.DOORS_SHUT, walk.DOORS_OPEN, walk.DOORS_STUCK]
LOGGED = [Push("doors-log")]
REPAIRED = Style("frontier", "legend.dstar-touched")

DOOR_WALK = Stage(
    "stage.dstar",
    steps={walk.DOORS_STEP: [Pop("dstar-path")]},
    quiet={
        walk.DOORS_AT: [Push("doors-trail")],
        walk.DOORS_TAKEN: [Push("doors-taken")],
        walk.DOORS_CLEAR: [Wipe(), Clear("doors-fresh")],
        walk.DOORS_FRESH: [Put("doors-fresh")],
        walk.DOORS_TALLY: [Put("doors-tally", ["method"])],
        dstar.DSTAR_TOUCHED: [Paint("tiles", REPAIRED)],
        dstar.DSTAR_FORGET: [Clear("dstar-path")],
        dstar.DSTAR_PATH: [Push("dstar-path")],
    },
    shapes=[
        Chain(
            "doors-trail",
            "tile",
            Pen("faint", "legend.quest-walked", width=0.6, lanes=True),
        ),
        Chain("dstar-path", "tile", Pen("accent", "legend.dstar-path")),
        Mark("doors-fresh", "tiles", "dot", "cool", "legend.doors-fresh"),
        Mark("doors-shut", "tile", "cross", "bad", "legend.doors-shut"),
        Mark(
            Last(SWUNG),
            "tile",
            "ring",
            "warm",
            "legend.doors-latest",
        ),
        Mark("doors-taken", "stop:stop", "taken"),
        Mark(HUNTER, "tile", "agent"),
    ],
    counters=[
        Figure("counter.time", Last([walk.DOORS_AT, *SWUNG]), "{time}"),
        Figure("counter.collected", HUNTER, "{taken} / {count}"),
    ],
    panels=[
        Bars(
            "panel.doors-tally",
            "panel.doors-all-repairs",
            "doors-tally",
            "{method:word}",
            "tiles",
            "{tiles}",
            good="fewer",
        ),
        Rows(
            "panel.doors-log",
            "panel.latest-first",
            "doors-log",
            {
                "column.time": "{time}",
                "column.doors-goal": "{goal:stop}",
                "doors-by.dstar": "{touched}",
                "doors-by.astar": "{fresh}",
            },
            limit=4,
        ),
    ],
    pace=10,
)
DOOR_STAGES = [
    DOOR_WALK,
    replace(
        DOOR_WALK,
        steps={
            walk.DOORS_SHUT: [Ground("tile", 0), Put("doors-shut", ["tile"])],
            walk.DOORS_OPEN: [Ground("tile", "cost"), Drop("doors-shut", ["tile"])],
            walk.DOORS_PICK_UP: [Pop("dstar-path")],
            dstar.DSTAR_UNTOUCHED: LOGGED,
        },
        quiet={},
        pace=3,
    ),
    replace(
        DOOR_WALK,
        steps={
            code: []
            for code in (
                *(doors.DOORS_BEGIN, doors.DOORS_DONE, doors.DOORS_LATE),
                *(walk.DOORS_PLAN, walk.DOORS_STUCK, walk.DOORS_SHUT_IN),
                dstar.DSTAR_FIRST,
            )
        }
        | {dstar.DSTAR_REPAIR: LOGGED, dstar.DSTAR_CUT_OFF: LOGGED},
        quiet={},
        pace=1,
    ),
]

GUARDS = Mark(
    Last([space_time.SNEAK_GUARDS]), "tiles", "square", "bad", "legend.guard", text="!"
)
STATE = Last([space_time.SNEAK_EXPAND, space_time.SNEAK_LEG])
SNEAKING = Last([guards.GUARDS_AT])

SEARCHING = Stage(
    "stage.space-time",
    steps={
        space_time.SNEAK_EXPAND: [
            Paint("tile", Style("seen", "legend.sneak-expanded")),
            Note("tile", "tip.sneak", ["{time}"]),
            Push("sneak-states"),
        ]
    },
    quiet={space_time.SNEAK_GUARDS: [], space_time.SNEAK_BARRED: []},
    shapes=[
        Line("sneak-legs", ["route"], Pen("accent", "legend.sneak-legs", lanes=True)),
        GUARDS,
        Mark(
            Now([space_time.SNEAK_BARRED]),
            "tile",
            "cross",
            "ink",
            "legend.sneak-barred",
        ),
        Mark(STATE, "tile", "ring"),
    ],
    counters=[
        Figure("counter.time", STATE, "{time}"),
        Figure("counter.sneak-states", STATE, "{states}"),
    ],
    panels=[
        Rows(
            "panel.sneak-states",
            "panel.latest-first",
            "sneak-states",
            {
                "column.tile": "{tile:tile}",
                "column.time": "{time}",
                "column.h": "{h}",
                "column.f": "{f}",
            },
        )
    ],
    pace=16,
)
GUARD_WALK = Stage(
    "stage.hunter",
    steps={guards.GUARDS_STEP: []},
    quiet={
        guards.GUARDS_AT: [],
        guards.GUARDS_TRAIL: [Push("guards-trail")],
        guards.GUARDS_PAUSE: [Push("guards-waits")],
        guards.GUARDS_TAKEN: [Push("guards-taken")],
    },
    shapes=[
        Chain("guards-trail", "tile", LANES),
        Mark("guards-waits", "tile", "ring", "warm", "legend.guards-waited"),
        Mark("guards-taken", "stop:stop", "taken"),
        GUARDS,
        Mark(SNEAKING, "tile", "agent"),
    ],
    counters=[
        Figure("counter.time", SNEAKING, "{time}"),
        Figure("counter.waits", SNEAKING, "{waits}"),
        Figure("counter.collected", SNEAKING, "{taken} / {count}"),
    ],
    panels=[
        Rows(
            "panel.guards-waits",
            "panel.latest-first",
            "guards-waits",
            {"column.time": "{time}", "column.tile": "{tile:tile}"},
        )
    ],
    pace=9,
)
GUARD_STAGES = [
    Stage("variant.guards", steps={guards.GUARDS_BEGIN: []}, shapes=[GUARDS], pace=0.4),
    SEARCHING,
    replace(
        SEARCHING,
        steps={space_time.SNEAK_LEG: [Wipe(), Push("sneak-legs")]},
        quiet={},
        pace=1.5,
    ),
    GUARD_WALK,
    replace(
        GUARD_WALK,
        steps={
            guards.GUARDS_SET_OUT: [Wipe()],
            guards.GUARDS_WAIT: [],
            guards.GUARDS_PICK_UP: [],
            guards.GUARDS_DONE: [],
        },
        quiet={},
        pace=3,
    ),
]

STAGES = [*DOOR_STAGES, *GUARD_STAGES]
