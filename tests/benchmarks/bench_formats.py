"""Reading big mazes, packing links, and refusing what is too big, in Pyodide."""

from harness import limit_row, pyodide

SETUP = r"""
import random, timeit
from mazehunt import interpret
from mazehunt.formats.pictures import Picture
from mazehunt.formats.links import pack_maze, unpack_maze
from mazehunt.formats.svg import as_svg

def best_ms(work, *arguments, calls=1):
    return 1000 * min(timeit.repeat(lambda: work(*arguments), number=calls)) / calls

def lattice(rows, columns):
    rng, table = random.Random(1), b"#." * 128
    lines = [bytearray(b"#" * columns) for _ in range(rows)]
    for row in range(1, rows - 1):
        if row % 2:
            lines[row][1:-1] = b"." * (columns - 2)
        doors = slice(1 + row % 2, -1, 2)
        lines[row][doors] = rng.randbytes(len(lines[row][doors])).translate(table)
    return [line.decode() for line in lines]

def read(source):
    reading = interpret(source)
    assert reading.maze, reading.problem
    return reading.maze

def refuse(source):
    assert interpret(source).problem.key.startswith("error.too-many")

rows = lattice(2001, 2001)
bits = [row.replace("#", "1").replace(".", "0") for row in rows]
text = "\n".join(rows).replace(".", "S", 1)
big, small = read(text), read("\n".join(lattice(36, 64)))
"""
BIG = {
    "text": "text",
    "text with spaces for floor": "text.replace('.', ' ')",
    "emoji": "text.replace('#', '⬛').replace('.', '⬜')",
    "spaced 0/1 matrix": r"'\n'.join(map(' '.join, bits))",
    "array literal": r"'[' + ',\n'.join(f'[{str.join(', ', r)}]' for r in bits) + ']'",
    "picture": "Picture(2001, 2001, ''.join(rows).encode().replace(b'#', bytes(1))"
    r".replace(b'.', b'\xff'))",
}


def rows():
    with pyodide() as python:
        python(SETUP)
        for kind, source in BIG.items():
            ms = python(f"best_ms(read, {source})")
            yield limit_row(f"Read 2001×2001, {kind}", ms, 1000)
        ms = python(r"best_ms(refuse, ('0 1 ' * 1500 + '\n') * 3000)")
        yield limit_row("Refuse a 3000×3000 matrix", ms, 1000)
        for size, maze, limit in ("64×36", "small", 1), ("2001×2001", "big", 150):
            ms = python(f"best_ms(pack_maze, {maze}, calls=20)")
            yield limit_row(f"Pack a link, {size}", ms, limit)
            ms = python(f"best_ms(unpack_maze, pack_maze({maze}), calls=20)")
            yield limit_row(f"Unpack a link, {size}", ms, limit)
        yield limit_row("SVG of 2001×2001", python("best_ms(as_svg, big)"), 1000)
