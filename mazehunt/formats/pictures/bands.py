"""Bands of pixels, and quick ways to pick pixels from them."""

from collections.abc import Callable, Sequence
from operator import itemgetter

Band = range  # the pixels of one row or column of tiles
Picker = Callable[[Sequence[int]], tuple[int, ...]]


def probes(bands: list[Band], margin: int) -> tuple[Picker, Picker, Picker]:
    """Pickers of each band's middle, of the band for each inner pixel, and of those."""
    inner = [
        (index, x) for index, band in enumerate(bands) for x in core_of(band, margin)
    ]
    indices, pixels = map(list, zip(*inner, strict=True))
    return picker(middles_of(bands)), picker(indices), picker(pixels)


def middles_of(bands: list[Band]) -> list[int]:
    return [band[len(band) // 2] for band in bands]


def core_of(band: Band, margin: int) -> Band:
    """A band less its blurred edges."""
    margin = min(margin, (len(band) - 1) // 2)
    return band[margin : len(band) - margin]


def picker(indices: list[int]) -> Picker:
    if len(indices) == 1:
        return lambda line: (line[indices[0]],)
    return itemgetter(*indices)
