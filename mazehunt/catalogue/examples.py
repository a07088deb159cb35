"""Prepared states: the opening hunt and the examples. Each is a link plus a text."""

from ..formats.links import pack_maze
from ..formats.readers import read
from .options import Settings

# Chosen so that nearest neighbour is longer than 2-opt, and 2-opt than the DP.
OPENING = {"seed": "1495", "loops": "0.1", "treasures": "7"}

OPEN_FIELD = """
.............
.............
.......#.....
.......#.....
..S....#...E.
.......#.....
.....###.....
.............
"""
CLASSIC_WALK = """
1 1 1 1 1 1 1 1 1 1
1 0 0 1 0 0 0 1 0 1
1 0 0 1 0 0 0 1 0 1
1 0 0 0 0 1 1 0 0 1
1 0 1 1 1 0 0 0 0 1
1 0 0 0 1 0 0 0 0 1
1 0 1 0 0 0 1 0 0 1
1 0 1 1 1 0 1 1 0 1
1 1 0 0 0 0 0 0 0 1
1 1 1 1 1 1 1 1 1 1
"""
CLASSIC_HUNT = """
#####################
#S....#....T..#.....#
#.###########.#.###T#
#.#...#.......#.#.#.#
#.#.#.#.#######.#.#.#
#.#.#...#.#.....#...#
#.#.#####.#.#.###.###
#...#.#.....#..T#...#
#.###.#.#######.###.#
#.#...#.#.#...#.#...#
#.#.###.#.#.#.#.#.###
#.#.......#.#.#.#.#.#
#.#.#####.#.#.#.#.#.#
#.#.#...#.#.#..T#.#.#
#.###.#.#.#T#####.#.#
#.#...#.#.#.#...#.#.#
#.#.###.###.#.#.#.#.#
#...#.#.#...#.#...#.#
#####.#.#.###.#####.#
#.........#........E#
#####################
"""


def examples() -> dict[str, Settings]:
    """Each example's link. Its texts are `example.<name>.title` and `.about`."""
    field, walk, hunt = (
        pack_maze(read(text)) for text in (OPEN_FIELD, CLASSIC_WALK, CLASSIC_HUNT)
    )
    small = {"rows": "5", "columns": "7", "loops": "0.15", "treasures": "4"}
    return {
        "open-field": {"maze": field, "act": "search"},
        "dp-table": {**small, "seed": "19", "strategy": "held-karp", "act": "collect"},
        "classic-walk": {"maze": walk, "algorithm": "backtracking", "act": "search"},
        "classic-hunt": {"maze": hunt, "act": "collect"},
    }
