"""Where the guards are at any time, and a few for a maze that has none."""

from collections import defaultdict
from collections.abc import Sequence
from math import lcm

from ...dice import Dice
from ...grid import Tile
from ...tours.flood import Flood
from ...tours.hunt import Hunt

Round = Sequence[Tile]  # where a guard stands at time 0, 1, 2..., repeated for ever

BEATS = 7, 5, 4, 3  # in tiles; there and back on any of these divides 24 ticks
MOST_POSTED = 12


class Patrols:
    """The guards' rounds. Together they repeat after `period` ticks."""

    def __init__(self, rounds: Sequence[Round]) -> None:
        self.rounds = rounds
        self.period = lcm(*map(len, rounds))
        self.passing: dict[Tile, list[Round]] = defaultdict(list)
        for each in rounds:
            for tile in dict.fromkeys(each):
                self.passing[tile].append(each)

    def at(self, time: int) -> list[Tile]:
        return [each[time % len(each)] for each in self.rounds]

    def catch(self, here: Tile, there: Tile, time: int) -> bool:
        """Whether a move that ends at this time shares or swaps a tile with a guard."""
        for each in self.passing.get(there, ()):
            before, now = each[(time - 1) % len(each)], each[time % len(each)]
            if now == there or (before == there and now == here):
                return True
        return False


def seeded_rounds(hunt: Hunt, seed: int) -> list[Round]:
    """Guards on the ways to the treasures, who can all be got past.

    Each paces from a niche beside the way, so the hunter can follow it or run ahead
    of it. No two beats touch, so there is always somewhere to wait.
    """
    steps, dice = hunt.moves.steps, Dice(seed)
    flood = Flood(hunt.moves, [hunt.start])
    reached = {tile for _, wave in flood for tile in wave}
    barred = {hunt.start, *hunt.treasures, *hunt.ends}
    ways = {tile for mark in barred & reached for tile in flood.way_back(mark)}
    niches = [(t + step, t) for t in sorted(ways) for step, _ in steps[t]]
    rounds: list[Round] = []
    for niche, tile in dice.shuffled([pair for pair in niches if pair[0] not in ways]):
        beat = [niche, tile]
        while len(beat) < BEATS[0]:
            beat.append(flood.came_from[beat[-1]])
        if size := next((n for n in BEATS if barred.isdisjoint(beat[:n])), 0):
            beat = beat[:size]
            barred.update(beat, (t + step for t in beat for step, _ in steps[t]))
            paced = beat + beat[-2:0:-1]
            phase = dice.below(len(paced))
            rounds.append(paced[phase:] + paced[:phase])
        if len(rounds) >= min(MOST_POSTED, len(ways) // 20 + 1):
            break
    return rounds
