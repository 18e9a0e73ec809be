"""Converts between torch tensors and numpy arrays of every element type, and runs numpy formulas on tensors."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch

from conformance.model.tensor import CHUNK, Array, DType, dtype_named, numpy_dtype, type_of

Formula = Callable[..., Array]  # from a chunk of each operand to a chunk of the result

_ALIGNMENT = 64  # bytes


def torch_dtype(dtype: DType) -> torch.dtype:
    found: torch.dtype = getattr(torch, dtype.long_name)
    return found


def is_inexact(dtype: torch.dtype) -> bool:
    return dtype.is_floating_point or dtype.is_complex


def to_numpy(tensor: torch.Tensor) -> Array:
    """Returns a contiguous copy."""
    array = np.empty(tuple(tensor.shape), numpy_dtype(dtype_named(str(tensor.dtype))))
    if array.size:
        as_torch(array).copy_(tensor.detach())
    return array


def to_torch(array: Array) -> torch.Tensor:
    """Returns a contiguous copy, aligned as PyTorch's own tensors are. Some kernels crash on numpy's alignment."""
    if array.size == 0:
        return torch.empty(array.shape, dtype=torch_dtype(type_of(array).dtype))
    memory = np.empty(array.nbytes + _ALIGNMENT, np.uint8)
    copy: Array = np.ndarray(array.shape, array.dtype, memory, -memory.ctypes.data % _ALIGNMENT)
    copy[...] = array
    return as_torch(copy)


def as_torch(array: Array) -> torch.Tensor:
    """Returns a view. A bf16 or fp8 array goes through bytes, because `from_numpy` does not know those types."""
    if array.dtype.isbuiltin == 1:  # not a type of ml_dtypes
        return torch.from_numpy(array)
    raw = torch.from_numpy(array.reshape(-1).view(np.uint8))
    return raw.view(torch_dtype(type_of(array).dtype)).reshape(array.shape)


def chunks(*tensors: torch.Tensor, out: torch.Tensor | None = None) -> Iterator[tuple[Array, ...]]:
    """Yields a flat chunk of each tensor, broadcast against the others, followed by a writable chunk of `out`.

    A formula of thirty steps on whole tensors would allocate thirty more, while a chunk stays in the cache. The chunks
    are numpy arrays, since numpy's calls cost a quarter of PyTorch's.
    """
    arrays = [tensor.numpy(force=True) for tensor in (*tensors, out) if tensor is not None]
    access: Any = [["readonly"]] * len(tensors) + [["writeonly"]] * (out is not None)
    with np.nditer(arrays, ["external_loop", "buffered", "zerosize_ok"], access, buffersize=CHUNK) as steps:
        for step in steps:
            yield step if isinstance(step, tuple) else (step,)


def elementwise(formula: Formula, first: torch.Tensor, *others: torch.Tensor) -> torch.Tensor:
    """Returns a real tensor in the shape of `first`."""
    result = torch.empty_like(first, dtype=first.dtype.to_real())
    with np.errstate(all="ignore"):
        for *operands, out in chunks(first, *others, out=result):
            out[...] = formula(*operands)
    return result


def is_finite(tensor: torch.Tensor) -> bool:
    return bool(np.isfinite(tensor.numpy(force=True)).all())
