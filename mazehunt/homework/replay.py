"""A link that replays a mistake on the page, up to the step that shows it."""

from collections.abc import Iterable
from contextlib import suppress

from ..acts.settings import MINE, checked
from ..catalogue import collect, homework, search, search_frontiers
from ..errors import MazeError
from ..formats.links import pack_maze
from ..search.frontier import DEFAULT_TIES
from ..trace.events import KINDS as EVENTS
from ..trace.events import Event
from . import KINDS, takes
from .assignments import Assignment
from .families import Plot, Trial
from .faults import Fault, Moment

AS_JUDGED = {
    "search": {"algorithm": "astar", "heuristic": "auto", "ties": DEFAULT_TIES},
    "collect": {"variant": "tour", "finish": "exit"},
}
STEPS = {
    kind
    for module in (collect, homework, search, search_frontiers)
    for stage in module.STAGES
    for kind in stage.steps
}


def link_to(
    fault: Fault, trial: Trial, source: str, assignment: Assignment, seconds: float
) -> dict[str, str]:
    """The settings that run the code on this trial, with their "act" and "step"."""
    kind = KINDS[assignment.kind]
    settings = _settings(trial, assignment, kind.act) | {kind.setting: MINE}
    maze = None if isinstance(trial, Plot) else trial
    filled = checked({**settings, "source": source})
    run = takes.take(kind.act, filled, maze, seconds).run
    return {**settings, "act": kind.act, "step": str(_step(run, fault.moment))}


def _settings(trial: Trial, assignment: Assignment, act: str) -> dict[str, str]:
    """Everything that the trial depends on, whatever the page was showing."""
    if isinstance(trial, Plot):
        plot = {name: str(value) for name, value in trial._asdict().items()}
        return plot | {"maze": "", "loops": "0", "treasures": ""}
    moves = {"moves": str(assignment.moves), "corners": assignment.corners}
    return {"maze": pack_maze(trial), **moves, **AS_JUDGED[act]}


def _step(run: Iterable[Event], moment: Moment | None) -> int:
    """The number of the step at that moment, or else of the last one."""
    step = 0
    with suppress(MazeError):
        for happened in run:
            step += happened[0] in STEPS
            if moment and happened[0] in moment.kinds:
                values = dict(
                    zip(EVENTS[int(happened[0])].fields, happened[1:], strict=False)
                )
                if values.get(moment.field, 0) == moment.value:
                    break
    return max(step, 1)
