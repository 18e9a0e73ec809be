"""Checks an edited candidate in eager PyTorch, and computes its golden.

`validate` is cheap and comes first. `reference` also computes error bounds, which takes dozens of evaluations.
PyTorch's kernels trust their operands and can crash on those that an edit makes up, so use a `Sandbox` for edits.
"""

import functools
import hashlib
import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, ParamSpec, Self, TypeVar

import numpy as np
import torch
from torch._ops import OpOverload

from conformance.ir.parsing import parse_module
from conformance.ir.printer import to_mlir
from conformance.ir.program import BINDING, SYMBOL, Op, ProgramError, Value
from conformance.model.case import Call
from conformance.model.tensor import Array
from conformance.process.children import Limits
from conformance.process.pool import ForkedWorker, Lost
from conformance.process.shortages import KILLED, Shortage, raising_shortages
from conformance.reference import interpreter, limits
from conformance.reference.goldens import reference_call, reference_calls
from conformance.reference.tensors import to_numpy
from conformance.reference.undefined import NoGolden
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.main_function import MainFunction

_P = ParamSpec("_P")
_R = TypeVar("_R")

Trace = Mapping[int, Any]  # the arrays and numbers of one evaluation, by the id of their value


class Validated(NamedTuple):
    """A candidate that eager PyTorch accepts."""

    candidate: Candidate
    mlir: str
    specials: frozenset[str]  # which of "nan", "inf" and "empty" occur in its tensors
    largest: int  # the number of elements in its largest tensor
    ops: int  # the number of ops that compute tensors

    @property
    def digest(self) -> bytes:
        inputs = [repr(array.shape).encode() + array.tobytes() for array in self.candidate.inputs]
        return hashlib.sha256(b"".join([self.mlir.encode(), *inputs])).digest()


class Runnable(NamedTuple):
    """A valid candidate with its golden, which is all that it takes to run it as a case."""

    validated: Validated
    call: Call

    @property
    def candidate(self) -> Candidate:
        return self.validated.candidate

    @property
    def size(self) -> str:
        return format_size(self.validated.ops, self.validated.largest)


def format_size(ops: int, largest: int) -> str:
    return f"{ops:,} op{'s' * (ops != 1)}, at most {largest:,} element{'s' * (largest != 1)} a tensor"


def make_runnable(candidate: Candidate) -> Runnable:
    validated = validate(candidate)
    return Runnable(validated, reference(validated.candidate))


def validate(candidate: Candidate, most: int | None = None) -> Validated:
    """Runs the candidate and infers each value's type. Raises `ProgramError` if it is not valid PyTorch.

    With `most`, a candidate that computes a tensor of more elements than that is not valid either.
    """
    program = candidate.program
    if not (program.results or any(value.is_mutable for value in program.arguments)):
        raise ProgramError("nothing is left to compare")
    if candidate.text is not None:
        return _validate_text(candidate, candidate.text)
    unshaped = candidate.with_values(lambda value: value.with_shape(None))
    values = interpreter.trace(unshaped.program, candidate.inputs, _CheckedArithmetic(most))
    used = candidate.used

    def retype(value: Value) -> Value:
        tensor, declared = values[value.id], value.shape
        if value.dtype is None or declared is None or not isinstance(tensor, torch.Tensor):
            return value
        if tensor.dim() == len(declared):
            shape = [None if size is None else real for size, real in zip(declared, tensor.shape, strict=True)]
        elif value.id in used or tensor.numel():
            shape = list(tensor.shape)
        else:  # a CPU kernel may return an empty tensor for a result that only its backward pass would use
            return value
        return value.with_shape(shape)

    typed = _with_true_bindings(candidate.with_values(retype), values)
    tensors = {id: tensor for id, tensor in values.items() if id in used and isinstance(tensor, torch.Tensor)}
    computed = [to_numpy(tensors[id]) for id in tensors.keys() - candidate.sources.keys()]
    sizes = [tensor.numel() for tensor in tensors.values()]
    mlir = to_mlir(typed.program, typed.print_options)
    return Validated(typed, mlir, _specials(computed, sizes), max(sizes, default=0), len(typed.compute_ops))


def reference(candidate: Candidate) -> Call:
    try:
        if candidate.text is not None:
            return reference_calls(parse_module(candidate.text), [Call(candidate.inputs, ())], has_state=False)[0]
        return reference_call(candidate.program, candidate.inputs)
    except NoGolden as error:
        raise ProgramError(str(error)) from None


def trace(candidate: Candidate) -> Trace:
    """An argument has its value from before the call."""
    values = interpreter.trace(candidate.program, candidate.inputs)
    numbers = {id: value for id, value in values.items() if isinstance(value, int | float)}
    arrays = {id: to_numpy(value) for id, value in values.items() if isinstance(value, torch.Tensor)}
    return numbers | arrays | candidate.sources


def _validate_text(candidate: Candidate, mlir: str) -> Validated:
    """No type is inferred, because an edit of MLIR text sets the types itself."""
    function = MainFunction(mlir, candidate.inputs)
    outputs = interpreter.evaluate(candidate.program, candidate.inputs).outputs
    sizes = [array.size for array in (*candidate.inputs, *outputs)]
    return Validated(candidate, mlir, _specials(outputs, sizes), max([function.largest, *sizes]), function.op_count)


def _specials(computed: Sequence[Array], sizes: Sequence[int]) -> frozenset[str]:
    found = {
        "nan": any(np.isnan(array).any() for array in computed),
        "inf": any(np.isinf(array).any() for array in computed),
        "empty": 0 in sizes,
    }
    return frozenset(filter(found.get, found))


class _CheckedArithmetic(interpreter.Arithmetic):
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
    """The compiler trusts each `bind_symbolic_shape`. This updates its static sizes, or drops it if it is false."""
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
    mended = candidate.with_ops(ops)
    return mended.without_dead_code() if len(ops) < len(candidate.program.ops) else mended


class Crashed(ProgramError):
    """The evaluation killed its process."""


class Sandbox:
    """Calls functions in a forked process, which is replaced when it dies."""

    def __init__(self, limits: Limits) -> None:
        self._worker = ForkedWorker(_evaluate, limits, quiet=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._worker.close()

    def call(self, function: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
        """Raises `ProgramError` if the process crashes or exceeds a limit. Exceptions of `function` pass through."""
        result = self._worker.call(functools.partial(function, *args, **kwargs))
        if not isinstance(result, Lost):
            return result  # type: ignore[no-any-return]
        if result.overrun:
            raise ProgramError(f"the evaluation ran out of {result.overrun.value}")
        if result.killed:
            raise ProgramError(f"the evaluation {KILLED}")
        raise Crashed("the evaluation crashed")


def _evaluate(call: Callable[[], Any]) -> Any:
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)  # the parent's thread pool does not survive the fork
    try:
        with raising_shortages():
            return call()
    except Shortage as shortage:  # an edit can ask for any amount of memory, which makes the edit invalid
        raise ProgramError(str(shortage)) from None
