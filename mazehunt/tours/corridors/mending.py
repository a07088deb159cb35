"""Improve a tour one patch at a time, where the whole is too wide to prove.

Outside the patch the tour stays as it is. Inside, the sweep finds the best that fits.
"""

from collections.abc import Iterator

from ...dice import Dice
from ...grid import Tile
from ...moves import Cost
from ...trace.allowance import Allowance
from ...trace.events import Run
from .network import Network, Passage, Pieces, Times
from .order import good_order
from .sweep import shortest


def patch_round(network: Network, centre: Tile, loops: int) -> list[Tile]:
    """The tiles nearest to the centre, up to this many loops among them."""
    exits, patch, seen = network.exits, [centre], {centre}
    for tile in patch:
        for near, _ in exits[tile]:
            if near not in seen:
                loops -= sum(other in seen for other, _ in exits[near]) - 1
                seen.add(near)
                patch.append(near)
        if loops <= 0:
            break
    return patch


def patches(network: Network, loops: int, dice: Dice) -> Iterator[list[Tile]]:
    """Overlapping patches, until every tile has been well inside one."""
    covered: set[Tile] = set()
    for centre in dice.shuffled(list(network.exits)):
        if centre not in covered:
            patch = patch_round(network, centre, loops)
            covered.update(patch[: len(patch) * 3 // 4 + 1])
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


def mended(
    network: Network, times: Times, patch: list[Tile], allowance: Allowance
) -> Run[tuple[Cost, dict[int, int]]]:
    """What the best tour of the patch saves, and the times that it changes."""
    exits, within = network.exits, set(patch)
    numbers = sorted({n for t in patch for near, n in exits[t] if near in within})
    outside = times.copy()
    for number in numbers:
        outside[number] = 0
    rim = [tile for tile in patch if any(outside[n] for _, n in exits[tile])]
    required = within & network.required | set(rim)
    if not required:
        return 0, {}
    odd = {t for t in patch if sum(outside[n] for _, n in exits[t]) % 2}
    passages = [network.passages[n] for n in numbers] + ties(network, outside, rim)
    part = Network(passages, required, odd ^ (network.odd & within), {})
    old = [times[n] for n in numbers] + [0] * (len(passages) - len(numbers))
    if part.loose_ends(old):
        part.finishes = {t: p for t, p in network.finishes.items() if t in within}
    order = yield from good_order(part, allowance)
    new = (yield from shortest(part, order, allowance)) if order else None
    if new is None:
        return 0, {}
    changes = {n: new[at] for at, n in enumerate(numbers) if new[at] != old[at]}
    return max(0, part.cost(old) - part.cost(new)), changes
