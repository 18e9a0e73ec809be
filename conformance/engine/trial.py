"""Executes one program with the calls of one golden, and compares."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from conformance.backend.executor import Executor, Program
from conformance.backend.protocol import Refused, Returned, Tensor
from conformance.engine.diagnosis import execution_failure, mismatch_failure
from conformance.engine.settings import Settings
from conformance.model.arrays import Array, from_bytes, type_of
from conformance.model.case import Case
from conformance.model.dtype import DType, TensorType
from conformance.model.golden import Call, Golden
from conformance.model.mismatch import Kind, Mismatch
from conformance.model.result import Failure
from conformance.oracle.compare import compare, compare_bits

_DTYPES = {str(dtype): dtype for dtype in DType}


class Observed(NamedTuple):
    """What one call gave."""

    outputs: tuple[Array, ...]
    arguments: tuple[Array, ...]

    def labelled(self) -> list[tuple[str, Array]]:
        outputs = [(f"output {n}", array) for n, array in enumerate(self.outputs)]
        return outputs + [(f"argument {n}", array) for n, array in enumerate(self.arguments)]


class Trial(NamedTuple):
    failure: Failure | None
    observed: tuple[Observed, ...]  # up to the call that failed
    failed_to_load: bool = False


def attempt(executor: Executor, program: Program, case: Case, golden: Golden, settings: Settings) -> Trial:
    observed: list[Observed] = []
    for number, call in enumerate(golden.calls):
        inputs = [Tensor(str(type_of(array).dtype), array.shape, array.tobytes()) for array in call.inputs]
        varied = None
        for repetition in range(settings.repeat):
            reply = executor.call(program, inputs)
            if not isinstance(reply, Returned):
                loading = isinstance(reply, Refused) and reply.loading
                return Trial(execution_failure(case, reply, settings), tuple(observed), loading)
            seen = _decode(reply, call, number)
            if isinstance(seen, Mismatch):
                return Trial(mismatch_failure(case, seen), tuple(observed))
            if repetition == 0:
                observed.append(seen)
            elif varied := _variation(observed[-1], seen, number):
                break
        first = observed[-1]
        if mismatch := varied or compare(call, *first, number) or _invalid_boolean(first, number):
            return Trial(mismatch_failure(case, mismatch), tuple(observed))
    return Trial(None, tuple(observed))


def _decode(reply: Returned, call: Call, number: int) -> Observed | Mismatch:
    expected = [output.values for output in call.outputs]
    for position, tensor in enumerate(reply.outputs):
        if tensor.dtype not in _DTYPES:
            wanted = str(type_of(expected[position])) if position < len(expected) else ""
            message = f"output {position}: expected {wanted or 'nothing'}, got elements of {tensor.dtype}"
            return Mismatch(Kind.DTYPE, f"output {position}", wanted, message, number)
    return Observed(_arrays(reply.outputs, expected), _arrays(reply.arguments, call.inputs))


def _arrays(tensors: Sequence[Tensor], expected: Sequence[Array]) -> tuple[Array, ...]:
    arrays = []
    for position, tensor in enumerate(tensors):
        dtype = _DTYPES[tensor.dtype]
        if tensor.signless and position < len(expected):
            wanted = type_of(expected[position]).dtype
            dtype = wanted if wanted.is_integer and wanted.itemsize == dtype.itemsize else dtype
        arrays.append(from_bytes(tensor.data, TensorType(tensor.shape, dtype)))
    return tuple(arrays)


def _variation(first: Observed, again: Observed, number: int) -> Mismatch | None:
    for (label, before), (_, now) in zip(first.labelled(), again.labelled(), strict=True):
        if now.shape != before.shape:
            message = f"{label}: was {type_of(before)}, then {type_of(now)}"
            return Mismatch(Kind.UNSTABLE, label, str(type_of(before)), message, number)
        if mismatch := compare_bits(Kind.UNSTABLE, label, now, before, number):
            return mismatch
    return None


def _invalid_boolean(observed: Observed, number: int) -> Mismatch | None:
    """numpy takes any byte but 0 for True, so memory that was never written would pass."""
    for label, array in observed.labelled():
        if array.dtype == np.bool_ and (wrong := int(np.count_nonzero(array.view(np.uint8) > 1))):
            message = f"{label} ({type_of(array)}): {wrong:,} of {array.size:,} bytes are neither 0 nor 1"
            return Mismatch(Kind.VALUE, label, str(type_of(array)), message, number, wrong, array.size)
    return None
