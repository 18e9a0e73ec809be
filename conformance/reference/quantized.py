"""Quantized tensors as integers with a scale and a zero point, so that their arithmetic has bounds like any other.

PyTorch's own quantized kernels are for float32 alone, and have no product that gives integers as the dialect's does.
"""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch.utils._pytree import tree_leaves

from conformance.ir.program import Op, ProgramError, Value, tensor_type
from conformance.model.arrays import numpy_dtype
from conformance.model.dtype import DType
from conformance.reference.tensors import torch_dtype

_TYPE = re.compile(r"!torch\.(qu?int\d+)")
_STORAGE = {"qint8": torch.int8, "quint8": torch.uint8, "qint16": torch.int16, "qint32": torch.int32}
_PRODUCTS = ("bmm", "convolution", "matmul", "mm")
_MOVES = (
    "expand",
    "flatten",
    "permute",
    "reshape",
    "select",
    "slice",
    "squeeze",
    "t",
    "transpose",
    "unsqueeze",
    "view",
)

Step = Callable[..., Any]  # evaluates an op on the operands that follow it


class Quantized(NamedTuple):
    integers: torch.Tensor
    scale: Any  # a number, or a tensor that broadcasts
    zero_point: Any

    @property
    def centred(self) -> torch.Tensor:
        centred: torch.Tensor = self.integers.long() - self.zero_point
        return centred


def concerns(op: Op) -> bool:
    return op.is_aten and any("!torch.q" in value.type for value in (*op.operands, *op.results))


def evaluate(op: Op, operands: Sequence[Any], step: Step) -> Any:
    first, plain = operands[0], functools.partial(_plain, op, step)
    match op.stem:
        case "_make_per_tensor_quantized_tensor" | "_make_per_channel_quantized_tensor":
            integers = first.integers if isinstance(first, Quantized) else first
            return Quantized(integers, *_parameters(integers, *operands[1:4]))
        case "quantize_per_tensor" | "quantize_per_channel":
            scale, zero_point = _parameters(*operands[:-1])
            storage = _storage(op.results[0])
            whole = plain("div", op.operands[0].dtype, first, scale).round().double() + zero_point
            limits = torch.iinfo(storage)
            return Quantized(whole.clamp(limits.min, limits.max).to(storage), scale, zero_point)
        case "dequantize" if isinstance(first, Quantized):
            return plain("mul", op.results[0].dtype, first.centred, first.scale)
        case "int_repr" if isinstance(first, Quantized):
            return first.integers
    integral = op._replace(operands=tuple(map(_untyped, op.operands)), results=tuple(map(_untyped, op.results)))
    if op.stem in _PRODUCTS and not (op.results[0].dtype and op.results[0].dtype.is_float):
        total = step(integral, *(each.centred if isinstance(each, Quantized) else each for each in operands)).int()
        return total if op.results[0].dtype else Quantized(total, operands[0].scale * operands[1].scale, 0)
    if op.stem in _MOVES and isinstance(first, Quantized) and isinstance(first.scale, float):
        return first._replace(integers=step(integral, first.integers, *operands[1:]))
    raise ProgramError(f"{op.name} can't be evaluated on quantized tensors; dequantize them before it")


def _plain(op: Op, step: Step, stem: str, dtype: DType | None, left: torch.Tensor, right: Any) -> Any:
    if dtype is None:
        raise ProgramError(f"{op.name} has a tensor of no known type")
    tensor = Value(-1, tensor_type(None, dtype))
    if not left.is_floating_point():
        left = step(Op("vtensor.literal", (), (tensor,), left.cpu().numpy().astype(numpy_dtype(dtype))))
    if isinstance(right, torch.Tensor):
        return step(Op(f"aten.{stem}.Tensor", (tensor, tensor), (tensor,)), left, right.to(left.dtype))
    return step(Op(f"aten.{stem}.Scalar", (tensor, Value(-1, "!torch.float")), (tensor,)), left, right)


def _parameters(tensor: torch.Tensor, scale: Any, zero_point: Any, axis: int | None = None) -> tuple[Any, Any]:
    if axis is None:
        return scale, zero_point
    shape = [-1] + [1] * (tensor.ndim - 1 - axis % tensor.ndim)
    return scale.reshape(shape), zero_point.reshape(shape)


def _storage(value: Value) -> torch.dtype:
    if (match := _TYPE.search(value.type)) is None or match[1] not in _STORAGE:
        raise ProgramError(f"{value.type} is no quantized type that PyTorch has")
    return _STORAGE[match[1]]


def _untyped(value: Value) -> Value:
    return Value(value.id, "!torch.vtensor") if "vtensor" in value.type else value


Arguments = dict[str, Any]  # by the names in the op's schema


def as_declared(op: Op, arguments: Arguments, kernel: Callable[[], Any]) -> Any:
    """Some kernels give other types than those that an export declares for them."""
    if op.stem.startswith("quantize") and not (first := arguments["input"]).is_meta and first.isnan().any():
        raise ProgramError(f"the result is undefined: {op.name} converts a NaN to an integer")
    pairs = zip(tree_leaves(kernel()), op.results, strict=True)
    results = [tensor.to(torch_dtype(value.dtype)) if value.dtype else tensor for tensor, value in pairs]
    return results if results[1:] else results[0]


def in_steps(op: Op, arguments: Arguments, step: Step) -> Any:
    """Every float, among the arguments and the results, is a float64."""
    dtypes = (value.dtype for value in (op.operands[0], *op.results))
    working = next((dtype for dtype in dtypes if dtype and dtype.is_float and dtype.itemsize > 1), None)
    if working is None:
        raise ProgramError(f"{op.name} has a tensor of no known type")
    steps, tensor = _Steps(op, working, step), next(iter(arguments.values()))
    if "choose_qparams" in op.stem:
        scale, zero_point = _choose(steps, op.stem, tensor, arguments)
        return [_stored(scale, op.results[0]), _stored(zero_point, op.results[1])]
    if op.stem == "convert_element_type":
        return _stored(tensor, op.results[0])
    grouped, scale, zero_point = _broadcast(op.stem, tensor, arguments)
    scale = steps.held(scale)
    if not op.stem.startswith("dequantize"):
        scaled = steps.apply("mul", grouped, steps.held(1 / scale))
        if op.stem.endswith(("token", "group")):  # these round the sum, so a tie goes the other way if the zero is odd
            whole = steps.apply("add", scaled, zero_point).round()
        else:
            whole = scaled.round() + zero_point
        grouped = whole.clamp(arguments["quant_min"], arguments["quant_max"])
    if not op.stem.startswith("quantize"):
        grouped = steps.apply("mul", steps.held(grouped.double() - zero_point), scale)
    return _stored(grouped.reshape(tensor.shape), op.results[0])


class _Steps:
    """Arithmetic in one float type, with the errors that a sample adds to it."""

    def __init__(self, op: Op, dtype: DType, step: Step) -> None:
        # A sample rounds only the values that the program computes with, and the op's operand is one of those.
        self._value = Value(op.operands[0].id, tensor_type(None, dtype))
        self._step = step

    def apply(self, stem: str, *operands: torch.Tensor) -> Any:
        return self._step(Op(f"aten.{stem}.Tensor", (self._value,) * 2, (self._value,)), *operands)

    def held(self, exact: torch.Tensor) -> Any:
        """As the type holds it."""
        return self._step(Op("aten._to_copy", (Value(-1, tensor_type(None, DType.F64)),), (self._value,)), exact)


def _broadcast(stem: str, tensor: torch.Tensor, arguments: Arguments) -> tuple[torch.Tensor, ...]:
    """The tensor, its scale and its zero point, in shapes that fit each other."""
    scale, zero_point = (
        torch.as_tensor(0 if value is None else value, dtype=torch.float64) for value in [*arguments.values()][1:3]
    )
    if stem.endswith("token"):
        return tensor, scale, zero_point
    shape: list[int] = []
    if stem.endswith("group"):
        tensor, shape = tensor.reshape(-1, min(arguments["group_size"], tensor.shape[-1])), [-1, 1]
    elif stem.endswith("channel"):
        shape = [-1] + [1] * (tensor.ndim - 1 - arguments["axis"] % tensor.ndim)
    return tensor, scale.reshape(shape), zero_point.reshape(shape)


def _choose(steps: _Steps, stem: str, tensor: torch.Tensor, arguments: Arguments) -> tuple[torch.Tensor, torch.Tensor]:
    rows = tensor if "token" in stem else tensor.flatten()
    low, high = rows.amin(-1, keepdim=True).clamp(max=0), rows.amax(-1, keepdim=True).clamp(min=0)
    least, most = arguments.get("quant_min", -128), arguments.get("quant_max", 127)
    smallest = steps.held(tensor.new_tensor(arguments.get("eps", torch.finfo(torch.float32).eps)))

    def divided(extent: torch.Tensor, levels: float) -> Any:
        return steps.apply("div", extent, extent.new_tensor(levels))

    if stem == "choose_qparams_per_token":
        return divided(high.maximum(-low).clamp(min=1e-5), most), torch.zeros_like(low)
    if stem == "choose_qparams_symmetric":
        scale = divided(high.maximum(-low), (most - least) / 2).maximum(smallest)
        return scale, torch.full_like(scale, 128 if arguments["dtype"] is torch.uint8 else 0)
    scale = divided(steps.apply("sub", high, low), most - least).maximum(smallest)
    bottom = steps.apply("div", low, scale)
    if stem == "choose_qparams":
        return scale, (least - bottom.round()).clamp(least, most)
    top = steps.apply("div", high, scale)
    zero_point = torch.where(least + bottom + most + top > 0, least - bottom, most - top)
    return scale, steps.held(zero_point).clamp(least, most).round()


def _stored(tensor: torch.Tensor, declared: Value) -> torch.Tensor:
    if declared.dtype is None or (declared.dtype.is_float and declared.dtype.itemsize > 1):
        return tensor.double()
    narrow = tensor.to(torch_dtype(declared.dtype))
    return narrow.double() if declared.dtype.is_float else narrow
