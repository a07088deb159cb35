"""How the generators that decide wall by wall, or row by row, are drawn."""

from ..generators import binary_tree, division, eller, kruskal, sidewinder
from .generate_walks import OPEN, ROOM, head
from .primitives import (
    Box,
    Clear,
    Count,
    Drop,
    Effect,
    Figure,
    Ground,
    Last,
    Line,
    Mark,
    Now,
    Paint,
    Pen,
    Push,
    Put,
    Rows,
    Stage,
    Style,
    Table,
)

SET = Style("hues", "legend.one-set")


def _in_set(*places: str) -> list[Paint]:
    return [Paint(place, SET, shade="set") for place in places]


def _kruskal() -> Stage:
    begin, grow, merge, keep = kruskal.BEGIN, kruskal.GROW, kruskal.MERGE, kruskal.KEEP
    columns = {"column.set": "{set}", "column.rooms": "{size}"}
    counted = Put("kruskal-sets", ["set"]), Drop("kruskal-sets", ["gone"])
    return Stage(
        "generator.kruskal",
        steps={
            begin: [],
            merge: [Ground("door"), *_in_set("room", "door", "other")],
            keep: [],
        },
        quiet={grow: [*_in_set("tiles"), *counted]},
        shapes=[
            Mark(Now([merge]), "door", "ring", "good", "legend.wall-opened"),
            Mark(Now([keep]), "door", "cross", "bad", "legend.would-loop"),
        ],
        counters=[
            Figure("counter.sets", Last([begin, grow]), "{sets}"),
            Count("counter.walls-opened", [merge]),
            Count("counter.walls-kept", [keep]),
        ],
        panels=[
            Rows(
                "panel.sets",
                "panel.largest-first",
                "kruskal-sets",
                columns,
                ["-size", "set"],
            )
        ],
        marks=False,
        pace=20,
    )


def _eller() -> Stage:
    row, join, same, down = eller.ROW, eller.JOIN, eller.SAME, eller.DOWN
    labelled: tuple[Effect, ...]
    labelled = Ground("room"), *_in_set("room", "doors"), Put("eller-row", ["room"])
    return Stage(
        "generator.eller",
        steps={
            row: [],
            join: [Ground("door"), *_in_set("door")],
            same: [],
            eller.APART: [],
            down: [Ground("tiles"), *_in_set("tiles")],
        },
        quiet={
            eller.LABEL: labelled,
            eller.FORGET: [Paint("tiles", None), Clear("eller-row")],
        },
        shapes=[
            Mark("eller-row", "room", "badge", "ink", text="{set}"),
            Mark(Now([join]), "door", "ring", "good", "legend.wall-opened"),
            Mark(Now([same]), "door", "cross", "bad", "legend.would-loop"),
            Mark(Now([eller.APART]), "door", "square", "warm", "legend.kept-by-chance"),
        ],
        counters=[
            Count("counter.row", [row]),
            Count("counter.joins", [join]),
            Count("counter.loops-avoided", [same]),
        ],
        panels=[
            Table(
                "panel.eller-row",
                "panel.set-by-column",
                "eller-row",
                "row",
                "column",
                "{set}",
            )
        ],
        marks=False,
        pace=12,
    )


def _division() -> Stage:
    divide = division.DIVIDE
    columns = {
        "column.chamber": "{first:tile} – {last:tile}",
        "column.gap-at": "{gap:tile}",
    }
    return Stage(
        "generator.division",
        steps={
            division.BEGIN: [],
            divide: [Ground("wall", 0), Ground("gap"), Push("divisions")],
        },
        shapes=[
            Box(Last([divide]), ["first", "last"], Pen("accent", "legend.chamber")),
            Mark(Last([divide]), "gap", "ring", "good", "legend.the-gap"),
        ],
        counters=[
            Count("counter.walls-built", [divide]),
            Figure("counter.chambers-waiting", Last([divide]), "{waiting}"),
        ],
        panels=[Rows("panel.divisions", "panel.latest-first", "divisions", columns)],
        marks=False,
        pace=6,
    )


def _binary_tree() -> Stage:
    begin, top, side = binary_tree.BEGIN, binary_tree.TOP, binary_tree.SIDE
    up, left = binary_tree.UP, binary_tree.LEFT
    flipped = *OPEN, Push("coin-flips")
    columns = {**ROOM, "column.door": "{door:tile}"}
    return Stage(
        "generator.binary-tree",
        steps={
            begin: [Ground("room")],
            top: OPEN,
            side: OPEN,
            up: flipped,
            left: flipped,
        },
        shapes=[
            Line(Now([top, side, up, left]), ["room", "door"], Pen("accent")),
            head(begin, top, side, up, left),
        ],
        counters=[
            Count("counter.heads-up", [up]),
            Count("counter.tails-left", [left]),
            Count("counter.no-choice", [top, side]),
        ],
        panels=[Rows("panel.coin-flips", "panel.latest-first", "coin-flips", columns)],
        marks=False,
        pace=15,
    )


def _sidewinder() -> Stage:
    begin, extend, close = sidewinder.BEGIN, sidewinder.EXTEND, sidewinder.CLOSE
    columns = {
        "column.run-from": "{first:tile}",
        "column.rooms": "{rooms}",
        "column.door": "{door:tile}",
    }
    return Stage(
        "generator.sidewinder",
        steps={
            begin: [Ground("tiles")],
            extend: OPEN,
            close: [*OPEN, Push("sidewinder-runs")],
        },
        shapes=[
            Box(
                Last([begin, extend, close]),
                ["first", "room"],
                Pen("accent", "legend.the-run"),
            ),
            Mark(Now([close]), "door", "ring", "good", "legend.way-up"),
            head(begin, extend, close),
        ],
        counters=[
            Count("counter.steps-right", [extend]),
            Count("counter.runs-closed", [close]),
        ],
        panels=[Rows("panel.runs", "panel.latest-first", "sidewinder-runs", columns)],
        marks=False,
        pace=15,
    )


STAGES = [_kruskal(), _eller(), _division(), _binary_tree(), _sidewinder()]
