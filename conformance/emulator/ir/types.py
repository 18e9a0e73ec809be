"""LLVM's types: their layout in memory, and the numpy dtype that holds them."""

import functools
import itertools
import re
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np

from conformance.emulator.stops import not_modelled

FLOATS = {
    "half": np.dtype(np.float16),
    "bfloat": np.dtype(ml_dtypes.bfloat16),
    "float": np.dtype(np.float32),
    "double": np.dtype(np.float64),
}
_SIMPLE = re.compile(r"(?:<(\d+) x )?(?:i(\d+)|(half|bfloat|float|double)|(ptr)(?: addrspace\((\d+)\))?)>?")


@dataclass(frozen=True, slots=True)
class Simple:
    """A scalar or a vector. Integers are held unsigned, i1 as bool, and those above 64 bits as Python's."""

    dtype: np.dtype[Any]
    bits: int  # of one element
    count: int = 1
    is_float: bool = False
    space: int | None = None  # of a pointer

    @property
    def stored_size(self) -> int:
        return -(-self.bits * self.count // 8)

    @property
    def size(self) -> int:
        """With padding."""
        return 1 << (self.stored_size - 1).bit_length()

    @property
    def alignment(self) -> int:
        return self.size

    @property
    def is_native(self) -> bool:
        """Whether the dtype has no bit to spare."""
        return self.bits == self.dtype.itemsize * 8 and self.dtype != object


@dataclass(frozen=True, slots=True)
class Repeated:
    """LLVM's array."""

    element: "Type"
    count: int

    @property
    def members(self) -> tuple["Type", ...]:
        return (self.element,) * self.count

    @property
    def size(self) -> int:
        return self.element.size * self.count

    @property
    def alignment(self) -> int:
        return self.element.alignment


@dataclass(frozen=True, slots=True)
class Struct:
    members: tuple["Type", ...]

    @property
    def offsets(self) -> list[int]:
        """Of each member, then of the end."""
        alignments = [*(member.alignment for member in self.members[1:]), self.alignment]
        steps = zip(self.members, alignments, strict=False)
        return [*itertools.accumulate(steps, lambda at, s: -(-(at + s[0].size) // s[1]) * s[1], initial=0)]

    @property
    def size(self) -> int:
        return self.offsets[-1]

    @property
    def alignment(self) -> int:
        return max((member.alignment for member in self.members), default=1)


Type = Simple | Repeated | Struct
VOID = Struct(())


def container(bits: int) -> np.dtype[Any]:
    """The dtype for integers of that width."""
    if bits == 1 or bits > 64:
        return np.dtype(bool if bits == 1 else object)
    return np.dtype(f"u{max(1, 1 << (bits - 1).bit_length() >> 3)}")


@functools.cache
def simple_type(text: str) -> Simple:
    if not (found := _SIMPLE.fullmatch(text)):
        raise not_modelled(f"the type {text}")
    count = int(found[1] or 1)
    if found[3]:
        return Simple(FLOATS[found[3]], FLOATS[found[3]].itemsize * 8, count, is_float=True)
    if found[4]:
        return Simple(container(64), 64, count, space=int(found[5] or 0))
    return Simple(container(int(found[2])), int(found[2]), count)
