"""Quantized tensors as integers with a scale and a zero point, so that their arithmetic has bounds like any other.

PyTorch's own quantized kernels are for float32 alone, and have no product that gives integers as the dialect's does.
"""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch

from conformance.ir.program import Op, ProgramError, Value, tensor_type
from conformance.model.arrays import numpy_dtype
from conformance.model.dtype import DType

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
