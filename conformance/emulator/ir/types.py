"""LLVM's types, with their layout in memory, and the parsing of its constants into numpy arrays."""

import functools
import itertools
import re
import struct
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np

from conformance.emulator.errors import not_modelled
from conformance.model.tensor import Array

FLOATS = {
    "half": np.dtype(np.float16),
    "bfloat": np.dtype(ml_dtypes.bfloat16),
    "float": np.dtype(np.float32),
    "double": np.dtype(np.float64),
}

# The byte in undefined values and fresh memory. Zeros would often be the right answer, and so hide a bug. IREE's debug
# allocator uses the same byte.
FILLER = 0xCD
UNDEFINED = ("undef", "poison")

_NAMED = {"true": 1, "false": 0, "null": 0, "zeroinitializer": 0}
_NAN = re.compile(r"[qs]?nan.*")
_BITS = re.compile(r"(?:f0x|0x[HR])([0-9A-Fa-f]+)")
_SIMPLE = re.compile(r"(?:<(\d+) x )?(?:i(\d+)|(half|bfloat|float|double)|(ptr)(?: addrspace\((\d+)\))?)>?")


@dataclass(frozen=True, slots=True)
class SimpleType:
    """A scalar or a vector. numpy holds integers unsigned, i1 as bool, and those over 64 bits as Python's int."""

    dtype: np.dtype[Any]
    bits: int  # of one element
    count: int = 1
    is_float: bool = False
    space: int | None = None  # the address space, which only a pointer has

    @property
    def stored_size(self) -> int:
        return -(-self.bits * self.count // 8)

    @property
    def size(self) -> int:
        """The size in bytes, with padding."""
        return 1 << (self.stored_size - 1).bit_length()

    @property
    def alignment(self) -> int:
        return self.size

    @property
    def is_native(self) -> bool:
        """Whether an element fills its dtype exactly."""
        return self.bits == self.dtype.itemsize * 8 and self.dtype != object


@dataclass(frozen=True, slots=True)
class ArrayType:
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
class StructType:
    members: tuple["Type", ...]

    @property
    def offsets(self) -> list[int]:
        """The offset of each member, followed by the size of the struct."""
        alignments = [*(member.alignment for member in self.members[1:]), self.alignment]
        steps = zip(self.members, alignments, strict=False)
        return [*itertools.accumulate(steps, lambda at, s: -(-(at + s[0].size) // s[1]) * s[1], initial=0)]

    @property
    def size(self) -> int:
        return self.offsets[-1]

    @property
    def alignment(self) -> int:
        return max((member.alignment for member in self.members), default=1)


Type = SimpleType | ArrayType | StructType
VOID = StructType(())


def _integer_dtype(bits: int) -> np.dtype[Any]:
    if bits == 1 or bits > 64:
        return np.dtype(bool if bits == 1 else object)
    return np.dtype(f"u{max(1, 1 << (bits - 1).bit_length() >> 3)}")


@functools.cache
def simple_type(text: str) -> SimpleType:
    if not (found := _SIMPLE.fullmatch(text)):
        raise not_modelled(f"the type {text}")
    count = int(found[1] or 1)
    if found[3]:
        return SimpleType(FLOATS[found[3]], FLOATS[found[3]].itemsize * 8, count, is_float=True)
    if found[4]:
        return SimpleType(_integer_dtype(64), 64, count, space=int(found[5] or 0))
    return SimpleType(_integer_dtype(int(found[2])), int(found[2]), count)


@functools.lru_cache(4096)
def literal(type: SimpleType, text: str) -> Array:
    """Parses a whole vector such as `<i32 0, i32 1>`, or a scalar, which is repeated for each element."""
    words = [item.rpartition(" ")[2] for item in text[1:-1].split(", ")] if text[0] == "<" else [text] * type.count
    return parse_elements(type, words)


def parse_elements(type: SimpleType, words: list[str]) -> Array:
    known = {word: _parse_bits(type, word) for word in set(words)}
    patterns = [known[word] for word in words]
    row = np.array(patterns, f"u{type.bits // 8}").view(type.dtype) if type.is_float else np.array(patterns, type.dtype)
    row.flags.writeable = False
    return row


def _parse_bits(type: SimpleType, word: str) -> int:
    every_bit = (1 << type.bits) - 1
    if word in UNDEFINED:
        return int.from_bytes(bytes([FILLER]) * -(-type.bits // 8)) & every_bit
    if word in _NAMED:
        return _NAMED[word]
    if found := _BITS.fullmatch(word):
        return int(found[1], 16)
    try:
        if not type.is_float:
            return int(word) & every_bit
        # Before LLVM 23, both float and double were printed as the bits of a double.
        is_hex = word.startswith("0x")
        number = struct.unpack(">d", int(word, 16).to_bytes(8))[0] if is_hex else float(_NAN.sub("nan", word))
    except (ValueError, OverflowError):
        raise not_modelled(f"the constant {word}") from None
    with np.errstate(all="ignore"):
        return int(np.array(number).astype(type.dtype).view(f"u{type.bits // 8}"))


def as_simple(type: Type) -> SimpleType:
    assert isinstance(type, SimpleType), type
    return type
