"""What time can buy: the tours that no other beats on both cost and value."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...moves import Cost
from ...tours.distances import Order


class Offer(NamedTuple):
    cost: Cost
    value: int


class Menu(NamedTuple):
    """An exact answer for every budget: the offers, and the tour behind each."""

    offers: list[Offer]
    order_for: Callable[[Offer], Order]


def unbeaten(offers: Iterable[Offer]) -> list[Offer]:
    """The offers that bring more than every cheaper one, cheapest first."""
    kept: list[Offer] = []
    for offer in sorted(offers, key=lambda offer: (offer.cost, -offer.value)):
        if not kept or offer.value > kept[-1].value:
            kept.append(offer)
    return kept


def best_within(offers: list[Offer], budget: Cost) -> Offer:
    """The best of some unbeaten offers, of which the first must be affordable."""
    return offers[bisect_right(offers, budget, key=lambda offer: offer.cost) - 1]
