"""What an act hands to the recorder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..errors import Message
from ..grid import Grid, Tile
from ..maze import Maze
from ..routes import Result
from ..trace.allowance import Allowance
from ..trace.events import Run
from ..trace.inputs import Inputs

NOWHERE = -1  # a stop with no tile: the finish of a tour that may end anywhere


@dataclass
class Outcome:
    """How a take ended.

    `figures` is its row in Compare's table, by the text key `figure.<name>`; "gap" is
    a fraction.
    """

    maze: Maze
    result: Result | None = None
    figures: Mapping[str, float] = field(default_factory=dict)


@dataclass
class Take:
    """One act, ready to run.

    `ground` is the picture before the first event. `stops` are the tiles that stop
    numbers name. `notes` are shown under the controls. `unavailable` gives the reason
    for each choice, as `<option>.<choice>`, that does not apply to these settings.
    An `allowance` lets the visitor stop the run and lets a link repeat it.

    If `people` play, each of `inputs` is one letter for each of them (u, d, l, r, or
    w to wait), and the setting `keys` logs the letters. If the maze is `clickable`, the
    setting `clicks` logs each click as `<time>.<tile>`, joined by `_`, where the time
    is that field of the step on show. The run may append to `strings`, which
    `{field:text}` shows by index.

    `maze` is drawn in place of the one given, if the act has added to it.

    A `MazeError` from the run ends the trace, and the page shows its message.
    """

    algorithm: str
    ground: Grid
    run: Run[Outcome]
    lattice: bool = False
    stops: Sequence[Tile] = ()
    notes: Sequence[Message] = ()
    unavailable: Mapping[str, Message] = field(default_factory=dict)
    allowance: Allowance | None = None
    people: int = 0
    inputs: Inputs | None = None
    clickable: bool = False
    strings: list[str] = field(default_factory=list)
    maze: Maze | None = None
