"""The memory of the lanes that execute together. native/memory.c carries out each access, and checks it.

A pointer is the number of a region in its upper bits and an offset in the lower ones, so an access that strays is still
held against the buffer that its pointer was made from, whatever lies there.
"""

import contextlib
import ctypes
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from conformance.emulator.lanes import Lanes
from conformance.emulator.native.library import ABSENT, functions
from conformance.emulator.stops import Caught, Hazard
from conformance.emulator.storage import Origins, Site, Storage, Whereabouts
from conformance.emulator.values import ORIGIN
from conformance.model.arrays import Array

_OFFSET_BITS = 44
_MOST_UNRECORDED_READS = 256
_OUT_OF_BOUNDS, _RACE_WITH_WRITE = 1, 2  # as in memory.c
_REGION_FIELDS = 9  # of its struct Region, where `first_origin` is the last


@dataclass(slots=True)
class Region:
    place: Whereabouts
    storage: Storage
    group_stride: int = 0  # in the storage, if each workgroup has a copy of its own
    lane_stride: int = 0  # or each lane
    wraps: bool = False  # offsets have 32 bits
    window: tuple[int, int] | None = None  # of an AMD buffer descriptor: its base, and the bytes that are in range


class Access(NamedTuple):
    """Where one instruction reads or writes: `columns` places for each active lane, of `size` bytes each."""

    pointers: Array  # one for each place, or only for the first if the others follow it in memory
    active: Array
    mask: Array  # which places are accessed, or ABSENT for all
    columns: int
    size: int


class _State(ctypes.Structure):
    _fields_ = [
        (name, ctypes.c_int64)
        for name in (
            "regions region_count waves wave_size sees_races read_unwritten read_shared "
            "fault lane region offset length other_wave"
        ).split()
    ]


def pointer_to(region: int, offset: int = 0) -> Array:
    return np.array([[(region << _OFFSET_BITS) + offset]], np.uint64)


class Memory:
    """Region 0 is nothing. The next ones are the module's globals, which `make` gives when they are needed."""

    def __init__(
        self, lanes: Lanes, origins: Origins, variables: Iterable[str], make: Callable[["Memory", str], Region]
    ) -> None:
        self.lanes, self._origins, self._make = lanes, origins, make
        self.has_taint = self._has_async_stores = False
        self._state = _State(waves=lanes.launch.waves, wave_size=lanes.launch.wave_size, sees_races=True)
        self._address = ctypes.addressof(self._state)
        self._regions: list[Region] = []
        self._table = np.zeros((0, _REGION_FIELDS), np.int64)
        self.add(Region(Whereabouts("no buffer", 0), Storage(0)))
        self._unmade = {name: number for number, name in enumerate(variables, 1)}
        self._regions *= len(self._unmade) + 1
        self._table = self._table.repeat(len(self._regions), axis=0)
        self._state.regions, self._state.region_count = self._table.ctypes.data, len(self._regions)
        self._descriptors: dict[tuple[int, int], Array] = {}
        self._shared: list[Storage] = []
        # Most reads of shared memory meet a barrier before they meet a write, and so never need recording.
        self._unrecorded: list[Access] = []

    def add(self, region: Region, offset: int = 0) -> Array:
        number = len(self._regions)
        if number == len(self._table):
            self._table = np.resize(self._table, (2 * number + 1, _REGION_FIELDS))
            self._state.regions = self._table.ctypes.data
        self._regions.append(region)
        self._set(number, region)
        self._state.region_count = number + 1
        return pointer_to(number, offset)

    def make_variables(self, names: Iterable[str]) -> None:
        for name in names:
            if number := self._unmade.pop(name, None):
                self._set(number, self._make(self, name))

    def shared(self, place: Whereabouts) -> Region:
        storage = Storage(place.size * len(self.lanes.groups))
        if self.lanes.launch.waves > 1:
            storage.share_between(self.lanes.launch.waves)
            self._shared.append(storage)
        return Region(place, storage, group_stride=place.size, wraps=True)

    def private(self, place: Whereabouts) -> Region:
        return Region(place, Storage(place.size * self.lanes.count), lane_stride=place.size, wraps=True)

    def descriptor(self, base: int, size: int) -> Array:
        """A pointer through which the hardware checks bounds itself."""
        if (base, size) not in self._descriptors:
            region, offset = self._locate(base)
            self._descriptors[base, size] = self.add(replace(region, wraps=True, window=(offset, size)))
        return self._descriptors[base, size]

    def is_common(self, pointer: int) -> bool:
        """Whether every lane finds the same bytes there."""
        region = self._locate(pointer)[0]
        return not (region.group_stride or region.lane_stride)

    def ignore_races(self) -> None:
        self._state.sees_races = False

    @contextlib.contextmanager
    def atomically(self) -> Iterator[None]:
        """Accesses in here race with nothing."""
        before, self._state.sees_races = self._state.sees_races, False
        try:
            yield
        finally:
            self._state.sees_races = before

    def turns(self, pointers: Array) -> Iterator[Array]:
        """Splits the active lanes into sets in which no two point at one place."""
        lanes, active = self.lanes, self.lanes.active
        places = lanes.spread(pointers)[:, 0]
        regions = (places + (1 << _OFFSET_BITS - 1)) >> _OFFSET_BITS
        for number in np.unique(regions[active]):  # one at a time, since two regions may be views of one buffer
            left = np.flatnonzero(active & (regions == number))
            copies = lanes.group * (not self.is_common(int(places[left[0]])))
            keys = places * np.uint64(len(lanes.groups)) + copies.astype(np.uint64)
            while len(left):
                first = np.unique(keys[left], return_index=True)[1]
                turn = np.zeros(lanes.count, bool)
                turn[left[first]] = True
                yield turn
                left = np.delete(left, first)

    def barrier(self, groups: Array) -> None:
        """`groups` says which workgroups reached it."""
        if not groups.all():
            self._record_reads()
        self._unrecorded.clear()
        for storage in self._shared:
            storage.forget_accesses(groups)

    def load(self, access: Access) -> tuple[Array, Array | None]:
        """For each lane, a row of bytes and a row of their origins. What is not accessed is zero."""
        state, data = self._state, np.empty(self._shape(access), np.uint8)
        functions().load(self._address, *access, data, ABSENT)
        if state.fault:
            raise self._caught(Hazard.READ, "read")
        origins = None
        if state.read_unwritten:
            self.has_taint, origins = True, np.zeros(data.shape, ORIGIN)
            for number in self._regions_of(access):
                region = self._regions[number]
                is_async = self._has_async_stores and region.group_stride > 0
                site = Site(self.lanes.launch, self.lanes.groups.start, region.place, is_async)
                self._table[number, -1] = self._origins.first(site)
            functions().load(self._address, *access, data, origins)
        if state.read_shared:
            self._unrecorded.append(access)
            if len(self._unrecorded) > _MOST_UNRECORDED_READS:
                self._record_reads()
        return data, origins

    def store(self, access: Access, data: Array, origins: Array | None) -> None:
        """Both have a row of bytes for each lane, or one for all. Of lanes that write one place, the last wins."""
        self._prepare_write(access, data, origins)
        taint = ABSENT if origins is None else np.ascontiguousarray(origins, ORIGIN)
        functions().store(self._address, *access, np.ascontiguousarray(data), taint)
        if self._state.fault:
            raise self._caught(Hazard.WRITE, "wrote")

    def announce_store(self, access: Access, data: Array) -> None:
        """`data` may arrive in shared memory at any time from now on. The bytes that it changes become unwritten."""
        self._prepare_write(access, data, None)
        self._has_async_stores = True
        functions().announce_store(self._address, *access, np.ascontiguousarray(data))
        if self._state.fault:
            raise self._caught(Hazard.WRITE, "wrote")

    def _prepare_write(self, access: Access, data: Array, origins: Array | None) -> None:
        rows, size = self._shape(access)
        assert all(x is None or (len(x) in (1, rows) and x.shape[1] == size) for x in (data, origins))
        if origins is not None or self._unrecorded:
            for storage in (self._regions[number].storage for number in self._regions_of(access)):
                if origins is not None:
                    storage.allow_taint()
                if storage.fields.has_unrecorded_reads:
                    self._record_reads()

    def _shape(self, access: Access) -> tuple[int, int]:
        """Of the bytes that are moved."""
        lanes = len(access.active)
        assert access.pointers.itemsize == 8
        for x in (access.pointers, access.mask):
            assert x is ABSENT or (len(x) in (1, lanes) and x.shape[1] in (1, access.columns))
        return lanes, access.columns * access.size

    def _set(self, number: int, region: Region) -> None:
        self._regions[number] = region
        self._table[number] = (
            *(ctypes.addressof(region.storage.fields), region.place.size, region.group_stride, region.lane_stride),
            *(region.wraps, region.window is not None, *(region.window or (0, 0)), 0),
        )

    def _locate(self, pointer: int) -> tuple[Region, int]:
        number = (pointer + (1 << _OFFSET_BITS - 1)) >> _OFFSET_BITS
        if number >= len(self._regions):
            return self._regions[0], pointer - (pointer >> 63 << 64)
        return self._regions[number], pointer - (number << _OFFSET_BITS)

    def _regions_of(self, access: Access) -> list[int]:
        flags = np.zeros(len(self._regions), bool)
        functions().find_regions(self._address, access.pointers, access.active, flags)
        numbers: list[int] = flags.nonzero()[0].tolist()
        return numbers

    def _record_reads(self) -> None:
        for access in self._unrecorded:
            functions().record_reads(self._address, *access)
        self._unrecorded.clear()
        for storage in self._shared:
            storage.fields.has_unrecorded_reads = False

    def _caught(self, out_of_bounds: Hazard, did: str) -> Caught:
        state = self._state
        who, where = self.lanes.describe(state.lane), self._regions[state.region].place.at(state.offset)
        if state.fault == _OUT_OF_BOUNDS:
            return Caught(out_of_bounds, f"{who} {did} {state.length} byte{'s' * (state.length > 1)} at {where}")
        first = state.other_wave * state.wave_size
        other = f"wave {state.other_wave} (lanes {first} to {first + state.wave_size - 1})"
        other_did = "wrote" if state.fault == _RACE_WITH_WRITE else "read"
        return Caught(Hazard.RACE, f"{who} {did} {where}, which {other} {other_did} with no barrier in between")
