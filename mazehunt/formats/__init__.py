"""Mazes in and out."""

from pathlib import Path

from ..grid import Grid, Position
from ..maze import Maze


def read(text: str) -> Maze:
    lines = text.split()
    costs = {"#": 0} | {str(cost): cost for cost in range(1, 10)}
    grid = Grid.from_rows([bytes(costs.get(c, 1) for c in line) for line in lines])

    def where(mark: str) -> tuple[Position, ...]:
        return tuple(
            (row, column)
            for row, line in enumerate(lines)
            for column, symbol in enumerate(line)
            if symbol == mark
        )

    return Maze(grid, where("S")[0], where("E"), where("T"))


def load(path: str | Path) -> Maze:
    return read(Path(path).read_text("utf-8-sig"))
