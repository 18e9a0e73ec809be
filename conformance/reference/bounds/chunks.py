"""Elementwise formulas on large tensors, a chunk at a time.

A formula of thirty steps on whole tensors would allocate thirty more, and fetch each from main memory. A chunk stays
in the cache. The formulas are in numpy, whose calls cost a quarter of PyTorch's.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch

from conformance.model.arrays import CHUNK, Array

Formula = Callable[..., Array]  # from a chunk of each operand to a chunk of the result


def chunks(*tensors: torch.Tensor, out: torch.Tensor | None = None) -> Iterator[tuple[Array, ...]]:
    """A flat chunk of each tensor, broadcast against the others, and then one of `out` to be written."""
    arrays = [tensor.numpy(force=True) for tensor in (*tensors, out) if tensor is not None]
    access: Any = [["readonly"]] * len(tensors) + [["writeonly"]] * (out is not None)
    with np.nditer(arrays, ["external_loop", "buffered", "zerosize_ok"], access, buffersize=CHUNK) as steps:
        for step in steps:
            yield step if isinstance(step, tuple) else (step,)


def elementwise(formula: Formula, first: torch.Tensor, *others: torch.Tensor) -> torch.Tensor:
    """A real tensor in the shape of `first`."""
    result = torch.empty_like(first, dtype=first.dtype.to_real())
    with np.errstate(all="ignore"):
        for *operands, out in chunks(first, *others, out=result):
            out[...] = formula(*operands)
    return result


def is_finite(tensor: torch.Tensor) -> bool:
    return bool(np.isfinite(tensor.numpy(force=True)).all())
