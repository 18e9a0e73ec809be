"""Element types and tensor types under their names in PyTorch, numpy and MLIR, and numpy arrays of those types."""

import enum
import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
import numpy.typing as npt

from conformance.model.errors import InputError, suggestion

Array = npt.NDArray[Any]

CHUNK = 1 << 15  # elements; a few arrays of so many float64 stay in the cache
MOST_ELEMENTS = 2**28  # of an argument or a result
MOST_INSIDE = 2**31  # of any other tensor


class DType(enum.Enum):
    """The value is the short name used in ids, filters and files."""

    long_name: str  # the same in torch, numpy and ml_dtypes
    mlir: str  # as written in !torch.vtensor
    itemsize: int
    code: int  # in PyTorch's ScalarType enum, which is what the `dtype` operand of an op holds

    def __new__(cls, short: str, long_name: str = "", mlir: str = "", itemsize: int = 0, code: int = 0) -> "DType":
        member = object.__new__(cls)
        member._value_, member.long_name, member.mlir = short, long_name, mlir
        member.itemsize, member.code = itemsize, code
        return member

    BOOL = "bool", "bool", "i1", 1, 11
    I8 = "i8", "int8", "si8", 1, 1
    I16 = "i16", "int16", "si16", 2, 2
    I32 = "i32", "int32", "si32", 4, 3
    I64 = "i64", "int64", "si64", 8, 4
    U8 = "u8", "uint8", "ui8", 1, 0
    U16 = "u16", "uint16", "ui16", 2, 27
    U32 = "u32", "uint32", "ui32", 4, 28
    U64 = "u64", "uint64", "ui64", 8, 29
    F8E4M3FN = "f8e4m3fn", "float8_e4m3fn", "f8E4M3FN", 1, 24
    F8E4M3FNUZ = "f8e4m3fnuz", "float8_e4m3fnuz", "f8E4M3FNUZ", 1, 26
    F8E5M2 = "f8e5m2", "float8_e5m2", "f8E5M2", 1, 23
    F8E5M2FNUZ = "f8e5m2fnuz", "float8_e5m2fnuz", "f8E5M2FNUZ", 1, 25
    F16 = "f16", "float16", "f16", 2, 5
    BF16 = "bf16", "bfloat16", "bf16", 2, 15
    F32 = "f32", "float32", "f32", 4, 6
    F64 = "f64", "float64", "f64", 8, 7
    C64 = "c64", "complex64", "complex<f32>", 8, 9
    C128 = "c128", "complex128", "complex<f64>", 16, 10

    def __str__(self) -> str:
        return str(self.value)

    @property
    def is_float(self) -> bool:
        return "float" in self.long_name

    @property
    def is_complex(self) -> bool:
        return "complex" in self.long_name

    @property
    def is_integer(self) -> bool:
        return "int" in self.long_name


_BY_NAME = {name: dtype for dtype in DType for name in (dtype.mlir, dtype.long_name, str(dtype))}


def dtype_named(name: str) -> DType:
    """Takes the short name, PyTorch's, numpy's or MLIR's."""
    try:
        return _BY_NAME[name.removeprefix("torch.")]
    except KeyError:
        raise InputError(f"unknown dtype '{name}'{suggestion(name, _BY_NAME)}") from None


class TensorType(NamedTuple):
    shape: tuple[int, ...]
    dtype: DType

    def __str__(self) -> str:
        return "x".join([*map(str, self.shape), str(self.dtype)])

    @property
    def size(self) -> int:
        return math.prod(self.shape)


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
