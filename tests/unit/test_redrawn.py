"""Random mazes, saved as other programs draw them, read back as they were."""

import csv
import io
import random

import pytest

from mazehunt import generate, interpret, read


def field(seed):
    """Rows with a space for floor. Small ones often have an empty edge."""
    rng = random.Random(seed)
    rows, columns = rng.randint(3, 6), rng.randint(3, 6)
    tiles = [" #"[rng.random() < 0.25] for _ in range(rows * columns)]
    for mark, at in zip("SE#", rng.sample(range(len(tiles)), 3), strict=True):
        tiles[at] = mark
    return ["".join(tiles[at : at + columns]) for at in range(0, len(tiles), columns)]


def framed(rows, symbol):
    edge = symbol * (len(rows[0]) + 2)
    return [edge, *(symbol + row + symbol for row in rows), edge]


def saved(rows, separator):
    cells = [[tile.strip() for tile in row] for row in rows]
    if separator == "|":
        heading = [[""] * len(rows[0]), ["---"] * len(rows[0])]
        return "".join(f"| {' | '.join(row)} |\n" for row in heading + cells)
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(cells)
    return file.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
def test_empty_cells_are_floor_up_to_the_edge_but_not_outside_a_border(separator):
    for seed in range(300):
        rows = field(seed)
        walled = framed(rows, "#")
        for written, meant in (rows, rows), (framed(walled, " "), walled):
            text = saved(written, separator)
            assert read(text) == read("\n".join(meant).replace(" ", ".")), text


@pytest.mark.parametrize(
    "write",
    [
        "\n".join,
        lambda rows: "\n".join(", ".join(row) for row in rows),
        lambda rows: "\n".join(",".join(f'"{t.strip()}"' for t in row) for row in rows),
        lambda rows: saved(rows, ",").replace("#", "1"),
    ],
    ids=["spaces", "padded cells", "quoted cells", "ones"],
)
def test_other_ways_to_leave_the_floor_empty(write):
    rows = ["      ", " S# E ", "  ##  ", " #  # ", "      "]
    assert read(write(rows)) == read("\n".join(rows).replace(" ", "."))


def thin(rows, post, across, upright, width):
    def piece(row, column, tile):
        if row % 2 == column % 2 == 0:
            return post
        if column % 2 == 0:
            return upright if tile == "#" else " "
        return across * width if tile == "#" else tile.strip(".").center(width)

    return "\n".join(
        "".join(piece(row, column, tile) for column, tile in enumerate(line))
        for row, line in enumerate(rows)
    )


@pytest.mark.parametrize(
    "style", [("+", "-", "|", 2), ("o", "-", "|", 3), ("┼", "─", "│", 3)]
)
def test_a_line_of_posts_needs_no_wall(style):
    for seed in range(200):
        maze = generate(2 + seed % 3, 3, seed=seed, loops=seed % 2 / 2, treasures=0)
        text = thin(str(maze).split(), *style)
        assert read(text) == maze, text


def test_a_line_of_posts_may_look_like_a_line_of_rooms():
    maze = read("┌──┬──┐\n│S │  │\n│  │  │\n│  │E │\n└──┴──┘")
    assert (maze.rows, maze.columns, maze.exits) == (5, 5, ((3, 3),))


@pytest.mark.parametrize(
    ("text", "size"),
    [
        (" _______\n|    _  |\n|___|___|", (5, 9)),
        (" _____\n|  _  |\n|_____|", (5, 7)),
        ("+---+---+\n" + "|       |\n" * 3 + "+---+---+", (3, 5)),
    ],
)
def test_a_column_of_posts_may_leave_no_mark_and_rooms_may_be_tall(text, size):
    assert (read(text).rows, read(text).columns) == size


def corners_only(rows, width):
    """Thin walls with `+` only where two directions meet."""
    lines = [list(line) for line in thin(rows, "+", "-", "|", width).split("\n")]
    for row in range(0, len(rows), 2):
        for column in range(0, len(rows[0]), 2):
            across = "#" in rows[row][abs(column - 1) : column + 2 : 2]
            upright = any(
                line[column] == "#" for line in rows[abs(row - 1) : row + 2 : 2]
            )
            lines[row][column // 2 * (width + 1)] = " -|+"[across + 2 * upright]
    return "\n".join(map("".join, lines))


@pytest.mark.parametrize("width", [2, 3])
def test_no_wall_is_lost_where_only_corners_are_marked(width):
    for seed in range(200):
        maze = generate(2 + seed % 2, 3, seed=seed, loops=seed % 3 / 6, treasures=0)
        rows = str(maze).translate(str.maketrans("SE", "..")).split()
        text = corners_only(rows, width)
        assert read(text) == maze, text


@pytest.mark.parametrize(("wall", "door"), [("---", "- -"), (" --- ", "     ")])
def test_a_wall_may_stop_short_of_its_posts(wall, door):
    room = " " * len(wall)
    lines = [f"+{wall}+{wall}+", f"|{room} {room}|", f"+{wall}+{door}+"]
    text = "\n".join([*lines, lines[1], lines[0]])
    assert read(text) == read("#####\n#S..#\n###.#\n#..E#\n#####")


def test_short_walls_are_read_alike_in_a_wide_drawing():
    maze = generate(3, 80, seed=1, treasures=0)
    text = thin(str(maze).split(), "+", "-", "|", 5).replace("-----", " --- ")
    assert read(text) == maze


def test_a_small_field_with_empty_columns_is_not_taken_for_spaced_tiles():
    for rows in ["E #", "   ", "S #"], ["#    ", "S E #"], *map(field, range(500)):
        assert read(repr(rows)) == read("\n".join(rows).replace(" ", ".")), rows


def test_noughts_round_crosses_are_asked_about():
    text = "OOOOO\nOSXEO\nOOXOO\nOOOOO"
    assert interpret(text).problem.key == "error.which-wall"
    assert str(read(text, wall="X")).split() == [".....", ".S#E.", "..#..", "....."]


@pytest.mark.parametrize(
    ("slip", "right"),
    [
        ("value: 5 7", "values: 5 7"),
        ("guards: (0, 3) (0, 4)", "guard: (0, 3) (0, 4)"),
        ("cost: (0, 2)=4", "costs: (0, 2)=4"),
    ],
)
def test_keys_may_be_singular_or_plural(slip, right):
    assert read(f"S.T.T.E\n{slip}") == read(f"S.T.T.E\n{right}") != read("S.T.T.E")


def test_terrain_with_the_marks_written_below():
    assert read(".3.\n#9.\nstart: (0, 0)\nexits: (1, 2)") == read("S3.\n#9E")
