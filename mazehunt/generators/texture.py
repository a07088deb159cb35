"""What a finished maze is like: how far it reaches, and how it branches."""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from ..grid import Grid, Tile
from ..maze import Maze
from ..trace.events import BUSY, Run, event, word
from .waves import dry_floor, waves

WAVE = event("flood-wave", "distance share width *tiles")
KIND = event("texture-kind", "kind rooms share")
TEXTURE = event("texture", "dead_ends junctions solution share *tiles")
OPENNESS = event("texture-open", "share solution straight farthest")

MAX_MARKED = 500  # more dead ends than this would hide the flood
KINDS = [word(f"room-kind.{kind}") for kind in ("dead-end", "passage", "junction")]


class Reach(NamedTuple):
    """Steps from the start to the exit, and to the farthest tile."""

    solution: int
    farthest: int


def measure(maze: Maze) -> Run[Reach]:
    """A flood that nobody sees, so that the one they see can spread its colours."""
    end, solution = maze.grid.tile(maze.exits[0]), 0
    for steps, wave in enumerate(_waves_from_start(maze)):
        if end in wave:
            solution = steps
        if steps % 32 == 0:
            yield BUSY
    return Reach(solution, steps)


def flood(maze: Maze, reach: Reach) -> Run[None]:
    """Water spreads from the start, a step a wave."""
    for steps, wave in enumerate(_waves_from_start(maze)):
        share = steps / max(1, reach.farthest)
        yield WAVE, steps, share, len(wave), *wave


def branching(grid: Grid, reach: Reach) -> Run[dict[str, float]]:
    """Sort the rooms by how many doors they have."""
    rooms, doors = _door_counts(grid)
    ends = list(compress(rooms, (n == 1 for n in doors)))
    forks = doors.count(3) + doors.count(4)
    counts = len(ends), doors.count(2), forks
    for kind, count in zip(KINDS, counts, strict=True):
        yield KIND, kind, count, count / len(rooms)
    share = len(ends) / len(rooms)
    figures = len(ends), forks, reach.solution, share
    marked = ends if len(ends) <= MAX_MARKED else []
    yield TEXTURE, *figures, *marked
    return {"dead-ends": len(ends), "junctions": forks}


def openness(maze: Maze, reach: Reach) -> Run[None]:
    """How much of a field is floor, and how much in the way."""
    floor = dry_floor(maze.grid.costs).count(1)
    share = floor / (maze.rows * maze.columns)
    (top, left), (bottom, right) = maze.start, maze.exits[0]
    straight = abs(bottom - top) + abs(right - left)
    yield OPENNESS, share, reach.solution, straight, reach.farthest


def _waves_from_start(maze: Maze) -> Iterator[list[Tile]]:
    grid = maze.grid
    return waves(dry_floor(grid.costs), grid.tile(maze.start), grid.stride)


def _door_counts(grid: Grid) -> tuple[list[Tile], bytearray]:
    """The rooms, and how many doors each has. A row adds up as four big integers."""
    floor, stride = dry_floor(grid.costs), grid.stride
    rooms: list[Tile] = []
    doors = bytearray()
    for first in range(stride + 1, grid.rows * stride, 2 * stride):
        end = first + grid.columns - 1
        sides = (floor[first + s : end + s : 2] for s in (1, stride, -1, -stride))
        doors += sum(map(int.from_bytes, sides)).to_bytes(grid.columns // 2)
        rooms += range(first, end, 2)
    return rooms, doors
