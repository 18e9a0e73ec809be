"""Evaluates a `Program` in eager PyTorch, op by op.

Torch-dialect ops are ATen ops, so this gives a reference for any module, with or without Python source. An
`Arithmetic` decides how each op is computed: in the declared types here, in float64 (`float64.py`), with simulated
errors (`bounds/simulation.py`), or with a proof that the result is exact (`exact.py`).
"""

from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch._ops import OpOverload
from torch.utils._pytree import tree_map_only

from conformance.ir.program import (
    BRANCH,
    BUFFER_VIEW,
    FIXED_ORDER,
    MAX_STEPS,
    OWN_CHECKS,
    QUANTIZED,
    Accumulation,
    FailedAssertion,
    Op,
    OpenOrder,
    Program,
    ProgramError,
    Undefined,
    Value,
    blocks_of,
)
from conformance.model.case import Observed
from conformance.model.errors import first_line
from conformance.model.tensor import Array, type_of
from conformance.process.shortages import raise_if_shortage
from conformance.reference import limits, operators, quantized
from conformance.reference.limits import Sizer
from conformance.reference.tensors import as_torch, to_numpy, to_torch, torch_dtype

_WIDENING = ("addmm", "baddbmm", "bmm", "conv1d", "conv2d", "conv3d", "convolution", "linear", "matmul", "mm", "mv")
_ANNOTATIONS = ("symbolic_int", "bind_symbolic_shape", "aten._assert_tensor_metadata")
_LARGE = 1 << 16  # a tensor of more elements is freed after its last use


class Arithmetic:
    """Computes in eager PyTorch, in the declared types."""

    def __init__(self, device: str | torch.device = "cpu") -> None:
        self.device = torch.device(device)
        self.weights: dict[tuple[str, str], torch.Tensor] = {}  # a cache, which arithmetics of one `dtype` may share

    def dtype(self, declared: torch.dtype) -> torch.dtype:
        """Returns the type in which a tensor of the declared type is held."""
        return declared

    def load(self, tensor: torch.Tensor) -> torch.Tensor:
        return tensor.to(self.device, self.dtype(tensor.dtype))

    def may_iterate(self, loop: Op, step: int) -> bool:
        """Is called before each iteration of a loop, and ends the loop by returning False."""
        return True

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        return operators.call_in_f32(function, arguments)


def evaluate(program: Program, inputs: Sequence[Array], arithmetic: Arithmetic | None = None) -> Observed:
    values = trace_within_limits(program, inputs, arithmetic or Arithmetic())
    outputs = tuple(to_numpy(values[result.id]) for result in program.results)
    return Observed(outputs, tuple(to_numpy(values[argument.id]) for argument in program.arguments))


def trace_within_limits(program: Program, inputs: Sequence[Array], arithmetic: Arithmetic) -> dict[int, Any]:
    """Like `trace`, but raises `TooLarge` instead of allocating too much. A program's first evaluation needs this."""

    def sized(sizer: Sizer) -> dict[int, Any]:
        values = trace(program, inputs, arithmetic, (), sizer)
        limits.check_sizes("result", (values[result.id] for result in program.results))
        return values

    limits.check_declared(program)
    limits.check_sizes("argument", inputs)
    return limits.within_limits(sized)


def trace(
    program: Program,
    inputs: Sequence[Array],
    arithmetic: Arithmetic | None = None,
    keep: Collection[int] | None = None,
    sizer: Sizer | None = None,
) -> dict[int, Any]:
    """Returns every value of the program, by id.

    With `keep`, only the shape of a large tensor is returned, unless it is in `keep`, an argument or a result.
    """
    arithmetic = arithmetic or Arithmetic()
    if len(inputs) != len(program.arguments):
        raise ProgramError(f"the function takes {len(program.arguments)} arguments, not {len(inputs)}")
    for position, (argument, array) in enumerate(zip(program.arguments, inputs, strict=True)):
        fits = argument.dtype == type_of(array).dtype and _has_shape(argument, array.shape)
        if not fits and argument.type != BUFFER_VIEW:
            raise ProgramError(f"argument {position} is {argument.type}, but its input is {type_of(array)}")
    for position, result in enumerate(program.results):
        if result.dtype is None and result.type != BUFFER_VIEW:
            raise ProgramError(f"result {position} is {result.type}, not a tensor of a known element type")
    with torch.no_grad():
        return run(program, [arithmetic.load(to_torch(array)) for array in inputs], arithmetic, keep, sizer)


def run(
    program: Program,
    tensors: Sequence[Any],
    arithmetic: Arithmetic,
    keep: Collection[int] | None = None,
    sizer: Sizer | None = None,
) -> dict[int, Any]:
    """Like `trace`, but on the caller's own tensors, which the program may write to."""
    values: dict[int, Any] = {value.id: tensor for value, tensor in zip(program.arguments, tensors, strict=True)}
    used = {value.id for op in program.ops for value in op.operands} | {value.id for value in program.results}
    last_use = {value.id: op for op in program.ops for value in (*op.results, *op.operands)}
    for id in (*values, *(value.id for value in program.results), *(list(last_use) if keep is None else keep)):
        last_use.pop(id, None)
    for reached, op in enumerate(program.ops, 1):
        try:
            produced = _step(op, [values[operand.id] for operand in op.operands], arithmetic, sizer)
            is_list = len(op.results) > 1 or op.name.endswith("Unpack") or blocks_of(op)
            for result, value in zip(op.results, produced if is_list else [produced][: len(op.results)], strict=True):
                # What CPU kernels save for their backward pass often differs from its declared type, and is unused.
                if result.id in used:
                    _check_type(result, value, arithmetic)
                values[result.id] = value
        except ProgramError as error:
            located = error.at(op.line, op.origin)
            located.reached = reached
            raise located from None
        except (RuntimeError, TypeError, ValueError, LookupError, ArithmeticError, AssertionError) as error:
            raise_if_shortage(error)
            located = ProgramError(f"line {op.line}: {op.origin or op.name}: {first_line(error)}")
            located.reached = reached
            raise located from error
        for id in (value.id for value in (*op.results, *op.operands) if last_use.get(value.id) is op):
            if isinstance(values[id], torch.Tensor) and values[id].numel() > _LARGE:
                values[id] = torch.empty_like(values[id], device="meta")
    return values


def _step(op: Op, operands: list[Any], arithmetic: Arithmetic, sizer: Sizer | None) -> Any:
    if op.name.startswith("constant.") or op.name in _ANNOTATIONS:
        return op.constant
    if op.is_aten:
        return _aten(op, operands, arithmetic, sizer)
    if op.name.endswith("tensor.literal"):
        return _literal(op, arithmetic, sizer)
    if blocks_of(op):
        return _control_flow(op, operands, arithmetic, sizer)
    match op.name:
        case "copy.to_vtensor" | "copy.to_tensor":
            return operands[0].clone()
        case "tensor_static_info_cast" | "derefine" | "prim.unchecked_cast" | "prim.ListUnpack" | "prim.TupleUnpack":
            return operands[0]
        case "prim.ListConstruct" | "prim.TupleConstruct":
            return operands
        case "overwrite.tensor.contents":
            return operands[1].copy_(operands[0])
        case "prim.NumToTensor.Scalar" if dtype := op.results[0].dtype:
            return arithmetic.load(torch.scalar_tensor(operands[0], dtype=torch_dtype(dtype)))
        case "prim.min.int" | "prim.max.int":
            return (min if op.stem == "min" else max)(operands)
        case "prim.device":
            return operands[0].device
    if op.name not in (*OWN_CHECKS, "runtime.assert"):
        raise ProgramError(f"{op.name} is not a tensor op that the interpreter may call")
    condition = operands[0]  # a tensor that `sizer` skipped has no values yet, and is checked in the second evaluation
    if condition.is_meta or condition.all() if isinstance(condition, torch.Tensor) else condition:
        return None
    if op.name == "runtime.assert":
        raise FailedAssertion(f"the assertion fails: {op.constant}")
    raise (OpenOrder if op.name == FIXED_ORDER else Undefined)(f"the result is undefined: {op.constant}")


def _aten(op: Op, operands: list[Any], arithmetic: Arithmetic, sizer: Sizer | None) -> Any:
    def step(inner: Op, *given: Any) -> Any:
        return _step(inner, [*given], arithmetic, sizer)

    if any("!torch.q" in value.type for value in (*op.operands, *op.results)):
        return quantized.on_quantized_tensors(op, operands, step)
    if plain := operators.plain_function(op.stem, operands):
        return plain(*operands)
    function = operators.resolve(op.name)
    if op.stem == "add" and isinstance(op.constant, Accumulation):
        op = op._replace(constant=Accumulation(operands.pop()))
    if function._schema.is_mutable and not any(operand.is_mutable for operand in op.operands):
        operands = [operand.clone() if isinstance(operand, torch.Tensor) else operand for operand in operands]
    if op.stem == "view_as_complex":  # it needs a contiguous tensor, and value tensors have no stated layout
        operands = [operands[0].clone(memory_format=torch.contiguous_format)]
    if op.stem in _WIDENING and (wide := op.results[0].dtype):  # unlike PyTorch, the dialect has i8 x i8 -> i32
        for n, narrow in enumerate(operand.dtype for operand in op.operands):
            if narrow and narrow.itemsize < wide.itemsize and narrow.is_float == wide.is_float:
                operands[n] = operands[n].to(arithmetic.dtype(torch_dtype(wide)))
    arguments, is_quantizing = operators.bind(function, operands, arithmetic.device), op.name.startswith(QUANTIZED)
    if is_quantizing and arithmetic.dtype(torch.float32) is torch.float64:
        return quantized.in_float64(op, arguments, step)
    if is_quantizing:
        quantized.refuse_nan(op, arguments)
    if sizer and (shapes := sizer.shapes_of(function, arguments)) is not None:
        result = tree_map_only(torch.Tensor, lambda tensor: tensor.to(arithmetic.dtype(tensor.dtype)), shapes)
    else:
        result = arithmetic.apply(op, function, arguments)
    return quantized.with_declared_types(op, result) if is_quantizing else result


def _literal(op: Op, arithmetic: Arithmetic, sizer: Sizer | None) -> torch.Tensor:
    if op.parameter:
        if op.constant is None:
            raise ProgramError(f"the weights {op.parameter} are not given")
        if (key := (op.parameter, op.results[0].type)) not in arithmetic.weights:
            arithmetic.weights[key] = arithmetic.load(as_torch(op.constant))
        return arithmetic.weights[key]
    if sizer and sizer.skips(op.constant.shape, "a literal"):
        shape, dtype = type_of(op.constant)
        return torch.empty(shape, dtype=arithmetic.dtype(torch_dtype(dtype)), device="meta")
    return arithmetic.load(to_torch(op.constant))


def _control_flow(op: Op, operands: list[Any], arithmetic: Arithmetic, sizer: Sizer | None) -> list[Any]:
    def run_block(block: Program, arguments: list[Any]) -> list[Any]:
        values = run(block, arguments, arithmetic, (), sizer)
        return [values[result.id] for result in block.results]

    if op.name == BRANCH:
        return run_block(blocks_of(op)[0 if operands[0] else 1], operands[1:])
    count, condition, *rest = operands
    carried, captured = rest[: len(op.results)], rest[len(op.results) :]
    for step in range(count):
        if not (condition and arithmetic.may_iterate(op, step)):
            break
        if step == MAX_STEPS:
            raise ProgramError(f"a loop takes more than the limit of {MAX_STEPS:,} steps")
        condition, *carried = run_block(blocks_of(op)[0], [step, *carried, *captured])
    return carried


def _check_type(declared: Value, value: Any, arithmetic: Arithmetic) -> None:
    if declared.dtype is None:
        return
    if not isinstance(value, torch.Tensor):
        raise ProgramError(f"the result is declared {declared.type}, but PyTorch gives {value}")
    if value.dtype != arithmetic.dtype(torch_dtype(declared.dtype)) or not _has_shape(declared, value.shape):
        raise ProgramError(f"the result is declared {declared.type}, but PyTorch gives {[*value.shape]} {value.dtype}")


def _has_shape(declared: Value, shape: Sequence[Any]) -> bool:
    if (sizes := declared.shape) is None:
        return True
    return len(sizes) == len(shape) and all(size is None or size == n for size, n in zip(sizes, shape, strict=True))
