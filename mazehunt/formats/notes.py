"""What is written round a grid: `key: value` lines, positions, and stated legends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..grid import MAX_TILES, Position
from ..maze import MAX_MARKS
from .sheet import NOWHERE, Place, Sheet, Unreadable, place_of
from .words import ROLE_OF_WORD, ROLES

# A legend's entry under this name says how positions are written.
POSITIONS = "positions"
CONVENTIONS = ("row-column", "x-y", "row-column-from-1", "x-y-from-1", "ignore")

KEYS = "title|legend|start|exits?|treasures?|values?|costs|guards?|steps|cost|route"
NOTE = re.compile(rf"(?:# |// )?[ \t]*+({KEYS})[ \t]*+[:=](.*)", re.I)
ENTRY = re.compile(r"\s*(.[^=]{0,40}?)\s*=\s*([a-z1-]+)\s*(?:[,;]|$|(?<=\s))", re.S)

PLACED = {word: role for word, role in ROLE_OF_WORD.items() if role in ROLES[2:]}
PLACED |= {"from": "start", "src": "start", "to": "exit", "dest": "exit", "dst": "exit"}
PLACED_WORD = "|".join(sorted(PLACED, key=len, reverse=True))
AXIS = r"(?:x|y|r|c|i|j|row|col|column)"
SUFFIX = rf"[ _]?(?:{AXIS}|s|pos|position|point|cell|node|at|is|坐标|为|是)(?![a-z])"
LEAD_IN = r"[ \t:=\"'(\[{]|(?<=[(\[{])\s+|(?:new )?\w{1,20}(?:\[\])? ?(?=[({])"
MENTION = re.compile(
    rf"(?<![a-z])({PLACED_WORD}|[setg](?=[xyrc] ?=))"
    rf"(?:{SUFFIX}){{0,3}}(?>{LEAD_IN}|{AXIS}\b){{0,30}}"
    rf"(-?\d(?:[\d \t,;:=\"()\[\]{{}}-]++|(?<=,)\s+|{AXIS}\b)*+)",
    re.I,
)
PAIR = r"[(\[{]?(\d+), ?(\d+)[)\]}]?"
BOTH_ENDS = re.compile(
    rf"(?:start, ?\w{{1,9}} ?= ?|(?<!range)(?<=\w)\((?:[a-z]\w*, ?)?)"
    rf"{PAIR}, ?{PAIR}(?!, ?\d)"
)
SYMBOL = r"[\"'`]?(-1|[^\s\"'`])[\"'`]?"
ROLE_WORD = "|".join(sorted(ROLE_OF_WORD, key=len, reverse=True))
IS = "[=:]|->|-|is|are|means|marks|represents|denotes|for|表示|代表|为|是"
SYMBOL_IS_ROLE = re.compile(
    rf"(?<![a-z0-9]){SYMBOL} ?(?:{IS}) ?(?:an? |the )?({ROLE_WORD})(?![a-z])", re.I
)
ROLE_IS_SYMBOL = re.compile(
    rf"(?<![a-z])({ROLE_WORD})(?: ?[=:]| is| are) ?{SYMBOL}(?=;|,? *$|,? +[^\W\d])",
    re.I | re.M,
)


@dataclass
class Notes:
    """`marks` has each role's positions as written, which may be (x, y) or from 1."""

    title: str = ""
    legend: dict[str, str] = field(default_factory=dict)
    hints: dict[str, str] = field(default_factory=dict)
    marks: dict[str, list[Position]] = field(default_factory=dict)
    values: list[int] = field(default_factory=list)
    costs: list[tuple[Position, int]] = field(default_factory=list)
    guards: list[tuple[Position, ...]] = field(default_factory=list)
    place: Place = NOWHERE


def parse_legend(text: str) -> dict[str, str]:
    """The legend written as `SYMBOL=ROLE` entries.

    >>> parse_legend("x=wall, o=start, space=floor")
    {'x': 'wall', 'o': 'start', ' ': 'floor'}
    """
    legend, index = {}, 0
    while index < len(text.rstrip()):
        if not (entry := ENTRY.match(text, index)):
            raise Unreadable("legend-entry", entry=text[index:].strip()[:40])
        symbol = entry[1]
        if len(symbol) > 2 and symbol[0] == symbol[-1] in "\"'":
            symbol = symbol[1:-1]
        legend[" " if symbol == "space" else symbol], index = entry[2], entry.end()
    return legend


def notes_of(sheet: Sheet) -> Notes:
    notes, prose = Notes(sheet.title), []
    for line in sheet.outside.split("\n"):
        note = NOTE.match(line)
        try:
            if not (note and _took(notes, note[1].lower(), note[2].strip())):
                prose.append(line)
        except Unreadable as error:
            raise error.at(_place_of_words(sheet, line)) from None
    if any(prose):
        _take_prose(notes, sheet, "\n".join(prose))
    return notes


def _place_of_words(sheet: Sheet, words: str) -> Place:
    offset = sheet.text.rfind(words)
    return place_of(sheet.text, offset) if offset >= 0 else NOWHERE


def _took(notes: Notes, key: str, value: str) -> bool:
    """Whether this note is dealt with. Marks are left to be read like any prose."""
    match key:
        case "title":
            notes.title = value
        case "legend":
            if not re.search(rf"=(?:{'|'.join(ROLES + CONVENTIONS)})\b", value):
                return False
            notes.legend |= parse_legend(value[:2000])
        case "value" | "values":
            notes.values += _numbers(key, value, 1)
        case "cost" | "costs" if key == "costs" or "(" in value:
            numbers = _numbers(key, value, 3)
            notes.costs += zip(_pairs(numbers, 3), numbers[2::3], strict=True)
        case "guard" | "guards":
            notes.guards.append(tuple(_pairs(_numbers(key, value, 2))))
        case "exit" | "exits" if value.lower() in ("none", "[]"):
            notes.marks["exit"] = []
        case _:
            return key in ("steps", "cost", "route")
    return True


def _numbers(key: str, value: str, group: int) -> list[int]:
    if len(value) > 20 * MAX_MARKS:
        raise Unreadable("too-many-marks", limit=MAX_MARKS)
    numbers = re.findall(r"-?[0-9]+", value)
    if len(numbers) % group or re.search(r"[^-0-9\s,;=()\[\]]|[0-9]{10}", value):
        raise Unreadable("note", key=key)
    return list(map(int, numbers))


def _pairs(numbers: list[int], step: int = 2) -> list[Position]:
    return list(zip(numbers[::step], numbers[1::step], strict=True))


def _take_prose(notes: Notes, sheet: Sheet, prose: str) -> None:
    if len(prose) > 40 * MAX_MARKS:
        raise Unreadable("too-many-marks", limit=MAX_MARKS)
    notes.hints = _stated_roles(prose[:20_000], sheet)
    numbers: dict[str, list[int]] = {}
    for role, found, words in _mentions(prose, sheet):
        numbers.setdefault(role, []).extend(found)
        if notes.place == NOWHERE:
            notes.place = _place_of_words(sheet, words.partition("\n")[0])
    for role, found in numbers.items():
        if len(found) % 2:
            raise Unreadable("note", key=role).at(notes.place)
        notes.marks[role] = list(dict.fromkeys(_pairs(found)))


def _stated_roles(prose: str, sheet: Sheet) -> dict[str, str]:
    """The roles given by remarks such as `0 is floor`, where they do not clash."""
    stated = [(symbol, word) for word, symbol in ROLE_IS_SYMBOL.findall(prose)]
    roles: dict[str, set[str]] = {}
    for symbol, word in stated + SYMBOL_IS_ROLE.findall(prose):
        if symbol in sheet.symbols and word.lower() in ROLE_OF_WORD:
            roles.setdefault(symbol, set()).add(ROLE_OF_WORD[word.lower()])
    return {symbol: found.pop() for symbol, found in roles.items() if len(found) == 1}


def _mentions(prose: str, sheet: Sheet) -> Iterator[tuple[str, list[int], str]]:
    """Each role that is given coordinates, with them and the words that did it."""
    if ends := BOTH_ENDS.search(prose[:20_000]):
        numbers = [int(number[:9]) for number in ends.groups()]
        yield "start", numbers[:2], ends[0]
        yield "exit", numbers[2:], ends[0]
        prose = prose.replace(ends[0], "")
    for mention in MENTION.finditer(prose):
        word = mention[1].lower()
        role = PLACED.get(word, "start" if word == "s" else "exit")
        found = re.findall(r"-?[0-9]{1,9}", mention[2])
        has_axis = re.match(rf"[ _]?{AXIS}\b", mention[0][len(word) :], re.I)
        is_note = NOTE.match(mention[0]) and not sheet.symbols.keys() & found
        if len(found) > 1 or has_axis or (is_note and POSITIONS in sheet.roles):
            yield role, list(map(int, found)), mention[0]


def notes_of_json(text: str) -> tuple[str, str] | None:
    """For a JSON object: the text blanked round its grid, and the rest as notes."""
    if not re.match(r'\s*\{\s*"', text):
        return None
    import json

    if text.count(",") > 2 * MAX_TILES:
        raise Unreadable("too-many-cells", limit=MAX_TILES)
    try:
        fields = dict(_fields(json.loads(text)))
    except (ValueError, RecursionError):
        return None
    grids = [key for key, value in fields.items() if _is_grid(key, value)]
    key = max(grids, key=lambda key: len(fields[key]) * len(fields[key][0]), default="")
    if not key or not (found := re.search(rf'"{re.escape(key)}"\s*:\s*(?=\[)', text)):
        return None
    start, end = found.end(), json.JSONDecoder().raw_decode(text, found.end())[1]
    line, column = place_of(text, start)
    padding = " " * (start - line - column + 2) + "\n" * (line - 1) + " " * (column - 1)
    notes = [f"guard: {each}" for each in _listed(fields.pop("guards", []))]
    for name, value in fields.items():
        if name != key:
            written = value if isinstance(value, str) else json.dumps(value)
            notes.append(f"{name}: {' '.join(written.split())}")
    return padding + text[start:end], "\n".join(notes)


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _fields(value: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, inner in value.items():
        if key == "legend" and isinstance(inner, dict):
            yield key, ", ".join(f"'{symbol}'={role}" for symbol, role in inner.items())
        elif isinstance(inner, dict) and key.lower() not in PLACED:
            yield from _fields(inner) if key != "result" else ()
        else:
            yield key, inner


def _is_grid(key: str, value: Any) -> bool:
    is_table = isinstance(value, list) and value and isinstance(value[0], list | str)
    return bool(is_table) and key.lower() not in (
        *PLACED,
        "guards",
        "route",
        "path",
        "solution",
    )
