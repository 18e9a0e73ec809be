"""numpy's side of the element types."""

from typing import Any

import ml_dtypes
import numpy as np
import numpy.typing as npt

from conformance.model.dtype import DType, TensorType

Array = npt.NDArray[Any]

_NUMPY = {dtype: np.dtype(getattr(ml_dtypes, dtype.long_name, dtype.long_name)) for dtype in DType}
_OURS = {numpy: dtype for dtype, numpy in _NUMPY.items()}


def numpy_dtype(dtype: DType) -> np.dtype[Any]:
    return _NUMPY[dtype]


def type_of(array: Array) -> TensorType:
    return TensorType(array.shape, _OURS[array.dtype])


def from_bytes(data: bytes, type: TensorType) -> Array:
    return np.frombuffer(data, _NUMPY[type.dtype]).reshape(type.shape)


def identical(a: Array, b: Array) -> bool:
    """Bit for bit."""
    return a.dtype == b.dtype and a.shape == b.shape and a.tobytes() == b.tobytes()


def as_real(array: Array) -> Array:
    """Gives a complex array a last axis of real and imaginary parts."""
    return np.stack([array.real, array.imag], axis=-1) if array.dtype.kind == "c" else array
