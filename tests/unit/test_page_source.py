"""What the page's source asks of the texts and the palette."""

import math
import re

import pytest
from support import ROOT

from mazehunt.texts import texts

WEB = ROOT / "web"
SOURCE = "".join(
    file.read_text("utf-8")
    for file in [WEB / "index.html", *(WEB / "src").rglob("*.js")]
)


def test_every_text_that_the_page_names_exists():
    named = set(re.findall(r'"((?:page|option|error)\.[\w-]+)"', SOURCE))
    assert len(named) > 100
    assert sorted(named - texts("zh").keys()) == []


def test_every_page_text_is_used():
    families = tuple(re.findall(r"`(page\.[\w-]+-)\$\{", SOURCE))
    ours = [key for key in texts("en") if key.startswith("page.")]
    unused = [k for k in ours if f'"{k}"' not in SOURCE and not k.startswith(families)]
    assert unused == []


# Linear RGB as seen with no red, green or blue cones
# (Machado, Oliveira and Fernandes, 2009).
VISION = {
    "usual": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
XYZ = [
    (0.434, 0.376, 0.190),
    (0.213, 0.715, 0.072),
    (0.018, 0.109, 0.873),
]  # over white

# Pairs that lie side by side, which only colour may tell apart on a large maze.
PAIRS = """floor/wall floor/seen floor/seen-far floor/trail floor/frontier floor/other
    seen/frontier seen-far/frontier other/frontier accent/floor accent/seen-far
    accent/trail accent/wall gold/floor gold/seen-far frontier-edge/seen-far"""


def times(matrix, colour):
    return [
        min(1, max(0, sum(map(math.prod, zip(row, colour, strict=True)))))
        for row in matrix
    ]


def lab(name, dark, vision):
    line = re.search(rf"--{name}: (.*);", (WEB / "palette.css").read_text())[1]
    channels = [c / 255 for c in bytes.fromhex(re.findall(r"#(\w{6})", line)[-dark])]
    linear = [
        c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    ]
    x, y, z = (
        c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116
        for c in times(XYZ, times(VISION[vision], linear))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("dark", [False, True])
def test_neighbouring_colours_differ_for_every_viewer(dark, vision):
    """A CIE76 difference of 10 is plain at a glance; about 2.3 is just noticeable."""
    differences = {
        pair: math.dist(*(lab(name, dark, vision) for name in pair.split("/")))
        for pair in PAIRS.split()
    }
    assert {pair: round(d) for pair, d in differences.items() if d < 10} == {}
