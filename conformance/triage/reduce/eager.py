"""What reduction asks of eager PyTorch. For anything that was edited, call these in the sandbox."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.parsing import parse_module
from conformance.ir.printer import to_mlir
from conformance.ir.program import BINDING, SYMBOL, Op, ProgramError, Value, tensor_type
from conformance.model.arrays import Array
from conformance.model.golden import Call
from conformance.reference import interpreter, limits
from conformance.reference.goldens import reference_call, reference_calls
from conformance.reference.tensors import to_numpy
from conformance.reference.undefined import NoGolden
from conformance.triage.reduce.candidate import Candidate, without_dead_code
from conformance.triage.reduce.linalg.function import Function


class Fitted(NamedTuple):
    """A valid candidate, and what is special about its values."""

    candidate: Candidate
    mlir: str
    oddities: frozenset[str]  # of "nan", "inf" and "empty"
    largest: int  # elements in one tensor
    ops: int  # that give tensors


def fit(candidate: Candidate, most: int | None = None) -> Fitted:
    """Gives every value the type that it now has. Raises `ProgramError` if the candidate is not valid PyTorch.

    It does so too instead of computing a tensor of over `most` elements.
    """
    program = candidate.program
    if not (program.results or any(value.is_mutable for value in program.arguments)):
        raise ProgramError("nothing is left to compare")
    if candidate.text is not None:
        return _fit_text(candidate, candidate.text)
    unshaped = candidate.with_values(lambda v: Value(v.id, tensor_type(None, v.dtype, v.is_mutable)) if v.dtype else v)
    values = interpreter.trace(unshaped.program, candidate.inputs, _Checked(most))
    used = {value.id for op in program.ops for value in op.operands} | {value.id for value in program.results}

    def retype(value: Value) -> Value:
        tensor, declared = values[value.id], value.shape
        if value.dtype is None or declared is None or not isinstance(tensor, torch.Tensor):
            return value
        if tensor.dim() == len(declared):
            shape = [None if size is None else real for size, real in zip(declared, tensor.shape, strict=True)]
        elif value.id in used or tensor.numel():
            shape = list(tensor.shape)
        else:  # CPU kernels leave out some of what they declare for their backward pass
            return value
        return Value(value.id, tensor_type(shape, value.dtype, value.is_mutable))

    typed = _with_true_bindings(candidate.with_values(retype), values)
    tensors = {id: tensor for id, tensor in values.items() if id in used and isinstance(tensor, torch.Tensor)}
    computed = [to_numpy(tensors[id]) for id in tensors.keys() - candidate.sources.keys()]
    sizes = [tensor.numel() for tensor in tensors.values()]
    mlir = to_mlir(typed.program, typed.print_options)
    return Fitted(typed, mlir, _oddities(computed, sizes), max(sizes, default=0), len(typed.compute_ops))


def reference(candidate: Candidate) -> Call:
    try:
        if candidate.text is not None:
            return reference_calls(parse_module(candidate.text), [Call(candidate.inputs, ())], has_state=False)[0]
        return reference_call(candidate.program, candidate.inputs)
    except NoGolden as error:
        raise ProgramError(str(error)) from None


def trace(candidate: Candidate) -> dict[int, Any]:
    """The arrays and the numbers, by id. An argument is as it was before the call."""
    values = interpreter.trace(candidate.program, candidate.inputs)
    numbers = {id: value for id, value in values.items() if isinstance(value, int | float)}
    arrays = {id: to_numpy(value) for id, value in values.items() if isinstance(value, torch.Tensor)}
    return numbers | arrays | candidate.sources


def _fit_text(candidate: Candidate, mlir: str) -> Fitted:
    """An edit of MLIR sets the types itself."""
    function, outputs = Function(mlir, candidate.inputs), interpreter.evaluate(candidate.program, candidate.inputs)[0]
    sizes = [array.size for array in (*candidate.inputs, *outputs)]
    return Fitted(candidate, mlir, _oddities(outputs, sizes), max([function.largest, *sizes]), function.op_count)


def _oddities(computed: Sequence[Array], sizes: Sequence[int]) -> frozenset[str]:
    found = {
        "nan": any(np.isnan(array).any() for array in computed),
        "inf": any(np.isinf(array).any() for array in computed),
        "empty": 0 in sizes,
    }
    return frozenset(filter(found.get, found))


class _Checked(interpreter.Arithmetic):
    """Checks the preconditions that PyTorch's kernels take on trust."""

    def __init__(self, most: int | None) -> None:
        super().__init__()
        self._sizer = limits.Sizer(most) if most else None

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        if self._sizer and self._sizer.shapes_of(function, arguments) is not None:
            raise limits.TooLarge(f"{op.name}: the result is too large")
        limit, indices = None, arguments.get("indices")
        if op.stem == "embedding_dense_backward":
            limit = arguments["num_weights"]
        elif "pool" in op.stem and op.stem.endswith("backward") and indices is not None:
            limit = math.prod(arguments["self"].shape[-3 if "3d" in op.stem else -2 :])
        if limit is not None and indices is not None and ((indices < 0) | (indices >= limit)).any():
            raise ProgramError(f"{op.name}: an index is out of range")
        if op.stem.startswith("native_group_norm") and arguments["input"].shape[:2] != (arguments["N"], arguments["C"]):
            raise ProgramError(f"{op.name}: N and C are not the input's")
        if "scaled_dot_product" in op.stem and arguments["key"].shape[-2:-1] != arguments["value"].shape[-2:-1]:
            raise ProgramError(f"{op.name}: there are not as many values as keys")
        ordered = arguments.get("boundaries", arguments.get("sorted_sequence"))
        if ordered is not None and arguments.get("sorter") is None and (ordered[..., 1:] < ordered[..., :-1]).any():
            raise ProgramError(f"{op.name}: the boundaries are not sorted")
        return super().apply(op, function, arguments)


def _with_true_bindings(candidate: Candidate, values: dict[int, Any]) -> Candidate:
    """A binding is a promise to the compiler. One that no longer holds is mended if it is static, or else dropped."""
    symbols = {op.results[0].id: op.constant for op in candidate.program.ops if op.name == SYMBOL}
    solved: dict[int, int] = {}

    def holds(expression: str, size: int, operands: tuple[Value, ...]) -> bool:
        terms = [term.split(" * ") for term in expression.split(" + ")]
        if not all(factor.removeprefix("s").removeprefix("-").isdecimal() for term in terms for factor in term):
            return False
        if terms == [[expression]] and expression.startswith("s"):
            id = operands[int(expression[1:])].id
            return bool(solved.setdefault(id, size) == size and symbols[id].min <= size <= symbols[id].max)
        known = {f"s{n}": solved.get(operand.id, 0) for n, operand in enumerate(operands)}
        return size == sum(math.prod(known[f] if f in known else int(f) for f in term) for term in terms)

    ops = []
    for op in candidate.program.ops:
        if op.name == BINDING:
            tensor, shape = op.operands[0], values[op.operands[0].id].shape
            if len(shape) != len(op.constant) or tensor.shape is None:
                continue
            sizes = list(zip(op.constant, tensor.shape, shape, strict=True))
            if not all(static is not None or holds(text, size, op.operands[1:]) for text, static, size in sizes):
                continue
            op = op._replace(constant=tuple(text if static is None else str(static) for text, static, _ in sizes))
        ops.append(op)
    return (
        without_dead_code(candidate.with_ops(ops)) if len(ops) < len(candidate.program.ops) else candidate.with_ops(ops)
    )
