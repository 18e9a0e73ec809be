"""What a register holds: an array with a row for each lane, or one row for all, and a column for each element.

An element that depends on memory never written is tainted. Its origin is a positive int64 that says where the memory
was read, and that of a clean element is 0. No other array has a signed dtype.
"""

import functools
import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from conformance.emulator.ir.types import Simple, container
from conformance.emulator.native.arrays import where
from conformance.model.arrays import Array

ORIGIN = np.dtype(np.int64)
_CLEAN = np.zeros((1, 1), ORIGIN)


class Tainted:
    __slots__ = ("data", "origin")

    def __init__(self, data: Array, origin: Array) -> None:
        self.data, self.origin = data, origin


Value = Array | Tainted | tuple["Value", ...]  # a tuple is a struct or one of LLVM's arrays


class Parts(NamedTuple):
    data: Array
    origin: Array | None


def parts(value: Value) -> Parts:
    assert not isinstance(value, tuple)
    return Parts(value.data, value.origin) if isinstance(value, Tainted) else Parts(value, None)


def tainted(value: Value, origin: Array | None) -> Value:
    """Adds to the taint that it has. If the widths differ, any tainted element of a lane taints them all."""
    if origin is None or not origin.any():
        return value
    if isinstance(value, tuple):
        return tuple(tainted(member, origin) for member in value)
    data, own = parts(value)
    if origin.shape[1] != data.shape[1]:
        origin = origin.max(axis=1, keepdims=True)
    data, origin = np.broadcast_arrays(data, origin if own is None else np.maximum(own, origin))
    return Tainted(data, origin)


def joined(origins: Iterable[Array | None]) -> Array | None:
    found = [origin for origin in origins if origin is not None]
    if len({origin.shape[1] for origin in found}) > 1:
        found = [origin.max(axis=1, keepdims=True) for origin in found]
    return functools.reduce(np.maximum, found) if found else None


def choose(condition: Array, yes: Value, no: Value) -> Value:
    if isinstance(yes, np.ndarray) and isinstance(no, np.ndarray):
        return where(condition, yes, no)
    if isinstance(yes, tuple) and isinstance(no, tuple):
        return tuple(choose(condition, *pair) for pair in zip(yes, no, strict=True))
    (a, a_origin), (b, b_origin) = parts(yes), parts(no)
    origin = where(condition, _CLEAN if a_origin is None else a_origin, _CLEAN if b_origin is None else b_origin)
    return tainted(where(condition, a, b), origin)


def signed(x: Array, bits: int) -> Array:
    """Two's complement."""
    if x.dtype == object:
        return np.asarray(x - (x >> (bits - 1) << bits))
    if bits == 1:
        return -x.astype(np.int8)
    spare, same_width = x.itemsize * 8 - bits, f"i{x.itemsize}"
    return (x << spare).view(same_width) >> spare if spare else x.view(same_width)


def wrapped(x: Array, type: Simple) -> Array:
    """Any integers, modulo the width of `type`."""
    if x.dtype == object or type.dtype == object:
        return np.asarray(x.astype(object) & (1 << type.bits) - 1).astype(type.dtype)
    if type.is_native:
        return x.astype(type.dtype, copy=False)
    return (x.astype(np.uint64) & np.uint64((1 << type.bits) - 1)).astype(type.dtype)


def reinterpreted(x: Array, source: Simple, target: Simple) -> Array:
    """The same bits, from the lowest of the first element on. Where `target` has more, they are zeros."""
    if x.dtype == ORIGIN:
        unit = math.gcd(source.bits, target.bits)
        pieces = _regrouped(np.repeat(x, source.bits // unit, axis=1), target, unit)
        # An integer may be several fields, of which only the written ones are used. If not, the filler shows.
        return np.asarray(pieces.max(axis=2) * (target.is_float or pieces.all(axis=2)))
    if source.is_native and target.is_native:
        return np.ascontiguousarray(x).view(target.dtype)
    unit, wide = math.gcd(source.bits, target.bits, 64), object if max(source.bits, target.bits) > 64 else np.uint64
    whole = (x.view(container(source.bits)) if source.is_float else x).astype(wide)
    pieces = whole[:, :, None] >> np.arange(0, source.bits, unit).astype(wide) & np.array((1 << unit) - 1, wide)
    placed = _regrouped(pieces.reshape(len(x), -1), target, unit) << np.arange(0, target.bits, unit).astype(wide)
    result: Array = placed.sum(axis=2).astype(container(target.bits))
    return result.view(target.dtype) if target.is_float else result


def _regrouped(pieces: Array, target: Simple, unit: int) -> Array:
    wanted = target.count * target.bits // unit
    if (missing := wanted - pieces.shape[1]) > 0:
        padding = pieces[:, -1:] if pieces.dtype == ORIGIN else np.zeros((len(pieces), 1), pieces.dtype)
        pieces = np.hstack([pieces, padding.repeat(missing, axis=1)])
    return pieces[:, :wanted].reshape(len(pieces), target.count, -1)
