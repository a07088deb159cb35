"""How the open fields are drawn."""

from ..generators import caves, dungeon, scatter
from ..generators.tunnels import TUNNEL
from .primitives import (
    Box,
    Count,
    Figure,
    Ground,
    Last,
    Line,
    Mark,
    Now,
    Paint,
    Pen,
    Push,
    Rows,
    Stage,
    Style,
)

DUG = Style("frontier", "legend.tunnel", outline="frontier-edge")
ROW = {"column.field-row": "{row}"}

STAGES = [
    Stage(
        "generator.scatter",
        steps={scatter.BEGIN: [], scatter.ROW: [Ground("tiles", 0), Push("scattered")]},
        counters=[Figure("counter.obstacles", Last([scatter.ROW]), "{total}")],
        panels=[
            Rows(
                "panel.obstacles",
                "panel.latest-first",
                "scattered",
                {**ROW, "column.obstacles": "{count}"},
            )
        ],
        marks=False,
        pace=8,
    ),
    Stage(
        "generator.caves",
        steps={
            caves.NOISE: [Ground("tiles")],
            caves.SMOOTH: [Ground("tiles"), Push("cave-rows")],
        },
        quiet={caves.COLLAPSE: [Ground("tiles", 0)]},
        shapes=[
            Box(
                Now([caves.SMOOTH]),
                ["first", "last"],
                Pen("faint", "legend.voting-row", 0.6),
            ),
            Mark(Now([caves.SMOOTH]), "tiles", "dot", "good", "legend.cave-opened"),
            Mark(Now([caves.COLLAPSE]), "tiles", "cross", "bad", "legend.cave-filled"),
        ],
        counters=[Figure("counter.cave-round", Last([caves.SMOOTH]), "{round}")],
        panels=[
            Rows(
                "panel.cave-votes",
                "panel.latest-first",
                "cave-rows",
                {**ROW, "column.opened": "{opened}", "column.filled": "{filled}"},
            )
        ],
        marks=False,
        pace=12,
    ),
    Stage(
        "generator.caves", steps={caves.CORNERS: [Ground("tiles")]}, marks=False, pace=1
    ),
    Stage(
        "generator.dungeon",
        steps={
            dungeon.CHAMBER: [Ground("tiles"), Push("chambers")],
            dungeon.CORRIDOR: [Ground("tiles")],
        },
        shapes=[
            Box(
                Now([dungeon.CHAMBER]),
                ["first", "last"],
                Pen("warm", "legend.sector", dashed=True),
            ),
            Line(
                Now([dungeon.CORRIDOR]),
                ["here", "bend", "there"],
                Pen("accent", "legend.new-corridor"),
            ),
        ],
        counters=[
            Count("counter.chambers", [dungeon.CHAMBER]),
            Count("counter.corridors-dug", [dungeon.CORRIDOR]),
        ],
        panels=[
            Rows(
                "panel.chambers",
                "panel.latest-first",
                "chambers",
                {
                    "column.sector": "{first:tile}",
                    "column.chamber-size": "{rows}×{columns}",
                },
            )
        ],
        marks=False,
        pace=4,
    ),
    Stage(
        "stage.tunnels",
        steps={TUNNEL: [Ground("tiles"), Paint("tiles", DUG), Push("tunnels")]},
        shapes=[Mark(Now([TUNNEL]), "pocket", "ring", label="legend.pocket")],
        counters=[Count("counter.tunnels", [TUNNEL])],
        panels=[
            Rows(
                "panel.pockets",
                "panel.latest-first",
                "tunnels",
                {
                    "column.pocket": "{pocket:tile}",
                    "column.pocket-size": "{size}",
                    "column.dug": "{length}",
                },
            )
        ],
        marks=False,
        pace=2,
    ),
]
