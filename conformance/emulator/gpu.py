"""The emulated device, as a driver sees it: memory to allocate and copy, modules to load, and kernels to launch."""

import functools
import itertools
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conformance.emulator.archs import arch_named
from conformance.emulator.execution import Arguments, Memory, execute
from conformance.emulator.ir.literals import FILLER
from conformance.emulator.ir.parser import Module
from conformance.emulator.launch import Launch, Limits, Size
from conformance.emulator.lowering import Program, lower
from conformance.emulator.stops import Caught, Hazard, NotEmulated, not_modelled
from conformance.emulator.storage import Place, Sites, Storage
from conformance.model.arrays import Array

FIRST_ADDRESS = 1 << 60  # which no pointer of the host's reaches
_SPACING = 1 << 36  # between buffers, and so the size of the largest
_MOST_THREADS = 1024


class KernelSource(NamedTuple):
    """What a code object was compiled from."""

    ir: str
    wave_size: int
    # From a kernel's name and its arguments that are numbers: for each pointer that it is known of, the offsets from
    # there that the kernel's tensors take up.
    tensors: Callable[[str, Sequence[int]], dict[int, list[range]]] = lambda kernel, numbers: {}


class InvalidValue(Exception):
    """A real driver returns an error for this call."""


class OutOfMemory(Exception):
    """And for this one."""


@dataclass
class _Buffer:
    place: Place
    storage: Storage
    is_fresh: bool = True
    last_kernel: str = ""


class _Module(NamedTuple):
    program: Callable[[str], Program]  # of a kernel, which is lowered when it is first asked for
    source: KernelSource


class Gpu:
    def __init__(self, arch: str, find_source: Callable[[bytes], KernelSource | None], limits: Limits) -> None:
        self._arch, self._find_source, self._limits = arch_named(arch), find_source, limits
        self._sites = Sites()
        self._buffers: dict[int, _Buffer] = {}
        self._addresses = itertools.count(FIRST_ADDRESS, _SPACING)
        self._modules: dict[int, _Module] = {}
        self._handles = itertools.count(1)
        self.start_call()

    def start_call(self, holds_to_tensors: bool = True) -> None:
        """Unless it holds kernels to their tensors, they may access all of each buffer."""
        self._holds_to_tensors = holds_to_tensors
        self._deadline = time.monotonic() + self._limits.call_seconds

    def allocate(self, size: int) -> int:
        if size >= _SPACING:
            raise OutOfMemory
        address = next(self._addresses)
        self._buffers[address] = _Buffer(Place("a buffer", size, address), Storage(size))
        return address

    def free(self, address: int) -> None:
        if self._buffers.pop(address, None) is None:
            raise InvalidValue

    def upload(self, address: int, size: int) -> Array:
        """Returns those bytes, for the caller to fill."""
        buffer, offset = self._find(address, size)
        return buffer.storage.overwritten(offset, size)

    def fill(self, address: int, pattern: bytes, count: int) -> None:
        """Poison that is spread over a new buffer, as IREE's debug allocator does, leaves it unwritten."""
        buffer = self._buffers.get(address)
        if buffer and buffer.is_fresh and (pattern, count) == (bytes([FILLER]), buffer.place.size):
            buffer.is_fresh = False
        else:
            word = np.frombuffer(pattern, f"u{len(pattern)}")
            self.upload(address, len(pattern) * count).view(word.dtype)[:] = word

    def copy(self, target: int, source: int, size: int) -> None:
        (to, start), (of, source_start) = self._find(target, size), self._find(source, size)
        to.storage.copy(start, of.storage, source_start, size)
        to.last_kernel = of.last_kernel or to.last_kernel

    def download(self, address: int, size: int) -> Array:
        """What reaches the host is a result. These are the buffer's own bytes, and no copy."""
        buffer, start = self._find(address, size)
        if not (unwritten := buffer.storage.find_unwritten(start, size)):
            return buffer.storage.read(start, size)
        count, first, taint = unwritten
        what = f"{count:,} of a result's {size:,} bytes, from {buffer.place.at(first)},"
        if taint:
            raise Caught(Hazard.UNWRITTEN, f"{self._sites.describe(taint)}\n{what} depend on such memory")
        by = f"any lane of kernel {buffer.last_kernel}, the last to get it" if buffer.last_kernel else "any kernel"
        raise Caught(Hazard.UNWRITTEN, f"{what} were never written by {by}")

    def load(self, code: bytes) -> int:
        if (source := self._find_source(code)) is None:
            raise NotEmulated("the compiler dumped no LLVM IR for a code object")
        program = functools.partial(lower, Module(source.ir), self._arch, source.wave_size)
        self._modules[handle := next(self._handles)] = _Module(functools.cache(program), source)
        return handle

    def unload(self, module: int) -> None:
        del self._modules[module]

    def count_parameters(self, module: int, kernel: str) -> tuple[int, int]:
        """All of them, and the pointers."""
        types = self._modules[module].program(kernel).parameters
        return len(types), sum(type.space is not None for type in types)

    def launch(self, module: int, kernel: str, grid: Size, block: Size, shared: int, slots: Sequence[int]) -> None:
        """Each slot has 8 bytes, of which a number takes the lowest."""
        too_wide = max(grid[1:]) > self._arch.most_groups_yz
        if too_wide or not math.prod(grid) or not 0 < math.prod(block) <= _MOST_THREADS:
            raise InvalidValue
        program, source = self._modules[module].program(kernel), self._modules[module].source
        numbers = [slot for type, slot in zip(program.parameters, slots, strict=True) if type.space is None]
        tensors = source.tensors(kernel, numbers) if self._holds_to_tensors else {}
        values, memories, used = list(slots), {}, []
        for position, (type, slot) in enumerate(zip(program.parameters, slots, strict=True)):
            if type.space is None:
                continue
            if 0 < slot < FIRST_ADDRESS:
                raise not_modelled("a pointer to memory that the driver does not know")
            if buffer := self._buffers.get(slot - slot % _SPACING):
                place, values[position] = (
                    buffer.place._replace(name=f"the buffer of binding {position}"),
                    slot % _SPACING,
                )
                if position in tensors:
                    place = place.limited_to(tensors[position], values[position])
                memories[position] = Memory(place, buffer.storage)
                used.append(buffer)
            else:
                place = Place(f"binding {position}, which has no buffer", 0, slot)
                memories[position], values[position] = Memory(place, Storage(0)), 0
        launch = Launch(kernel, source.wave_size, grid, block, shared)
        execute(program, launch, Arguments(values, memories), self._sites, self._limits, self._deadline)
        for buffer in used:
            buffer.is_fresh, buffer.last_kernel = False, kernel

    def _find(self, address: int, size: int) -> tuple[_Buffer, int]:
        buffer, offset = self._buffers.get(address - address % _SPACING), address % _SPACING
        if buffer is None or offset + size > buffer.place.size:
            raise InvalidValue
        buffer.is_fresh = False
        return buffer, offset
