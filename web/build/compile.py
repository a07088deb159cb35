"""Runs inside Pyodide at build time, because the bytecode must be that Python's own.

Compiling library source is most of a stock start-up. So the page gets `core.zip`, with
only the modules that it uses, already compiled, and the sandbox also `library.zip`,
with those that students are likely to import.
"""

import ast
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from marshal import dumps
from pathlib import Path
from zipimport import zipimporter

STDLIB = zipimporter(next(path for path in sys.path if path.endswith(".zip")))
SOURCE = Path("/source")  # mazehunt, and the stand-ins that runtime.js describes
NOT_FOR_THE_PAGE = [
    "cli",
    "site",
    "__main__.py",
    "export.py",
    "examples.py",
    "lessons",
    "opening.py",
    "templates",
]

# What the interpreter itself imports on first use.
IMPLICIT = (
    "_pylong encodings.ascii encodings.cp437 encodings.latin_1 encodings.utf_8_sig"
)
FOR_STUDENTS = """
    abc array bisect cmath collections contextlib copy dataclasses datetime decimal
    doctest enum fractions functools graphlib heapq itertools json math numbers operator
    pprint queue random re statistics string textwrap time timeit typing
"""


def imports_in(file: Path) -> set[str]:
    """The absolute imports, those inside functions too."""
    names = set()
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return names


def library_files(names: set[str]) -> dict[str, bytes]:
    """The source of every library module that is loaded once these are."""
    for name in names:
        with suppress(ModuleNotFoundError):  # an optional extra, such as Pillow
            import_module(name)
    paths = [getattr(module, "__file__", "") or "" for module in sys.modules.values()]
    inside = {path.partition(".zip/")[2] for path in paths}
    return {path: STDLIB.get_data(path) for path in inside if path}


def without_signatures(source: bytes) -> ast.Module:
    """Each annotated function costs a second code object, and none is asked for."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return module


def write_compiled(target: str, sources: dict[str, bytes]) -> None:
    import zipfile  # only now, or it would count as a module that the page uses

    with zipfile.ZipFile(target, "w") as archive:
        for path, source in sorted(sources.items()):
            # Pyodide's bridge reads its own docstrings; nothing else needs them.
            optimize = 0 if path.startswith("_pyodide") else 2
            tree = without_signatures(source) if path.startswith("mazehunt") else source
            code = compile(tree, path, "exec", optimize=optimize)
            header = MAGIC_NUMBER + b"\1" + bytes(11)  # unchecked against any source
            archive.writestr(zipfile.ZipInfo(f"{path}c"), header + dumps(code))


ours = [
    file
    for file in SOURCE.rglob("*.py")
    if set(file.parts).isdisjoint(NOT_FOR_THE_PAGE)
]
core = library_files(set(IMPLICIT.split()).union(*map(imports_in, ours)))
library = library_files(set(FOR_STUDENTS.split()))
package = {str(file.relative_to(SOURCE)): file.read_bytes() for file in ours}
write_compiled("/core.zip", core | package)
write_compiled("/library.zip", {p: s for p, s in library.items() if p not in core})
