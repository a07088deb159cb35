"""The catalogue as JSON data, for the build to hand to the page."""

import ast
import pkgutil
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from .. import catalogue
from ..acts.settings import ACTS, BORROWED
from ..formats.pictures import MAX_PIXELS
from ..formats.sheet import MAX_BYTES
from ..formats.words import ROLES
from ..homework import FAMILIES, templates
from ..texts import LANGUAGES
from ..trace.events import KINDS, WORDS
from .examples import OPENING, examples
from .lessons import lessons
from .primitives import Stage

PACKAGE = Path(__file__).parent.parent


class Site(NamedTuple):
    """Where an event is yielded."""

    file: str
    line: int


def stages() -> list[Stage]:
    names = [module.name for module in pkgutil.iter_modules(catalogue.__path__)]
    modules = [import_module(f"{catalogue.__name__}.{name}") for name in names]
    return [stage for module in modules for stage in getattr(module, "STAGES", ())]


def sources() -> dict[str, str]:
    """The text of every module that the code pane may show, by its path."""
    hidden = ("catalogue", "cli", "formats", "page", "texts", "site")
    paths = {file.relative_to(PACKAGE): file for file in sorted(PACKAGE.rglob("*.py"))}
    return {
        path.as_posix(): file.read_text("utf-8")
        for path, file in paths.items()
        if path.parts[0] not in hidden
    }


def yield_sites() -> Iterator[tuple[int, Site]]:
    """Each `yield EVENT, ...` in the package.

    Finding these here, once, spares the recorder from asking a frame for its line at
    every event.
    """
    for file, text in sources().items():
        name = file.removesuffix(".py").removesuffix("__init__").replace("/", ".")
        for node in ast.walk(ast.parse(text)):
            match node:
                case ast.Yield(value=ast.Tuple(elts=[ast.Name(id=constant), *_])):
                    module = import_module(f"mazehunt.{name}".rstrip("."))
                    if (code := getattr(module, constant, None)) in KINDS:
                        yield code, Site(file, node.lineno)


def plain(value: object) -> object:
    """Dataclasses as dicts that name their type."""
    if is_dataclass(value):
        parts = {each.name: getattr(value, each.name) for each in fields(value)}
        filled = {name: plain(part) for name, part in parts.items()}
        return {"type": type(value).__name__, **filled}
    if isinstance(value, Mapping):
        return {key: plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return value


def exported() -> object:
    staged = stages()
    sites = {code: site for code, site in yield_sites() if site.file[:5] != "acts/"}
    kinds = {
        code: {**k._asdict(), "site": sites.get(code)} for code, k in KINDS.items()
    }
    acts = {
        name: {"options": act.OPTIONS, "races": act.RACES, "borrowed": BORROWED[name]}
        for name, act in ACTS.items()
    }
    return plain(
        {
            "acts": acts,
            "stages": staged,
            "kinds": kinds,
            "words": WORDS,
            "opening": OPENING,
            "examples": examples(),
            "lessons": lessons(staged),
            "roles": ROLES,
            "templates": {each: templates.by_kind(each) for each in LANGUAGES},
            "families": FAMILIES,
            "limits": {"bytes": MAX_BYTES, "pixels": MAX_PIXELS},
        }
    )
