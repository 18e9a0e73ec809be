"""Finds races on shared memory, which lockstep would hide: which waves read and wrote each byte since the last barrier.

Only waves are held against each other: AMD's lanes are in lockstep on hardware too, and NVIDIA's nearly always. A write
of the value that is there already can change no result, and is no race.
"""

from typing import NamedTuple

import numpy as np

from conformance.emulator.lanes import Lanes
from conformance.emulator.storage import Storage, gather, scatter
from conformance.model.arrays import Array

_READS_DEFERRED = 256


class Race(NamedTuple):
    entry: int  # of the access
    byte: int
    other_wave: int
    other_did: str


class Accesses:
    """Of one shared array, in every workgroup. Each byte has a bit for each wave."""

    def __init__(self, lanes: Lanes, size: int) -> None:
        self._lanes = lanes
        dtype = np.min_scalar_type(1 << lanes.launch.waves)
        self._changed = dtype.type(1 << lanes.launch.waves)  # among the writers: the byte has a new value
        self._bit = (1 << lanes.thread // lanes.launch.wave_size).astype(dtype)
        self._readers, self._writers = (np.zeros(len(lanes.groups) * size, dtype) for _ in range(2))
        self._was_read = self._was_written = False
        self._deferred: list[tuple[Array, Array, int]] = []  # most reads meet a barrier before they meet a write

    def read(self, lanes: Array, offsets: Array, size: int) -> Race | None:
        self._deferred.append((lanes, offsets, size))
        if len(self._deferred) > _READS_DEFERRED:
            self._record_reads()
        if not self._was_written:
            return None
        writers = gather(self._writers, offsets, size)
        raced = (writers >= self._changed) & (writers & self._bit[lanes, None] == 0)
        return _first(raced, writers, "wrote") if raced.any() else None

    def write(self, lanes: Array, offsets: Array, data: Array, storage: Storage, origin: Array | None) -> Race | None:
        """Carries the write out as well, a wave at a time."""
        self._record_reads()
        self._was_written, size = True, data.shape[1]
        for bit, entries in self._by_wave(lanes):
            starts, new = offsets[entries], data[entries]
            old, unwritten, _ = storage.read(starts, size)
            changes = old != new
            if unwritten is not None:  # unless all that it does is to move unwritten bytes about
                changes = changes | unwritten if origin is None else np.where(unwritten, origin[entries] == 0, changes)
            writers = gather(self._writers, starts, size)
            earlier = [(writers, "wrote"), *([(gather(self._readers, starts, size), "read")] * self._was_read)]
            for waves, did in earlier:
                if (raced := changes & ((others := waves & ~(bit | self._changed)) != 0)).any():
                    race = _first(raced, others, did)
                    return race._replace(entry=int(entries[race.entry]))
            scatter(self._writers, starts, writers | bit | changes * self._changed)
            storage.write(starts, new, None if origin is None else origin[entries])
        return None

    def barrier(self, groups: Array) -> None:
        """`groups` says which workgroups reached it."""
        if everywhere := bool(groups.all()):
            self._deferred.clear()
        self._record_reads()
        for waves, used in ((self._readers, self._was_read), (self._writers, self._was_written)):
            if used:
                waves.reshape(len(groups), -1)[groups] = 0
        if everywhere:
            self._was_read = self._was_written = False

    def _record_reads(self) -> None:
        for lanes, offsets, size in self._deferred:
            self._was_read = True
            for bit, entries in self._by_wave(lanes):
                scatter(self._readers, offsets[entries], gather(self._readers, offsets[entries], size) | bit)
        self._deferred.clear()

    def _by_wave(self, lanes: Array) -> list[tuple[Array, Array]]:
        bits, width = self._bit[lanes], self._lanes.launch.wave_size
        found = [(bit, np.flatnonzero(bits == bit)) for bit in self._bit[: self._lanes.launch.width : width]]
        return [(bit, entries) for bit, entries in found if len(entries)]


def _first(raced: Array, waves: Array, did: str) -> Race:
    entry, byte = map(int, np.argwhere(raced)[0])
    bits = int(waves[entry, byte])
    return Race(entry, byte, (bits & -bits).bit_length() - 1, did)
