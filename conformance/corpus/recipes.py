"""Replays a recipe.

numpy keeps the raw PCG64 stream stable but not its distributions, and libm differs between machines. So values come
from integer sums and single IEEE operations alone.
"""

import math

import numpy as np

from conformance.model.arrays import Array, numpy_dtype
from conformance.model.dtype import DType, TensorType
from conformance.model.golden import Recipe

_TERMS = 8  # uniform values summed into a nearly normal one, whose tails end at 4.9


def replay(recipe: Recipe, type: TensorType) -> Array:
    stream = np.random.PCG64(recipe.seed)
    if recipe.distribution == "integers":
        sizes = np.arange(1, int(recipe.scale) + 1)
        choices = np.resize(np.stack([sizes, -sizes], axis=1), 256).astype(np.float32).astype(numpy_dtype(type.dtype))
        picks = stream.random_raw(-(-type.size // 8)).astype("<u8").view(np.uint8)
        return choices[picks[: type.size]].reshape(type.shape)
    if recipe.distribution == "uniform":
        unit = (stream.random_raw(type.size) >> np.uint64(40)) * 2.0**-24
    else:
        total = np.zeros(type.size, np.uint64)
        for _ in range(_TERMS // 2):
            words = stream.random_raw(type.size)
            total += (words >> np.uint64(32)) + (words & np.uint64(0xFFFFFFFF))
        unit = (total * 2.0**-32 - _TERMS / 2) * math.sqrt(12 / _TERMS)
    values = unit * recipe.scale + recipe.shift
    if type.dtype is not DType.F64:
        values = values.astype(np.float32)  # as in torch.randn(...).to(dtype)
    return values.astype(numpy_dtype(type.dtype)).reshape(type.shape)
