"""The Generate act: its options, and how each generator is drawn."""

from ..generators import GENERATORS, MAX_SEED
from ..generators.backtracker import BEGIN, CARVE, RETREAT
from ..generators.furnishing import LOOP, PLACE
from ..maze import MAX_TREASURES
from .options import Option, Race
from .primitives import (
    Chain,
    Count,
    Figure,
    Ground,
    Last,
    Mark,
    Now,
    Paint,
    Pen,
    Pop,
    Push,
    Rows,
    Size,
    Stage,
    Style,
    Wipe,
)

# The first option of an act is the one that Compare varies by default.
OPTIONS = [
    Option("generator", "backtracker", tuple(GENERATORS)),
    Option("rows", "10", bounds=(1, 1000)),
    Option("columns", "15", bounds=(1, 1000)),
    Option("seed", "1", bounds=(0, MAX_SEED)),
    Option("loops", "0", bounds=(0.0, 1.0), step=0.05, more=True),
    Option("treasures", "", bounds=(0, MAX_TREASURES), more=True),
]
RACES: list[Race] = []

ON_STACK = Style("trail", "legend.on-stack")
STAGES = [
    Stage(
        "generator.backtracker",
        steps={
            BEGIN: [Ground("room"), Paint("room", ON_STACK), Push("stack")],
            CARVE: [
                Ground("door"),
                Ground("room"),
                Paint("room", ON_STACK),
                Push("stack"),
            ],
            RETREAT: [Paint("room", None), Pop("stack")],
        },
        shapes=[
            Chain("stack", "room", Pen("accent")),
            Mark(Last([BEGIN, CARVE, RETREAT]), "room", "agent", label="legend.head"),
        ],
        counters=[
            Count("counter.rooms", [BEGIN, CARVE]),
            Size("counter.on-stack", "stack"),
            Count("counter.retreats", [RETREAT]),
        ],
        panels=[
            Rows(
                "panel.stack",
                "panel.top-first",
                "stack",
                {"column.room": "{room:tile}"},
            )
        ],
        marks=False,
    ),
    Stage(
        "stage.loops",
        steps={LOOP: [Ground("door")]},
        shapes=[Mark(Now([LOOP]), "door", "ring")],
        counters=[Count("counter.loops", [LOOP])],
        marks=False,
        pace=10,
    ),
    Stage(
        "stage.finished-maze",
        steps={PLACE: [Wipe()]},
        counters=[Figure("counter.treasures", Last([PLACE]), "{treasures}")],
        pace=1,
    ),
]
