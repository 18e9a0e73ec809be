"""Finds programs that have no right answer: any verdict on them would be a false alarm or a false pass."""

from collections.abc import Sequence
from typing import Any

import torch
from torch._ops import OpOverload

from conformance.ir.program import Op, Program
from conformance.model.arrays import Array, identical
from conformance.reference import blocks, op_classes
from conformance.reference.collisions import ANY_MAY_WIN, collision
from conformance.reference.interpreter import Arithmetic, Evaluation, evaluate
from conformance.reference.tensors import is_inexact, torch_dtype


class NoGolden(Exception):
    """The case can't have a golden, for the reason given."""


def evaluate_determinate(program: Program, inputs: Sequence[Array]) -> Evaluation:
    """Eager's result, or `NoGolden` if that is random, uninitialized or undefined."""
    with torch.random.fork_rng([]):
        outcome = evaluate(program, inputs, _Watchful(fill=0))
    if any(op.stem in op_classes.UNINITIALIZED for op in program.ops):
        other = evaluate(program, inputs, _Watchful(fill=1))
        if not same_outcome(outcome, other):
            raise NoGolden("the result is uninitialized memory")
    return outcome


def same_outcome(a: Evaluation, b: Evaluation) -> bool:
    return all(map(identical, (*a.outputs, *a.arguments), (*b.outputs, *b.arguments)))


class _Watchful(Arithmetic):
    def __init__(self, fill: int) -> None:
        super().__init__()
        self._fill = fill

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        state = torch.get_rng_state() if torch.Tag.nondeterministic_seeded in function.tags else None
        result = blocks.call(function, arguments)
        if state is not None and not torch.equal(state, torch.get_rng_state()):
            raise NoGolden(f"the result is random ({op.name})")
        if op.stem in op_classes.UNINITIALIZED:
            result.fill_(self._fill)
        elif op.stem in op_classes.CASTS and _overflows(op, arguments):
            raise NoGolden("the result is undefined: NaN or an out-of-range float is converted to an integer")
        elif op.stem in ("bitwise_right_shift", "__rshift__") and _shifts_too_far(arguments["other"], result):
            raise NoGolden("the result is undefined: a right shift by a negative count, or by the type's width or more")
        elif not all(operand.isfinite().all() for operand in _spread_by_the_algorithm(op, arguments)):
            raise NoGolden(f"the result is undefined: what {op.name} makes of NaN or Inf depends on the algorithm")
        elif op.stem not in ANY_MAY_WIN and collision(function, arguments, result):
            raise NoGolden(f"the result is undefined: {op.name} writes different values to one element")
        return result


def _overflows(op: Op, arguments: dict[str, Any]) -> bool:
    source, target = arguments.get("src", next(iter(arguments.values()))), op.results[0].dtype
    if target is None or not target.is_integer or not is_inexact(source.dtype):
        return False
    limits, whole = torch.iinfo(torch_dtype(target)), source.real.double().trunc()
    return not bool(((whole >= float(limits.min)) & (whole < float(limits.max + 1))).all())


def _spread_by_the_algorithm(op: Op, arguments: dict[str, Any]) -> list[torch.Tensor]:
    """Operands whose NaN or Inf may reach more results or fewer. A convolution may multiply padding or skip it."""
    if op_classes.ANY_ALGORITHM.match(op.stem):
        return [value for value in arguments.values() if isinstance(value, torch.Tensor)]
    if op.stem.lstrip("_").startswith("conv") and "weight" in arguments:
        padding = arguments.get("padding", ())
        is_padded = padding == "same" if isinstance(padding, str) else any(padding)
        if is_padded or arguments.get("transposed") or "transpose" in op.stem:
            return [arguments["weight"]]
    return []


def _shifts_too_far(count: torch.Tensor | int, result: torch.Tensor) -> bool:
    counts = torch.as_tensor(count)
    return bool(((counts < 0) | (counts >= 8 * result.element_size())).any())
