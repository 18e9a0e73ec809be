"""16-bit matmuls and convolutions, computed in f32 and rounded once.

That is what their own kernels should give. But on a CPU without 16-bit arithmetic those take fifty times as long, and
some of them sum in 16 bits.
"""

import contextlib
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only

from conformance.reference import operators

LARGE = 1 << 14  # elements of an operand. With fewer, a product is quick anyway and is left to its own kernel

_PRODUCTS = frozenset(
    """addbmm addmm addmv baddbmm bmm conv1d conv2d conv3d convolution _convolution convolution_backward linear matmul
    mm mv""".split()
)


class SummingInF32(TorchDispatchMode):
    """For the products that have an operand of over `above` elements."""

    supports_higher_order_operators = True

    def __init__(self, above: int = 0) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._above = above
        self._was_needed = False

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        """`cond` and `flex_attention` compile themselves, even in eager PyTorch."""
        return True

    def if_needed(self) -> contextlib.AbstractContextManager[Any]:
        """Itself, if it has met such a product. Under any mode, PyTorch may pick kernels that round in another way."""
        return self if self._was_needed else contextlib.nullcontext()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if not (isinstance(func, OpOverload) and func._opname in _PRODUCTS):
            return func(*args, **kwargs or {})
        args = operators.with_safe_strides(func, args)
        dtypes = {x.dtype for x in args if isinstance(x, torch.Tensor)}
        is_plain = len(dtypes) == 1 and func._overloadname in ("default", "padding")  # PyTorch rejects mixed types
        if not (is_plain and any(_is_narrow(x, self._above) for x in args)):
            return func(*args, **kwargs or {})
        self._was_needed = True
        result = func(*tree_map_only(torch.Tensor, torch.Tensor.float, args), **kwargs or {})
        return tree_map_only(torch.Tensor, lambda tensor: tensor.to(*dtypes), result)


def call(function: OpOverload, arguments: dict[str, Any]) -> Any:
    """Like `operators.call`. Large products are computed in f32, also those inside a composite op such as einsum."""
    operands = (x for value in arguments.values() for x in (value if isinstance(value, list) else [value]))
    with SummingInF32(LARGE) if any(_is_narrow(x, LARGE) for x in operands) else contextlib.nullcontext():
        return operators.call(function, arguments)


def _is_narrow(value: Any, above: int) -> bool:
    return isinstance(value, torch.Tensor) and value.dtype in (torch.float16, torch.bfloat16) and value.numel() > above
