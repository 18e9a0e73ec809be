"""Helpers for numpy arrays of any `DType`, including arrays too large for temporary copies."""

from collections.abc import Callable, Iterator
from typing import Any

import ml_dtypes
import numpy as np
import numpy.typing as npt

from conformance.model.dtype import DType, TensorType

Array = npt.NDArray[Any]

CHUNK = 1 << 15  # elements; a few arrays of so many float64 stay in the cache

_NUMPY = {dtype: np.dtype(getattr(ml_dtypes, dtype.long_name, dtype.long_name)) for dtype in DType}
_OURS = {numpy: dtype for dtype, numpy in _NUMPY.items()}


def numpy_dtype(dtype: DType) -> np.dtype[Any]:
    return _NUMPY[dtype]


def type_of(array: Array) -> TensorType:
    return TensorType(array.shape, _OURS[array.dtype])


def from_bytes(data: bytes, type: TensorType) -> Array:
    return np.frombuffer(data, _NUMPY[type.dtype]).reshape(type.shape)


def identical(a: Array, b: Array) -> bool:
    """Whether the arrays are equal bit for bit."""
    if a.dtype != b.dtype or a.shape != b.shape:
        return False
    a, b = a.reshape(-1), b.reshape(-1)
    return all(a[chunk].tobytes() == b[chunk].tobytes() for chunk in slices(a.size))


def slices(size: int) -> Iterator[slice]:
    """The chunks of a flat array. An empty array has one."""
    return (slice(start, start + CHUNK) for start in range(0, max(size, 1), CHUNK))


def map_chunks(formula: Callable[[Array], Array], array: Array, dtype: npt.DTypeLike) -> Array:
    """Applies an elementwise `formula` one chunk at a time, so that there are no large temporaries."""
    flat, result = array.reshape(-1), np.empty(array.size, dtype)
    for chunk in slices(array.size):
        result[chunk] = formula(flat[chunk])
    return result.reshape(array.shape)


def as_real(array: Array) -> Array:
    """Gives a complex array a last axis of real and imaginary parts."""
    return np.stack([array.real, array.imag], axis=-1) if array.dtype.kind == "c" else array
