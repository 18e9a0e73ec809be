"""BOO's lines for ATen ops: the name, then the sizes, types, strides and constants as PyTorch's profiler lists them."""

import ast
import math
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
import torch

from conformance.model.dtype import DType
from conformance.model.errors import InputError, first_line
from conformance.reference.exact import CONTRACTIONS
from conformance.reference.operators import resolve
from conformance.reference.tensors import torch_dtype
from conformance.sources.drivers.options import check_size
from conformance.sources.kernels.aten import AtenCall, Operand

_ATTENTION = "scaled_dot_product_attention"
ATEN_COMMANDS = tuple(f"aten::{op}" for op in ("mm", "bmm", "addmm", "argmax", "argmin", _ATTENTION))

_TYPES = {"float": DType.F32, "double": DType.F64, "c10::Half": DType.F16, "c10::BFloat16": DType.BF16}
_Sizes = list[tuple[Annotated[int, msgspec.Meta(ge=1)], ...]]
_LISTS = {"sizes": _Sizes, "types": list[str], "strides": list[tuple[int, ...]], "constants": list[str]}


def aten_call(command: str, words: Sequence[str]) -> AtenCall:
    if len(words) < len(_LISTS):
        raise InputError(f"{command} takes four quoted lists: {', '.join(_LISTS)}")
    op, lists = command.removeprefix("aten::"), [*map(_literal, _LISTS, _LISTS.values(), words)]
    defaults = {argument.name: argument.default_value for argument in resolve(f"aten.{op}")._schema.arguments}
    if any(len(each) != len(defaults) for each in lists):
        raise InputError(f"each list needs an entry for each of {', '.join(defaults)}")
    operands, constants = [], []
    for name, shape, type, strides, constant in zip(defaults, *lists, strict=True):
        if constant:
            if (value := _literal(name, bool | int | float | None, constant)) != defaults[name]:
                constants.append((name, value))
        elif type in _TYPES:
            operands.append(Operand(name, shape, _TYPES[type], _order(name, shape, strides)))
        elif type not in ("", "Scalar"):  # the profiler leaves both empty for None
            raise InputError(f"{name}: the type '{type}' is not supported, only {', '.join(_TYPES)}")
    call = AtenCall(op=op, operands=tuple(operands), constants=tuple(constants))
    _check(call)
    return call


def _literal(name: str, type: Any, text: str) -> Any:
    try:
        return msgspec.convert(ast.literal_eval(text), type)
    except msgspec.ValidationError as error:
        raise InputError(f"{name}: {error}") from None
    except (ValueError, SyntaxError, TypeError, RecursionError):
        raise InputError(f"{name}: {text[:60]} is not a Python literal") from None


def _order(name: str, shape: Sequence[int], strides: Sequence[int]) -> tuple[int, ...]:
    """An axis of size 1 stays in its place, since its stride means nothing."""
    if len(shape) == len(strides):
        long = sorted((axis for axis, size in enumerate(shape) if size > 1), key=lambda axis: -strides[axis])
        if all(strides[axis] == math.prod(shape[inner] for inner in long[n + 1 :]) for n, axis in enumerate(long)):
            return tuple(long.pop(0) if size > 1 else axis for axis, size in enumerate(shape))
    raise InputError(f"{name}: the strides {[*strides]} are not those of a dense tensor of sizes {[*shape]}")


def _check(call: AtenCall) -> None:
    shapes = {operand.name: operand.shape for operand in call.operands}
    check_size(shapes)
    stored = [torch.empty(each.stored_shape, dtype=torch_dtype(each.dtype), device="meta") for each in call.operands]
    try:
        result = call.kernel(*stored)
    except (RuntimeError, IndexError, TypeError, ValueError, AssertionError) as error:
        raise InputError(f"PyTorch rejects it: {first_line(error)}") from None
    if call.op == _ATTENTION:
        check_size({"the matrix of scores": (*result.shape[:-1], shapes["key"][-2])})
    terms = call.operands[-1].shape[-2] if call.op in CONTRACTIONS else 0
    check_size({"the result": result.shape}, result.numel() * terms)
