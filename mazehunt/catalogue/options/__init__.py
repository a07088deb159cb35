"""Settings: what the page's controls change, and what a link holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...errors import one_of, within

Settings = Mapping[str, str]


@dataclass
class Option:
    """One setting: a menu of `choices`, or a number between `bounds`.

    Its label is the text `option.<name>`, and a choice's is `<name>.<choice>`. The
    first `lead` choices head the menu. A default of "" means automatic. It sits behind
    More if `more`, has no control if `hidden`, and has one only `when` each of those
    other settings has one of those values. Links depend on names and defaults.
    """

    name: str
    default: str
    choices: Sequence[str] = ()
    bounds: tuple[float, float] | None = None
    step: float = 1
    lead: int = 0
    more: bool = False
    hidden: bool = False
    when: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def checked(self, text: str) -> str:
        """The setting's text, if it is allowed."""
        if text != self.default:
            if self.choices:
                one_of(self.choices, text, self.name)
            elif self.bounds:
                try:
                    number = type(self.bounds[1])(text)
                except ValueError:
                    number = text  # type: ignore[assignment]
                within(*self.bounds, number, self.name)
        return text


@dataclass
class Race:
    """A telling comparison: each lane is the settings that differ from the page's."""

    label: str
    lanes: Sequence[Settings]
