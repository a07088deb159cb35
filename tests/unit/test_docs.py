"""The manual's examples run, its links lead somewhere, and its defaults are true."""

import doctest
import re
from pathlib import Path

import pytest

from mazehunt.acts.settings import ACTS

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each([page for page in PAGES if ">>>" in page.read_text("utf-8")])
def test_examples_print_what_they_show(page):
    # The blank line ends the expected output before the fence.
    text = page.read_text("utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted
    assert not failed


@each(PAGES)
def test_relative_links_resolve(page):
    links = re.findall(r"\]\((?!\w+:)([^)]+)\)", prose(page))
    assert [link for link in links if not resolves(page, link)] == []


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    names = [page.name for page in ROOT.glob("docs/*.md")]
    assert [name for name in names if f"(docs/{name})" not in readme] == []


def test_every_setting_is_listed_with_its_default():
    rows = re.findall(
        r"(?m)^\| `(\w+)` \| (?:`(.*?)`)?", prose(ROOT / "docs" / "links.md")
    )
    defaults = {(o.name, o.default) for act in ACTS.values() for o in act.OPTIONS}
    assert defaults - set(rows) == set()
