"""Turns the spelling of a constant into an array of one row."""

import functools
import re
import struct

import numpy as np

from conformance.emulator.ir.types import Simple
from conformance.emulator.stops import not_modelled
from conformance.model.arrays import Array

# What undefined values and fresh memory hold: zeros would often be the right answer. IREE's debug allocator agrees.
FILLER = 0xCD
UNDEFINED = ("undef", "poison")

_NAMED = {"true": 1, "false": 0, "null": 0, "zeroinitializer": 0}
_BITS = re.compile(r"(?:f0x|0x[HR])([0-9A-Fa-f]+)")


@functools.lru_cache(4096)
def literal(type: Simple, text: str) -> Array:
    """`text` is a scalar, which fills a vector, or a whole vector such as `<i32 0, i32 1>`."""
    words = [item.rpartition(" ")[2] for item in text[1:-1].split(", ")] if text[0] == "<" else [text] * type.count
    return row_of(type, words)


def row_of(type: Simple, words: list[str]) -> Array:
    known = {word: _pattern(type, word) for word in set(words)}
    patterns = [[known[word] for word in words]]
    row = np.array(patterns, f"u{type.bits // 8}").view(type.dtype) if type.is_float else np.array(patterns, type.dtype)
    row.flags.writeable = False
    return row


def _pattern(type: Simple, word: str) -> int:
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
        # Before LLVM 23, float and double were both spelled as the bits of a double.
        number = struct.unpack(">d", int(word, 16).to_bytes(8))[0] if word[:2] == "0x" else float(_plain(word))
    except (ValueError, OverflowError):
        raise not_modelled(f"the constant {word}") from None
    with np.errstate(all="ignore"):
        return int(np.array(number).astype(type.dtype).view(f"u{type.bits // 8}"))


def _plain(word: str) -> str:
    return re.sub(r"[qs]?nan.*", "nan", word)
