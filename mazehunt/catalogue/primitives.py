"""What the page knows how to draw. The catalogue is written in these terms.

A **stage** is one algorithm, or one phase of one, as the page shows it. Its *effects*
say what each event does to the scene: it changes tiles, or it enters or leaves a
named **group** of events. Its *shapes*, *counters* and *panels* then show a
**source**: a group, the events of this step (`Now`), or the latest event of a kind
(`Last`).

A **place** names an event's field that holds tiles: `"tile"`. `"here:stop"` reads the
field as stop numbers (0 is the start, then the treasures, then the finish), and
`"mask:mask"` as a bit for each treasure. A `*` field gives all its values.

A **template** is a string with blanks that an event fills. `{g}` is a number,
`{tile:tile}` a position, `{here:stop}` a stop's name, `{mask:mask}` binary digits,
`{mask:set}` the treasures in a mask, `{gap:percent}` a fraction as a percentage,
`{name:word}` the text that `events.word` stands for and `{line:text}` one of the
take's strings. A `*` field is joined with arrows and cut short when long. Every
`label`, `title` and `hint` is a key into `texts/`; anything with a label enters the
stage's legend.

A **colour** is a name from `web/palette.css`. Several, with spaces between, make a
ramp that a shade from 0 to 1 picks from. `"hues"` gives each whole shade its own
colour, and `"teams"` the four colours of rivals.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Place = str
Template = str
Colour = str


@dataclass
class Style:
    """A tile's look. With `by_distance`, a shade is a distance, not a fraction."""

    fill: Colour
    label: str = ""
    outline: Colour = ""
    glyph: str = ""
    by_distance: bool = False


@dataclass
class Pen:
    """A line's look. With `lanes` it keeps right, so there and back lie side by side.

    A ramp runs from the line's beginning to its end, unless `shade` names a field.
    """

    colour: Colour
    label: str = ""
    width: float = 1
    dashed: bool = False
    lanes: bool = False
    shade: str = ""


# Effects: what an event does to the scene.


@dataclass
class Ground:
    """Make tiles walls (cost 0) or floor. `cost` is a number or a field."""

    tiles: Place
    cost: int | str = 1


@dataclass
class Paint:
    """Give tiles a style, or with None take it away. `shade` is a field."""

    tiles: Place
    style: Style | None
    shade: str = ""


@dataclass
class Note:
    """Pin the event to a tile: `tip` shows on pointing, `values` inside the tile.

    `tip` is a text key. `parent` is the field that a `Trail` follows; a tile that is
    its own parent ends the trail. `values` are the centre, top left and top right.
    """

    tile: str
    tip: str = ""
    values: Sequence[Template] = ()
    parent: str = ""


@dataclass
class Wipe:
    """Take away all paint and notes."""


@dataclass
class Put:
    """Keep the event in a group, in place of any with the same key (0 to 2 fields)."""

    group: str
    key: Sequence[str] = ()


@dataclass
class Drop:
    """Remove what `Put` kept under the same key."""

    group: str
    key: Sequence[str] = ()


@dataclass
class Push:
    """Add the event to the end of a group. A group is pushed to or put in, not both."""

    group: str


@dataclass
class Pop:
    """Remove a group's last events. `count` is a number or a field."""

    group: str
    count: int | str = 1


@dataclass
class Clear:
    group: str


Effect = Ground | Paint | Note | Wipe | Put | Drop | Push | Pop | Clear


# Sources: which events to show.


@dataclass
class Now:
    """The events of these kinds within the current step."""

    events: Sequence[int]


@dataclass
class Last:
    """The latest event of any of these kinds."""

    events: Sequence[int]


Source = str | Now | Last


# Shapes: drawn over the tiles, in order.


@dataclass
class Line:
    """For each event, a line through its places."""

    source: Source
    places: Sequence[Place]
    pen: Pen


@dataclass
class Chain:
    """One line through all the events, such as the tiles on a stack."""

    source: Source
    place: Place
    pen: Pen


@dataclass
class Trail:
    """A line from the event's tile back along the parents in the notes."""

    source: Source
    place: Place
    pen: Pen


@dataclass
class Box:
    """For each event, a rectangle round two opposite corners."""

    source: Source
    places: Sequence[Place]
    pen: Pen


@dataclass
class Mark:
    """A mark on each event's tiles. "taken" fades the treasure that is there."""

    source: Source
    place: Place
    look: Literal["agent", "ring", "dot", "cross", "square", "badge", "taken"]
    colour: Colour = "accent"
    label: str = ""
    text: Template = ""
    shade: str = ""


Shape = Line | Chain | Trail | Box | Mark


# Counters: the large numbers above the panels. Three fit.


@dataclass
class Count:
    """How many events of these kinds have happened."""

    label: str
    events: Sequence[int]


@dataclass
class Size:
    label: str
    group: str


@dataclass
class Figure:
    """A template filled by the source's last event; hidden until there is one."""

    label: str
    source: Source
    text: Template
    colour: Colour = ""


Counter = Count | Size | Figure


# Panels. One whose source is empty is hidden, except `Rows`.


@dataclass
class Rows:
    """The first few events as rows: by the `order` fields, or else newest first.

    `columns` maps each heading's text key to its template. A field in `order` may
    start with `-` for highest first.
    """

    title: str
    hint: str
    source: Source
    columns: Mapping[str, Template]
    order: Sequence[str] = ()
    limit: int = 6


@dataclass
class Table:
    """A cell for each event, at the `row` and `column` fields (`"mask:mask"`).

    Past 16 rows or 9 columns it shows the part round the newest cell. The events of
    `marked` (strongly) and `related` (lightly) light the cells at their own two fields.
    """

    title: str
    hint: str
    source: Source
    row: str
    column: str
    text: Template
    marked: tuple[Source, str, str] | None = None
    related: tuple[Source, str, str] | None = None


@dataclass
class Bars:
    """A bar for each event, as long as its `value` field; green if `good` is not 0."""

    title: str
    hint: str
    source: Source
    name: Template
    value: str
    text: Template
    good: str = ""


@dataclass
class Plot:
    """A curve for each field in `curves` against the field `x`.

    Dragging along it sets the option named by `setting`; `cursor` marks one x.
    """

    title: str
    hint: str
    source: Source
    x: str
    curves: Mapping[str, Pen]
    setting: str = ""
    cursor: tuple[Source, str] | None = None


Panel = Rows | Table | Bars | Plot


@dataclass
class Stage:
    """One algorithm or phase on screen.

    Each event in `steps` ends a step, brings this stage on, and is narrated by the
    text `say.<event name>`, or by `say.<algorithm>.<event name>` if there is one. It
    is yielded in exactly one place, which is the line that the code pane lights.
    Events in `quiet` only have effects. An event belongs to one stage.

    `title` names what is running. A stage that `adds` is shown on top of the one
    before it, as a verdict is, until another comes on or, if it `lasts`, to the end.
    `marks` shows the start, exits and treasures. `pace` is the steps a second at
    normal speed.
    """

    title: str
    steps: Mapping[int, Sequence[Effect]]
    quiet: Mapping[int, Sequence[Effect]] = field(default_factory=dict)
    shapes: Sequence[Shape] = ()
    counters: Sequence[Counter] = ()
    panels: Sequence[Panel] = ()
    adds: bool = False
    lasts: bool = False
    marks: bool = True
    pace: float = 30
