"""From the name and operands of an MLIR op to a call of the ATen op that it stands for."""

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

aten = torch.ops.aten

ENUMS: dict[str, dict[int, Any]] = {
    name: {number: member for member, number in table.items()}
    for name, table in (
        ("ScalarType", {**TORCH_DTYPE_TO_INT, torch.uint16: 27, torch.uint64: 29}),
        ("Layout", TORCH_LAYOUT_TO_INT),
        ("MemoryFormat", TORCH_MEMORY_FORMAT_TO_INT),
    )
}

# Kernels of the dispatcher that do more than compute on tensors, or that reach memory without checking.
_FORBIDDEN = ("from_file", "_print", "_backward", "set_", "set", "set_data", "resize_", "_reshape_alias", "_foobar")
_FORBIDDEN_WORDS = ("sparse", "cufft", "nested", "storage", "_test_", "debug")

_CONVOLUTION = re.compile(r"_?conv(olution|_transpose|\dd)")

_RESPELLED = {
    "aten.floor_divide.Scalar": "aten.floor_divide",
    "aten.view": "aten.reshape",  # a value tensor has no strides that could forbid a view
    "aten._unsafe_view": "aten.reshape",
    "aten._unsafe_index.Tensor": "aten.index.Tensor",
    "aten._unsafe_index_put": "aten.index_put",
    "aten._unsafe_index_put.hacked_twin": "aten.index_put",
    "aten.index.Tensor_hacked_twin": "aten.index.Tensor",
    "aten.index_put.hacked_twin": "aten.index_put",
}

# Sizes and other numbers are computed by TorchScript's ops, which are not in the dispatcher.
_ON_NUMBERS: dict[str, Callable[..., Any]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "neg", "floordiv", "pow")},
    **{name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")},
    "div": operator.truediv,
    "remainder": operator.mod,
    "fmod": math.fmod,
    "sqrt": math.sqrt,
    "ceil": math.ceil,
    "floor": math.floor,
    "__and__": operator.and_,
    "__or__": operator.or_,
    "__not__": operator.not_,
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
    """The Python function for an op on numbers, sizes or lists."""
    if stem in _ON_NUMBERS and all(isinstance(operand, int | float) for operand in operands):
        return _ON_NUMBERS[stem]
    return _QUERIES.get(stem)


@functools.cache
def resolve(name: str) -> OpOverload:
    """Admits tensor kernels alone: TorchScript's `save`, `print` and the like are not in the dispatcher."""
    namespace, stem, *overload = _RESPELLED.get(name, name).split(".", 2)
    qualified = ".".join([f"{namespace}::{stem}", *overload])
    if namespace == QUANTIZED:
        register_quantized_ops()
    allowed = namespace in ("aten", "prims", QUANTIZED) and qualified in _kernels()
    if not allowed or stem in _FORBIDDEN or any(word in stem for word in _FORBIDDEN_WORDS):
        raise ProgramError(f"{name} is not a tensor op that the interpreter may call")
    found: OpOverload = getattr(getattr(getattr(torch.ops, namespace), stem), overload[0] if overload else "default")
    return found


@functools.cache
def register_quantized_ops() -> None:
    """Defines `torch.ops.quantized_decomposed`, which `import torch` leaves out."""
    importlib.import_module("torch.ao.quantization.fx._decomposed")
    _kernels.cache_clear()


def bind(function: OpOverload, operands: Sequence[Any], device: torch.device) -> dict[str, Any]:
    """The arguments by name, in the schema's order, with enums for the integers that stand for them."""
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


def call(function: OpOverload, arguments: dict[str, Any]) -> Any:
    args, kwargs = split(function, arguments)
    if function is aten._weight_int8pack_mm.default and args[0].dtype == args[2].dtype == torch.bfloat16:
        # This kernel sums in f32 too, but crashes unless each row is aligned to the CPU's vectors.
        return function(args[0].float(), args[1], args[2].float()).bfloat16()
    return function(*with_safe_strides(function, args), **kwargs)


def with_safe_strides(function: OpOverload, args: Sequence[Any]) -> Sequence[Any]:
    """Makes a convolution's operands contiguous.

    PyTorch 2.13 gives a wrong result through oneDNN for a grouped 3-D convolution of a channels-last input, if the
    filter is a permuted view with axes of size 1. `contiguous()` would leave the strides of such axes as they are.
    """
    if not _CONVOLUTION.match(function._opname):
        return args
    return [x.clone(memory_format=torch.contiguous_format) if isinstance(x, torch.Tensor) else x for x in args]


def split(function: OpOverload, arguments: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """Positional and keyword-only arguments."""
    keyword_only = {name for name, _, keyword in _parameters(function) if keyword}
    return (
        [value for name, value in arguments.items() if name not in keyword_only],
        {name: value for name, value in arguments.items() if name in keyword_only},
    )


def by_name(function: OpOverload, args: Sequence[Any], kwargs: dict[str, Any]) -> dict[str, Any]:
    """The inverse of `split`."""
    return {name: value for (name, _, _), value in zip(_parameters(function), args, strict=False)} | kwargs


@functools.cache
def _parameters(function: OpOverload) -> list[tuple[str, str, bool]]:
    return [
        (parameter.name, str(parameter.real_type).removeprefix("Optional[").removesuffix("]"), parameter.kwarg_only)
        for parameter in function._schema.arguments
    ]


@functools.cache
def _kernels() -> frozenset[str]:
    return frozenset(torch._C._dispatch_get_all_op_names())


LARGE_OPERAND = 1 << 14  # elements of an operand. With fewer, a product is quick anyway and is left to its own kernel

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
        args = with_safe_strides(func, args)
        dtypes = {x.dtype for x in args if isinstance(x, torch.Tensor)}
        is_plain = len(dtypes) == 1 and func._overloadname in ("default", "padding")  # PyTorch rejects mixed types
        if not (is_plain and any(_is_narrow(x, self._above) for x in args)):
            return func(*args, **kwargs or {})
        self._was_needed = True
        result = func(*tree_map_only(torch.Tensor, torch.Tensor.float, args), **kwargs or {})
        return tree_map_only(torch.Tensor, lambda tensor: tensor.to(*dtypes), result)


def call_in_f32(function: OpOverload, arguments: dict[str, Any]) -> Any:
    """Like `operators.call`. Large products are computed in f32, also those inside a composite op such as einsum."""
    operands = (x for value in arguments.values() for x in (value if isinstance(value, list) else [value]))
    with (
        SummingInF32(LARGE_OPERAND) if any(_is_narrow(x, LARGE_OPERAND) for x in operands) else contextlib.nullcontext()
    ):
        return call(function, arguments)


def _is_narrow(value: Any, above: int) -> bool:
    return isinstance(value, torch.Tensor) and value.dtype in (torch.float16, torch.bfloat16) and value.numel() > above


ATTENTION = "scaled_dot_product_attention"

_MOST_SCORES = 1 << 22
_BLOCK = 1 << 19  # scores, so that they stay in a cache

Arguments = dict[str, Any]


def is_long(stem: str, arguments: Arguments) -> bool:
    return stem == ATTENTION and math.prod(arguments["query"].shape[:-1]) * arguments["key"].shape[-2] > _MOST_SCORES


def call_in_blocks(function: OpOverload, arguments: Arguments) -> Any:
    """Like `operators.call_in_f32`."""
    if not is_long(function._opname, arguments):
        return call_in_f32(function, arguments)
    query, value = arguments["query"], arguments["value"]
    result = query.new_empty(*_batch(arguments), query.shape[-2], value.shape[-1])
    for place, block in blocks(arguments):
        result[place] = call(function, block)[0, 0]
    return result


def blocks(arguments: Arguments) -> Iterator[tuple[tuple[Any, ...], Arguments]]:
    """Some rows of one head: where they go in the result, and the arguments that give them."""
    query, key, value, mask = (arguments.get(name) for name in ("query", "key", "value", "attn_mask"))
    assert query is not None and key is not None and value is not None
    batch, rows, columns = _batch(arguments), query.shape[-2], key.shape[-2]
    if arguments.get("enable_gqa"):
        key, value = (x.repeat_interleave(query.shape[-3] // x.shape[-3], -3) for x in (key, value))
    query, key, value = (x.expand(*batch, *x.shape[-2:]) for x in (query, key, value))
    step = max(_BLOCK // columns, 1)
    for head, start in itertools.product(itertools.product(*map(range, batch)), range(0, rows, step)):
        place = (*head, slice(start, start + step))
        visible = None if mask is None else mask.expand(*batch, rows, columns)[place]
        if arguments.get("is_causal"):
            causal = torch.arange(columns) <= torch.arange(start, min(start + step, rows))[:, None]
            hidden = False if visible is None or visible.dtype == torch.bool else -math.inf
            visible = causal if visible is None else torch.where(causal, visible, hidden)
        tensors = {"query": query[place], "key": key[head], "value": value[head]}
        block = {name: tensor[None, None] for name, tensor in tensors.items()}
        block |= {"attn_mask": visible, "is_causal": False, "enable_gqa": False}
        yield place, arguments | {name: each for name, each in block.items() if name in arguments}


def _batch(arguments: Arguments) -> tuple[int, ...]:
    names = ("query",) if arguments.get("enable_gqa") else ("query", "key", "value")
    return tuple(torch.broadcast_shapes(*(arguments[name].shape[:-2] for name in names)))
