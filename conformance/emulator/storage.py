"""Bytes that know whether they were ever written, and if what was written is tainted, by which read."""

from typing import Any, NamedTuple

import numpy as np

from conformance.emulator.ir.literals import FILLER
from conformance.emulator.lanes import Launch
from conformance.emulator.values import ORIGIN
from conformance.model.arrays import Array

_OFFSET_BITS = 32
_PLACE_BITS = _OFFSET_BITS + 16  # with the lane
_MOST_SITES = (1 << 63 - _PLACE_BITS) - 2


class Whereabouts(NamedTuple):
    """How messages speak of some memory."""

    name: str
    size: int
    address: int = 0

    def at(self, offset: int) -> str:
        address = (self.address + offset) % (1 << 64)
        return f"address {address:#x} (offset {offset:,} in {self.name}, of {self.size:,} bytes)"


class Storage:
    def __init__(self, size: int, content: bytes | None = None) -> None:
        self.data = np.full(size, FILLER, np.uint8) if content is None else np.frombuffer(content, np.uint8).copy()
        self.unwritten: Array | None = np.ones(size, bool) if content is None else None  # or holds a tainted value
        self.origin: Array | None = None

    def read(self, offsets: Array, size: int) -> tuple[Array, Array | None, Array | None]:
        """A row of bytes from each offset, which of them are unwritten, and the origins of those."""
        data = gather(self.data, offsets, size)
        if self.unwritten is None or not (unwritten := gather(self.unwritten, offsets, size)).any():
            return data, None, None
        return data, unwritten, None if self.origin is None else gather(self.origin, offsets, size)

    def write(self, offsets: Array, data: Array, origin: Array | None) -> None:
        scatter(self.data, offsets, data)
        if origin is not None:
            unwritten, origins = self._shadows()
            scatter(origins, offsets, origin)
            scatter(unwritten, offsets, origin != 0)
        elif self.unwritten is not None:
            scatter(self.unwritten, offsets, np.zeros(data.shape, bool))

    def fill(self, start: int, data: Array) -> None:
        self.data[start : start + len(data)] = data
        if self.unwritten is not None:
            self.unwritten[start : start + len(data)] = False
        self.settle()

    def copy(self, start: int, source: "Storage", source_start: int, size: int) -> None:
        here, there = slice(start, start + size), slice(source_start, source_start + size)
        if source.unwritten is None:
            return self.fill(start, source.data[there])
        unwritten, origins = self._shadows()
        self.data[here], unwritten[here] = source.data[there], source.unwritten[there]
        origins[here] = 0 if source.origin is None else source.origin[there]
        return self.settle()

    def settle(self) -> None:
        """Makes access quicker once every byte is written."""
        if self.unwritten is not None and not self.unwritten.any():
            self.unwritten = self.origin = None

    def _shadows(self) -> tuple[Array, Array]:
        self.unwritten = np.zeros(len(self.data), bool) if self.unwritten is None else self.unwritten
        self.origin = np.zeros(len(self.data), ORIGIN) if self.origin is None else self.origin
        return self.unwritten, self.origin


class Origins:
    """Packs a read of unwritten memory into one number: its site, its lane and its offset.

    Where origins meet the greater one stays, so lanes and offsets are counted down: messages then name the first.
    """

    def __init__(self) -> None:
        self._sites: dict[tuple[Launch, int, Whereabouts], int] = {}

    def of(self, launch: Launch, first_group: int, place: Whereabouts, lanes: Array, offsets: Array) -> Array:
        site = min(self._sites.setdefault((launch, first_group, place), len(self._sites) + 1), _MOST_SITES)
        origins: Array = (site + 1 << _PLACE_BITS) - 1 - (lanes << _OFFSET_BITS | offsets)
        return origins

    def describe(self, origin: int) -> str:
        site, (lane, offset) = origin >> _PLACE_BITS, divmod(~origin % (1 << _PLACE_BITS), 1 << _OFFSET_BITS)
        if site == _MOST_SITES:
            return "a kernel read memory that was never written"
        launch, first_group, place = list(self._sites)[site - 1]
        return f"{launch.describe(first_group, lane)} read {place.at(offset)}, which was never written"


def gather(array: Array, starts: Array, length: int) -> Array:
    return _windows(array, length)[starts].view(array.dtype).reshape(len(starts), length)


def scatter(array: Array, starts: Array, rows: Array) -> None:
    """Of rows that overlap, the last wins."""
    windows = _windows(array, rows.shape[1])
    windows[starts] = np.ascontiguousarray(rows).view(windows.dtype)[:, 0]


def _windows(array: Array, length: int) -> Array:
    """Element n is the `length` elements from n on."""
    size = length * array.itemsize
    dtype: np.dtype[Any] = np.dtype(f"u{size}" if size in (1, 2, 4, 8) else f"V{size}")
    return np.ndarray((len(array) - length + 1,), dtype, array.data, 0, (array.itemsize,))
