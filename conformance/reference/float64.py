"""Evaluates a program in float64, which gives the reference that bounds are measured from."""

from typing import Any

import numpy as np
import torch
from torch._ops import OpOverload
from torch.utils._pytree import tree_leaves, tree_map_only

from conformance.ir.program import Op, Value
from conformance.model.tensor import Array
from conformance.process.shortages import raise_if_shortage
from conformance.reference import op_classes, operators
from conformance.reference.interpreter import Arithmetic
from conformance.reference.operators import Arguments
from conformance.reference.tensors import chunks, elementwise, is_inexact, torch_dtype


class Float64(Arithmetic):
    """Holds every float as a float64."""

    def __init__(self) -> None:
        super().__init__()
        self.saw_subnormal = False  # if so, `FlushingSubnormals` may give another result
        self.saw_rounded_fill = False  # if so, `UnroundedFills` may give another result
        self.steps: dict[tuple[Value, ...], int] = {}  # the most iterations that each loop took, by its results

    def may_iterate(self, loop: Op, step: int) -> bool:
        self.steps[loop.results] = max(self.steps.get(loop.results, 0), step + 1)
        return True

    def dtype(self, declared: torch.dtype) -> torch.dtype:
        return torch.complex128 if declared.is_complex else torch.float64 if declared.is_floating_point else declared

    def apply(self, op: Op, function: OpOverload, arguments: Arguments) -> Any:
        declared = _working_dtype(op)
        if op.origin and op.stem in op_classes.UNINITIALIZED:  # zeroed, so that no bound depends on it
            return self.load(operators.call(function, arguments).zero_())
        if declared is None:
            return operators.call(function, arguments)
        if _needs_declared_types(op, declared):
            return self._as_declared(op, function, arguments)
        given = arguments
        arguments = {name: self._argument(op, declared, name, value) for name, value in given.items()}
        if op.name == "aten.linalg_pinv.atol_rtol_tensor" and arguments["atol"] is None and arguments["rtol"] is None:
            cutoff = torch.finfo(declared).eps * max(arguments["self"].shape[-2:])  # the default depends on the type
            arguments["rtol"] = torch.tensor(cutoff, dtype=torch.float64)
        default = torch.get_default_dtype()
        torch.set_default_dtype(torch.float64)
        try:
            return self.compute(op, function, arguments, declared)
        except torch.linalg.LinAlgError:  # type: ignore[attr-defined]  # the values are wrong, not their type
            raise
        except (RuntimeError, AssertionError) as error:  # kernels have no common way to refuse a type
            raise_if_shortage(error)
        finally:
            torch.set_default_dtype(default)
        return self.without_kernel(op, function, given, declared)

    def without_kernel(self, op: Op, function: OpOverload, arguments: Arguments, dtype: torch.dtype) -> Any:
        """Computes an op that has no float64 kernel. If the op failed for another reason, it fails here too."""
        return self._as_declared(op, function, arguments)

    def compute(self, op: Op, function: OpOverload, arguments: Arguments, dtype: torch.dtype) -> Any:
        """Computes an op on float64 tensors. `dtype` is the type in which the program computes it."""
        for value, tensor in zip(op.operands, arguments.values(), strict=False):
            if not self.saw_subnormal and value.dtype and value.dtype.is_float:
                self.saw_subnormal = any(_is_subnormal(x, torch_dtype(value.dtype)).any() for (x,) in chunks(tensor))
        if op.stem.startswith("_scaled_mm"):
            return scaled_mm(arguments)
        return operators.call_in_blocks(function, arguments)

    def fill_value(self, value: float, declared: torch.dtype) -> float:
        """The value of an op such as `full` is stored in the tensor, and so is rounded to its type."""
        return torch.tensor(value, dtype=torch.float64).to(declared).item()

    def _argument(self, op: Op, declared: torch.dtype, name: str, value: Any) -> Any:
        if isinstance(value, torch.dtype):
            return self.dtype(value)
        if isinstance(value, float) and op.stem in op_classes.EXACT and not op.stem.startswith("upsample"):
            stored = self.fill_value(value, declared)
            self.saw_rounded_fill |= declared.itemsize == 2 and abs(stored - value) > 0
            return stored
        if name == "eps" and value is None and "rms_norm" in op.stem:
            return torch.finfo(torch.promote_types(declared, torch.float32)).eps
        return value

    def _as_declared(self, op: Op, function: OpOverload, arguments: Arguments) -> Any:
        narrow = dict(arguments)
        for value, name in zip(op.operands, arguments, strict=False):
            if value.dtype:
                narrow[name] = arguments[name].to(torch_dtype(value.dtype))
        return tree_map_only(torch.Tensor, self.load, operators.call(function, narrow))


class FlushingSubnormals(Float64):
    """Treats subnormal operands as zero, as llvm-cpu and most GPUs may."""

    def compute(self, op: Op, function: OpOverload, arguments: Arguments, dtype: torch.dtype) -> Any:
        for value, (name, tensor) in zip(op.operands, list(arguments.items()), strict=False):
            if value.dtype and value.dtype.is_float and not value.is_mutable:
                arguments[name] = _flushed(tensor, torch_dtype(value.dtype))
        return super().compute(op, function, arguments, dtype)


class UnroundedFills(Float64):
    """Keeps a 16-bit fill value in f32, as a fused kernel that computes in f32 may do."""

    def fill_value(self, value: float, declared: torch.dtype) -> float:
        return super().fill_value(value, torch.float32 if declared.itemsize == 2 else declared)


def _working_dtype(op: Op) -> torch.dtype | None:
    """An op computes in the type of its first float result, or else in that of its first float operand."""
    dtypes = (torch_dtype(value.dtype) for value in (*op.results, *op.operands) if value.dtype)
    return next(filter(is_inexact, dtypes), None)


def scaled_mm(arguments: Arguments) -> torch.Tensor:
    product: torch.Tensor = arguments["self"] @ arguments["mat2"]
    for scale in tree_leaves([arguments["scale_a"], arguments["scale_b"]]):
        product = product * scale
    return product if arguments.get("bias") is None else product + arguments["bias"]


def _needs_declared_types(op: Op, declared: torch.dtype) -> bool:
    bitcast = op.name in ("aten.view.dtype", "aten.view_copy.dtype")
    quantizes = op.stem in op_classes.CASTS and declared.itemsize == 1  # rounding to fp8 is the purpose of such a cast
    return bitcast or quantizes or op.stem in op_classes.TYPE_BOUND or "fake_quantize" in op.stem


def _flushed(tensor: torch.Tensor, declared: torch.dtype) -> torch.Tensor:
    return elementwise(lambda values: values * ~_is_subnormal(values, declared), tensor)


def _is_subnormal(values: Array, declared: torch.dtype) -> Array:
    smallest = torch.finfo(declared).smallest_normal if declared.itemsize > 1 else 0.0
    return np.asarray((values != 0) & (np.abs(values) < smallest))
