"""A student's generator, in the Generate act."""

from typing import Any

from ..errors import Message
from ..generators.lattice import Lattice
from ..generators.waves import dry_floor, waves
from ..grid import Position, Tile
from ..trace.events import Run, event
from .answers import brief, position_in
from .program import Mistake, Misuse, Program

BEGIN = event("own-carve-begin", "file rows columns")
CARVE = event("own-carve", "file line source room door")
SEALED = event("own-sealed", "count *tiles")


class GeneratorMaze:
    """What a student's generator is given: rooms, with every wall standing."""

    def __init__(self, lattice: Lattice, program: Program) -> None:
        self._lattice, self._program = lattice, program
        self.rows, self.columns = lattice.rows, lattice.columns
        self.rooms = list(map(lattice.blank.position, lattice.rooms))

    def __repr__(self) -> str:
        return f"<maze of {self.rows}×{self.columns} rooms>"

    def room(self, row: int, column: int) -> Position:
        return self._checked((2 * row + 1, 2 * column + 1))

    def neighbours(self, room: Position) -> list[Position]:
        r, c = self._checked(room)
        beside = (r, c + 2), (r + 2, c), (r, c - 2), (r - 2, c)
        return list(filter(self._is_room, beside))

    neighbors = neighbours

    def carve(self, room: Position, other: Position) -> None:
        room, other = self._checked(room), self._checked(other)
        if abs(room[0] - other[0]) + abs(room[1] - other[1]) != 2:
            raise Misuse(Message("own.not-beside", {"here": room, "there": other}))
        tiles = map(self._lattice.blank.tile, (room, other))
        self._program.log.events += self._carving(*tiles)

    def _carving(self, source: Tile, room: Tile) -> Run[None]:
        if not self._lattice.costs[(source + room) // 2]:
            door = self._lattice.join(source, room)
            yield CARVE, self._program.file, self._program.line(), source, room, door

    def _is_room(self, position: Position) -> bool:
        row, column = position
        inside = 0 < row < 2 * self.rows and 0 < column < 2 * self.columns
        return inside and row % 2 == column % 2 == 1

    def _checked(self, given: Any) -> Position:
        if not self._is_room(room := position_in(given)):
            last = 2 * self.rows - 1, 2 * self.columns - 1
            raise Misuse(
                Message("own.not-a-room", {"value": brief(room), "last": last})
            )
        return room


def own_generator(program: Program, lattice: Lattice) -> Run[None]:
    """Run the student's generator. What comes out joins every room."""
    yield BEGIN, program.file, lattice.rows, lattice.columns
    program.call(_nothing, GeneratorMaze(lattice, program))
    yield from program.log.taken()
    first, *others = lattice.rooms
    flooded = waves(dry_floor(bytes(lattice.costs)), first, lattice.stride)
    reached = {tile for wave in flooded for tile in wave}
    if sealed := [room for room in others if room not in reached]:
        yield SEALED, len(sealed), *sealed
        told = {"count": len(sealed), "position": lattice.blank.position(sealed[0])}
        raise Mistake(Message("own.sealed", told))


def _nothing(answer: object) -> None:
    """A function that yields has not run until something reads it."""
    if hasattr(answer, "send"):
        for _ in answer:  # type: ignore[attr-defined]
            pass
