"""Refuses a tensor that is over the limits before it is allocated, whatever its op and whatever its declared type.

An op that may make a large tensor is first tried on PyTorch's meta device, which gives shapes and no values. Whether
that tensor becomes a result, which has the lower limit, is not known yet. So the evaluation continues with shapes
alone, and is repeated with values if every result is within the limit.
"""

import contextlib
import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import torch
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from conformance.ir.program import Program, ProgramError, every_op
from conformance.model.tensor import MOST_ELEMENTS, MOST_INSIDE
from conformance.reference import operators
from conformance.reference.operators import Arguments

Result = TypeVar("Result")

# The results of these ops can have more elements than the product of their operands' sizes and whole numbers.
_FAST_GROWING = re.compile(
    r"^a?range|upsample|^eye|^diag|vander|^cov|corrcoef|pdist|combinations|svd|qr|_indices$|^_unsafe|embedding_bag"
)


class TooLarge(ProgramError):
    """A tensor has more elements than the limits allow."""


def check_size(limit: int, shape: Iterable[int], subject: str) -> None:
    if math.prod(sizes := [*shape]) > limit:
        raise TooLarge(f"{subject}, {'x'.join(map(str, sizes))}, is over the limit of {limit:,} elements")


def check_sizes(kind: str, tensors: Iterable[Any]) -> None:
    """`kind` is "argument" or "result"."""
    for position, tensor in enumerate(tensors):
        check_size(MOST_ELEMENTS, tensor.shape, f"{kind} {position}")


def check_declared(program: Program) -> None:
    """Checks the declared types only, so a dynamic size counts as 1."""
    limited = [("", (*program.arguments, *program.results), MOST_ELEMENTS)]
    for where, values, limit in limited + [(f"line {op.line}: ", op.results, MOST_INSIDE) for op in every_op(program)]:
        for value in values:
            if math.prod(1 if size is None else size for size in value.shape or ()) > limit:
                raise TooLarge(f"{where}{value.type} is over the limit of {limit:,} elements")


class Sizer:
    """Sizes each op of one evaluation before it runs. A tensor of over `limit` elements gets a shape and no values."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.has_skipped = False

    def skips(self, shape: Sequence[int], subject: str) -> bool:
        check_size(MOST_INSIDE, shape, subject)
        self.has_skipped |= (is_large := math.prod(shape) > self._limit)
        return is_large

    def shapes_of(self, function: OpOverload, arguments: Arguments) -> Any:
        """Returns the op's results on the meta device, or None if the op is to be computed."""
        lacks_values = self.has_skipped and any(tensor.is_meta for tensor in _tensors(arguments))
        if not (lacks_values or _size_bound(function, arguments) > self._limit):
            return None
        try:
            shapes = _on_meta(function, arguments)
        except Exception:  # the shape depends on values, or the real kernel is about to reject the operands too
            if lacks_values:
                raise
            return None
        skipped = [self.skips(tensor.shape, f"the result of {function}") for tensor in _tensors(shapes)]
        return shapes if lacks_values or any(skipped) else None


def within_limits(evaluate: Callable[[Sizer], Result]) -> Result:
    """Calls `evaluate` once or twice. It has to check its own results with `check_sizes`."""
    sizer = Sizer(MOST_ELEMENTS)
    try:
        result = evaluate(sizer)
        if not sizer.has_skipped:
            return result
    except Exception as error:  # an op may have needed the values that were skipped
        if isinstance(error, TooLarge) or not sizer.has_skipped:
            raise
    return evaluate(Sizer(MOST_INSIDE))


def eagerly_within_limits(function: Callable[[], Result], mode: TorchDispatchMode | None = None) -> Result:
    """Like `within_limits`, for Python code. The ops that are within the limits are passed on to `mode`.

    The code runs under a dispatch mode, so PyTorch may pick kernels that round differently than usual.
    """

    def sized(sizer: Sizer) -> Result:
        with mode or contextlib.nullcontext(), _SizingMode(sizer):
            return function()

    try:
        return within_limits(sized)
    except TooLarge:
        raise
    except Exception:  # some code can't run under a dispatch mode; any other error is raised again
        return function()


class _SizingMode(operators.EagerMode):
    def __init__(self, sizer: Sizer) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._sizer = sizer

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, is_kernel = kwargs or {}, isinstance(func, OpOverload) and func.namespace in ("aten", "prims")
        shapes = self._sizer.shapes_of(func, operators.by_name(func, args, kwargs)) if is_kernel else None
        return func(*args, **kwargs) if shapes is None else shapes


def _tensors(tree: Any) -> list[torch.Tensor]:
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def _size_bound(function: OpOverload, arguments: Arguments) -> float:
    """Returns a rough upper bound on the size of a result. It is quick, and spares most ops the meta device."""
    if _FAST_GROWING.search(function._opname) or _data_dependent_size(function, arguments):
        return math.inf
    leaves = [leaf for value in arguments.values() for leaf in (value if isinstance(value, list | tuple) else [value])]
    shapes = [leaf.shape for leaf in leaves if isinstance(leaf, torch.Tensor)]
    if torch.Tag.pointwise in function.tags:
        axes = range(1, max(map(len, shapes), default=0) + 1)
        return math.prod(max(shape[-axis] for shape in shapes if len(shape) >= axis) for axis in axes)
    sizes = [math.prod(filter(None, shape)) for shape in shapes]
    return math.prod(abs(size) + 1 for size in (*sizes, *leaves) if isinstance(size, int))


def _data_dependent_size(function: OpOverload, arguments: Arguments) -> int:
    """Returns the size of a result that depends on an operand's values, which the meta device does not have."""
    operand, repeats = arguments.get("self"), arguments.get("repeats")
    if function._opname == "repeat_interleave" and isinstance(repeats, torch.Tensor) and repeats.numel():
        return round(float(repeats.double().mean()) * int((repeats if operand is None else operand).numel()))
    if function._opname == "bincount" and operand is not None and operand.numel():
        return max(int(operand.max()) + 1, arguments.get("minlength", 0))
    if function._opname == "one_hot" and operand is not None and operand.numel():
        return int(operand.numel() * max(int(operand.max()) + 1, arguments.get("num_classes", -1)))
    return 0


def _on_meta(function: OpOverload, arguments: Arguments) -> Any:
    if count := _data_dependent_size(function, arguments):
        return torch.empty(count, dtype=_tensors(arguments)[0].dtype, device="meta")
    arguments = tree_map_only(torch.Tensor, lambda tensor: torch.empty_like(tensor, device="meta"), arguments)
    if any(parameter.name == "device" for parameter in function._schema.arguments):
        arguments["device"] = torch.device("meta")
    args, kwargs = operators.split(function, arguments)
    return function(*args, **kwargs)
