"""What each symbol means, judged by the company that it keeps.

A symbol gets a role only where one reading is clearly the usual one. The others get
"", and the reader asks.
"""

import re
from collections.abc import Mapping

from .sheet import Sheet
from .words import USUAL_ROLE

Legend = dict[str, str]

DIGITS = frozenset("123456789")
PACMAN = {"%": "wall", "p": "start", ".": "treasure"} | dict.fromkeys(
    " og1234", "floor"
)
FROZEN_LAKE = {"s": "start", "f": "floor", "h": "wall", "g": "exit"}
LIGHT_SQUARES = "⬜□░◻"
TWO_TONES = [{"0", "1"}, {"true", "false"}, {"0", "-1"}, {"0", "255"}, {"t", "f"}]


def inferred(sheet: Sheet, given: Mapping[str, str]) -> tuple[Legend, list[str]]:
    """The legend, and any two symbols of which either could be the wall."""
    legend = _named_legend(sheet) or {
        symbol: USUAL_ROLE.get(symbol.lower().rpartition(".")[2] or ".", "")
        for symbol in sheet.symbols
    }
    fixed = {symbol: given[symbol] for symbol in legend if symbol in given}
    legend |= fixed
    if all(legend.values()) and not _has_rivals(legend):
        return legend, []
    rivals = _settle_ground(sheet, legend, fixed)
    _settle_digits(sheet, legend, rivals)
    _settle_marks(sheet, legend)
    _withdraw_doubts(sheet, legend)
    legend |= fixed
    return legend, rivals


def _named_legend(sheet: Sheet) -> Legend:
    found = {symbol.lower() for symbol in sheet.symbols}
    for known, needed in (PACMAN, "%p"), (FROZEN_LAKE, "sfg"):
        if set(needed) <= found <= known.keys():
            return {symbol: known[symbol.lower()] for symbol in sheet.symbols}
    return {}


def _has_rivals(legend: Legend) -> bool:
    """Whether even these familiar symbols may not mean what they usually do."""
    floors = _having(legend, "floor")
    is_pacman = legend.get(".") == "treasure"
    is_plain = len(floors) < 2 and set(floors).isdisjoint(LIGHT_SQUARES)
    return not (is_pacman or (is_plain and "start" in legend.values()))


def _having(legend: Legend, role: str) -> list[str]:
    return [symbol for symbol in legend if legend[symbol] == role]


def _settle_ground(sheet: Sheet, legend: Legend, fixed: Legend) -> list[str]:
    """Find wall and floor, or return the two symbols that cannot be told apart."""
    if "|" in legend and ("+" in legend or "-" in sheet.rows[0]):
        legend |= {each: "wall" for each in "+-" if each in legend.keys() - fixed}
    border = _border(sheet, legend)
    if pair := _two_tones(sheet, legend, fixed):
        return _settle_pair(sheet, legend, fixed, pair, border)
    crosses = [symbol for symbol in _having(legend, "") if symbol in ("x", "X")]
    is_noughts = border in ("o", "O", "0") and not legend[border]
    if is_noughts and crosses and {"wall", "floor"}.isdisjoint(legend.values()):
        return [crosses[0], border]  # a border says wall, but so does a cross
    if not _having(legend, "wall"):
        _settle_wall(sheet, legend, border)
    if not _having(legend, "floor"):
        _settle_floor(sheet, legend)
    return []


def _settle_pair(
    sheet: Sheet, legend: Legend, fixed: Legend, pair: list[str], border: str
) -> list[str]:
    legend |= dict.fromkeys(_having(legend, "floor"), "")  # such as a cell left empty
    known = [fixed[symbol] for symbol in pair if symbol in fixed]
    if "wall" in known or "floor" in known:
        legend |= dict.fromkeys(pair, "floor" if "wall" in known else "wall") | fixed
    elif border in pair and not _fills_an_area(sheet, border):
        legend |= dict.fromkeys(pair, "floor") | {border: "wall"}
    elif not known:
        legend |= dict.fromkeys(pair, "")
        return sorted(pair, reverse=True)
    return []


def _two_tones(sheet: Sheet, legend: Legend, fixed: Legend) -> list[str]:
    """Two symbols that some sources use for wall and floor, and others the reverse."""
    walls, floors = _having(legend, "wall"), _having(legend, "floor")
    for tones in TWO_TONES:
        pair = [symbol for symbol in legend if symbol.lower() in tones]
        if len({each.lower() for each in pair}) == len(pair) == 2 and set(walls) <= set(
            pair
        ):
            return pair
    is_pair = len(walls) == len(floors) == 1 and floors[0] in LIGHT_SQUARES
    doubted = is_pair and (
        walls[0] not in sheet.rim or fixed.keys() & {*walls, *floors}
    )
    return walls + floors if doubted else []


def _settle_wall(sheet: Sheet, legend: Legend, border: str) -> None:
    unknown = _having(legend, "")
    likely = [symbol for symbol in unknown if symbol.lower() in ("x", "w", "@", "%")]
    if border in unknown and border not in DIGITS - {"1"} and len(legend) > 1:
        if not (border.isdigit() and _fills_an_area(sheet, border)):
            legend[border] = "wall"
    elif (
        DIGITS.intersection(legend) == {"1"}
        and " " in legend
        and "1" in unknown
        and not likely
    ):
        legend["1"] = "wall"  # as a cost, it would say nothing
    elif len({symbol.lower() for symbol in likely}) == 1 and sheet.count(likely[0]) > 1:
        legend |= dict.fromkeys(likely, "wall")


def _settle_floor(sheet: Sheet, legend: Legend) -> None:
    """With no usual floor, it is the unknown symbol that far outnumbers the others."""
    counts = {symbol: sheet.count(symbol) for symbol in _having(legend, "")}
    most = max(counts, key=counts.__getitem__, default="1")
    if most in DIGITS or not ("wall" in legend.values() or most in "0oO"):
        return
    rest = sum(counts.values()) - counts[most]
    if counts[most] > max(1, 2 * rest) or (most == "0" and not rest):
        legend[most] = "floor"


def _settle_digits(sheet: Sheet, legend: Legend, rivals: list[str]) -> None:
    """Digits are numbered stops, or costs; beside a matrix's 0 and 1 they are codes."""
    digits = [symbol for symbol in _having(legend, "") if symbol in DIGITS]
    roles = set(legend.values())
    if (
        rivals
        or not digits
        or legend.get("1") in ("wall", "floor")
        or legend.get("0") == "floor"
    ):
        return
    if "0" in legend and legend["0"] != "wall":
        once = all(sheet.count(digit) == 1 for digit in ["0", *digits])
        if once and "wall" in roles and _having(legend, "start") in ([], ["0"]):
            legend |= dict.fromkeys(digits, "treasure") | {"0": "start"}
    elif (
        "start" in roles
        or "cost" in roles
        or (len(digits) > 3 and not _border(sheet, legend).isdigit())
    ):
        legend |= dict.fromkeys(digits, "cost")


def _settle_marks(sheet: Sheet, legend: Legend) -> None:
    """Letters that are a start or an exit only where nothing else is."""
    spelled = {symbol.lower(): symbol for symbol in _having(legend, "")}
    for role, letters in ("start", "ap@"), ("exit", "bgfd🧀"):
        found = [spelled[letter] for letter in letters if letter in spelled]
        if len(found) == 1 and role not in legend.values():
            symbol = found[0]
            paired = symbol.lower() not in "ab" or {"a", "b"} <= {
                each.lower() for each in legend
            }
            if paired and (sheet.count(symbol) == 1 or symbol in "Gg"):
                legend[symbol] = role


def _withdraw_doubts(sheet: Sheet, legend: Legend) -> None:
    """Where two roles compete for a symbol, it gets neither."""
    floors = _having(legend, "floor")
    if " " in floors and "." in floors:  # food, or the dots of a route
        legend["."] = ""
    is_map = "start" not in legend.values() and "#" not in legend and "." in legend
    if legend.get("T") == "treasure" and is_map:  # trees, on a game's map
        legend["T"] = ""


def _border(sheet: Sheet, legend: Legend) -> str:
    """The symbol that encloses the sheet but for two gaps at most, or ""."""
    for symbol, character in sheet.symbols.items():
        missing = len(sheet.rim) - sheet.rim.count(character)
        gaps = 2 if sheet.corners == {character} and len(sheet.rim) >= 16 else 0
        if sheet.rim and legend[symbol] in ("", "wall", "floor") and missing <= gaps:
            return symbol
    return ""


def _fills_an_area(sheet: Sheet, symbol: str) -> bool:
    """Whether a symbol covers ground as an open field does, and walls do not."""
    rows, columns = sheet.size
    flags = sheet.mapped({symbol: ord("1")}).replace(b"\0", b"0")
    lines = (flags[start : start + columns] for start in range(0, len(flags), columns))
    bits, stride = int(b"0".join(lines), 2), columns + 1

    def grown(squares: int) -> int:
        wide = squares & squares >> 1
        return wide & wide >> stride

    two_by_two = grown(bits)
    # 0 is floor more often than not, so less of an area is enough to raise the doubt.
    allowed = (
        1
        if re.fullmatch(f"(?i)0|false|[{LIGHT_SQUARES}]", symbol)
        else max(2, rows * columns // 8)
    )
    return bool(grown(two_by_two)) or two_by_two.bit_count() > allowed
