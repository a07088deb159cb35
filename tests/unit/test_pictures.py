"""Pictures drawn here with Pillow read back as the maze that they show."""

import io
import random
import sys

import pytest
from PIL import Image, ImageDraw, ImageOps
from support import FIXTURES

from mazehunt import BadInput, generate, interpret, load, read
from mazehunt.formats.files import source_in
from mazehunt.formats.pictures import Picture


def gapped(seed, rows=6, columns=8):
    """The rows of a maze whose start and exit are gaps in its border."""
    maze = generate(rows, columns, seed=seed, treasures=0, loops=0.1 * (seed % 3))
    tiles = [["#."[cost] for cost in maze.grid.row(row)] for row in range(maze.rows)]
    tiles[0][1] = tiles[-1][-2] = "."
    return ["".join(row) for row in tiles]


def drawing(rows, wall, corridor, margin=0):
    def edge(index):
        return margin + index // 2 * (wall + corridor) + index % 2 * wall

    size = edge(len(rows[0])) + margin, edge(len(rows)) + margin
    image = Image.new("RGB", size, "white")
    for r, row in enumerate(rows):
        for c, tile in enumerate(row):
            if tile == "#":
                image.paste("black", (edge(c), edge(r), edge(c + 1), edge(r + 1)))
    return image


def opened(image, kind="PNG", legend=None, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    file.seek(0)
    return interpret(source_in(file), legend)


def scaled(image, factor, how=Image.Resampling.LANCZOS):
    return image.resize([round(side * factor) for side in image.size], how)


STYLES = [
    (1, 1),
    (2, 2),
    (7, 7),
    (1, 2),
    (1, 9),
    (2, 14),
    (3, 5),
    (4, 6),
    (6, 30),
    (8, 4),
]


@pytest.mark.parametrize(("wall", "corridor"), STYLES)
@pytest.mark.parametrize("margin", [0, 13])
def test_any_scale_and_margin(wall, corridor, margin):
    for seed in range(6):
        rows = gapped(seed, 3 + seed, 9 - seed)
        assert opened(drawing(rows, wall, corridor, margin)).maze == read(
            "\n".join(rows)
        )


@pytest.mark.parametrize(("wall", "corridor"), [(2, 14), (3, 25), (4, 12), (10, 10)])
@pytest.mark.parametrize("factor", [0.61, 0.87, 1, 1.37, 2.5])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_smoothed_and_compressed(wall, corridor, factor, kind):
    for seed in range(3):
        rows = gapped(seed)
        image = scaled(drawing(rows, wall, corridor, 11), factor)
        assert opened(image, kind, quality=70).maze == read("\n".join(rows))


@pytest.mark.parametrize("size", [1, 3, 6.4, 16])
def test_tiles_off_any_lattice(size):
    for seed in range(8):
        rng = random.Random(seed)
        walls = 0.05 + seed / 20
        inner = ["".join(rng.choices("#.", [walls, 1 - walls], k=12)) for _ in range(9)]
        rows = ["#" * 14, *(f"#{row}#" for row in inner), "#" * 14]
        image = scaled(drawing(rows, 1, 1), size, Image.Resampling.NEAREST)
        assert opened(image).maze == read("\n".join(rows))


@pytest.mark.parametrize(("wall", "corridor"), [(1, 30), (4, 14), (6, 14), (7, 5)])
def test_a_few_rooms_are_enough(wall, corridor):
    for seed in range(40):
        rows = gapped(seed, 2 + seed % 2, 2 + seed % 5)
        assert opened(drawing(rows, wall, corridor, 5)).maze == read("\n".join(rows))


def test_an_open_field_keeps_its_empty_edges():
    rows = [".......", "...#...", "...##..", "...#...", "......."]
    for size in 1, 10:
        assert opened(drawing(rows, size, size)).maze == read("\n".join(rows))


def test_colours_transparency_and_captions():
    rows = gapped(1)
    maze, image = read("\n".join(rows)), drawing(rows, 2, 18, 30)
    grey = image.convert("L")
    assert opened(ImageOps.invert(image)).maze == maze
    assert opened(ImageOps.colorize(grey, "navy", "wheat"), "GIF").maze == maze
    clear = Image.new("RGBA", image.size)
    clear.putalpha(ImageOps.invert(grey))
    assert opened(clear).maze == maze
    pen = ImageDraw.Draw(image)
    pen.text((40, 5), "Maze 1", "black")
    pen.ellipse((37, 37, 45, 45), "red")
    reading = opened(image)
    assert reading.maze == maze
    assert "assumed.room-marks" in [each.key for each in reading.assumed]


def test_coloured_tiles_are_asked_about():
    image = drawing(["#####", "#...#", "#.#.#", "#...#", "#####"], 8, 8)
    image.paste("red", (24, 8, 32, 16))
    image.paste("lime", (8, 24, 16, 32))
    reading = opened(image)
    red, green = (symbol for symbol, role in reading.legend.items() if not role)
    maze = opened(image, legend={red: "start", green: "exit"}).maze
    assert str(maze) == "#####\n#..S#\n#.#.#\n#E..#\n#####"


def test_what_is_no_clean_drawing_is_refused():
    image = drawing(gapped(2), 2, 14, 20)
    solved = image.copy()
    ImageDraw.Draw(solved).line([(29, 20), (29, 61), (61, 61)], "red", 2)
    rings = Image.new("L", (200, 200), "white")
    for inset in range(10, 90, 15):
        ImageDraw.Draw(rings).arc(
            (inset, inset, 200 - inset, 200 - inset), inset, 350, 0, 2
        )
    noise = Image.frombytes("L", (150, 150), random.Random(1).randbytes(22_500))
    tilted = image.rotate(3, Image.Resampling.BICUBIC, fillcolor="white")
    for each in solved, scaled(rings, 1.3), noise, tilted:
        assert opened(each).maze is None


def test_limits_and_damage(tmp_path, monkeypatch):
    assert interpret(Picture(6000, 6000, b"")).problem.key == "error.too-many-pixels"
    assert interpret(Picture(2, 2, b"\0")).problem.key == "error.pixels"
    assert interpret(Picture(2, 2, bytes(4))).problem.key == "error.blank-picture"
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    with pytest.raises(BadInput, match="9,000×9,000 pixels"):
        load(tmp_path / "huge.png")
    sample = FIXTURES / "typed/line-drawing.png"
    (tmp_path / "cut.png").write_bytes(sample.read_bytes()[:150])
    with pytest.raises(BadInput, match="cannot be opened"):
        load(tmp_path / "cut.png")
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(BadInput, match="pip install pillow"):
        load(sample)


def test_fuzzing_gives_a_maze_or_a_message(rounds=1500, seed=1):
    rng = random.Random(seed)
    for _ in range(rounds):
        size = rng.randint(1, 30), rng.randint(1, 30)
        image = Image.new("L", size, rng.choice([0, 255]))
        for _ in range(rng.randint(1, 8)):
            x, y = rng.randrange(size[0]), rng.randrange(size[1])
            box = x, y, x + rng.choice([1, 2, 9, 30]), y + rng.choice([1, 2, 9, 30])
            image.paste(rng.choice([0, 0, 128, 255]), box)
        reading = interpret(Picture(*size, image.tobytes()))
        assert (reading.maze is None) != (reading.problem is None)
