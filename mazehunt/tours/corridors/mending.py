"""Improve a tour one patch at a time, where the whole is too wide to prove.

Outside the patch the tour stays as it is. Inside, the sweep finds the best that fits.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...dice import Dice
from ...grid import Tile
from ...moves import Cost
from .network import Network, Passage, Pieces, Times
from .pacing import Work
from .sweep import shortest

DISTRICT = 500  # loops


class Part(NamedTuple):
    """Some tiles as a hunt of their own, with the tour so far.

    Its first passages have these `numbers` in the whole; the rest are ties.
    """

    network: Network
    times: Times
    numbers: list[int]


class Mend(NamedTuple):
    patch: list[Tile]
    saved: Cost
    changes: dict[int, int]  # passages by number, and their new times


def patches(network: Network, loops: int, dice: Dice) -> Iterator[list[Tile]]:
    """Overlapping patches, until every tile has been well inside one."""
    covered: set[Tile] = set()
    for centre in dice.shuffled(list(network.exits)):
        if centre not in covered:
            patch = network.patch(centre, loops)
            whole = len(patch) == len(network.exits)
            covered.update(patch if whole else patch[: len(patch) * 7 // 8 + 1])
            yield patch


def ties(network: Network, outside: Times, rim: list[Tile]) -> list[Passage]:
    """Ties between the tiles of the rim that the tour joins outside the patch."""
    exits, pieces, found = network.exits, Pieces(), []
    source, queue = {tile: tile for tile in rim}, rim.copy()
    for tile in queue:
        ours = source[tile]
        for near, number in exits[tile]:
            if outside[number]:
                if near not in source:
                    source[near] = ours
                    queue.append(near)
                elif source[near] != ours and pieces.join(ours, source[near]):
                    found.append(Passage(ours, source[near], 0, []))
    return found


def part_of(network: Network, times: Times, patch: list[Tile]) -> Part:
    """What the patch must do so that the tour outside it can stay."""
    exits, within, numbers = network.exits, set(patch), network.among(patch)
    outside = times.copy()
    for number in numbers:
        outside[number] = 0
    rim = [tile for tile in patch if any(outside[n] for _, n in exits[tile])]
    odd = {tile for tile in rim if sum(outside[n] for _, n in exits[tile]) % 2}
    tied = ties(network, outside, rim)
    passages = [network.passages[n] for n in numbers] + tied
    required = within & network.required | set(rim)
    part = Network(passages, required, odd ^ (network.odd & within), {})
    old = [times[n] for n in numbers] + [2] * len(tied)
    if part.loose_ends(old):
        part.finishes = {t: network.finishes[t] for t in patch if t in network.finishes}
    return Part(part, old, numbers)


def mended(district: Part, patch: list[Tile]) -> Work[Mend]:
    """Give the district's tour the best way through the patch."""
    network, old, numbers = part_of(district.network, district.times, patch)
    yield len(district.times)
    new = (yield from shortest(network)) if network.required else None
    if new is None or (saved := network.cost(old) - network.cost(new)) <= 0:
        return Mend(patch, 0, {})
    changes = {}
    for number, before, after in zip(numbers, old, new, strict=False):
        if after != before and number < len(district.numbers):
            district.times[number] = changes[district.numbers[number]] = after
    return Mend(patch, saved, changes)


def mends(network: Network, times: Times, loops: int) -> Iterator[Work[Mend]]:
    """The work for each patch in turn. The caller applies each result to `times`.

    Finding a patch's ties means following the tour all round, so a large network is
    first cut into districts.
    """
    dice = Dice(loops)
    size = DISTRICT if network.loops > 3 * DISTRICT else network.loops + 1
    for tiles in patches(network, size, dice):
        district = part_of(network, times, tiles)
        for patch in patches(district.network, loops, dice):
            yield mended(district, patch)
