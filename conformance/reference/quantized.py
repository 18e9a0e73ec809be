"""Evaluates quantization as ordinary arithmetic, so that it has bounds like any other op.

A tensor of a `!torch.qint` type is held as integers with a scale and a zero point. PyTorch's own kernels for those
take only float32, and have no product that gives integers as the dialect's does.

PyTorch's quantizers and IREE's ONNX import use the ops of `quantized_decomposed` instead. Eager's answer for those
comes from PyTorch's kernels, which take no float64 and hide their roundings. So for the reference and the bounds, each
op is written out here as the steps that an implementation takes.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch.utils._pytree import tree_leaves

from conformance.ir.program import LITERAL, Op, ProgramError, Value, tensor_type
from conformance.model.tensor import DType, numpy_dtype
from conformance.reference.operators import Arguments
from conformance.reference.tensors import torch_dtype

_Interpret = Callable[..., Any]  # evaluates an op on the operands that follow it
_STORAGE = {"qint8": torch.int8, "quint8": torch.uint8, "qint16": torch.int16, "qint32": torch.int32}
_PRODUCTS = ("bmm", "convolution", "matmul", "mm")
_MOVES = "expand flatten permute reshape select slice squeeze t transpose unsqueeze view".split()


class _Quantized(NamedTuple):
    integers: torch.Tensor
    scale: Any  # a number, or a tensor that broadcasts
    zero_point: Any

    @property
    def centred(self) -> Any:
        return self.integers.long() - self.zero_point


def on_quantized_tensors(op: Op, operands: Sequence[Any], interpret: _Interpret) -> Any:
    first = operands[0]
    match op.stem:
        case "_make_per_tensor_quantized_tensor" | "_make_per_channel_quantized_tensor":
            integers = first.integers if isinstance(first, _Quantized) else first
            return _Quantized(integers, *_along_axis(integers, *operands[1:4]))
        case "quantize_per_tensor" | "quantize_per_channel":
            scale, zero_point = _along_axis(*operands[:-1])
            name = re.search(r"!torch\.(qu?int\d+)", op.results[0].type)
            if name is None or (storage := _STORAGE.get(name[1])) is None:
                raise ProgramError(f"{op.results[0].type} is no quantized type that PyTorch has")
            whole = _scaled(op, interpret, "div", op.operands[0].dtype, first, scale).round().double() + zero_point
            limits = torch.iinfo(storage)
            return _Quantized(whole.clamp(limits.min, limits.max).to(storage), scale, zero_point)
        case "dequantize" if isinstance(first, _Quantized):
            return _scaled(op, interpret, "mul", op.results[0].dtype, first.centred, first.scale)
        case "int_repr" if isinstance(first, _Quantized):
            return first.integers
    untyped = op._replace(operands=tuple(map(_untyped, op.operands)), results=tuple(map(_untyped, op.results)))
    if op.stem in _PRODUCTS and not (op.results[0].dtype and op.results[0].dtype.is_float):
        total = interpret(untyped, *(each.centred if isinstance(each, _Quantized) else each for each in operands)).int()
        return total if op.results[0].dtype else _Quantized(total, operands[0].scale * operands[1].scale, 0)
    if op.stem in _MOVES and isinstance(first, _Quantized) and isinstance(first.scale, float):
        return first._replace(integers=interpret(untyped, first.integers, *operands[1:]))
    raise ProgramError(f"{op.name} can't be evaluated on quantized tensors; dequantize them before it")


def _scaled(op: Op, interpret: _Interpret, stem: str, dtype: DType | None, left: torch.Tensor, scale: Any) -> Any:
    if dtype is None:
        raise ProgramError(f"{op.name} has a tensor of no known type")
    tensor = Value(-1, tensor_type(None, dtype))
    if not left.is_floating_point():
        left = interpret(Op(LITERAL, (), (tensor,), left.cpu().numpy().astype(numpy_dtype(dtype))))
    if isinstance(scale, torch.Tensor):
        return interpret(Op(f"aten.{stem}.Tensor", (tensor, tensor), (tensor,)), left, scale.to(left.dtype))
    return interpret(Op(f"aten.{stem}.Scalar", (tensor, Value(-1, "!torch.float")), (tensor,)), left, scale)


def _along_axis(tensor: torch.Tensor, scale: Any, zero_point: Any, axis: int | None = None) -> tuple[Any, Any]:
    if axis is None:
        return scale, zero_point
    shape = [-1] + [1] * (tensor.ndim - 1 - axis % tensor.ndim)
    return scale.reshape(shape), zero_point.reshape(shape)


def _untyped(value: Value) -> Value:
    return Value(value.id, "!torch.vtensor") if "vtensor" in value.type else value


# The ops of quantized_decomposed


def refuse_nan(op: Op, arguments: Arguments) -> None:
    if op.stem.startswith("quantize") and not (first := arguments["input"]).is_meta and first.isnan().any():
        raise ProgramError(f"the result is undefined: {op.name} converts a NaN to an integer")


def with_declared_types(op: Op, result: Any) -> Any:
    """Some kernels give other types than those that an export declares for them."""
    pairs = zip(tree_leaves(result), op.results, strict=True)
    results = [tensor.to(torch_dtype(value.dtype)) if value.dtype else tensor for tensor, value in pairs]
    return results if results[1:] else results[0]


def in_float64(op: Op, arguments: Arguments, interpret: _Interpret) -> Any:
    steps, tensor = _Steps(op, interpret), next(iter(arguments.values()))
    if "choose_qparams" in op.stem:
        return [*map(_stored, _choose_qparams(steps, op.stem, tensor, arguments), op.results)]
    if op.stem == "convert_element_type":
        return _stored(tensor, op.results[0])
    grouped, given = tensor, [*arguments.values()][1:3]
    scale, zero_point = (torch.as_tensor(0 if value is None else value, dtype=torch.float64) for value in given)
    if op.stem.endswith("group"):
        grouped = tensor.reshape(-1, min(arguments["group_size"], tensor.shape[-1]))
        scale, zero_point = _along_axis(grouped, scale, zero_point, 0)
    elif op.stem.endswith("channel"):
        scale, zero_point = _along_axis(tensor, scale, zero_point, arguments["axis"])
    elif not op.stem.endswith("token"):
        scale, zero_point = scale.reshape(()), zero_point.reshape(())
    scale = steps.rounded(scale)
    if not op.stem.startswith("dequantize"):
        scaled = steps.apply("mul", grouped, steps.rounded(1 / scale))
        if op.stem.endswith(("token", "group")):  # these round the sum, so a tie goes the other way if the zero is odd
            whole = steps.apply("add", scaled, zero_point).round()
        else:
            whole = scaled.round() + zero_point
        grouped = whole.clamp(arguments["quant_min"], arguments["quant_max"])
    if not op.stem.startswith("quantize"):
        grouped = steps.apply("mul", steps.rounded(grouped.double() - zero_point), scale)
    return _stored(grouped.reshape(tensor.shape), op.results[0])


class _Steps:
    """Computes in the op's float type through the interpreter, so that a sample adds its errors to each step."""

    def __init__(self, op: Op, interpret: _Interpret) -> None:
        dtypes = (value.dtype for value in (op.operands[0], *op.results))
        if (dtype := next((each for each in dtypes if each and each.is_float and each.itemsize > 1), None)) is None:
            raise ProgramError(f"{op.name} has a tensor of no known type")
        # A sample rounds only the values that the program computes with, so each step borrows the operand's id.
        self._value, self._interpret = Value(op.operands[0].id, tensor_type(None, dtype)), interpret

    def apply(self, stem: str, *operands: torch.Tensor) -> Any:
        return self._interpret(Op(f"aten.{stem}.Tensor", (self._value,) * 2, (self._value,)), *operands)

    def rounded(self, exact: torch.Tensor) -> Any:
        return self._interpret(Op("aten._to_copy", (Value(-1, tensor_type(None, DType.F64)),), (self._value,)), exact)


def _choose_qparams(steps: _Steps, stem: str, tensor: torch.Tensor, arguments: Arguments) -> tuple[Any, Any]:
    rows = tensor if "token" in stem else tensor.flatten()
    low, high = rows.amin(-1, keepdim=True).clamp(max=0), rows.amax(-1, keepdim=True).clamp(min=0)
    qmin, qmax = arguments.get("quant_min", -128), arguments.get("quant_max", 127)
    smallest = steps.rounded(tensor.new_tensor(arguments.get("eps", torch.finfo(torch.float32).eps)))

    def divided(extent: torch.Tensor, levels: float) -> Any:
        return steps.apply("div", extent, extent.new_tensor(levels))

    if stem == "choose_qparams_per_token":
        return divided(high.maximum(-low).clamp(min=1e-5), qmax), torch.zeros_like(low)
    if stem == "choose_qparams_symmetric":
        scale = divided(high.maximum(-low), (qmax - qmin) / 2).maximum(smallest)
        return scale, torch.full_like(scale, 128 if arguments["dtype"] is torch.uint8 else 0)
    scale = divided(steps.apply("sub", high, low), qmax - qmin).maximum(smallest)
    bottom = steps.apply("div", low, scale)
    if stem == "choose_qparams":
        return scale, (qmin - bottom.round()).clamp(qmin, qmax)
    top = steps.apply("div", high, scale)
    zero_point = torch.where(qmin + bottom + qmax + top > 0, qmin - bottom, qmax - top)
    return scale, steps.rounded(zero_point).clamp(qmin, qmax).round()


def _stored(tensor: torch.Tensor, declared: Value) -> torch.Tensor:
    """Rounds to an integer type or to fp8. Every float is returned as a float64."""
    if declared.dtype is None or (declared.dtype.is_float and declared.dtype.itemsize > 1):
        return tensor.double()
    narrow = tensor.to(torch_dtype(declared.dtype))
    return narrow.double() if declared.dtype.is_float else narrow
