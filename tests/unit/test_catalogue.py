"""The catalogue, the events and the texts agree with each other."""

import ast
import re
import tomllib
from collections import Counter
from dataclasses import fields, is_dataclass

import pytest
from support import ROOT

from mazehunt.acts.settings import ACTS
from mazehunt.catalogue import primitives as p
from mazehunt.catalogue.export import stages, yield_sites
from mazehunt.catalogue.options.quests import VARIANTS
from mazehunt.search import SEARCHES
from mazehunt.texts import BLANK, texts
from mazehunt.texts.files import _leaves
from mazehunt.trace.events import KINDS, WORDS

STAGES = stages()
EFFECTS = [(c, e) for s in STAGES for c, e in (*s.steps.items(), *s.quiet.items())]
EN, ZH = texts("en"), texts("zh")
PALETTE = set(re.findall(r"--([\w-]+):", (ROOT / "web/palette.css").read_text()))


def parts(value):
    """Every dataclass inside a value."""
    if is_dataclass(value):
        yield value
        value = [getattr(value, each.name) for each in fields(value)]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from parts(part)


def blanks(text):
    return {blank[0] for blank in BLANK.findall(text)}


def fields_of(code):
    return {name.lstrip("*") for name in KINDS[code].fields}


def fields_read(part):
    """The event fields that an effect, shape, counter or panel reads."""
    names = []
    keys = "tile tiles place shade parent row column value good x cost"
    for key in keys.split():
        names.append(getattr(part, key, ""))
    for key in ("key", "places", "order", "curves"):
        names += getattr(part, key, ())
    names += [getattr(part, "count", ""), getattr(part, "pen", p.Pen("")).shade]
    templates = [getattr(part, "text", ""), getattr(part, "name", "")]
    templates += [*getattr(part, "values", ()), *getattr(part, "columns", {}).values()]
    templates.append(EN.get(getattr(part, "tip", ""), ""))
    named = {n.lstrip("-").split(":")[0] for n in names if n and isinstance(n, str)}
    return named | blanks(" ".join(templates))


def events_in(source):
    if not isinstance(source, str):
        return source.events
    return [
        code
        for code, effects in EFFECTS
        if any(isinstance(e, p.Put | p.Push) and e.group == source for e in effects)
    ]


def test_each_event_belongs_to_one_stage():
    counts = Counter(KINDS[code].name for code, _ in EFFECTS)
    assert [name for name, count in counts.items() if count > 1] == []


def test_each_yielded_event_is_drawn_and_each_step_has_one_line():
    sites = Counter(code for code, _ in yield_sites())
    drawn = {code for code, _ in EFFECTS}
    assert [KINDS[code].name for code in sites if code not in drawn] == []
    steps = [code for stage in STAGES for code in stage.steps]
    assert [KINDS[code].name for code in steps if sites[code] != 1] == []


def test_each_step_has_a_sentence_that_its_fields_can_fill():
    for code in (code for stage in STAGES for code in stage.steps):
        name = KINDS[code].name
        assert f"say.{name}" in EN
        for key, text in EN.items():
            if key.startswith("say.") and key.endswith(f".{name}"):
                assert blanks(text) <= fields_of(code), key


def test_effects_read_fields_that_exist():
    for code, effects in EFFECTS:
        for effect in effects:
            assert fields_read(effect) <= fields_of(code), (KINDS[code], effect)


def test_displays_read_fields_that_exist():
    for stage in STAGES:
        for part in (*stage.shapes, *stage.counters, *stage.panels):
            if hasattr(part, "source"):
                assert events_in(part.source), part
                for code in events_in(part.source):
                    assert fields_read(part) <= fields_of(code), (KINDS[code], part)


def test_colours_are_in_the_palette():
    for part in parts(STAGES):
        for key in ("colour", "fill", "outline"):
            assert set(getattr(part, key, "").split()) <= {*PALETTE, "hues", "teams"}


def test_the_catalogue_names_texts_that_exist():
    keys = set(WORDS.values())
    for part in parts([STAGES, [act.RACES for act in ACTS.values()]]):
        keys |= {getattr(part, key, "") for key in ("label", "title", "hint", "tip")}
        keys |= set(getattr(part, "columns", ()))
    for option in (o for act in ACTS.values() for o in act.OPTIONS if not o.hidden):
        keys.add(f"option.{option.name}")
        keys |= {f"{option.name}.{choice or 'auto'}" for choice in option.choices}
    assert sorted(keys - EN.keys() - {""}) == []


def test_errors_and_messages_name_texts_that_exist():
    prefixes = {"BadInput": "error.", "NoRoute": "error.", "Message": ""}
    for file in (ROOT / "mazehunt").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(key), *_]) if (
                    name in prefixes
                ):
                    assert prefixes[name] + key in EN, file


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_text_is_defined_twice(language):
    files = (ROOT / "mazehunt/texts").glob("*.toml")
    tables = [tomllib.loads(file.read_text("utf-8")) for file in files]
    counts = Counter(key for table in tables for key, _ in _leaves(table, language))
    assert [key for key, count in counts.items() if count > 1] == []


def test_every_text_is_in_both_languages():
    assert EN.keys() == ZH.keys()
    assert [key for key in EN if not blanks(ZH[key]) <= blanks(EN[key])] == []


def test_each_lane_of_a_hunt_names_its_variant_and_each_variant_has_a_race():
    lanes = [lane for race in ACTS["collect"].RACES for lane in race.lanes]
    assert {lane["variant"] for lane in lanes} == set(VARIANTS)


def test_every_search_has_a_name_for_its_refusal():
    assert [name for name in SEARCHES if f"algorithm.{name}" not in EN] == []
