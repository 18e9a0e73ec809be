"""The ops of `quantized_decomposed`, with which PyTorch's quantizers and IREE's ONNX import go to integers and back.

Eager's answer comes from PyTorch's own kernels. Those take no float64 and hide their roundings, so for the reference
and the bounds each is written out here as the steps that an implementation takes.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from conformance.ir.program import Op, ProgramError, Value, tensor_type
from conformance.model.dtype import DType
from conformance.reference.quantized import Step
from conformance.reference.tensors import torch_dtype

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
