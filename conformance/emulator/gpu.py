"""The emulated device, as a driver sees it: memory to allocate and copy, modules to load, and kernels to launch."""

import functools
import itertools
import math
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from conformance.emulator.archs import arch_named
from conformance.emulator.errors import EmulatorLimits, Hazard, HazardFound, NotEmulated, not_modelled
from conformance.emulator.launch import Dim3, Launch, Launcher
from conformance.emulator.llvm_ir import FILLER, LlvmModule
from conformance.emulator.lowering import LoweredKernel, lower
from conformance.emulator.storage import Memory, Storage
from conformance.model.tensor import Array

_FIRST_ADDRESS = 1 << 60  # above every host pointer
_SPACING = 1 << 36  # between the addresses of buffers, so it also limits their size
_MAX_THREADS = 1024


class KernelSource(NamedTuple):
    """What a code object was compiled from."""

    ir: str
    wave_size: int
    # Takes a kernel's name and its scalar arguments. Gives the byte ranges of the kernel's tensors, relative to each
    # pointer argument for which they are known.
    tensors: Callable[[str, Sequence[int]], dict[int, list[range]]] = lambda kernel, scalars: {}


class InvalidValue(Exception):
    """A real driver would refuse the call's arguments."""


class OutOfMemory(Exception):
    """A real driver would refuse the allocation."""


class Gpu:
    def __init__(self, arch: str, find_source: Callable[[bytes], KernelSource | None], limits: EmulatorLimits) -> None:
        self._arch, self._find_source, self._launcher = arch_named(arch), find_source, Launcher(limits)
        self._buffers: dict[int, Storage] = {}
        self._addresses = itertools.count(_FIRST_ADDRESS, _SPACING)
        self._modules: dict[int, tuple[KernelSource, Callable[[str], LoweredKernel]]] = {}
        self._handles = itertools.count(1)
        self.start_call()

    def start_call(self, limits_to_tensors: bool = True) -> None:
        """Restarts the time limit. Without `limits_to_tensors`, a kernel may access the whole of each buffer."""
        self._limits_to_tensors = limits_to_tensors
        self._deadline = time.monotonic() + self._launcher.limits.call_seconds

    def allocate(self, size: int) -> int:
        if size >= _SPACING:
            raise OutOfMemory
        address = next(self._addresses)
        self._buffers[address] = Storage(size)
        return address

    def free(self, address: int) -> None:
        if self._buffers.pop(address, None) is None:
            raise InvalidValue

    def upload(self, address: int, size: int) -> Array:
        """Returns the device's bytes, for the caller to fill."""
        buffer, offset = self._find(address, size)
        return buffer.overwrite(offset, size)

    def fill(self, address: int, pattern: bytes, count: int) -> None:
        """A new buffer still counts as unwritten after IREE's debug allocator has filled it with FILLER."""
        buffer = self._buffers.get(address)
        if buffer and buffer.is_fresh and (pattern, count) == (bytes([FILLER]), buffer.size):
            buffer.is_fresh = False
        else:
            word = np.frombuffer(pattern, f"u{len(pattern)}")
            self.upload(address, len(pattern) * count).view(word.dtype)[:] = word

    def copy(self, target_address: int, source_address: int, size: int) -> None:
        target, target_start = self._find(target_address, size)
        source, source_start = self._find(source_address, size)
        target.copy(target_start, source, source_start, size)

    def download(self, address: int, size: int) -> Array:
        """Returns the device's bytes, without a copy. They are a result, so every one of them must be written."""
        buffer, start = self._find(address, size)
        if not (unwritten := buffer.find_unwritten(start, size)):
            return buffer.read(start, size)
        count, first, taint = unwritten
        where = Memory("a buffer", buffer.size, address=address - start).describe(first)
        what = f"{count:,} of a result's {size:,} bytes, from {where},"
        if taint:
            raise HazardFound(Hazard.UNWRITTEN, f"{self._launcher.describe_taint(taint)}\n{what} depend on such memory")
        by = f"any lane of kernel {buffer.last_kernel}, the last to get it" if buffer.last_kernel else "any kernel"
        raise HazardFound(Hazard.UNWRITTEN, f"{what} were never written by {by}")

    def load(self, code: bytes) -> int:
        """Returns a handle. Each kernel of the module is lowered when it is first needed."""
        if (source := self._find_source(code)) is None:
            raise NotEmulated("the compiler dumped no LLVM IR for a code object")
        lowered = functools.cache(functools.partial(lower, LlvmModule(source.ir), self._arch, source.wave_size))
        self._modules[handle := next(self._handles)] = source, lowered
        return handle

    def unload(self, module: int) -> None:
        del self._modules[module]

    def count_parameters(self, module: int, name: str) -> tuple[int, int]:
        """How many parameters the kernel has, and how many of them are pointers."""
        _, lowered = self._modules[module]
        is_pointer = lowered(name).is_pointer
        return len(is_pointer), sum(is_pointer)

    def launch(self, module: int, name: str, grid: Dim3, block: Dim3, shared: int, slots: Sequence[int]) -> None:
        """Each argument has a slot of 8 bytes. A smaller scalar is in the low bytes of its slot."""
        if max(grid[1:]) > self._arch.max_groups_yz or not math.prod(grid) or not 0 < math.prod(block) <= _MAX_THREADS:
            raise InvalidValue
        source, lowered = self._modules[module]
        kernel = lowered(name)
        scalars = [slot for slot, is_pointer in zip(slots, kernel.is_pointer, strict=True) if not is_pointer]
        tensors = source.tensors(name, scalars) if self._limits_to_tensors else {}
        arguments, bindings = list(slots), {}
        for position, slot in itertools.compress(enumerate(slots), kernel.is_pointer):
            if 0 < slot < _FIRST_ADDRESS:
                raise not_modelled("a pointer to memory that the driver does not know")
            offset = slot % _SPACING
            if buffer := self._buffers.get(slot - offset):
                memory = Memory(f"the buffer of binding {position}", buffer.size, buffer, slot - offset)
                bindings[position] = memory.limited_to(tensors.get(position, []), offset)
            else:
                bindings[position] = Memory(f"binding {position}, which has no buffer", 0, Storage(0), slot)
            arguments[position] = offset if buffer else 0
        launch = Launch(name, source.wave_size, grid, block, shared)
        self._launcher.run(kernel, launch, arguments, bindings, self._deadline)

    def _find(self, address: int, size: int) -> tuple[Storage, int]:
        buffer, offset = self._buffers.get(address - address % _SPACING), address % _SPACING
        if buffer is None or offset + size > buffer.size:
            raise InvalidValue
        buffer.is_fresh = False
        return buffer, offset
