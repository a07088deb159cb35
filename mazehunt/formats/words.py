"""The symbols and words that people use for the parts of a maze."""

import re
from collections.abc import Iterable

ROLES = ("wall", "floor", "start", "exit", "treasure", "cost")

BOX_DRAWING = "".join(map(chr, range(0x2500, 0x2580)))

# In lower case. Symbols whose meaning depends on their company are in legend.py.
CHARACTERS = {
    "wall": "#█▓▒■▇▉◼⬛🧱🌲🌳🟫墙墻|" + BOX_DRAWING,
    "floor": " .-_·•□░◻⬜路空",
    "start": "s🚶🏃🐭🐁🤖🙂😀起入",
    "exit": "e🚩🏁🚪🎯终終出",
    "treasure": "t$💎💰🪙⭐★◆宝寶",
}
WORDS = {
    "wall": "wall walls blocked block obstacle obstacles barrier 墙壁 障碍物 障碍 墙",
    "floor": "floor path open free empty passage road space walkable "
    "通路 通道 空地 道路 路",
    "start": "start source entrance entry begin origin 起点 入口",
    "exit": "exit exits end goal goals finish target destination 终点 出口",
    "treasure": "treasure treasures coin coins gold 宝藏",
}
ROLE_OF_WORD = {word: role for role, words in WORDS.items() for word in words.split()}
USUAL_ROLE = ROLE_OF_WORD | {
    character: role
    for role, characters in CHARACTERS.items()
    for character in characters
}

TILE_WORDS = {*ROLE_OF_WORD, "true", "false"}
TILE_LETTERS = frozenset("setgxowfhpb墙墻路空起入终終出宝寶")
LETTERS = re.compile(r"[^\W\d_]{2,}")
QUALIFIER = re.compile(
    r"\b[a-z]++(?:\.|::)(?=wall|floor|open|empty|path|start|end|goal)"
)
LABEL = re.compile(r"[^\W\d_]{2}[\"']?\s*[:=]|[^\W\d_][\w\]]* =")


def is_prose(line: str) -> bool:
    """Whether a line has words in it, and not just letters that stand for tiles.

    >>> is_prose("Week 3"), is_prose("XSXOOX"), is_prose("wall, floor, wall")
    (True, False, False)
    """
    sample = line[:160].lower()
    if not LETTERS.search(sample) and "=" not in sample:
        return False
    if LABEL.search(sample):
        return True
    runs = LETTERS.findall(QUALIFIER.sub("", sample))
    words = sum(map(_is_word, runs[:-1] if len(line) > 160 else runs))
    # One spoiled cell does not make prose of a row of numbers.
    return words > (len(re.findall(r"\b[01]\b", sample)) > 4)


def _is_word(letters: str) -> bool:
    varied = len(set(letters)) >= (3 if letters.isascii() else 2)
    return varied and not TILE_LETTERS.issuperset(letters) and letters not in TILE_WORDS


def lacks_floor(symbols: Iterable[str]) -> bool:
    """Whether every symbol that is written is known to be something else."""
    written = set(symbols) - {" "}
    return all(USUAL_ROLE.get(each.lower(), "floor") != "floor" for each in written)
