"""The memory of the lanes that execute together, with every access checked.

A pointer is the number of a region in its upper bits and an offset in the lower ones, so an access that strays is still
held against the buffer that its pointer was made from, whatever lies there.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from conformance.emulator.lanes import Lanes
from conformance.emulator.races import Accesses, Race
from conformance.emulator.stops import Caught, Hazard
from conformance.emulator.storage import Origins, Storage, Whereabouts
from conformance.emulator.values import ORIGIN
from conformance.model.arrays import Array

_OFFSET_BITS = 44
_DWORD = 4


@dataclass(slots=True)
class Region:
    place: Whereabouts
    storage: Storage
    starts: Array | None = None  # in the storage, for each lane, if a workgroup or a lane has a copy of its own
    wraps: bool = False  # offsets have 32 bits
    window: tuple[int, int] | None = None  # of an AMD buffer descriptor: its base, and the bytes that are in range
    accesses: Accesses | None = None


def pointer_to(region: int, offset: int = 0) -> Array:
    return np.array([[(region << _OFFSET_BITS) + offset]], np.uint64)


class Memory:
    """Region 0 is nothing. The next `variables` regions are the module's globals, which `make` gives on first use."""

    def __init__(self, lanes: Lanes, origins: Origins, variables: int, make: Callable[["Memory", int], Region]) -> None:
        self.lanes, self._origins, self._make = lanes, origins, make
        self.has_taint = False
        self.sees_races = True
        self._regions = {0: Region(Whereabouts("no buffer", 0), Storage(0))}
        self._first_free = self._next = variables + 1
        self._descriptors: dict[tuple[int, int], Array] = {}
        self._shared: list[Accesses] = []

    def add(self, region: Region, offset: int = 0) -> Array:
        self._regions[self._next] = region
        self._next += 1
        return pointer_to(self._next - 1, offset)

    def shared(self, place: Whereabouts) -> Region:
        lanes = self.lanes
        accesses = Accesses(lanes, place.size) if lanes.launch.waves > 1 else None
        self._shared += [accesses] if accesses else []
        return Region(place, Storage(place.size * len(lanes.groups)), lanes.group * place.size, True, None, accesses)

    def private(self, place: Whereabouts) -> Region:
        return Region(place, Storage(place.size * self.lanes.count), self.lanes.numbers * place.size, wraps=True)

    def descriptor(self, base: int, size: int) -> Array:
        """A pointer through which the hardware checks bounds itself."""
        if (base, size) not in self._descriptors:
            region, offset = self._locate(base)
            self._descriptors[base, size] = self.add(replace(region, wraps=True, window=(offset, size)))
        return self._descriptors[base, size]

    def barrier(self, groups: Array) -> None:
        for accesses in self._shared:
            accesses.barrier(groups)

    def load(self, lanes: Array, pointers: Array, size: int) -> tuple[Array, Array | None]:
        """For each entry of `lanes` and `pointers`, a row of bytes and a row of their origins."""
        if whole := self._whole(pointers, size):
            return self._read(whole[0], lanes, whole[1], size)
        data, origins = np.zeros((len(lanes), size), np.uint8), None
        for region, entries, offsets, part in self._pieces(lanes, pointers, size, Hazard.READ):
            data[entries, part], origin = self._read(region, lanes[entries], offsets, part.stop - part.start)
            if origin is not None:
                origins = np.zeros(data.shape, ORIGIN) if origins is None else origins
                origins[entries, part] = origin
        return data, origins

    def store(self, lanes: Array, pointers: Array, data: Array, origin: Array | None) -> None:
        if whole := self._whole(pointers, data.shape[1]):
            return self._write(whole[0], lanes, whole[1], data, origin)
        for region, entries, offsets, part in self._pieces(lanes, pointers, data.shape[1], Hazard.WRITE):
            self._write(
                region, lanes[entries], offsets, data[entries, part], None if origin is None else origin[entries, part]
            )
        return None

    def is_common(self, pointer: int) -> bool:
        """Whether every lane finds the same bytes there."""
        return self._locate(pointer)[0].starts is None

    def _locate(self, pointer: int) -> tuple[Region, int]:
        number = (pointer + (1 << _OFFSET_BITS - 1)) >> _OFFSET_BITS
        if number not in self._regions:
            if number >= self._first_free:
                return self._regions[0], pointer
            self._regions[number] = self._make(self, number - 1)
        return self._regions[number], pointer - (number << _OFFSET_BITS)

    def _whole(self, pointers: Array, size: int) -> tuple[Region, Array] | None:
        """The usual access: all of it within one region."""
        if not len(pointers):
            return None
        region, offset = self._locate(first := int(pointers[0]))
        offsets = pointers - np.uint64((first - offset) % (1 << 64))
        base, limit = region.window or (0, region.place.size)
        if base < 0 or int(offsets.max()) + size > min(limit, region.place.size - base):
            return None
        return region, offsets.view(np.int64) + base

    def _pieces(
        self, lanes: Array, pointers: Array, size: int, hazard: Hazard
    ) -> Iterator[tuple[Region, Array, Array, slice]]:
        """Each with its entries, their offsets, and which bytes of the access it is. Leaves out what hardware drops."""
        numbers = (pointers + np.uint64(1 << _OFFSET_BITS - 1)) >> np.uint64(_OFFSET_BITS)
        for number in np.unique(numbers):
            entries = np.flatnonzero(numbers == number)
            region, offset = self._locate(first := int(pointers[entries[0]]))
            offsets = (pointers[entries] - np.uint64((first - offset) % (1 << 64))).view(np.int64)
            for part in _checked_apart(size) if region.window else [slice(0, size)]:
                chosen, starts, length = entries, offsets + part.start, part.stop - part.start
                if region.window:
                    in_range = (starts := starts & 0xFFFFFFFF) + length <= region.window[1]
                    chosen, starts = entries[in_range], starts[in_range] + region.window[0]
                elif region.wraps:
                    starts = starts.astype(np.int32).astype(np.int64)
                if (outside := (starts < 0) | (starts > region.place.size - length)).any():
                    entry, verb = outside.argmax(), "read" if hazard is Hazard.READ else "wrote"
                    who, where = self.lanes.describe(lanes[chosen[entry]]), region.place.at(int(starts[entry]))
                    raise Caught(hazard, f"{who} {verb} {length} byte{'s' * (length > 1)} at {where}")
                if len(chosen):
                    yield region, chosen, starts, part

    def _read(self, region: Region, lanes: Array, offsets: Array, size: int) -> tuple[Array, Array | None]:
        starts = offsets if region.starts is None else offsets + region.starts[lanes]
        if region.accesses and self.sees_races and (race := region.accesses.read(lanes, starts, size)):
            raise self._raced(race, region, lanes, offsets, "read")
        data, unwritten, inherited = region.storage.read(starts, size)
        if unwritten is None:
            return data, None
        self.has_taint = True
        launch, first_group = self.lanes.launch, self.lanes.groups.start
        origin = self._origins.of(launch, first_group, region.place, lanes[:, None], offsets[:, None] + np.arange(size))
        return data, unwritten * (origin if inherited is None else np.where(inherited, inherited, origin))

    def _write(self, region: Region, lanes: Array, offsets: Array, data: Array, origin: Array | None) -> None:
        starts = offsets if region.starts is None else offsets + region.starts[lanes]
        if not (region.accesses and self.sees_races):
            region.storage.write(starts, data, origin)
        elif race := region.accesses.write(lanes, starts, data, region.storage, origin):
            raise self._raced(race, region, lanes, offsets, "wrote")

    def _raced(self, race: Race, region: Region, lanes: Array, offsets: Array, did: str) -> Caught:
        who, where = self.lanes.describe(lanes[race.entry]), region.place.at(int(offsets[race.entry]) + race.byte)
        first = race.other_wave * self.lanes.launch.wave_size
        other = f"wave {race.other_wave} (lanes {first} to {first + self.lanes.launch.wave_size - 1})"
        return Caught(Hazard.RACE, f"{who} {did} {where}, which {other} {race.other_did} with no barrier in between")


def _checked_apart(size: int) -> list[slice]:
    """AMD's hardware checks each dword of a buffer access, and LLVM loads the rest as a short and a byte."""
    dwords = size - size % _DWORD
    edges = sorted({*range(0, dwords + 1, _DWORD), size - size % 2, size})
    return [*map(slice, edges, edges[1:])]
