"""The emulated device, as a driver sees it: memory to allocate and copy, modules to load, and kernels to launch."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conformance.emulator.archs import arch_named
from conformance.emulator.budget import Budget
from conformance.emulator.execution import Argument, Kernels
from conformance.emulator.ir.literals import FILLER
from conformance.emulator.ir.types import Simple, simple_type
from conformance.emulator.lanes import Launch, Size
from conformance.emulator.memory import Region
from conformance.emulator.stops import Caught, Hazard, NotEmulated, not_modelled
from conformance.emulator.storage import Origins, Storage, Whereabouts
from conformance.emulator.values import reinterpreted

FIRST_ADDRESS = 1 << 60  # which no pointer of the host's reaches
_SPACING = 1 << 36  # between buffers, and so the size of the largest
_MOST_THREADS = 1024


class KernelSource(NamedTuple):
    """What a code object was compiled from."""

    ir: str
    wave_size: int


class InvalidValue(Exception):
    """A real driver returns an error for this call."""


class OutOfMemory(Exception):
    """And for this one."""


@dataclass
class _Buffer:
    place: Whereabouts
    storage: Storage
    is_fresh: bool = True
    last_kernel: str = ""


class Gpu:
    def __init__(self, arch: str, find_source: Callable[[bytes], KernelSource | None], seconds: float) -> None:
        self._arch, self.budget = arch_named(arch), Budget(seconds)
        self._find_source = find_source
        self._origins = Origins()
        self._buffers: dict[int, _Buffer] = {}
        self._addresses = itertools.count(FIRST_ADDRESS, _SPACING)
        self._modules: dict[int, tuple[Kernels, int]] = {}
        self._handles = itertools.count(1)

    def allocate(self, size: int) -> int:
        if size >= _SPACING:
            raise OutOfMemory
        address = next(self._addresses)
        self._buffers[address] = _Buffer(Whereabouts("a buffer", size, address), Storage(size))
        return address

    def free(self, address: int) -> None:
        if self._buffers.pop(address, None) is None:
            raise InvalidValue

    def upload(self, address: int, data: bytes) -> None:
        buffer, offset = self._find(address, len(data))
        buffer.storage.fill(offset, np.frombuffer(data, np.uint8))

    def fill(self, address: int, pattern: bytes, count: int) -> None:
        """Poison that is spread over a new buffer, as IREE's debug allocator does, leaves it unwritten."""
        buffer = self._buffers.get(address)
        if buffer and buffer.is_fresh and (pattern, count) == (bytes([FILLER]), buffer.place.size):
            buffer.is_fresh = False
        else:
            self.upload(address, pattern * count)

    def copy(self, target: int, source: int, size: int) -> None:
        (to, start), (of, source_start) = self._find(target, size), self._find(source, size)
        to.storage.copy(start, of.storage, source_start, size)
        to.last_kernel = of.last_kernel or to.last_kernel

    def download(self, address: int, size: int) -> bytes:
        """What reaches the host is a result."""
        buffer, start = self._find(address, size)
        storage, wanted = buffer.storage, slice(start, start + size)
        if storage.unwritten is None or not (count := int(storage.unwritten[wanted].sum())):
            return storage.data[wanted].tobytes()
        first = start + int(storage.unwritten[wanted].argmax())
        what = f"{count:,} of a result's {size:,} bytes, from {buffer.place.at(first)},"
        if storage.origin is not None and (origin := int(storage.origin[first])):
            raise Caught(Hazard.UNWRITTEN, f"{self._origins.describe(origin)}\n{what} depend on such memory")
        by = f"any lane of kernel {buffer.last_kernel}, the last to get it" if buffer.last_kernel else "any kernel"
        raise Caught(Hazard.UNWRITTEN, f"{what} were never written by {by}")

    def load(self, code: bytes) -> int:
        if (source := self._find_source(code)) is None:
            raise NotEmulated("the compiler dumped no LLVM IR for a code object")
        self._modules[handle := next(self._handles)] = Kernels(source.ir), source.wave_size
        return handle

    def unload(self, module: int) -> None:
        del self._modules[module]

    def count_parameters(self, module: int, kernel: str) -> tuple[int, int]:
        """All of them, and the pointers."""
        with self.budget.spent_on(kernel):  # this is where it is parsed
            types = [type for type, _ in self._modules[module][0].routine(kernel).parameters]
        return len(types), sum(isinstance(type, Simple) and type.space is not None for type in types)

    def launch(self, module: int, kernel: str, grid: Size, block: Size, shared: int, slots: Sequence[int]) -> None:
        """Each slot has 8 bytes, of which a number takes the lowest."""
        too_wide = max(grid[1:]) > self._arch.most_groups_yz
        if too_wide or not math.prod(grid) or not 0 < math.prod(block) <= _MOST_THREADS:
            raise InvalidValue
        (kernels, wave_size), used = self._modules[module], []
        arguments: list[Argument] = []
        for position, ((type, _), slot) in enumerate(zip(kernels.routine(kernel).parameters, slots, strict=True)):
            if not isinstance(type, Simple) or type.size > 8:
                raise not_modelled("a kernel argument of more than 8 bytes")
            if type.space is None:
                arguments.append(
                    reinterpreted(np.array([[slot]], np.uint64), simple_type("i64"), type)[:, : type.count]
                )
            elif 0 < slot < FIRST_ADDRESS:
                raise not_modelled("a pointer to memory that the driver does not know")
            elif buffer := self._buffers.get(slot - slot % _SPACING):
                place = buffer.place._replace(name=f"the buffer of binding {position}")
                arguments.append((Region(place, buffer.storage), slot % _SPACING))
                used.append(buffer)
            else:
                arguments.append(
                    (Region(Whereabouts(f"binding {position}, which has no buffer", 0, slot), Storage(0)), 0)
                )
        with self.budget.spent_on(kernel):
            kernels.launch(Launch(kernel, self._arch, wave_size, grid, block, shared), arguments, self._origins)
        for buffer in used:
            buffer.is_fresh, buffer.last_kernel = False, kernel
            buffer.storage.settle()

    def _find(self, address: int, size: int) -> tuple[_Buffer, int]:
        buffer, offset = self._buffers.get(address - address % _SPACING), address % _SPACING
        if buffer is None or offset + size > buffer.place.size:
            raise InvalidValue
        buffer.is_fresh = False
        return buffer, offset
