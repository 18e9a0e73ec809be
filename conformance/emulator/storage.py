"""Bytes that know whether they were ever written, and if what was written is tainted, by which read."""

import ctypes
from typing import NamedTuple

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


class _Fields(ctypes.Structure):
    """The struct Storage of native/memory.c, which explains them."""

    _fields_ = [
        (name, ctypes.c_int64)
        for name in "data unwritten origin readers writers size has_readers has_writers has_unrecorded_reads".split()
    ]


class Storage:
    def __init__(self, size: int, content: bytes | None = None) -> None:
        self.data = np.full(size, FILLER, np.uint8) if content is None else np.frombuffer(content, np.uint8).copy()
        self.fields = _Fields(data=self.data.ctypes.data, size=size)
        assert len(self.data) == size
        self._set_shadows(np.ones(size, bool) if content is None else None, None)

    def fill(self, start: int, data: Array) -> None:
        self.data[start : start + len(data)] = data
        if len(data) == len(self.data):
            self._set_shadows(None, None)
        elif self.unwritten is not None:
            self.unwritten[start : start + len(data)] = False
            self.settle()

    def copy(self, start: int, source: "Storage", source_start: int, size: int) -> None:
        here, there = slice(start, start + size), slice(source_start, source_start + size)
        if source.unwritten is None or not source.unwritten[there].any():
            return self.fill(start, source.data[there])
        unwritten, origins = self.allow_taint()
        self.data[here], unwritten[here] = source.data[there], source.unwritten[there]
        origins[here] = 0 if source.origin is None else source.origin[there]
        return None

    def settle(self) -> None:
        """Makes access quicker once every byte is written."""
        if self.unwritten is not None and not self.unwritten.any():
            self._set_shadows(None, None)

    def allow_taint(self) -> tuple[Array, Array]:
        """Returns `unwritten` and `origin`, which it makes if need be."""
        unwritten = np.zeros(len(self.data), bool) if self.unwritten is None else self.unwritten
        origin = np.zeros(len(self.data), ORIGIN) if self.origin is None else self.origin
        self._set_shadows(unwritten, origin)
        return unwritten, origin

    def share_between(self, waves: int) -> None:
        """From now on, accesses are checked for races."""
        self._readers, self._writers = np.zeros((2, waves // 8 + 1, len(self.data)), np.uint8)
        self.fields.readers, self.fields.writers = self._readers.ctypes.data, self._writers.ctypes.data

    def forget_accesses(self, groups: Array) -> None:
        """For the workgroups that passed a barrier. Each has an equal part of the storage."""
        fields, everywhere = self.fields, groups.all()
        for bits, are_set in ((self._readers, fields.has_readers), (self._writers, fields.has_writers)):
            if are_set and everywhere:
                bits.fill(0)
            elif are_set:
                bits.reshape(len(bits), len(groups), -1)[:, groups] = 0
        if everywhere:
            fields.has_readers = fields.has_writers = fields.has_unrecorded_reads = False

    def _set_shadows(self, unwritten: Array | None, origin: Array | None) -> None:
        self.unwritten: Array | None = unwritten  # which bytes were never written, or hold a tainted value
        self.origin: Array | None = origin
        self.fields.unwritten, self.fields.origin = (0 if x is None else x.ctypes.data for x in (unwritten, origin))


class Site(NamedTuple):
    """Some workgroups of a launch, and the memory that they read."""

    launch: Launch
    first_group: int
    place: Whereabouts
    is_async: bool  # asynchronous loads may write there


class Origins:
    """Packs a read of unwritten memory into one number: its site, its lane and its offset.

    Where origins meet the greater one stays, so lanes and offsets are counted down: messages then name the first.
    """

    def __init__(self) -> None:
        self._sites: dict[Site, int] = {}

    def first(self, site: Site) -> int:
        """The origin of a read by lane 0 at offset 0."""
        number = min(self._sites.setdefault(site, len(self._sites) + 1), _MOST_SITES)
        return (number + 1 << _PLACE_BITS) - 1

    def describe(self, origin: int) -> str:
        site, (lane, offset) = origin >> _PLACE_BITS, divmod(~origin % (1 << _PLACE_BITS), 1 << _OFFSET_BITS)
        if site == _MOST_SITES:
            return "a kernel read memory that was never written"
        launch, first_group, place, is_async = list(self._sites)[site - 1]
        why = "was never written" + ", or is the target of an asynchronous load that nothing has waited for" * is_async
        return f"{launch.describe(first_group, lane)} read {place.at(offset)}, which {why}"
