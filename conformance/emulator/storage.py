"""Device memory, and the bounds that a kernel must keep to within it.

Beside the data, each byte has a state: written, never written, or tainted. A tainted byte holds a value that depends
on a byte that was never written.
"""

import contextlib
import ctypes
import mmap
from typing import NamedTuple

import numpy as np

from conformance.emulator.llvm_ir import FILLER
from conformance.emulator.native.library import NEVER_WRITTEN, TAINTED, WRITTEN, StorageStruct
from conformance.model.tensor import Array

_NO_RESERVE = 0x4000  # Linux's MAP_NORESERVE, which Python names only since 3.13
_HUGE_PAGE = 2 << 20


class Storage:
    """The bytes of one buffer. Without `content`, none of them has been written."""

    def __init__(self, size: int, content: bytes | None = None) -> None:
        self.size = size
        self.is_fresh = True  # no copy, fill or kernel has touched the buffer yet
        self.last_kernel = ""  # the last to get this buffer, or a buffer that was copied into this one
        self._data = _zeros(size, np.uint8, is_dense=True)
        self._states, self._taints = _zeros(size, np.uint8), _zeros(size, np.uint64)
        self._struct = StorageStruct(*(array.ctypes.data for array in (self._data, self._states, self._taints)))
        self._is_blank = True  # FILLER is put in only when needed, since an upload would overwrite it at once
        self._owners: Array | None = None
        if content is not None:
            self.overwrite(0, size)[:] = np.frombuffer(content, np.uint8)

    def overwrite(self, start: int, size: int) -> Array:
        """Marks those bytes as written, and returns them for the caller to fill."""
        if size == self.size and self._is_blank:
            self._is_blank = False
        elif self._has_unwritten():
            self._states[start : start + size] = WRITTEN
            self._drop_states_if_written()
        return self._data[start : start + size]

    def copy(self, start: int, source: "Storage", source_start: int, size: int) -> None:
        here, there = slice(start, start + size), slice(source_start, source_start + size)
        states = source._states[there].copy() if source._has_unwritten() else None
        self.overwrite(start, size)[:] = source._data[there]
        self.last_kernel = source.last_kernel or self.last_kernel
        if states is not None and states.any():
            self._states[here], self._struct.may_be_unwritten = states, True
            tainted = np.flatnonzero(states == TAINTED)
            self._taints[here][tainted] = source._taints[there][tainted]

    def read(self, start: int, size: int) -> Array:
        self._fill_if_blank()
        return self._data[start : start + size]

    def find_unwritten(self, start: int, size: int) -> tuple[int, int, int] | None:
        """Counts the unwritten and tainted bytes. Also returns the offset of the first one, and its taint or 0."""
        states = self._states[start : start + size]
        if not self._has_unwritten() or not (count := int(np.count_nonzero(states))):
            return None
        first = start + int((states != WRITTEN).argmax())
        return count, first, int(self._taints[first]) if self._states[first] == TAINTED else 0

    def begin_launch(self, granule: int | None) -> int:
        """Returns the address of the engine's struct. If the kernel may write here, races are tracked per `granule`."""
        self._fill_if_blank()
        if granule and self._owners is None:
            self._owners = _zeros(self.size // granule + 1, np.uint32, is_dense=True)
            self._struct.owners = self._owners.ctypes.data
        return ctypes.addressof(self._struct)

    def end_launch(self, kernel: str) -> None:
        self.is_fresh, self.last_kernel = False, kernel
        if self._owners is not None:
            self._owners, self._struct.owners = None, 0
            self._drop_states_if_written()

    def _fill_if_blank(self) -> None:
        if self._is_blank:
            self._data[:], self._states[:] = FILLER, NEVER_WRITTEN
            self._is_blank, self._struct.may_be_unwritten = False, True

    def _has_unwritten(self) -> bool:
        self._fill_if_blank()
        return bool(self._struct.may_be_unwritten)

    def _drop_states_if_written(self) -> None:
        """Once every byte is written, accesses are quicker and the states take no memory."""
        if self._struct.may_be_unwritten and not self._states.view(bool).any():
            self._states = _zeros(self.size, np.uint8)
            self._struct.states, self._struct.may_be_unwritten = self._states.ctypes.data, False


def _zeros(count: int, dtype: type[np.generic], is_dense: bool = False) -> Array:
    """An array whose pages take memory only once they are written. `is_dense` says that most pages will be."""
    size = count * np.dtype(dtype).itemsize
    pages = mmap.mmap(-1, size or 1, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _NO_RESERVE)
    if is_dense and size >= 2 * _HUGE_PAGE and hasattr(mmap, "MADV_HUGEPAGE"):
        with contextlib.suppress(OSError):  # Linux may be built without huge pages
            pages.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(pages, dtype, count)


class Memory(NamedTuple):
    """What a kernel's pointer leads to in one launch: a buffer, a global, or a shared or private array."""

    name: str  # for messages
    size: int
    storage: Storage | None = None  # the engine itself allocates shared and private arrays
    address: int = 0
    parts: tuple[range, ...] = ()  # the sorted, disjoint ranges that may be accessed; empty for no restriction

    def limited_to(self, ranges: list[range], shift: int) -> "Memory":
        parts: list[range] = []
        for each in sorted(ranges, key=lambda each: each.start):
            start, stop = (min(offset + shift, self.size) for offset in (each.start, each.stop))
            if parts and start <= parts[-1].stop:
                start, stop = parts[-1].start, max(stop, parts.pop().stop)
            parts.append(range(start, stop))
        return self._replace(parts=tuple(parts))

    def describe(self, offset: int) -> str:
        address = (self.address + offset) % (1 << 64)
        return f"address {address:#x} (offset {offset:,} in {self.name}, of {self.size:,} bytes)"
