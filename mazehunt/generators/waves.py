"""Flooding, a wave at a time."""

from collections.abc import Iterator

from ..grid import LEVEL, WALL, Tile


def dry_floor(costs: bytes | bytearray) -> bytearray:
    """1 for each floor tile, whatever it costs, and 0 for each wall."""
    return bytearray(costs.translate(LEVEL))


def waves(dry: bytearray, source: Tile, stride: int) -> Iterator[list[Tile]]:
    """The tiles 0, 1, 2... steps from the source. It strikes them out of `dry`."""
    wave, dry[source] = [source], WALL
    while wave:
        yield wave
        behind, wave = wave, []
        for tile in behind:
            for near in (tile + 1, tile + stride, tile - 1, tile - stride):
                if dry[near]:
                    dry[near] = WALL
                    wave.append(near)
