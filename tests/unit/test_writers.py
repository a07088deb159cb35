"""Whatever is written, as text, JSON, an array or a link, reads back the same."""

import ast
import base64
import io
import json
import random
import re
import struct
import textwrap
import tracemalloc
import zlib
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from mazehunt import BadInput, Maze, find_path, generate, plan_tour, read
from mazehunt.formats.links import pack_maze, pack_text, unpack_maze, unpack_text
from mazehunt.formats.svg import as_svg
from mazehunt.formats.writers import as_array, as_drawing, as_json, as_text
from mazehunt.grid import Grid
from mazehunt.maze import MAX_MARKS
from mazehunt.routes import Result

TITLES = [
    "",
    "",
    "Week 3",
    "start: (9, 9) [1, 2], [3, 4]",
    "<b>&\"'",
    "迷宫",
    "0 is wall",
    "/* {",
]


def any_maze(seed):
    """Small, so that marks often share a tile and grids are often one row or column."""
    rng = random.Random(seed)
    rows, columns = (rng.choice([1, 1, 2, 3, 4, 6, 9]) for _ in "rc")
    palette = rng.choice([[1], [0, 1], [0, 0, 0, 1], range(10), [0, 5], [2, 3], [1, 2]])
    costs = [bytearray(rng.choices(palette, k=columns)) for _ in range(rows)]
    start = rng.randrange(rows), rng.randrange(columns)
    costs[start[0]][start[1]] = max(palette)
    floor = [(r, c) for r in range(rows) for c in range(columns) if costs[r][c]]
    exits, treasures = (
        rng.sample(floor, min(len(floor), rng.randrange(5))) for _ in "et"
    )
    values = [rng.randint(1, 999) for _ in treasures] if rng.random() < 0.3 else []
    guards = []
    for _ in range(rng.choice([0, 0, 1, 3])):
        row, column = rng.choice(floor)
        beside = [each for each in [(row, column + 1)] if each in floor]
        guards.append(((row, column), *beside))
    marks = map(tuple, (exits, treasures, values, guards))
    return Maze(Grid.from_rows(costs), start, *marks, rng.choice(TITLES))


@pytest.mark.parametrize("write", [as_text, as_json, as_array])
def test_every_maze_reads_back(write):
    for seed in range(2000):
        maze = any_maze(seed)
        result = Result(maze, (maze.start,) * 30, 1.5) if seed % 3 == 0 else None
        text = write(maze, result)
        again = read(text)
        assert (again, again.title) == (maze, maze.title), text


def test_the_text_format_survives_pasting():
    for seed in range(500):
        maze = any_maze(seed)
        if min(maze.rows, maze.columns) > 3:
            pasted = "Homework\n\n" + textwrap.indent(str(maze), "  ") + "\n\n"
            assert read(pasted.replace("\n", "\r\n")) == maze, pasted


@pytest.mark.parametrize("size", [(1, 20_000), (20_000, 1)])
@pytest.mark.parametrize("write", [as_text, as_json, as_array])
def test_long_thin_mazes_read_back(size, write):
    maze = Maze(Grid.filled(*size, 1), (0, 0), ((size[0] - 1, size[1] - 1),))
    assert read(write(maze)) == unpack_maze(pack_maze(maze)) == maze


def test_exports_hold_the_result_and_are_valid_in_their_language():
    maze = generate(5, 6, seed=3, treasures=3)
    tour = plan_tour(maze)
    data = json.loads(as_json(maze, tour))
    assert data["result"]["steps"] == tour.steps
    assert data["result"]["route"] == [list(each) for each in tour.route]
    statements = ast.parse(as_array(maze, tour)).body
    names = {each.targets[0].id: ast.literal_eval(each.value) for each in statements}
    assert (names["maze"], names["route"]) == (data["grid"], list(tour.route))
    assert f"\nsteps: {tour.steps}\n" in as_text(maze, tour)
    for text in as_text(maze, tour), as_json(maze, tour), as_array(maze, tour):
        assert read(text) == maze


def test_a_drawing_shows_the_route_and_can_be_pasted_back():
    maze = generate(5, 6, seed=3, treasures=0)
    path = find_path(maze)
    drawing = as_drawing(maze, path.route)
    assert drawing.count("•") == path.steps - 1
    assert read(drawing) == maze


def test_links_hold_everything():
    for seed in range(1000):
        maze = any_maze(seed)
        packed = pack_maze(maze)
        again = unpack_maze(packed)
        assert (again, again.title) == (maze, maze.title)
        assert re.fullmatch(r"[\w-]+", packed, re.ASCII)
    for text in "", "def f():\r\n\treturn '迷宫 🚩'\n", "x" * 100_000:
        assert unpack_text(pack_text(text)) == text


def test_links_already_shared_still_open():
    """Never change these strings: links like them are in people's pages."""
    plain = "mYmFgYGAFYkYg5gDRbIy8jByMIC5WABDzFAbAAAYcIu4g"
    assert str(unpack_maze(plain)) == "#####\n#S.T#\n#.#E#\n#####"
    full = (
        "mYmJgYGCBYj4gZmRgYmBnYvvDxP6AiRkkCAL_GRiYGeDgPwMygPIAEnbkFAT"
        "oxf7tT9etVjAEDAAHbBX1A"
    )
    assert str(unpack_maze(full)) == (
        "S3T.\n"
        "#9TE\n"
        "exits: (0, 0)\n"
        "treasures: (1, 2) (0, 2)\n"
        "values: 7 999\n"
        "costs: (0, 2)=4\n"
        "guard: (0, 3) (1, 3)\n"
        "title: 迷宫 1"
    )
    assert unpack_text("tKijKzCvRUH-xf_vTdavVNQEDAAF2XbiQ") == "print('迷宫')"


@pytest.mark.parametrize("exits", [1, 24, 25, 500, 1000])
def test_a_link_to_noise_is_short(exits):
    for seed in range(20):
        rng = random.Random(seed)
        costs = [bytes(rng.choices([0, 1], k=64)) for _ in range(36)]
        floor = [(r, c) for r in range(36) for c in range(64) if costs[r][c]]
        start, *spots = rng.sample(floor, 13 + exits)
        values = tuple(rng.randint(1, 999) for _ in range(12))
        maze = Maze(
            Grid.from_rows(costs), start, tuple(spots[12:]), tuple(spots[:12]), values
        )
        assert len(pack_maze(maze)) < 850
        assert unpack_maze(pack_maze(maze)) == maze


def test_any_slip_in_a_link_is_noticed():
    packed = pack_maze(generate(4, 4, seed=1, treasures=2))
    cut = [packed[:end] for end in range(len(packed))]
    changed = [
        packed[:at] + new + packed[at + 1 :]
        for at in range(len(packed))
        for new in ("", "A", "_", "é", "%20")
    ]
    for damaged in {*cut, *changed, pack_text("S.E")} - {packed}:
        with pytest.raises(BadInput, match="damaged"):
            unpack_maze(damaged)


def sealed(kind, data):
    """The link layout again, written from its description."""

    def encoded(raw):
        return base64.urlsafe_b64encode(raw).rstrip(b"=")

    body = kind + encoded(zlib.compress(data, wbits=-15))
    return (body + encoded(zlib.crc32(body).to_bytes(4))).decode()


def test_bombs_are_refused_in_little_memory():
    zeros = bytes(60_000_000)
    bombs = [
        (unpack_maze, sealed(b"m", zeros)),
        (unpack_text, sealed(b"t", zeros)),
        (unpack_maze, sealed(b"m", struct.pack("<4I", 60_000, 60_000, 1, 0))),
        (unpack_maze, sealed(b"m", struct.pack("<4I", 9, 9, 1, 2**32 - 1))),
    ]
    tracemalloc.start()
    for unpack, bomb in bombs:
        with pytest.raises(BadInput):
            unpack(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 12_000_000


def test_fuzzed_links_with_a_good_checksum_give_a_maze_or_a_message():
    rng, opened = random.Random(1), 0
    for seed in range(4000):
        stream = base64.urlsafe_b64decode(pack_maze(any_maze(seed % 200))[1:-6] + "==")
        data = bytearray(zlib.decompress(stream, -15))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([1, 1, 1, 0, 9])] = [
                rng.choice([0, 1, 2, 4, 170, 255])
            ]
        try:
            maze = unpack_maze(sealed(b"m", data))
        except BadInput as error:
            assert str(error)
        else:
            opened += 1
            assert read(str(maze)) == maze
    assert opened > 100


SVG = "{http://www.w3.org/2000/svg}"


def test_a_title_stays_text_in_svg():
    title = '</title><script>alert("x")</script> & more'
    root = ElementTree.fromstring(as_svg(replace(read("S.E"), title=title + "\x01")))
    assert root.find(f".//{SVG}script") is None
    assert root.find(f"{SVG}title").text.strip() == title


def stroked(data):
    """The tiles that path data of moves and straight lines passes over."""
    tiles, x, y = set(), 0, 0
    for move, a, b, axis, length in re.findall(r"([Mm])(\d+) (\d+)([hv])(\d+)", data):
        x, y = (int(a), int(b)) if move == "M" else (x + int(a), y + int(b))
        tiles.add((y, x))
        for _ in range(int(length)):
            x, y = x + (axis == "h"), y + (axis == "v")
            tiles.add((y, x))
    return tiles


def test_svg_draws_exactly_the_walls():
    for seed in range(10):
        maze = generate(5, 7, seed=seed, loops=seed / 10)
        root = ElementTree.fromstring(as_svg(maze))
        walls = {
            (r, c)
            for r in range(maze.rows)
            for c, cost in enumerate(maze.grid.row(r))
            if not cost
        }
        assert (
            stroked(root.find(f"{SVG}path[@stroke-linecap='square']").get("d")) == walls
        )


def test_every_maze_makes_sound_svg():
    for seed in range(300):
        maze = any_maze(seed)
        texts = [
            each.text
            for each in ElementTree.fromstring(as_svg(maze)).iter(f"{SVG}text")
        ]
        assert texts.count("E") == len(maze.exits)


def test_a_big_maze_is_embedded_as_a_bitmap():
    maze = generate(260, 260, seed=1, treasures=0)
    svg = as_svg(maze)
    source = ElementTree.fromstring(svg).find(f"{SVG}image").get("href")
    image = Image.open(io.BytesIO(base64.b64decode(source.partition(",")[2])))
    assert image.tobytes() == b"".join(map(maze.grid.row, range(maze.rows)))
    assert len(svg) < 60_000


@pytest.mark.parametrize("length", [1, MAX_MARKS])
def test_a_maze_holds_as_many_marks_as_its_text_and_its_link_do(length):
    grid = read("S" + "\n".join(["." * 399, *["." * 400] * 299])).grid
    floor = [divmod(index, 400) for index in range(MAX_MARKS + 1)]
    guards = (((299, 399),) * length,) * (MAX_MARKS // length)
    maze = Maze(grid, (0, 0), tuple(floor[1:]), guards=(*guards, ()))
    assert read(str(maze)) == maze == unpack_maze(pack_maze(maze))
    for marks in {"exits": tuple(floor)}, {"guards": (*guards, ((0, 1),))}:
        with pytest.raises(BadInput, match=r"limit of 100,?000"):
            Maze(grid, (0, 0), **marks)
