"""A match, and the solo game."""

from dataclasses import replace

from ..acts.quests import rivals
from ..quests.rivals import bots, match, solo
from .primitives import (
    Bars,
    Chain,
    Clear,
    Figure,
    Last,
    Line,
    Mark,
    Pen,
    Push,
    Put,
    Stage,
)

CLOCK = Last([match.MATCH_CLOCK, match.MATCH_TICK])
AIM = [Put("match-aims", ["seat"])]
SCORES = Bars(
    "panel.match-scores",
    "panel.match-ties",
    "match-scores",
    "{number} · {player:word}",
    "score",
    "{score}",
    good="leads",
)

MATCH = Stage(
    "variant.rivals",
    steps={match.MATCH_TICK: []},
    quiet={
        match.MATCH_AT: [Put("match-hunters", ["seat"]), Push("match-trails")],
        match.MATCH_SCORE: [Put("match-scores", ["seat"])],
        match.MATCH_TAKEN: [Push("match-taken"), Clear("match-aims")],
        match.MATCH_CLOCK: [],
        bots.BOT_PONDERS: [Clear("match-options")],
        bots.BOT_OPTION: [Push("match-options")],
    },
    shapes=[
        Line(
            "match-trails",
            ["before", "tile"],
            Pen("teams", "legend.match-trails", width=0.5, shade="seat"),
        ),
        Mark("match-taken", "stop:stop", "taken"),
        Mark(
            "match-aims", "goal:stop", "ring", "teams", "legend.match-aim", shade="seat"
        ),
        Mark("match-hunters", "tile", "agent", "teams", text="{number}", shade="seat"),
    ],
    counters=[
        Figure("counter.time", CLOCK, "{time}"),
        Figure("counter.match-left", CLOCK, "{left}"),
    ],
    panels=[
        SCORES,
        Bars(
            "panel.match-options",
            "panel.match-foreseen",
            "match-options",
            "◆ {goal:stop}",
            "gain",
            "{gain}",
        ),
    ],
    pace=9,
)
MATCH_STAGES = [
    MATCH,
    replace(
        MATCH,
        steps={bots.BOT_NEAREST: AIM, bots.BOT_PLANS: AIM, bots.BOT_FORESEES: AIM},
        quiet={},
        pace=6,
    ),
    replace(
        MATCH, steps={match.MATCH_WIN: [], match.MATCH_SHARE: []}, quiet={}, pace=2
    ),
    replace(
        MATCH,
        steps={
            code: []
            for code in (
                *(rivals.MATCH_BEGIN, rivals.MATCH_KEYS, rivals.MATCH_TWO_KEYS),
                *(rivals.MATCH_WON, rivals.MATCH_DRAWN),
            )
        },
        quiet={},
        panels=[SCORES],
        pace=0.5,
    ),
]

PLAYER = Last([solo.SOLO_AT])

SOLO = Stage(
    "stage.solo",
    steps={
        code: []
        for code in (
            *(rivals.SOLO_BEGIN, rivals.SOLO_LONGER, rivals.SOLO_MATCHED),
            *(solo.SOLO_STEP, solo.SOLO_HOMEWARD, solo.SOLO_PICK_UP, solo.SOLO_STILL),
        )
    },
    quiet={
        solo.SOLO_AT: [Push("solo-trail")],
        solo.SOLO_TAKEN: [Push("solo-taken")],
        rivals.SOLO_BEST: [],
        rivals.SOLO_BAR: [Push("solo-bars")],
    },
    shapes=[
        Chain("solo-trail", "tile", Pen("cool", "legend.solo-yours", lanes=True)),
        Line(
            Last([rivals.SOLO_BEST]),
            ["tiles"],
            Pen("warm", "legend.solo-best", width=0.6, dashed=True),
        ),
        Mark("solo-taken", "stop:stop", "taken"),
        Mark(PLAYER, "tile", "agent", "cool", text="1"),
    ],
    counters=[
        Figure("counter.steps", PLAYER, "{steps}"),
        Figure("counter.collected", PLAYER, "{taken} / {count}"),
    ],
    panels=[
        Bars(
            "panel.solo",
            "column.length",
            "solo-bars",
            "{name:word}",
            "cost",
            "{cost}",
            good="least",
        )
    ],
    pace=12,
)

STAGES = [*MATCH_STAGES, SOLO]
