"""How the generators that grow one tree of passages are drawn."""

from ..acts.generate import ABRIDGED
from ..generators import (
    aldous_broder,
    backtracker,
    growing_tree,
    hunt_and_kill,
    prim,
    wilson,
)
from .primitives import (
    Box,
    Chain,
    Clear,
    Count,
    Drop,
    Figure,
    Ground,
    Last,
    Line,
    Mark,
    Now,
    Paint,
    Pen,
    Plot,
    Pop,
    Push,
    Put,
    Rows,
    Size,
    Stage,
    Style,
)

OPEN = (Ground("door"), Ground("room"))
ROOM = {"column.room": "{room:tile}"}

ON_STACK = Style("trail", "legend.on-stack")
FRONTIER = Style("frontier", "legend.prim-frontier", outline="frontier-edge")
ACTIVE = Style(
    "trail",
)


def head(*events: int) -> Mark:
    return Mark(Last(events), "room", "agent", label="legend.head")


def _backtracker() -> Stage:
    begin, carve, retreat = backtracker.BEGIN, backtracker.CARVE, backtracker.RETREAT
    stacked = Paint("room", ON_STACK), Push("stack")
    return Stage(
        "generator.backtracker",
        steps={
            begin: [Ground("room"), *stacked],
            carve: [*OPEN, *stacked],
            retreat: [Paint("room", None), Pop("stack")],
        },
        shapes=[Chain("stack", "room", Pen("accent")), head(begin, carve, retreat)],
        counters=[
            Count("counter.rooms", [begin, carve]),
            Size("counter.on-stack", "stack"),
            Count("counter.retreats", [retreat]),
        ],
        panels=[Rows("panel.stack", "panel.top-first", "stack", ROOM)],
        marks=False,
    )


def _prim() -> Stage:
    begin, reach, join = prim.BEGIN, prim.REACH, prim.JOIN
    joined = Paint("room", None), Drop("prim-frontier", ["room"])
    return Stage(
        "generator.prim",
        steps={begin: [Ground("room")], join: [*OPEN, *joined]},
        quiet={reach: [Paint("room", FRONTIER), Put("prim-frontier", ["room"])]},
        shapes=[
            Line(Now([join]), ["source", "room"], Pen("accent")),
            head(begin, join),
        ],
        counters=[
            Count("counter.rooms", [begin, join]),
            Size("counter.prim-frontier", "prim-frontier"),
        ],
        panels=[
            Rows(
                "panel.prim-frontier",
                "panel.any-is-next",
                "prim-frontier",
                {**ROOM, "column.reached-from": "{source:tile}"},
            )
        ],
        marks=False,
        pace=15,
    )


def _wilson() -> Stage:
    set_out, walk, erase, carve = (
        wilson.SET_OUT,
        wilson.WALK,
        wilson.ERASE,
        wilson.CARVE,
    )
    return Stage(
        "generator.wilson",
        steps={
            wilson.BEGIN: [Ground("room")],
            set_out: [Push("wilson-walk")],
            walk: [Push("wilson-walk")],
            erase: [Pop("wilson-walk", "rooms")],
            carve: [Ground("tiles"), Clear("wilson-walk")],
        },
        shapes=[
            Line(Now([erase]), ["loop"], Pen("bad", "legend.erased-loop", dashed=True)),
            Chain("wilson-walk", "room", Pen("accent", "legend.random-walk")),
            Line(Now([carve]), ["tiles"], Pen("good", "legend.just-carved", width=1.4)),
            head(wilson.BEGIN, set_out, walk, erase, carve),
        ],
        counters=[
            Size("counter.in-walk", "wilson-walk"),
            Count("counter.loops-erased", [erase]),
            Count("counter.walks-carved", [carve]),
        ],
        panels=[
            Rows("panel.wilson-walk", "panel.newest-room-first", "wilson-walk", ROOM)
        ],
        marks=False,
    )


def _aldous_broder() -> Stage:
    begin, carve, wander = (
        aldous_broder.BEGIN,
        aldous_broder.CARVE,
        aldous_broder.WANDER,
    )
    return Stage(
        "generator.aldous-broder",
        steps={
            begin: [Ground("room"), Push("first-visits")],
            carve: [*OPEN, Push("first-visits")],
            wander: [],
        },
        shapes=[
            Line(Now([wander]), ["source", "room"], Pen("faint")),
            head(begin, carve, wander),
        ],
        counters=[
            Count("counter.rooms", [begin, carve]),
            Count("counter.wasted-steps", [wander]),
            Figure("counter.rooms-left", Last([begin, carve]), "{left}"),
        ],
        panels=[
            Plot(
                "panel.rooms-left",
                "panel.by-steps-walked",
                "first-visits",
                "steps",
                {"left": Pen("accent", "counter.rooms-left")},
            )
        ],
        marks=False,
        pace=100,
    )


def _hunt_and_kill() -> Stage:
    begin, hunt = hunt_and_kill.BEGIN, hunt_and_kill.HUNT
    carve, stuck = hunt_and_kill.CARVE, hunt_and_kill.STUCK
    walked = Push("kill-walk")
    columns = {
        "column.walk-from": "{origin:tile}",
        "column.stuck-at": "{room:tile}",
        "column.rooms": "{rooms}",
    }
    return Stage(
        "generator.hunt-and-kill",
        steps={
            begin: [Ground("room"), walked],
            hunt: [*OPEN, Clear("kill-walk"), walked],
            carve: [*OPEN, walked],
            stuck: [Push("kill-walks")],
        },
        shapes=[
            Box(
                Last([hunt]),
                ["first", "room"],
                Pen("warm", "legend.hunt-scan", dashed=True),
            ),
            Chain("kill-walk", "room", Pen("accent", "legend.this-walk")),
            head(begin, hunt, carve),
        ],
        counters=[
            Count("counter.rooms", [begin, hunt, carve]),
            Size("counter.in-walk", "kill-walk"),
            Count("counter.hunts", [hunt]),
        ],
        panels=[Rows("panel.walks", "panel.latest-first", "kill-walks", columns)],
        marks=False,
        pace=15,
    )


def _growing_tree() -> Stage:
    begin, carve, retire = growing_tree.BEGIN, growing_tree.CARVE, growing_tree.RETIRE
    activated = Paint("room", ACTIVE), Put("active-rooms", ["room"])
    return Stage(
        "generator.growing-tree",
        steps={
            begin: [Ground("room"), *activated],
            carve: [*OPEN, *activated],
            retire: [Paint("room", None), Drop("active-rooms", ["room"])],
        },
        shapes=[
            Mark("active-rooms", "room", "dot", label="legend.active"),
            Line(Now([carve]), ["source", "room"], Pen("accent")),
            head(begin, carve, retire),
        ],
        counters=[
            Count("counter.rooms", [begin, carve]),
            Size("counter.active", "active-rooms"),
            Count("counter.retired", [retire]),
        ],
        panels=[Rows("panel.active", "panel.newest-room-first", "active-rooms", ROOM)],
        marks=False,
    )


STAGES = [
    _backtracker(),
    _prim(),
    _wilson(),
    _aldous_broder(),
    _hunt_and_kill(),
    _growing_tree(),
    Stage("", steps={ABRIDGED: [Clear("wilson-walk")]}, marks=False, pace=0.5),
]
