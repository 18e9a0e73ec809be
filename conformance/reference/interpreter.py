"""Evaluates a torch-dialect function in eager PyTorch, op by op.

Torch-dialect ops are ATen ops, so this gives a reference for any module, with or without Python source. How each op
is computed is left to an `Arithmetic`: as declared here, in float64 (`bounds/wide.py`), or with rounding
errors (`bounds/simulation.py`).
"""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import torch
from torch._ops import OpOverload
from torch.utils._pytree import tree_map_only

from conformance.ir.program import (
    BRANCH,
    BUFFER_VIEW,
    MOST_STEPS,
    QUANTIZED,
    REQUIREMENT,
    Accumulation,
    Op,
    Program,
    ProgramError,
    Undefined,
    Value,
    blocks_of,
)
from conformance.model.arrays import Array, type_of
from conformance.model.dtype import DType
from conformance.model.errors import first_line
from conformance.process.shortages import raise_if_shortage
from conformance.reference import limits, operators, quantized
from conformance.reference.tensors import as_torch, to_numpy, to_torch, torch_dtype

_COPIES = ("copy.to_vtensor", "copy.to_tensor")
_CASTS = ("tensor_static_info_cast", "derefine", "prim.unchecked_cast")
_WIDENING = ("addmm", "baddbmm", "bmm", "conv1d", "conv2d", "conv3d", "convolution", "linear", "matmul", "mm", "mv")
_LARGE = 1 << 16
_ANNOTATIONS = ("symbolic_int", "bind_symbolic_shape", "aten._assert_tensor_metadata")


class Arithmetic:
    """Eager PyTorch, in the declared types."""

    def __init__(self, device: str | torch.device = "cpu") -> None:
        self.device = torch.device(device)
        self.weights: dict[tuple[str, str], torch.Tensor] = {}  # as loaded; arithmetics with like types may share it

    def dtype(self, declared: torch.dtype) -> torch.dtype:
        return declared

    def load(self, tensor: torch.Tensor) -> torch.Tensor:
        """Takes in an argument or a literal."""
        return tensor.to(self.device, self.dtype(tensor.dtype))

    def literal(self, op: Op) -> torch.Tensor:
        if not op.parameter:
            return self.load(to_torch(op.constant))
        if op.constant is None:
            raise ProgramError(f"the weights {op.parameter} are not given")
        if (key := (op.parameter, op.results[0].type)) not in self.weights:
            self.weights[key] = self.load(as_torch(op.constant))
        return self.weights[key]

    def takes_step(self, loop: Op, step: int) -> bool:
        """Asked whenever a loop is about to go on."""
        return True

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        return operators.call_in_f32(function, arguments)


class _Limited(Arithmetic):
    """Another arithmetic, but for the tensors that `sizer` skips or refuses."""

    def __init__(self, inner: Arithmetic, sizer: limits.Sizer) -> None:
        super().__init__(inner.device)
        self._inner, self._sizer = inner, sizer

    def dtype(self, declared: torch.dtype) -> torch.dtype:
        return self._inner.dtype(declared)

    def load(self, tensor: torch.Tensor) -> torch.Tensor:
        return self._inner.load(tensor)

    def literal(self, op: Op) -> torch.Tensor:
        if op.parameter or not self._sizer.skips(op.constant.shape, "a literal"):
            return self._inner.literal(op)
        shape, dtype = type_of(op.constant)
        return torch.empty(shape, dtype=self.dtype(torch_dtype(dtype)), device="meta")

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        if (shapes := self._sizer.shapes_of(function, arguments)) is None:
            return self._inner.apply(op, function, arguments)
        return tree_map_only(torch.Tensor, lambda tensor: tensor.to(self.dtype(tensor.dtype)), shapes)


class Evaluation(NamedTuple):
    outputs: tuple[Array, ...]
    arguments: tuple[Array, ...]  # as they are afterwards


def evaluate(program: Program, inputs: Sequence[Array], arithmetic: Arithmetic | None = None) -> Evaluation:
    values = trace_within_limits(program, inputs, arithmetic or Arithmetic())
    return Evaluation(
        tuple(to_numpy(values[result.id]) for result in program.results),
        tuple(to_numpy(values[argument.id]) for argument in program.arguments),
    )


def trace_within_limits(program: Program, inputs: Sequence[Array], arithmetic: Arithmetic) -> dict[int, Any]:
    """For the first evaluation of a program on these inputs. Raises `TooLarge` instead of allocating too much."""

    def sized(sizer: limits.Sizer) -> dict[int, Any]:
        values = trace(program, inputs, _Limited(arithmetic, sizer), keep=())
        limits.check_sizes("result", (values[result.id] for result in program.results))
        return values

    limits.check_declared(program)
    limits.check_sizes("argument", inputs)
    return limits.within_limits(sized)


def trace(
    program: Program, inputs: Sequence[Array], arithmetic: Arithmetic | None = None, keep: Collection[int] | None = None
) -> dict[int, Any]:
    """Every value of the program, by id.

    With `keep`, a large tensor leaves only its shape unless it is one of those, an argument or a result.
    """
    arithmetic = arithmetic or Arithmetic()
    if len(inputs) != len(program.arguments):
        raise ProgramError(f"the function takes {len(program.arguments)} arguments, not {len(inputs)}")
    for position, (argument, array) in enumerate(zip(program.arguments, inputs, strict=True)):
        fits = argument.dtype == type_of(array).dtype and _fits(array.shape, argument)
        if not fits and argument.type != BUFFER_VIEW:
            raise ProgramError(f"argument {position} is {argument.type}, but its input is {type_of(array)}")
    for position, result in enumerate(program.results):
        if result.dtype is None and result.type != BUFFER_VIEW:
            raise ProgramError(f"result {position} is {result.type}, not a tensor of a known element type")
    with torch.no_grad():
        return run(program, [arithmetic.load(to_torch(array)) for array in inputs], arithmetic, keep)


def run(
    program: Program, tensors: Sequence[torch.Tensor], arithmetic: Arithmetic, keep: Collection[int] | None = None
) -> dict[int, Any]:
    """Like `trace`, on the caller's own tensors, which the program may write to."""
    values: dict[int, Any] = {value.id: tensor for value, tensor in zip(program.arguments, tensors, strict=True)}
    used = {value.id for op in program.ops for value in op.operands} | {value.id for value in program.results}
    last_use = {value.id: op for op in program.ops for value in (*op.results, *op.operands)}
    for id in (*values, *(value.id for value in program.results), *(list(last_use) if keep is None else keep)):
        last_use.pop(id, None)
    for reached, op in enumerate(program.ops, 1):
        try:
            produced = _step(op, [values[operand.id] for operand in op.operands], arithmetic)
            is_list = len(op.results) > 1 or op.name.endswith("Unpack") or blocks_of(op)
            unpacked = produced if is_list else [produced][: len(op.results)]
            for result, value in zip(op.results, unpacked, strict=True):
                # What CPU kernels save for their backward pass often differs from its declared type, and is unused.
                if result.id in used:
                    _check(result, value, arithmetic)
                values[result.id] = value
        except ProgramError as error:
            where = f"line {op.line}: {op.origin}: " if op.origin else f"line {op.line}: "
            located = error if str(error).startswith("line ") else type(error)(f"{where}{error}")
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


def _step(op: Op, operands: list[Any], arithmetic: Arithmetic) -> Any:
    if op.name.startswith("constant.") or op.name in _ANNOTATIONS:
        return op.constant
    if quantized.concerns(op):
        return quantized.evaluate(op, operands, lambda step, *given: _step(step, [*given], arithmetic))
    if op.name.startswith(QUANTIZED):
        return _quantized_decomposed(op, operands, arithmetic)
    if op.is_aten:
        if plain := operators.plain_function(op.stem, operands):
            return plain(*operands)
        function = operators.resolve(op.name)
        if op.stem == "add" and isinstance(op.constant, Accumulation):
            op = op._replace(constant=Accumulation(operands.pop()))
        if function._schema.is_mutable and not any(operand.is_mutable for operand in op.operands):
            operands = [operand.clone() if isinstance(operand, torch.Tensor) else operand for operand in operands]
        if op.stem == "view_as_complex":  # needs a layout, which value tensors leave open
            operands = [operands[0].clone(memory_format=torch.contiguous_format)]
        if op.stem in _WIDENING and (wide := op.results[0].dtype):
            operands = [_widened(*pair, wide, arithmetic) for pair in zip(op.operands, operands, strict=True)]
        return arithmetic.apply(op, function, operators.bind(function, operands, arithmetic.device))
    if op.name.endswith("tensor.literal"):
        return arithmetic.literal(op)
    if blocks_of(op):
        return results_of(
            op, operands, lambda block, given: _run_block(block, given, arithmetic), arithmetic.takes_step
        )
    if op.name in _COPIES:
        return operands[0].clone()
    if op.name in _CASTS or re.fullmatch(r"prim\.(List|Tuple)Unpack", op.name):
        return operands[0]
    match op.name:
        case "prim.ListConstruct" | "prim.TupleConstruct":
            return operands
        case "overwrite.tensor.contents":
            return operands[1].copy_(operands[0])
        case "prim.NumToTensor.Scalar" if dtype := op.results[0].dtype:
            return arithmetic.load(torch.scalar_tensor(operands[0], dtype=torch_dtype(dtype)))
        case "prim.min.int" | "prim.max.int":
            return (min if op.stem == "min" else max)(operands)
        case "runtime.assert":
            if not _holds(operands[0]):
                raise ProgramError(f"the assertion fails: {op.constant}")
            return None
        case name if name == REQUIREMENT:
            if not _holds(operands[0]):
                raise Undefined(f"the result is undefined: {op.constant}")
            return None
        case "prim.device":
            return operands[0].device
    raise ProgramError(f"{op.name} is not a tensor op that the interpreter may call")


def _run_block(block: Program, arguments: Sequence[Any], arithmetic: Arithmetic) -> list[Any]:
    values = run(block, arguments, arithmetic, keep=())
    return [values[result.id] for result in block.results]


def _holds(condition: bool | torch.Tensor) -> bool:
    """In every element. A tensor that was skipped for its size has none yet."""
    return condition.is_meta or bool(condition.all()) if isinstance(condition, torch.Tensor) else bool(condition)


def _quantized_decomposed(op: Op, operands: list[Any], arithmetic: Arithmetic) -> Any:
    function = operators.resolve(op.name)
    arguments = operators.bind(function, operands, arithmetic.device)
    if arithmetic.dtype(torch.float32) is torch.float64:
        return quantized.in_steps(op, arguments, lambda step, *given: _step(step, [*given], arithmetic))
    return quantized.as_declared(op, arguments, lambda: arithmetic.apply(op, function, arguments))


def _widened(declared: Value, operand: Any, wide: DType, arithmetic: Arithmetic) -> Any:
    """The dialect lets a product have a wider type than its operands, which PyTorch can't say."""
    narrow = declared.dtype
    widens = narrow and narrow.itemsize < wide.itemsize and narrow.is_float == wide.is_float
    return operand.to(arithmetic.dtype(torch_dtype(wide))) if widens else operand


def _check(declared: Value, value: Any, arithmetic: Arithmetic) -> None:
    if declared.dtype is None:
        return
    if not isinstance(value, torch.Tensor):
        raise ProgramError(f"the result is declared {declared.type}, but PyTorch gives {value}")
    if value.dtype != arithmetic.dtype(torch_dtype(declared.dtype)) or not _fits(value.shape, declared):
        raise ProgramError(f"the result is declared {declared.type}, but PyTorch gives {[*value.shape]} {value.dtype}")


def _fits(shape: Sequence[Any], declared: Value) -> bool:
    sizes = declared.shape
    return sizes is None or (
        len(sizes) == len(shape) and all(size is None or size == real for size, real in zip(sizes, shape, strict=True))
    )


Run = Callable[[Program, Sequence[Any]], list[Any]]  # from a block and its arguments to its results


def results_of(op: Op, operands: Sequence[Any], run: Run, takes_step: Callable[[Op, int], bool]) -> list[Any]:
    if op.name == BRANCH:
        return run(blocks_of(op)[0 if operands[0] else 1], operands[1:])
    count, goes_on, *rest = operands
    carried, captured = rest[: len(op.results)], rest[len(op.results) :]
    for step in range(count):
        if not (goes_on and takes_step(op, step)):
            break
        if step == MOST_STEPS:
            raise ProgramError(f"a loop takes more than the limit of {MOST_STEPS:,} steps")
        goes_on, *carried = run(blocks_of(op)[0], [step, *carried, *captured])
    return carried
