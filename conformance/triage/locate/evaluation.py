"""What locating asks of the evaluator. The IR is the compiler's and may be anything, so call these in the sandbox."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conformance.ir.parsing import parse, parse_module
from conformance.ir.program import Program, ProgramError, Value
from conformance.model.arrays import Array, numpy_dtype
from conformance.model.golden import Call
from conformance.model.mismatch import Kind, Mismatch, Observed
from conformance.oracle.compare import compare
from conformance.reference import interpreter
from conformance.reference.goldens import reference_call
from conformance.reference.tensors import to_numpy
from conformance.reference.undefined import NoGolden, evaluate_well_defined


class Launch(NamedTuple):
    """One call of a dispatch, with the right values of its operands."""

    dispatch: str
    operands: tuple[Array, ...]  # a number has no dimensions


class Judgement(NamedTuple):
    # True if the IR allows the result that was observed, and False if it gives the right one. It is neither if it
    # is beyond the evaluator, has no result, or has a second bug, which makes it wrong in some other way.
    is_wrong: bool | None
    undefined: str = ""  # why it has no result, if it has none: it is undefined, or an assertion fails
    has_second_bug: bool = False


def launches(flow: str, call: Call) -> list[Launch]:
    """In the order of execution."""
    program, dispatches = parse_module(flow).dispatches(call.function)
    values = interpreter.trace(program, _inputs(program, call))

    def array(value: Value) -> Array:
        found = values[value.id]
        return np.asarray(found) if isinstance(found, int | float) else to_numpy(found)

    return [Launch(dispatch.function, tuple(map(array, dispatch.operands))) for dispatch in dispatches]


def golden_of(mlir: str, inputs: Sequence[Array]) -> Call:
    return reference_call(parse(mlir), inputs)


def judge(mlir: str, golden: Call, observed: Observed | None, kind: Kind | None, quick: bool) -> Judgement:
    """`observed` is the wrong result that IREE gave, if it gave one, and `kind` how that is wrong.

    IR may give the right result here, and still allow the wrong one, as a sum in f16 does. Seeing that takes dozens of
    evaluations, which `quick` saves.
    """
    program = parse(mlir, golden.function)
    inputs = _inputs(program, golden)
    try:
        outputs, arguments = evaluate_well_defined(program, inputs)
    except (NoGolden, ProgramError) as error:
        # PyTorch leaves the order of ties open too, and most other errors mean that the IR is beyond the evaluator.
        reason = re.sub(r"^line \d+: ", "", str(error))
        is_fault = "is left open" not in reason if isinstance(error, NoGolden) else "the assertion fails" in reason
        return Judgement(None, reason if is_fault else "")
    is_right = _mismatch(golden, Observed(tuple(outputs), tuple(arguments))) is None
    if observed is not None and not (quick and is_right):
        gap = _mismatch(reference_call(program, inputs), observed)
        # IREE may add a milder fault to a result that is wrong already: a small error, or an overwritten input.
        if gap is None or (
            not is_right and gap.kind in (Kind.PRECISION, Kind.CLOBBERED_INPUT) and gap.kind is not kind
        ):
            return Judgement(True)
    return Judgement(False) if is_right else Judgement(None, has_second_bug=True)


def _inputs(program: Program, call: Call) -> list[Array]:
    types = [numpy_dtype(value.dtype) if value.dtype else None for value in program.arguments]
    return [*map(_with_sign_of, call.inputs, types)]


def _mismatch(call: Call, seen: Observed) -> Mismatch | None:
    outputs = [*map(_with_sign_of, seen.outputs, (each.values.dtype for each in call.outputs))]
    return compare(call, outputs, [*map(_with_sign_of, seen.arguments, (each.dtype for each in call.inputs))])


def _with_sign_of(array: Array, dtype: np.dtype[np.generic] | None) -> Array:
    """Outside the torch dialect integers have no sign, and a kernel keeps its booleans in bytes."""
    if dtype is None or array.itemsize != dtype.itemsize or not {array.dtype.kind, dtype.kind} <= set("biu"):
        return array
    return array.view(dtype)
