import pytest
from chromium import chromium, served
from visitor import Visitor

import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, in a sub-folder as on GitHub Pages."""
    folder = tmp_path_factory.mktemp("host") / "some-repo"
    build.build(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with served(site.parent) as root:
        yield f"{root}{site.name}/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def arrive(browser, address):
    """Makes visitors, each with a browser profile of their own."""
    contexts = []

    def visitor(at=address, **options):
        usual = {
            "viewport": {"width": 1366, "height": 820},
            "locale": "en-GB",
            "service_workers": "block",
        }
        contexts.append(browser.new_context(**usual | options))
        return Visitor(contexts[-1].new_page(), at)

    yield visitor
    for context in contexts:
        context.close()


@pytest.fixture
def visitor(arrive):
    """A visitor whose console must stay free of errors."""
    visitor = arrive()
    yield visitor
    assert visitor.errors == []
