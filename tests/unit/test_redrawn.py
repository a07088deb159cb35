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
