"""A large elementwise op, a tile at a time. Its steps would otherwise hold several tensors of its size at once."""

import math
from typing import Any

import torch
from torch._ops import OpOverload

from conformance.reference.bounds.error_model import Arguments, ErrorModel, is_exact

TILE = 1 << 19  # elements


def apply(model: ErrorModel, function: OpOverload, arguments: Arguments, last: bool) -> Any:
    """Like `model.apply`. Every tile draws the same random numbers, so that equal values still get equal errors."""
    tensors = {name: x for name, x in arguments.items() if isinstance(x, torch.Tensor) and x.ndim}
    largest = max(tensors.values(), key=torch.Tensor.numel, default=None)
    if largest is None or largest.numel() <= TILE or not _can_be_split(function, arguments):
        return model.apply(function, arguments, last)
    shape = torch.broadcast_shapes(*(tensor.shape for tensor in tensors.values()))
    count = min(math.ceil(shape.numel() / TILE), max(shape))
    axis = next(axis for axis, size in enumerate(shape) if size >= count)
    parts = {name: tensor.expand(shape).tensor_split(count, axis) for name, tensor in tensors.items()}
    result = None
    for number in model.rounding.replays(count):
        tile = model.apply(function, arguments | {name: each[number] for name, each in parts.items()}, last)
        if result is None:
            result = torch.empty_like(largest.expand(shape), dtype=tile.dtype)
        result.tensor_split(count, axis)[number].copy_(tile)
    return result


def _can_be_split(function: OpOverload, arguments: Arguments) -> bool:
    is_elementwise = torch.Tag.pointwise in function.tags and len(function._schema.returns) == 1
    return is_elementwise and not function._schema.is_mutable and not is_exact(function._opname, arguments)
