"""The bytes of a buffer. Each knows whether it was written, and whether its value depends on one that was not."""

import contextlib
import ctypes
import math
import mmap
from typing import NamedTuple

import numpy as np

from conformance.emulator.ir.literals import FILLER
from conformance.emulator.launch import Launch
from conformance.emulator.native import structs
from conformance.emulator.native.structs import NEVER_WRITTEN, TAINTED, WRITTEN
from conformance.model.arrays import Array

_NO_RESERVE = 0x4000  # Linux's MAP_NORESERVE, which Python names only since 3.13
_HUGE_PAGE = 2 << 20


class Place(NamedTuple):
    """How messages speak of some memory."""

    name: str
    size: int
    address: int = 0
    parts: tuple[range, ...] = ()  # if only those may be accessed. They are in order, and apart

    def limited_to(self, ranges: list[range], shift: int) -> "Place":
        parts: list[range] = []
        for each in sorted(ranges, key=lambda each: each.start):
            start, stop = (min(offset + shift, self.size) for offset in (each.start, each.stop))
            if parts and start <= parts[-1].stop:
                start, stop = parts[-1].start, max(stop, parts.pop().stop)
            parts.append(range(start, stop))
        return self._replace(parts=tuple(parts))

    def at(self, offset: int) -> str:
        address = (self.address + offset) % (1 << 64)
        return f"address {address:#x} (offset {offset:,} in {self.name}, of {self.size:,} bytes)"


def zeros(count: int, dtype: type[np.generic], is_dense: bool = False) -> Array:
    """A page takes memory only once it is written to. `is_dense` says that most will be."""
    size = count * np.dtype(dtype).itemsize
    pages = mmap.mmap(-1, size or 1, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _NO_RESERVE)
    if is_dense and size >= 2 * _HUGE_PAGE and hasattr(mmap, "MADV_HUGEPAGE"):
        with contextlib.suppress(OSError):  # a kernel may lack them
            pages.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(pages, dtype, count)


class Storage:
    def __init__(self, size: int) -> None:
        self.size = size
        self._data, self._states, self._taints = (
            zeros(size, np.uint8, True),
            zeros(size, np.uint8),
            zeros(size, np.uint64),
        )
        self._fields = structs.Storage(*(x.ctypes.data for x in (self._data, self._states, self._taints)))
        self._is_blank = True  # and so not yet filled with FILLER, which an upload would overwrite at once
        self._owners: Array | None = None

    @classmethod
    def holding(cls, content: bytes) -> "Storage":
        storage = cls(len(content))
        storage.overwritten(0, len(content))[:] = np.frombuffer(content, np.uint8)
        return storage

    def overwritten(self, start: int, size: int) -> Array:
        """Bytes that count as written from now on, for the caller to fill."""
        if size == self.size and self._is_blank:
            self._is_blank = False
        elif self._has_unwritten():
            self._states[start : start + size] = WRITTEN
            self._settle()
        return self._data[start : start + size]

    def copy(self, start: int, source: "Storage", source_start: int, size: int) -> None:
        here, there = slice(start, start + size), slice(source_start, source_start + size)
        states = source._states[there].copy() if source._has_unwritten() else None
        self.overwritten(start, size)[:] = source._data[there]
        if states is not None and states.any():
            self._states[here], self._fields.may_be_unwritten = states, True
            tainted = np.flatnonzero(states == TAINTED)
            self._taints[here][tainted] = source._taints[there][tainted]

    def read(self, start: int, size: int) -> Array:
        self._has_unwritten()
        return self._data[start : start + size]

    def find_unwritten(self, start: int, size: int) -> tuple[int, int, int] | None:
        """How many of those bytes are unwritten or tainted, the offset of the first, and its taint or 0."""
        states = self._states[start : start + size]
        if not self._has_unwritten() or not (count := int(np.count_nonzero(states))):
            return None
        first = start + int((states != WRITTEN).argmax())
        return count, first, int(self._taints[first]) if self._states[first] == TAINTED else 0

    def lend(self, granule: int | None = None) -> int:
        """Returns the address of the engine's struct. `granule` is given if the kernel may write here."""
        self._has_unwritten()
        if granule and self._owners is None:
            self._owners = zeros(self.size // granule + 1, np.uint32, is_dense=True)
            self._fields.owners = self._owners.ctypes.data
        return ctypes.addressof(self._fields)

    def take_back(self) -> None:
        if self._owners is not None:
            self._owners, self._fields.owners = None, 0
            self._settle()

    def _has_unwritten(self) -> bool:
        if self._is_blank:
            self._data[:], self._states[:] = FILLER, NEVER_WRITTEN
            self._is_blank, self._fields.may_be_unwritten = False, True
        return bool(self._fields.may_be_unwritten)

    def _settle(self) -> None:
        """Once every byte is written, accesses are quicker and the states take no memory."""
        if self._fields.may_be_unwritten and not self._states.view(bool).any():
            self._states = zeros(self.size, np.uint8)
            self._fields.states, self._fields.may_be_unwritten = self._states.ctypes.data, False


class Sites:
    """Puts a taint into words. It names a read of unwritten memory: see `taint_of_read` in native/memory.c.

    From the highest bits, it holds the site (11), the thread in the launch (20), the offset (24), and whether an
    asynchronous load was on its way (1). A site is a region in a launch. Thread and offset are counted down, and are 0
    if they are too large.
    """

    _LAST_SITE, _LAST_THREAD, _LAST_OFFSET = (1 << 11) - 1, (1 << 20) - 1, (1 << 24) - 1

    def __init__(self) -> None:
        self._sites: list[tuple[Launch, Place]] = []

    @property
    def next(self) -> int:
        return len(self._sites) + 1

    def add(self, launch: Launch, places: list[Place]) -> None:
        if self.next < self._LAST_SITE:
            self._sites += [(launch, place) for place in places]

    def describe(self, taint: int) -> str:
        site, thread, offset = taint >> 53, taint >> 33 & self._LAST_THREAD, taint >> 9 & self._LAST_OFFSET
        if site >= min(self.next, self._LAST_SITE):
            return "a kernel read memory that was never written"
        launch, place = self._sites[site - 1]
        group, thread_in_group = divmod(self._LAST_THREAD - thread, math.prod(launch.block))
        who = launch.describe(group, thread_in_group) if thread else f"kernel {launch.kernel}"
        where = place.at(self._LAST_OFFSET - offset) if offset else f"a byte of {place.name}"
        why = (
            "is the target of an asynchronous load that nothing has waited for"
            if taint >> 8 & 1
            else "was never written"
        )
        return f"{who} read {where}, which {why}"
