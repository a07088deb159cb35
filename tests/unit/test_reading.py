"""One maze written in many ways reads the same; a doubtful one is asked about."""
# ruff: noqa: E501  (a sample is easier to see on one line)

import json
import random

import pytest
from support import FIXTURES

from mazehunt import BadInput, interpret, read
from mazehunt.formats.sheet import MAX_BYTES
from mazehunt.formats.words import ROLES

ROWS = [
    "#########",
    "#S..#..T#",
    "#.#.#.#.#",
    "#.#.....#",
    "#.#.###.#",
    "#T..#..E#",
    "#########",
]
TEXT = "\n".join(ROWS)
BARE = "\n".join(ROWS).replace("T", ".")  # what its 0/1 matrix reads as
BITS = [[int(each == "#") for each in row] for row in ROWS]


def matrix(gap=",", row="{}", between="\n", wall="1", floor="0"):
    cells = [[wall if bit else floor for bit in line] for line in BITS]
    return between.join(row.format(gap.join(line)) for line in cells)


def drawn(symbols="#.SET", gap="", row="{}", between="\n"):
    table = dict(zip("#.SET", symbols, strict=True))
    return between.join(row.format(gap.join(map(table.get, line))) for line in ROWS)


def numbered(text, label, first=0):
    lines = enumerate(text.split("\n"), first)
    return "\n".join(label.format(number) + line for number, line in lines)


def with_line(text, index, line):
    lines = text.split("\n")
    return "\n".join([*lines[:index], line, *lines[index:]])


BRACES, SQUARE, ROUND = (matrix(", ", row, ",\n") for row in ("{{{}}}", "[{}]", "({})"))
QUOTED = [f"'{each}'" for each in "#.SET"]

MATRICES = {
    "packed": matrix(""),
    "tabs": matrix("\t"),
    "aligned": matrix("   ", "  {}"),
    "trailing commas": matrix(",", "{},"),
    "quoted cells": matrix('","', '"{}"'),
    "decimal commas": matrix(";", wall="1,0", floor="0,0"),
    "savetxt": matrix(" ", wall="1.000000000000000000e+00", floor="0.000000000000000000e+00"),
    "exponents": matrix(";", wall="1E+00", floor="0.00E+00"),
    "minus one": matrix(" ", wall="-1"),
    "go": f"package main\n\nvar maze = [][]int{{\n{BRACES},\n}}",
    "rust": "let maze: Vec<Vec<u8>> = vec![\n" + matrix(", ", "vec![{}],") + "\n];",
    "kotlin": "val maze = arrayOf(\n" + matrix(", ", "intArrayOf({})", ",\n") + "\n)",
    "c#": "int[][] m = new int[7][] {\n" + matrix(",", "new int[9] {{ {} }},") + "\n};",
    "swift": f"let maze: [[Int]] = [{SQUARE}]",
    "tuples": f"MAZE = (\n{ROUND}\n)",
    "lua": f"-- level 2, 10 coins\nlocal maze = {{\n{BRACES}\n}}",
    "lisp": "(def maze '(" + matrix(" ", "({})") + "))",
    "matlab": "% 7 by 9\nmaze = [" + matrix(" ", between=";\n        ") + "];",
    "matlab line": "M = [" + matrix(" ", between="; ") + "]",
    "julia": "maze = [" + matrix(" ", between="\n        ") + "]",
    "r": "maze <- matrix(c(\n" + matrix(",", between=",\n") + "\n), nrow=7, byrow=TRUE)",
    "flat c": "int maze[63] = {\n" + matrix(", ", "  {},") + "\n};",
    "numpy": "[" + matrix(" ", "[{}]", "\n ", "1.", "0.") + "]",
    "numpy repr": f"array([{SQUARE}], dtype=int8)",
    "booleans": "[" + matrix(", ", "[{}]", ",\n", "True", "False") + "]",
    "names": "{" + matrix(", ", "{{{}}}", ",\n", "Cell.WALL", "Cell.OPEN") + "}",
    "words": matrix(",", wall="wall", floor="path"),
    "yaml": "maze:\n" + matrix(", ", "  - [{}]"),
    "appends": "maze = []\n" + matrix(", ", "maze.append([{}])"),
    "assigned rows": numbered(matrix(",", "{{{}}};"), "m[{}] = new int[]"),
    "row comments": "{\n" + numbered(matrix(",", "{{{}}}, // 1, 0 (2)"), "/* {} */ ") + "\n}",
    "row left out": "[\n" + with_line(SQUARE, 2, "# [1, 1, 1, 1, 0, 1, 1, 1, 1],") + "\n]",
    "plain comments": matrix(" ", "{}  // row 1"),
    "hash comment": matrix(" ").replace("\n", "  # top wall\n", 1),
    "program": f"#include <stdio.h>\nint d[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};\n"
    f"int maze[7][9] = {{\n{BRACES}\n}};\nint main(int argc, char **argv) {{\n"
    '  printf("%d %d\\n", a, b);\n  return 0;\n}',
    "tables of moves": f"maze = [{SQUARE}]\ndx = [-1, 0, 1, 0]\ndy = [-1, -1, -1, 0, 0, 1, 1, 1]\n"
    "moves = [(0, 1, 'R'), (1, 0, 'D'), (0, -1, 'L'), (-1, 0, 'U')]\nnames = ['up', 'down']",
    "indented json": json.dumps(BITS, indent=2),
    "json object": json.dumps({"width": 9, "height": 7, "maze": {"cells": BITS}}),
    "strings of bits": matrix("", '"{}",'),
    "fence": f"## Maze 3\n\nSolve it:\n\n```python\n[{SQUARE}]\n```\nGood luck!",
    "table": with_line(matrix(" | ", "| {} |"), 1, "|---" * 9 + "|"),
    "headed table": "| |" + "".join(f" {n} |" for n in range(9)) + "\n" + "|:-:" * 10 + "|\n"
    + numbered(matrix(" | ", " {} |"), "| {} |"),
    "ruled table": "\n".join(["+---" * 9 + "+", matrix(" | ", "| {} |\n" + "+---" * 9 + "+")]),
    "pandas": ",0,1,2,3,4,5,6,7,8\n" + numbered(matrix(), "{},"),
    "column letters": "A,B,C,D,E,F,G,H,I\n" + matrix(),
    "offset cells": ",,,,,,,,,,,\n" + matrix(",", ",,{},") + "\n,,,,,,,,,,,",
    "size lines": "7\n9\n" + matrix(""),
    "contest": "1\n7 9\n" + matrix(" ") + "\n0 0",
    "pbm": "P1\n# a maze\n9 7\n" + matrix(" "),
    "full width": matrix("、", "【{}】", wall="１", floor="０"),
    "stars": matrix("", wall="*", floor=" "),
    "doubled": matrix("", wall="##", floor="  "),
    "brackets": matrix("", wall="[]", floor="  "),
    "letters": matrix(" ", wall="w", floor="c"),
    "shades": matrix("", wall="█", floor="░"),
}  # fmt: skip

DRAWINGS = {
    "crlf and bom": "\ufeff" + drawn(between="\r\n") + "\r\n",
    "old mac": drawn(between="\r"),
    "double spaced": drawn(between="\n\n"),
    "a blank line": with_line(TEXT, 3, ""),
    "first line unindented": drawn(between="\n    "),
    "first of spaces unindented": drawn("# SET", between="\n    "),
    "tab indent": drawn("# SET", row="\t{}"),
    "spaced": drawn(gap=" "),
    "spaced spaces": drawn("# SET", gap=" "),
    "blank cells": drawn(["#", "", *"SET"], gap=","),
    "blank tabs": drawn(["X", "", *"SET"], gap="\t"),
    "chars": "char[][] m = {\n" + drawn(QUOTED, ", ", "{{{}}},") + "\n};",
    "space chars": str([list(row.replace(".", " ")) for row in ROWS]),
    "printed lists": drawn(gap=", ", row="[{}]"),
    "numpy chars": "[" + drawn(QUOTED, " ", "[{}]") + "]",
    "listed strings": "maze = [\n" + drawn("# SET", row='  list("{}"),') + "\n]",
    "nested strings": "[" + drawn("# SET", row='["{}"],') + "]",
    "joined strings": "String m =\n" + drawn(row='"{}\\n"', between=" +\n") + ";",
    "one string": json.dumps(TEXT),
    "triple quotes": f'maze = """{TEXT}"""\nprint(solve(maze))',
    "template": f"const maze = `\n{TEXT}\n`;",
    "json rows": json.dumps({"name": "Level 1", "rows": ROWS}, indent=1),
    "json string": json.dumps({"name": "Level 1", "maze": TEXT}),
    "json emoji": json.dumps(drawn("⬛⬜🚶🚩💎").split("\n")),
    "underlined title": f"The maze\n=========\n{TEXT}\n---------\nby me",
    "title as wide": f"Labyrinth\n{TEXT}",
    "short title": f"Test\n{TEXT}\nQ1",
    "heading": f"# Maze 1\n{TEXT}",
    "banner": f"### Level 2 ###\n{TEXT}",
    "fence": f"```text\n{TEXT}\n```",
    "quoted mail": drawn(row="> {}"),
    "commented": "/*\n" + drawn(row=" * {}") + "\n */",
    "slashes": drawn(row="// {}"),
    "size": f"7x9\n{TEXT}",
    "axes": "  012345678\n" + numbered(TEXT, "{} "),
    "line numbers": numbered(TEXT, "{:>3}: ", 1),
    "stated legend": "w = wall, _ = path, a = start, z = exit, * = treasure\n" + drawn("w_az*"),
    "agreeing positions": f"Start at (1, 1), goal at (5, 7).\n{TEXT}",
    "terminal colours": TEXT.replace("S", "\x1b[1;32mS\x1b[0m"),
    "with its route": f"{TEXT}\nPath: " + " ".join(f"({n}, {n})" for n in range(30)),
    "crosses": drawn("XOSET"),
    "rogue": drawn("#.@E$"),
    "variation selectors": drawn(["⬛\ufe0f", "⬜\ufe0f", "🐭", "🧀", "⭐\ufe0f"]),
    "bricks": drawn(["🧱", "  ", "🚶", "🚩", "💎"]),
    "chinese": drawn("墙路起终宝"),
    "doubled marks": drawn(["##", "..", "SS", "EE", "TT"]),
    "plus walls": drawn("+ SET"),
    "bar walls": drawn("| SET"),
}  # fmt: skip

ROOMS = "#######\n#S..#.#\n###.#.#\n#....E#\n#######"
THIN = {
    "narrow": "+-+-+-+\n|S  | |\n+-+ + +\n|    E|\n+-+-+-+",
    "tall": "+----+----+----+\n| S       |    |\n|         |    |\n+----+    +    +\n"
    "|              |\n|            E |\n+----+----+----+",
    "few posts": "+--------+\n|S    |  |\n|---  |  |\n|      E |\n+--------+",
    "box": "┌───────┬───┐\n│ S     │   │\n├────   │   │\n│         E │\n└───────────┘",
    "half lines": "┌───────┬───┐\n│ S     │   │\n├───╴   ╵   │\n│         E │\n└───────────┘",
    "double": "╔═══╦═╗\n║S  ║ ║\n╠══ ║ ║\n║    E║\n╚═════╝",
    "compact": "┌───┬─┐\n├─╴ ╵ │\n└─────┘",
    "underscores": " _____\n|_  | |\n|_____|",
    "spaced underscores": " _ _ _\n|_  | |\n|_ _ _|",
    "quoted": 'm = ["+-+-+-+",\n"|S  | |",\n"+-+ + +",\n"|    E|",\n"+-+-+-+"]',
    "titled": "Rooms\n2 3\n\n  +-+-+-+\n  |S  | |\n  +-+ + +\n  |    E|\n  +-+-+-+\n",
}  # fmt: skip


@pytest.mark.parametrize("name", MATRICES)
def test_a_matrix_in_any_dress(name):
    assert str(read(MATRICES[name])).partition("\ntitle")[0] == BARE


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_in_any_dress(name):
    assert str(read(DRAWINGS[name])).partition("\ntitle")[0] == TEXT


@pytest.mark.parametrize("name", THIN)
def test_thin_walls(name):
    assert str(read(THIN[name])).partition("\ntitle")[0] == ROOMS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("S21E\n1111", "S2.E\n...."),
        ("S 2 1 E\n1 1 1 1", "S2.E\n...."),
        ("1163\n1381\n2136", "S.63\n.38.\n2.3E\ncosts: (2, 3)=6"),
        ("SFFF\nFHFH\nHFFG", "S...\n.#.#\n#..E"),
        ("%%%%%%\n%P.oG%\n%%%%%%", "######\n#ST..#\n######"),
        ("######\n#2.01#\n######", "######\n#T.ST#\n######\ntreasures: (1, 4) (1, 1)"),
        ("+----+\n|S.#E|\n|....|\n+----+", "######\n#S.#E#\n#....#\n######"),
        ("#####\n    #\n# # #\n#\n#####", "#####\nS...#\n#.#.#\n#...E\n#####"),
        ("#####\n#S..#\n###.#", "#####\n#S..#\n###E#"),
        ("Maze\n......\n.#..#.\nS.##.E", "......\n.#..#.\nS.##.E\ntitle: Maze"),
        ('[" S ", " #E"]', ".S.\n.#E"),
        ("-1 is a wall\n-1 -1 0\n0 0 0\n0 0 0", "##S\n...\n..E\ntitle: -1 is a wall"),
        ("S.X\n..E", None),
        ("0 is a wall\n1 0 1\n1 1 1", "S#.\n..E\ntitle: 0 is a wall"),
        ("WALL = 1\nm = [[0, 1], [0, 0]]", "S#\n.E"),
        ("[[S, 0, 0, E]]", "S..E"),
        ("type octile\nheight 2\nwidth 3\nmap\n.TW\nSG.", "S##\n..E"),
    ],
)
def test_small_cases(text, expected):
    maze = interpret(text).maze
    assert (maze and str(maze)) == expected


@pytest.mark.parametrize(
    ("text", "key", "line", "column"),
    [
        ("", "no-grid", 0, 0),
        ("Dear reader, there is no maze.", "no-grid", 0, 0),
        ("###\n###", "no-floor", 0, 0),
        ("\n  #####\n  #S?E#\n  #####", "unknown-symbols", 3, 5),
        ("[[1, 1, 1],\n [1, 0, 1],\n [1, 7, 1], [1, 1, 1]]", "unknown-symbols", 3, 6),
        ("#####\n#S. #\n#..E#\n#####", "unknown-symbols", 2, 3),
        ("@@@@@\n@..T@\n@T..@\n@@@@@", "unknown-symbols", 2, 4),
        ("#####\n#SGE#\n#...#\n#####", "unknown-symbols", 2, 3),
        (matrix().replace("1", "NaN", 1), "unknown-symbols", 1, 1),
        (matrix().replace("0", "#REF!", 1), "unknown-symbols", 2, 3),
        (matrix().replace("0", "", 1), "unknown-symbols", 2, 1),
        (str(BITS).replace("0", "null", 1), "unknown-symbols", 1, 35),
        ("S 0 1\n1 0 E", "which-wall", 1, 1),
        ("⬜⬜⬜⬜\n⬜⬜⬛⬜\n⬜⬜⬜⬜", "which-wall", 1, 1),
        ("1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 0 1\n1 1 1 1", "which-wall", 1, 1),
        ("S.S\n..E", "two-starts", 1, 3),
        (TEXT[1:], "ragged", 1, 9),
        (TEXT[:-3], "ragged", 7, 7),
        (TEXT.replace("#.#.....#", "#.#......#"), "ragged", 4, 11),
        (drawn("# SET").replace("# #     #", "# #    #"), "ragged", 4, 9),
        (matrix(" ")[2:], "ragged", 1, 16),
        (SQUARE.replace("0, ", "", 1), "ragged", 2, 24),
        ("8 9\n" + TEXT, "size-header", 1, 1),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "size-header", 2, 8),
        (f"{TEXT}\n\n{BARE}", "second-grid", 9, 1),
        (with_line(TEXT, 2, "page break"), "second-grid", 1, 1),
        (f"Maze: {TEXT}", "second-grid", 1, 7),
        (f"a = [{SQUARE}]\nb = [{SQUARE}]", "second-grid", 8, 7),
        (THIN["narrow"].rpartition("\n")[0], "thin-walls", 4, 8),
        ("S.E\nvalues: many", "note", 2, 1),
        ("S.E\nstart: 2", "note", 2, 1),
        ("S.E\nexits: (3, 0)", "outside", 2, 1),
        ("S.E\nlegend: S=wall, E=door", "choice", 0, 0),
        (matrix() + "\nstart = (0, 0)", "misplaced-positions", 8, 1),
        ("S\0E", "not-text", 1, 2),
    ],
)
def test_problems_have_a_cause_and_a_place(text, key, line, column):
    reading = interpret(text)
    assert reading.maze is None
    assert (reading.problem.key, reading.line, reading.column) == (
        f"error.{key}",
        line,
        column,
    )
    with pytest.raises(BadInput) as caught:
        read(text)
    assert (caught.value.line, caught.value.column) == (line, column)
    assert (f"line {line}, column {column}" in str(caught.value)) == bool(line)


@pytest.mark.parametrize(
    "text",
    [
        f"{matrix()}\nstart = (1, 3)\nend = (3, 5)",
        f"Go from (1,3) to (3,5).\n{matrix()}",
        f"int[][] m = {{{BRACES}}};\nint startX = 1, startY = 3;\nint endX = 3, endY = 5;",
        f"int[][] m = {{{BRACES}}};\nint sx = 1, sy = 3, ex = 3, ey = 5;",
        f"m = [{SQUARE}]\nstart, goal = (1, 3), (3, 5)",
        f"m = [{SQUARE}]\nprint(astar(m, (1, 3), (3, 5)))",
        f"Point src = new Point(1, 3), dest = new Point(3, 5);\n{BRACES}",
        f"7 9\n{matrix(' ')}\n1 3\n3 5",
        f"7 9\n1 3 3 5\n{matrix(' ')}",
        f"起点（1，3），终点（3，5）\n{matrix()}",
        json.dumps({"grid": BITS, "start": {"x": 1, "y": 3}, "end": [3, 5]}, indent=2),
    ],
)
def test_positions_beside_the_grid_are_asked_about(text):
    reading = interpret(text)
    assert reading.problem.key == "error.which-positions"
    mazes = {
        each["positions"]: read(text, legend=each) for each in reading.alternatives
    }
    assert (mazes["row-column"].start, mazes["row-column"].exits) == ((1, 3), ((3, 5),))
    assert (mazes["x-y"].start, mazes["x-y"].exits) == ((3, 1), ((5, 3),))
    assert read(text, legend={"positions": "ignore"}) == read(BARE)


def test_both_readings_are_offered():
    text = "0 0 1\n1 0 0"
    reading = interpret(text)
    assert reading.legend == {"0": "", "1": ""}
    mazes = [str(read(text, legend=each)) for each in reading.alternatives]
    assert mazes == ["S.#\n#.E", "##S\nE##"]
    assert read(text, wall=1) == read(text, legend={"0": "floor"}) == read(mazes[0])
    with pytest.raises(BadInput, match="wall='1' or wall='0'"):
        read(text)
    with pytest.raises(BadInput, match="“#” is not in this maze"):
        read(text, wall="#")


def test_a_legend_overrides_symbol_by_symbol():
    assert str(read("S.T\n#.E", legend={"T": "wall"})) == "S.#\n#.E"
    assert str(read("xxxxx\nxo.*x\nxxxxx", legend={"o": "start", "*": "exit"})) == (
        "#####\n#S.E#\n#####"
    )
    assert read(matrix(), wall="0").start == (0, 0)
    assert str(read("S.#.E\n.....", wall=".")).startswith("S#")


def test_a_reading_is_stable_under_its_own_legend():
    for text in [*MATRICES.values(), *DRAWINGS.values(), *THIN.values()]:
        first = interpret(text)
        assert interpret(text, first.legend).maze == first.maze


def test_assumptions_are_told():
    assert interpret(TEXT).assumed == []
    told = " ".join(map(str, interpret(matrix()).assumed))
    assert "“1” as wall" in told
    assert "first floor tile, (1, 1)" in told


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (lambda: "." * (MAX_BYTES + 1), "too-many-bytes"),
        (lambda: "S" + "." * 2099 + ("\n" + "." * 2100) * 2099, "too-many-tiles"),
        (lambda: ("0 1 " * 1050 + "\n") * 2100, "too-many-tiles"),
        (lambda: "type octile\nheight 99999\nwidth 99999\nmap\n", "too-many-tiles"),
        (lambda: "S" + "T" * 20_001, "too-many-treasures"),
        (lambda: "S" + "E" * 100_001, "too-many-marks"),
        (lambda: "0\n" * 200_000, "too-many-lines"),
    ],
)
def test_limits(text, key):
    assert interpret(text()).problem.key == f"error.{key}"


def test_one_slip_never_changes_the_size_unnoticed():
    rng = random.Random(1)
    for name, text in [*MATRICES.items(), *DRAWINGS.items(), *THIN.items()]:
        if name in ("yaml", "row left out"):  # a slip there can make or undo a comment
            continue
        size = read(text).rows, read(text).columns
        for at in rng.choices([i for i, c in enumerate(text) if c != "\n"], k=40):
            slipped = (
                text[:at] + rng.choice(["", "?", "q", text[at] * 2]) + text[at + 1 :]
            )
            if maze := interpret(slipped).maze:
                assert (maze.rows, maze.columns) == size, (name, slipped)


def mutated(rng, text):
    pieces = [
        *"#.SET01 \n\t,;|+-_[]{}()\"'=:x9²٣İ\\",
        "start",
        "values:",
        "guard: 1 1",
        "/*",
    ]
    for _ in range(rng.randint(1, 4)):
        a = rng.randrange(len(text) + 1)
        b = a + rng.choice([0, 1, 1, 5, 40, 400])
        text = text[:a] + rng.choice(["", *pieces, text[a:b] * 2]) + text[b:]
    return text


def test_fuzzing_gives_a_maze_or_a_message(rounds=6000, seed=1):
    rng = random.Random(seed)
    samples = [path.read_text("utf-8") for path in sorted(FIXTURES.glob("typed/*.txt"))]
    samples += [*MATRICES.values(), *DRAWINGS.values(), *THIN.values(), "S.E", "0 1"]
    mazes = 0
    for _ in range(rounds):
        text = mutated(rng, rng.choice(samples))
        legend = {rng.choice("01#. S"): rng.choice(ROLES)} if rng.random() < 0.2 else {}
        reading = interpret(text, legend)
        assert (reading.maze is None) != (reading.problem is None), text
        assert all(map(str, [reading.problem, *reading.assumed]))
        if reading.maze:
            mazes += 1
            assert read(str(reading.maze)) == reading.maze, text
    assert mazes > rounds // 20
