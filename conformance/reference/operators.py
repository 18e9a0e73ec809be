"""Finds the ATen op that an MLIR op stands for, binds its operands, and calls it.

There are three ways to call an op, each built on the one before. `call` runs PyTorch's own kernel. `call_in_f32`
also computes large 16-bit products in f32. `call_in_blocks` also computes a long attention a few rows at a time.
"""

import contextlib
import functools
import importlib
import itertools
import math
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
import torch._prims  # registers the prims namespace
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_map_only
from torch_mlir.extras.fx_importer import TORCH_DTYPE_TO_INT, TORCH_LAYOUT_TO_INT, TORCH_MEMORY_FORMAT_TO_INT

from conformance.ir.program import QUANTIZED, ProgramError

Arguments = dict[str, Any]  # by the names in the op's schema

ATTENTION = "scaled_dot_product_attention"
LARGE_OPERAND = 1 << 14  # elements. A product of smaller operands is quick anyway, and is left to its own kernel.
ENUMS: dict[str, dict[int, Any]] = {
    name: {number: member for member, number in table.items()}
    for name, table in (
        ("ScalarType", {**TORCH_DTYPE_TO_INT, torch.uint16: 27, torch.uint64: 29}),
        ("Layout", TORCH_LAYOUT_TO_INT),
        ("MemoryFormat", TORCH_MEMORY_FORMAT_TO_INT),
    )
}

_MAX_SCORES = 1 << 22  # an attention with more is computed in blocks
_SCORES_PER_BLOCK = 1 << 19  # this many stay in the cache
_CONVOLUTION = re.compile(r"_?conv(olution|_transpose|\dd)")
_PRODUCTS = frozenset(
    """addbmm addmm addmv baddbmm bmm conv1d conv2d conv3d convolution _convolution convolution_backward linear matmul
    mm mv""".split()
)
# Kernels of the dispatcher that do more than compute on tensors, or that reach memory without checking.
_FORBIDDEN = ("from_file", "_print", "_backward", "set_", "set", "set_data", "resize_", "_reshape_alias", "_foobar")
_FORBIDDEN_WORDS = ("sparse", "cufft", "nested", "storage", "_test_", "debug")
_ALIASES = {
    "aten.floor_divide.Scalar": "aten.floor_divide",
    # A value tensor has no strides that could forbid a view.
    **dict.fromkeys(("aten.view", "aten._unsafe_view"), "aten.reshape"),
    **dict.fromkeys(("aten._unsafe_index.Tensor", "aten.index.Tensor_hacked_twin"), "aten.index.Tensor"),
    **dict.fromkeys(("aten._unsafe_index_put", "aten._unsafe_index_put.hacked_twin"), "aten.index_put"),
    "aten.index_put.hacked_twin": "aten.index_put",
}
# Sizes and other numbers are computed by TorchScript's ops, which are not in the dispatcher.
_ON_NUMBERS: dict[str, Callable[..., Any]] = {
    **{name: getattr(operator, name) for name in "add sub mul neg floordiv pow eq ne lt le gt ge".split()},
    **{name: getattr(operator, name) for name in ("__and__", "__or__", "__not__")},
    **{name: getattr(math, name) for name in ("fmod", "sqrt", "ceil", "floor")},
    "div": operator.truediv,
    "remainder": operator.mod,
}
_QUERIES: dict[str, Callable[..., Any]] = {
    "Int": int,
    "IntImplicit": int,
    "Float": float,
    "FloatImplicit": float,
    "Bool": bool,
    "size": lambda tensor, dim=None: list(tensor.shape) if dim is None else tensor.shape[dim],
    "numel": torch.Tensor.numel,
    "dim": torch.Tensor.dim,
    "len": len,
    "__getitem__": operator.getitem,
}


def plain_function(stem: str, operands: Sequence[Any]) -> Callable[..., Any] | None:
    """Returns the Python function for an op on numbers, sizes or lists."""
    if stem in _ON_NUMBERS and all(isinstance(operand, int | float) for operand in operands):
        return _ON_NUMBERS[stem]
    return _QUERIES.get(stem)


@functools.cache
def resolve(name: str) -> OpOverload:
    """Admits only tensor kernels, so a module can't reach TorchScript's `save`, `print` and the like."""
    namespace, stem, *overload = _ALIASES.get(name, name).split(".", 2)
    if namespace == QUANTIZED:
        register_quantized_ops()
    allowed = namespace in ("aten", "prims", QUANTIZED) and ".".join([f"{namespace}::{stem}", *overload]) in _kernels()
    if not allowed or stem in _FORBIDDEN or any(word in stem for word in _FORBIDDEN_WORDS):
        raise ProgramError(f"{name} is not a tensor op that the interpreter may call")
    found: OpOverload = getattr(getattr(getattr(torch.ops, namespace), stem), overload[0] if overload else "default")
    return found


@functools.cache
def register_quantized_ops() -> None:
    """Defines `torch.ops.quantized_decomposed`, which `import torch` leaves out."""
    importlib.import_module("torch.ao.quantization.fx._decomposed")
    _kernels.cache_clear()


@functools.cache
def _kernels() -> frozenset[str]:
    return frozenset(torch._C._dispatch_get_all_op_names())


def bind(function: OpOverload, operands: Sequence[Any], device: torch.device) -> Arguments:
    """Names the operands, and replaces the integers that stand for a dtype, a layout or a memory format."""
    parameters = _parameters(function)
    if len(operands) > len(parameters):
        raise ProgramError(f"{function} takes {len(parameters)} operands, not {len(operands)}")
    arguments = {}
    for (name, type, _), operand in zip(parameters, operands, strict=False):
        if type in ENUMS and operand is not None:
            operand = ENUMS[type][operand]
        elif type == "Device" and (operand is not None or device.type != "cpu"):
            operand = device
        arguments[name] = operand
    return arguments


def split(function: OpOverload, arguments: Arguments) -> tuple[list[Any], Arguments]:
    """Returns the positional and the keyword-only arguments. `by_name` is the inverse."""
    keyword_only = {name for name, _, keyword in _parameters(function) if keyword}
    args = [value for name, value in arguments.items() if name not in keyword_only]
    return args, {name: value for name, value in arguments.items() if name in keyword_only}


def by_name(function: OpOverload, args: Sequence[Any], kwargs: Arguments) -> Arguments:
    return {name: value for (name, _, _), value in zip(_parameters(function), args, strict=False)} | kwargs


@functools.cache
def _parameters(function: OpOverload) -> list[tuple[str, str, bool]]:
    return [
        (parameter.name, str(parameter.real_type).removeprefix("Optional[").removesuffix("]"), parameter.kwarg_only)
        for parameter in function._schema.arguments
    ]


# PyTorch's own kernels, and the 16-bit products that are computed in f32 instead


def call(function: OpOverload, arguments: Arguments) -> Any:
    args, kwargs = split(function, arguments)
    if function is torch.ops.aten._weight_int8pack_mm.default and args[0].dtype == args[2].dtype == torch.bfloat16:
        # The bf16 kernel sums in f32 too, but crashes unless each row is aligned to the CPU's vectors.
        return _in_f32(function, args, kwargs, torch.bfloat16)
    return function(*with_safe_strides(function, args), **kwargs)


def with_safe_strides(function: OpOverload, args: Sequence[Any]) -> Sequence[Any]:
    """Makes a convolution's operands contiguous.

    PyTorch 2.13 gives a wrong result through oneDNN for a grouped 3-D convolution of a channels-last input, if the
    filter is a permuted view with axes of size 1. `contiguous()` would leave the strides of such axes as they are.
    """
    if not _CONVOLUTION.match(function._opname):
        return args
    return [x.clone(memory_format=torch.contiguous_format) if isinstance(x, torch.Tensor) else x for x in args]


def call_in_f32(function: OpOverload, arguments: Arguments) -> Any:
    """This also reaches the products inside a composite op, such as einsum."""
    operands = (x for value in arguments.values() for x in (value if isinstance(value, list) else [value]))
    is_needed = any(_is_16_bit(x, LARGE_OPERAND) for x in operands)
    with SummingInF32(LARGE_OPERAND) if is_needed else contextlib.nullcontext():
        return call(function, arguments)


class EagerMode(TorchDispatchMode):
    """A dispatch mode that lets `cond` and `flex_attention` run, which compile themselves even in eager PyTorch."""

    supports_higher_order_operators = True

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True


class SummingInF32(EagerMode):
    """Computes a 16-bit matmul or convolution in f32 and rounds once, if an operand has over `above` elements.

    That is what the 16-bit kernels should give. But on a CPU without 16-bit arithmetic they take fifty times as long,
    and some of them sum in 16 bits.
    """

    def __init__(self, above: int = 0) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._above, self._was_needed = above, False

    def if_needed(self) -> contextlib.AbstractContextManager[Any]:
        """Returns the mode only if it has met such a product: under any mode, PyTorch may pick other kernels."""
        return self if self._was_needed else contextlib.nullcontext()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if isinstance(func, OpOverload) and func._opname in _PRODUCTS:
            args = with_safe_strides(func, args)
            dtypes = {x.dtype for x in args if isinstance(x, torch.Tensor)}
            is_plain = len(dtypes) == 1 and func._overloadname in ("default", "padding")  # PyTorch rejects mixed types
            if is_plain and any(_is_16_bit(x, self._above) for x in args):
                self._was_needed = True
                return _in_f32(func, args, kwargs or {}, *dtypes)
        return func(*args, **kwargs or {})


def _in_f32(function: OpOverload, args: Sequence[Any], kwargs: Arguments, dtype: torch.dtype) -> Any:
    result = function(*tree_map_only(torch.Tensor, lambda x: x.float() if x.dtype == dtype else x, args), **kwargs)
    return tree_map_only(torch.Tensor, lambda tensor: tensor.to(dtype), result)


def _is_16_bit(value: Any, above: int) -> bool:
    return isinstance(value, torch.Tensor) and value.dtype in (torch.float16, torch.bfloat16) and value.numel() > above


# Long attention, whose scores would take many gigabytes if they were all computed at once


def call_in_blocks(function: OpOverload, arguments: Arguments) -> Any:
    if not is_long_attention(function._opname, arguments):
        return call_in_f32(function, arguments)
    query, value = arguments["query"], arguments["value"]
    result = query.new_empty(*_attention_batch(arguments), query.shape[-2], value.shape[-1])
    for place, block in attention_blocks(arguments):
        result[place] = call(function, block)[0, 0]
    return result


def is_long_attention(stem: str, arguments: Arguments) -> bool:
    return stem == ATTENTION and math.prod(arguments["query"].shape[:-1]) * arguments["key"].shape[-2] > _MAX_SCORES


def attention_operands(arguments: Arguments) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor | None]:
    """Returns the query, the key, the value and the mask. Grouped heads are repeated to match the query's."""
    query, key, value = arguments["query"], arguments["key"], arguments["value"]
    if arguments.get("enable_gqa"):
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    return query, key, value, arguments.get("attn_mask")


def attention_blocks(arguments: Arguments) -> Iterator[tuple[tuple[Any, ...], Arguments]]:
    """Yields, for a few rows of one head at a time, their place in the result and the arguments that compute them."""
    (query, key, value, mask), batch = attention_operands(arguments), _attention_batch(arguments)
    query, key, value = (x.expand(*batch, *x.shape[-2:]) for x in (query, key, value))
    rows, columns = query.shape[-2], key.shape[-2]
    step = max(_SCORES_PER_BLOCK // columns, 1)
    for head, start in itertools.product(itertools.product(*map(range, batch)), range(0, rows, step)):
        place: tuple[Any, ...] = (*head, slice(start, start + step))
        visible = None if mask is None else mask.expand(*batch, rows, columns)[place]
        if arguments.get("is_causal"):
            causal = torch.arange(columns) <= torch.arange(start, min(start + step, rows))[:, None]
            hidden = False if visible is None or visible.dtype == torch.bool else -math.inf
            visible = causal if visible is None else torch.where(causal, visible, hidden)
        tensors = {"query": query[place], "key": key[head], "value": value[head]}
        block: Arguments = {name: tensor[None, None] for name, tensor in tensors.items()}
        block |= {"attn_mask": visible, "is_causal": False, "enable_gqa": False}
        yield place, arguments | {name: each for name, each in block.items() if name in arguments}


def _attention_batch(arguments: Arguments) -> tuple[int, ...]:
    names = ("query",) if arguments.get("enable_gqa") else ("query", "key", "value")
    return tuple(torch.broadcast_shapes(*(arguments[name].shape[:-2] for name in names)))
