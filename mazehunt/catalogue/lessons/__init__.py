"""The guided lessons, for the build to hand to the page. No page's Python imports them.

A lesson's texts are `lesson.<name>.title`, `.about`, `.question`, `.answer` and `.try`.
Its steps, its right answers and every number in those texts come from running it.
"""

from collections.abc import Container, Iterable

from ..primitives import Stage
from . import paths, quests, tours
from .rehearsal import Lesson, Rehearsal

LESSONS = paths.LESSONS | tours.LESSONS | quests.LESSONS


def lessons(stages: Iterable[Stage]) -> dict[str, dict[str, object]]:
    """Each lesson, in order, as the page's `Lesson` type."""
    steps = {code for stage in stages for code in stage.steps}
    return {name: prepared(lesson, steps) for name, lesson in LESSONS.items()}


def prepared(lesson: Lesson, steps: Container[int]) -> dict[str, object]:
    run = Rehearsal(lesson.act, lesson.settings, steps)
    tried = Rehearsal(lesson.act, {**lesson.settings, **lesson.to_try}, steps)
    asked, tiles, answered, facts = lesson.question(run, tried)
    return {
        "link": {**lesson.settings, "act": lesson.act, "step": str(asked)},
        "tiles": sorted(tiles),
        "answered": answered,
        "facts": facts,
    }
