"""Which part of a tensor is known to be wrong, as the record spells it: `16:24 48:56`, or `about 0:3`."""

import sys
from collections.abc import Iterable
from typing import NamedTuple, Self

from conformance.model.mismatch import Span, WrongPart

PATTERN = r"^(about )?\d+:\d+( \d+:\d+)*$"

_ABOUT = "about "


class Extent(NamedTuple):
    spans: tuple[Span, ...] = ()
    is_rough: bool = False  # some of it is only imprecise, so its edge moves with the host's rounding

    @classmethod
    def of(cls, part: WrongPart) -> Self:
        return cls(part.wrong, part.imprecise)

    @classmethod
    def parse(cls, text: str) -> Self:
        pairs = (word.partition(":") for word in text.removeprefix(_ABOUT).split())
        return cls(_merged((int(start), int(stop)) for start, _, stop in pairs), text.startswith(_ABOUT))

    def __str__(self) -> str:
        return _ABOUT * self.is_rough + " ".join(f"{start}:{stop}" for start, stop in self.spans)

    def __or__(self, other: "Extent") -> "Extent":
        return Extent(_merged(self.spans + other.spans), self.is_rough or other.is_rough)

    def __sub__(self, other: "Extent") -> "Extent":
        edges = [0, *(edge for span in other.spans for edge in span), sys.maxsize]
        gaps = list(zip(edges[::2], edges[1::2], strict=True))
        overlaps = ((max(start, begin), min(stop, end)) for start, stop in self.spans for begin, end in gaps)
        return Extent(tuple((start, stop) for start, stop in overlaps if start < stop))

    @property
    def size(self) -> int:
        return sum(stop - start for start, stop in self.spans)


def _merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, stop in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(stop, merged[-1][1])
        else:
            merged.append((start, stop))
    return tuple(merged)
