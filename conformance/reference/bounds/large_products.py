"""A sample computes large products in f32, which is 2 to 13 times as fast as float64.

The sample then adds errors that are tens to hundreds of times those of the f32 kernel, so the bounds keep their size.
The reference that they are measured from is always float64.
"""

from typing import Any

import torch
from torch._ops import OpOverload

from conformance.reference import blocks
from conformance.reference.bounds.chunks import is_finite
from conformance.reference.bounds.long_sums import LONG
from conformance.reference.bounds.rounding import accumulator

LEAST_WORK = 1 << 24  # multiplications
_LEAST_REUSE = 128  # of each element of a matrix, or converting it costs more than is saved


def call(function: OpOverload, arguments: blocks.Arguments, dtype: torch.dtype) -> Any:
    """Like `blocks.call`, for an op on float64 tensors that stand for `dtype`."""
    if not (accumulator(dtype) is torch.float32 and _is_worth_it(function, arguments) and _is_f32_exact()):
        return blocks.call(function, arguments)
    narrow = {name: value.float() if _is_double(value) else value for name, value in arguments.items()}
    result = blocks.call(function, narrow)
    return result.double() if is_finite(result) else blocks.call(function, arguments)


def is_linear_layer(addmm: blocks.Arguments, dtype: torch.dtype) -> bool:
    """Whether these arguments are a large product and a bias, with no factor on either."""
    is_plain = accumulator(dtype) is torch.float32 and addmm.get("alpha", 1) == addmm.get("beta", 1) == 1
    return is_plain and _is_worth_it(torch.ops.aten.mm.default, {"self": addmm["mat1"], "mat2": addmm["mat2"]})


def _is_worth_it(function: OpOverload, arguments: blocks.Arguments) -> bool:
    stem = function._opname
    if stem in ("mm", "bmm") and _is_double(left := arguments["self"]):
        *_, terms, columns = arguments["mat2"].shape
        is_reused = min(left.shape[-2], terms, columns) >= _LEAST_REUSE
        # The error of a long sum is measured, and no larger than the kernel's own may be.
        return bool(is_reused and terms <= LONG and left.numel() * columns >= LEAST_WORK)
    if stem == "convolution" and _is_double(image := arguments["input"]):
        return bool(image.numel() * arguments["weight"].numel() >= LEAST_WORK * max(image.shape[1], 1))
    # A float mask may swallow the scores in f32. That is another answer, and no rounding error.
    return blocks.is_long(stem, arguments) and not _is_double(arguments.get("attn_mask"))


def _is_f32_exact() -> bool:
    """A user's program may have allowed oneDNN to compute f32 in bf16."""
    return all(torch._C._get_fp32_precision_getter("mkldnn", op) in ("none", "ieee") for op in ("matmul", "conv"))


def _is_double(value: Any) -> bool:
    return isinstance(value, torch.Tensor) and value.dtype is torch.float64
