"""Refuses programs whose result is random, uninitialized or undefined. No verdict on those could be trusted."""

import math
from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._pytree import tree_leaves

from conformance.ir.program import Op, Program, ProgramError, Undefined, Value
from conformance.model.case import Observed
from conformance.model.tensor import Array, identical
from conformance.reference import op_classes, operators
from conformance.reference.ambiguous import ANY_MAY_WIN, collision
from conformance.reference.interpreter import Arithmetic, evaluate
from conformance.reference.tensors import is_inexact, to_torch, torch_dtype

_TRIALS, _ZEROS = 4, 2  # how many trials `_other_values` has, and which of them gives zeros


class NoGolden(Exception):
    """The case can't have a golden. Where one op is the cause, the message begins with "line N: "."""


def evaluate_well_defined(program: Program, inputs: Sequence[Array]) -> Observed:
    """Returns eager's result, or raises `NoGolden`.

    An undefined value may be computed and then discarded, as by `where`. So the program is evaluated again with
    other values in its place, and is refused only if a result changes.
    """
    first = _Replacing()
    with torch.random.fork_rng([]):
        try:
            evaluation = evaluate(program, inputs, first)
        except Undefined as error:
            raise NoGolden(str(error)) from error
        except ProgramError:
            if not first.undefined:
                raise
            evaluate(program, inputs, _Replacing(_ZEROS, first.undefined))  # raises if the program has another bug
            raise NoGolden(next(iter(first.undefined.values()))) from None  # such as an undefined index

        def changes(trial: int, values: Collection[Value]) -> bool:
            try:
                return not same_evaluation(evaluation, evaluate(program, inputs, _Replacing(trial, values)))
            except ProgramError:
                return True

        reasons = first.undefined | first.uninitialized
        for trial in range(_TRIALS if first.undefined else bool(reasons)):
            if changes(trial, reasons):
                *others, last = reasons
                raise NoGolden(reasons[next((value for value in others if changes(trial, [value])), last)])
    return evaluation


def same_evaluation(a: Observed, b: Observed) -> bool:
    return all(map(identical, (*a.outputs, *a.arguments), (*b.outputs, *b.arguments)))


class _Replacing(Arithmetic):
    """Notes the ops that give undefined values, by their first result. The results in `replaced` get other values."""

    def __init__(self, trial: int = 0, replaced: Collection[Value] = ()) -> None:
        super().__init__()
        self._trial, self._replaced = trial, replaced
        self.undefined: dict[Value, str] = {}
        self.uninitialized: dict[Value, str] = {}

    def apply(self, op: Op, function: OpOverload, arguments: dict[str, Any]) -> Any:
        state = torch.get_rng_state() if torch.Tag.nondeterministic_seeded in function.tags else None
        result = operators.call_in_blocks(function, arguments)
        if state is not None and not torch.equal(state, torch.get_rng_state()):
            raise NoGolden(f"line {op.line}: the result is random ({op.name})")
        if op.stem in op_classes.UNINITIALIZED and op.origin:
            is_poison = op.origin.startswith(("arith.", "math.", "ub."))
            what = "poison" if is_poison else "an element that nothing has written"
            self.undefined[op.results[0]] = f"line {op.line}: {op.origin}: the result is undefined: {what} reaches it"
            result.copy_(_other_values(result, self._trial if op.results[0] in self._replaced else _ZEROS))
        elif op.stem in op_classes.UNINITIALIZED:
            self.uninitialized[op.results[0]] = f"line {op.line}: the result is uninitialized memory ({op.name})"
            result.fill_(op.results[0] in self._replaced)
        elif found := _undefined(op, function, arguments, result):
            reason, elements = found
            self.undefined[op.results[0]] = f"line {op.line}: the result is undefined: {reason}"
            for tensor in tree_leaves(result) if op.results[0] in self._replaced else ():
                tensor.copy_(torch.where(elements, _other_values(tensor, self._trial), tensor))
        return result


def _undefined(op: Op, function: OpOverload, arguments: dict[str, Any], result: Any) -> tuple[str, Tensor] | None:
    """Returns why some elements of the op's result are undefined, and a mask of those elements."""
    if op.stem in op_classes.CASTS and (elements := _overflowing(op, arguments)).any():
        return f"{op.name} converts NaN or an out-of-range float to an integer", elements
    if op.stem in ("bitwise_right_shift", "__rshift__"):
        counts = torch.as_tensor(arguments["other"])
        if (elements := (counts < 0) | (counts >= 8 * result.element_size())).any():
            return f"{op.name} is a right shift by a negative count, or by the type's width or more", elements
    if not all(operand.isfinite().all() for operand in _needing_finite_values(op, arguments)):
        return f"what {op.name} makes of NaN or Inf depends on the algorithm", torch.tensor(True)
    if op.stem not in ANY_MAY_WIN and (found := collision(function, arguments, result)):
        elements = torch.zeros(result.shape, dtype=torch.bool)
        elements.view(-1)[to_torch(found.elements[found.counts > 1])] = True
        return f"{op.name} writes different values to one element", elements
    return None


def _other_values(like: Tensor, trial: int) -> Tensor:
    """The four trials use the highest value, NaN or the lowest value, zero, and random values."""
    if trial == _TRIALS - 1:
        return torch.randint(128, like.shape, generator=torch.Generator().manual_seed(0)).to(like.dtype)
    extremes: tuple[float, float] = (math.inf, math.nan) if is_inexact(like.dtype) else (1, 0)
    if not is_inexact(like.dtype) and like.dtype is not torch.bool:
        extremes = torch.iinfo(like.dtype).max, torch.iinfo(like.dtype).min
    return torch.tensor((*extremes, 0)[trial], dtype=like.dtype)


def _overflowing(op: Op, arguments: dict[str, Any]) -> Tensor:
    source, target = arguments.get("src", next(iter(arguments.values()))), op.results[0].dtype
    if target is None or not target.is_integer or not is_inexact(source.dtype):
        return torch.tensor(False)
    limits, whole = torch.iinfo(torch_dtype(target)), source.real.double().trunc()
    fits: Tensor = (whole >= float(limits.min)) & (whole < float(limits.max + 1))
    return ~fits


def _needing_finite_values(op: Op, arguments: dict[str, Any]) -> list[Tensor]:
    """Returns the operands whose NaN or Inf reaches more or fewer results, depending on the algorithm."""
    if op_classes.ANY_ALGORITHM.match(op.stem):
        return [value for value in arguments.values() if isinstance(value, Tensor)]
    if op.stem.lstrip("_").startswith("conv") and "weight" in arguments:
        padding = arguments.get("padding", ())
        is_padded = padding == "same" if isinstance(padding, str) else any(padding)
        if is_padded or arguments.get("transposed") or "transpose" in op.stem:  # padding may be multiplied or skipped
            return [arguments["weight"]]
    return []
