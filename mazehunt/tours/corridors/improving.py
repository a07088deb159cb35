"""Close the gap from both sides, where the frontier is too wide for a quick proof."""

from math import ceil

from ...moves import Cost
from ...trace.events import Run, event
from . import scenes
from .bounds import Moats, Plots
from .mending import mends
from .network import Times
from .order import Order, good_order
from .pacing import Pacer
from .reduction import Reduction

TOO_WIDE = event("corridors-too-wide", "loops patches cost bound")
MEND = event("corridors-mend", "patches saved cost bound *tiles")
TIGHTEN = event("corridors-tighten", "patches cost bound *tiles")

MAX_EFFORT = 1e8  # pairs of ways: about a minute

# Each round's patches, in loops, and then its plots, in junctions.
ROUNDS = ((12, 40), (25, 90), (40, 140), (55, 0), (70, 200), (85, 0))


class Standing:
    """The best tour so far, and the best bound."""

    def __init__(self, reduction: Reduction, times: Times, moats: Moats | None) -> None:
        self.reduction, self.times, self.moats = reduction, times, moats
        self.cost = reduction.cost(times)
        self.bound: Cost = 0
        self.patches = 0

    @property
    def proved(self) -> bool:
        return self.bound >= self.cost

    def at_least(self, loops: Cost) -> bool:
        """Take a bound on the cost of the loops; whether it was news."""
        bound, before = self.reduction.fixed + loops, self.bound
        self.bound = max(before, ceil(bound) if self.reduction.whole else bound)
        return self.bound > before


def improved(best: Standing, pacer: Pacer) -> Run[Order | None]:
    """Shorten the tour and raise the bound in turn.

    Ends early with an order if a slow sweep is the
    better use of the time.
    """
    network, order = best.reduction.network, None
    if best.proved or pacer.allowance.ran_out:
        return None
    yield TOO_WIDE, network.loops, 0, best.cost, best.bound
    for number, (patch, plot) in enumerate(ROUNDS):
        before = pacer.done
        yield from mend(best, patch, pacer)
        yield from tighten(best, plot, pacer)
        work = pacer.done - before
        if best.proved:
            return None
        if number == 0:
            search = good_order(network, MAX_EFFORT)
            order = yield from pacer.tried(search)
        if order and order.effort() < 10 * work:
            break
    return order


def mend(best: Standing, size: int, pacer: Pacer) -> Run[None]:
    """Find the best way through one patch after another."""
    network = best.reduction.network
    if pacer.allowance.ran_out:
        return
    for work in mends(network, best.times, size):
        if best.proved or not (done := (yield from pacer.tried(work))):
            return
        patch, saved, changes = done
        best.patches += 1
        if saved:
            best.cost -= saved
            for number, count in changes.items():
                best.times[number] = count
            yield from scenes.redrawn(network, changes)
            yield MEND, best.patches, saved, best.cost, best.bound, *patch


def tighten(best: Standing, size: int, pacer: Pacer) -> Run[None]:
    """Add what each plot gains over its moats to the bound."""
    moats = best.moats
    if not (moats and size) or best.proved or pacer.allowance.ran_out:
        return
    plots = Plots(moats, size)
    total, largest = moats.bound, 0.0
    for plot in plots.tiles():
        gain = yield from pacer.tried(plots.gain(plot))
        if gain is None:
            return
        best.patches += 1
        total += gain
        if moats.finish is None:  # it may fall in any one plot
            largest = max(largest, gain)
        if best.at_least(total - largest):
            yield TIGHTEN, best.patches, best.cost, best.bound, *plot
