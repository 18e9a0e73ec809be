"""The float operations that numpy lacks or does slowly."""

import functools
from typing import Any

import numpy as np

from conformance.emulator.native.arrays import expanded
from conformance.emulator.native.library import functions
from conformance.model.arrays import Array

_HALF, _FLOAT, _DOUBLE = map(np.dtype, (np.float16, np.float32, np.float64))


def converted(x: Array, dtype: np.dtype[Any]) -> Array:
    """As `x.astype(dtype)`."""
    if x.dtype == _HALF and dtype != _HALF:
        functions().widen_half(np.ascontiguousarray(x), out := np.empty(x.shape, _FLOAT))
        return out.astype(dtype, copy=False)
    if x.dtype == _FLOAT and dtype == _HALF:
        functions().narrow_half(np.ascontiguousarray(x), out := np.empty(x.shape, _HALF))
        return out
    return x.astype(dtype, copy=False)


def flush(x: Array) -> Array:
    """A subnormal float32 becomes a zero of its sign."""
    assert x.dtype == _FLOAT
    functions().flush_float(np.ascontiguousarray(x), out := np.empty(x.shape, _FLOAT))
    return out


def fused(a: Array, b: Array, c: Array) -> Array:
    """a * b + c, rounded once. For float32 and float64."""
    function = {_FLOAT: functions().fused_float, _DOUBLE: functions().fused_double}[a.dtype]
    *operands, out = _with_result(a, b, c)
    function(*operands, out)
    return out


def extreme(a: Array, b: Array, is_max: bool, keeps_nan: bool = False) -> Array:
    """The greater or the lesser, where -0 is less than +0. Of a NaN and a number, the NaN only if `keeps_nan`."""
    a, b, out = _with_result(a, b)
    getattr(functions(), f"extreme_{a.itemsize * 8}")(a, b, _bits_of_infinity(a.dtype), is_max, keeps_nan, out)
    return out


def _with_result(*operands: Array) -> list[Array]:
    """The operands in one shape, and an array for the result."""
    shape, dtype = np.broadcast(*operands).shape, operands[0].dtype
    assert all(x.dtype == dtype for x in operands)
    return [*(expanded(x, shape) for x in operands), np.empty(shape, dtype)]


@functools.cache
def _bits_of_infinity(dtype: np.dtype[Any]) -> int:
    return int(np.array(np.inf, dtype).view(f"i{dtype.itemsize}"))
