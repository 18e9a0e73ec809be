"""Executes one program with the calls of one golden, and compares."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from conformance.devices.executor import Died, Executable, Executor, Stop
from conformance.devices.protocol import Invocation, NotExecuted, Parameters, Refused, Returned, Tensor
from conformance.emulator.stops import CANNOT_TELL
from conformance.engine.check.guard import stray_access
from conformance.failures.diagnosis import execution_failure, mismatch_failure, stray_failure
from conformance.model.arrays import Array, from_bytes, numpy_dtype, type_of
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.dtype import DType, TensorType
from conformance.model.failure import Failure
from conformance.model.golden import Call, Golden
from conformance.model.mismatch import Kind, Mismatch, Observed, Role, TensorRef
from conformance.model.target import Config
from conformance.oracle.blindness import blind_spot
from conformance.oracle.compare import compare, compare_bits
from conformance.oracle.wrong_parts import wrong_parts
from conformance.process.children import Overrun
from conformance.process.shortages import Resource, Shortage
from conformance.targets.settings import Settings

_DTYPES = {str(dtype): dtype for dtype in DType}


class Trial(NamedTuple):
    failure: Failure | None
    observed: tuple[Observed, ...]  # up to the call that failed
    failed_to_load: bool = False
    not_executed: str | None = None  # why some call was not. Without a failure there is then no verdict
    stopped: bool = False  # some call gave no result
    blind: str | None = None  # of a pass


def attempt(
    executor: Executor, program: Executable, case: Case, golden: Golden, settings: Settings, config: Config
) -> Trial:
    observed: list[Observed] = []
    if golden.parameters:
        program = replace(program, parameters=Parameters(str(golden.parameters), case.scopes))
    calls = _Calls(executor, program, golden.calls, case.has_state, settings, config.emulated)
    for number, call in enumerate(golden.calls):
        execute = functools.partial(calls.execute, number)
        try:
            # Guarded calls come first, since a stray write may end an unguarded one with no word of where it went.
            stray = stray_access(execute, number) if config.guard else None
            mismatch = None if stray else _check(execute, call, number, settings.repeat, observed)
        except _Failed as failed:
            reply = failed.reply
            if isinstance(reply, NotExecuted):
                return Trial(None, (), not_executed=reply.reason)
            loading = isinstance(reply, Refused) and reply.loading
            return Trial(execution_failure(case, reply, settings), tuple(observed), loading, stopped=True)
        if stray:
            return Trial(stray_failure(case, *stray), tuple(observed))
        if mismatch:
            later, not_executed = _later_calls(calls, number) if observed[number:] else ([], None)
            seen = [*observed[number:], *later]
            parts = [part for n, each in enumerate(seen, number) for part in wrong_parts(golden.calls[n], each, n)]
            failure = mismatch_failure(case, replace(mismatch, parts=tuple(parts)))
            stopped = any(each is None for each in seen)
            return Trial(failure, tuple(observed), not_executed=not_executed, stopped=stopped)
    return Trial(None, tuple(observed), blind=blind_spot(golden.calls))


class _Failed(Exception):
    def __init__(self, reply: Stop) -> None:
        self.reply = reply


class _Calls(NamedTuple):
    executor: Executor
    program: Executable
    calls: Sequence[Call]
    has_state: bool
    settings: Settings
    emulated: bool

    def reply(self, number: int, poison: bytes = b"") -> Returned | Stop:
        """A module with state is loaded anew and taken through the earlier calls, so that a call can be repeated."""
        call = self.calls[number]
        program = self.program if call.function == ENTRY_POINT else replace(self.program, function=call.function)
        earlier = (
            [Invocation(each.function, _tensors(each)) for each in self.calls[:number]] if self.has_state else None
        )
        try:
            reply = self.executor.call(program, _tensors(call), poison, earlier)
        except Shortage as shortage:
            if self.emulated and Resource.GPU_MEMORY.value in str(shortage):  # a limit of the emulator's
                return NotExecuted("it asked for a buffer that is larger than the emulator's address space")
            raise
        if self.emulated and isinstance(reply, Died) and reply.overrun is Overrun.MEMORY:
            return NotExecuted(f"it needed more than {self.settings.memory_mb} MB (--memory-limit)")
        if self.emulated and isinstance(reply, Died) and reply.code == CANNOT_TELL:
            return NotExecuted("the emulator itself crashed")
        return reply

    def execute(self, number: int, poison: bytes = b"") -> Returned:
        if isinstance(reply := self.reply(number, poison), Returned):
            return reply
        raise _Failed(reply)


def _tensors(call: Call) -> list[Tensor]:
    return [
        Tensor(str(type_of(array).dtype), array.shape, array.tobytes(), scalar=position in call.scalar_inputs)
        for position, array in enumerate(call.inputs)
    ]


def _later_calls(calls: _Calls, failed: int) -> tuple[list[Observed | None], str | None]:
    """A known failure of one call must not hide a new one of the next.

    The list ends with None if a call gives nothing. With it comes the reason, if a call could not be executed.
    """
    found: list[Observed | None] = []
    for number, call in enumerate(calls.calls[failed + 1 :], failed + 1):
        reply = calls.reply(number)
        if isinstance(reply, NotExecuted):
            return found, reply.reason
        if not (isinstance(reply, Returned) and isinstance(seen := _decode(reply, call, number), Observed)):
            return [*found, None], None
        found.append(seen)
    return found, None


def _check(
    execute: Callable[[], Returned], call: Call, number: int, repeat: int, observed: list[Observed]
) -> Mismatch | None:
    """Adds what the first execution gave to `observed`."""
    for repetition in range(repeat):
        seen = _decode(execute(), call, number)
        if isinstance(seen, Mismatch):
            return seen
        if repetition == 0:
            observed.append(seen)
        elif varied := _variation(observed[-1], seen, number):
            return varied
    return compare(call, *observed[-1], number) or _invalid_boolean(observed[-1], number)


def _decode(reply: Returned, call: Call, number: int) -> Observed | Mismatch:
    expected = [output.type for output in call.outputs]
    for position, tensor in enumerate(reply.outputs):
        if tensor.dtype not in _DTYPES:
            wanted = expected[position] if position < len(expected) else None
            message = f"output {position}: expected {wanted or 'nothing'}, got elements of {tensor.dtype}"
            return Mismatch(Kind.DTYPE, TensorRef(Role.OUTPUT, position), wanted, message, number)
    return Observed(_arrays(reply.outputs, expected), _arrays(reply.arguments, [*map(type_of, call.inputs)]))


def _arrays(tensors: Sequence[Tensor], expected: Sequence[TensorType]) -> tuple[Array, ...]:
    arrays = []
    for position, tensor in enumerate(tensors):
        dtype = _DTYPES[tensor.dtype]
        if tensor.signless and position < len(expected):
            wanted = expected[position].dtype
            dtype = wanted if wanted.is_integer and wanted.itemsize == dtype.itemsize else dtype
        array = from_bytes(tensor.data, TensorType(tensor.shape, dtype))
        if tensor.scalar and position < len(expected) and expected[position].dtype.is_float == dtype.is_float:
            array = array.astype(numpy_dtype(expected[position].dtype))  # a number's width is lost on its way here
        arrays.append(array)
    return tuple(arrays)


def _variation(first: Observed, again: Observed, number: int) -> Mismatch | None:
    for (tensor, before), now in zip(first.tensors.items(), again.tensors.values(), strict=True):
        if now.shape != before.shape:
            message = f"{tensor}: was {type_of(before)}, then {type_of(now)}"
            return Mismatch(Kind.UNSTABLE, tensor, type_of(before), message, number)
        if mismatch := compare_bits(Kind.UNSTABLE, tensor, now, before, number):
            return mismatch
    return None


def _invalid_boolean(observed: Observed, number: int) -> Mismatch | None:
    """numpy takes any byte but 0 for True, so memory that was never written would pass."""
    for tensor, array in observed.tensors.items():
        if array.dtype == np.bool_ and (wrong := int(np.count_nonzero(array.view(np.uint8) > 1))):
            message = f"{tensor} ({type_of(array)}): {wrong:,} of {array.size:,} bytes are neither 0 nor 1"
            return Mismatch(Kind.VALUE, tensor, type_of(array), message, number, wrong, array.size)
    return None
