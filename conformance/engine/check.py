"""Executes what was built, and compares.

A failure is rerun alone, in a new process, and is described as it happens there. If it does not happen there it still
counts: as one that needs the other functions of its batch, or else as an unstable one. A failure that matches the
record is not rerun. A pass of a case that is recorded as failing is rerun alone.
"""

import functools
import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from conformance.backend.protocol import Invocation, NotExecuted, Opened, Parameters, Refused, Returned, Tensor
from conformance.devices.executor import Died, Executable, Executor, Stop
from conformance.devices.worker_pool import Devices
from conformance.emulator.errors import NOT_EMULATED_STATUS
from conformance.engine.batching import join, needed_graphs
from conformance.engine.builder import Builder, Built
from conformance.engine.outcome import Outcome, excerpt, make_result, not_executed
from conformance.failures.diagnosis import execution_failure, mismatch_failure, only_in_batch, seen_once, stray_failure
from conformance.failures.known import ExpectedFailures
from conformance.model.arrays import Array, from_bytes, numpy_dtype, type_of
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.dtype import DType, TensorType, dtype_named
from conformance.model.errors import HarnessError
from conformance.model.failure import OUT_OF_MEMORY, Failure
from conformance.model.golden import Call, Golden
from conformance.model.mismatch import Kind, Mismatch, Observed, Role, TensorRef
from conformance.model.result import Status
from conformance.model.target import Config
from conformance.oracle.blindness import blind_spot
from conformance.oracle.compare import compare, compare_bits, wrong_parts
from conformance.process.children import Overrun
from conformance.process.shortages import Resource, Shortage
from conformance.targets.settings import Settings

GoldenOf = Callable[[Case], Golden]

_MOST_SHRUNK = 8  # each costs a few compilations, and a broken compiler may fail every case of every batch


class Checker:
    """It needs `builder` only after a failure: to build a batched graph alone, and for a trivial one."""

    def __init__(
        self,
        config: Config,
        settings: Settings,
        devices: Devices,
        builder: Builder,
        expected_failures: ExpectedFailures,
    ) -> None:
        self._expected_failures, self._batch_failures = expected_failures, itertools.count()
        self._config, self._settings, self._devices, self._builder = config, settings, devices, builder

    @property
    def executes(self) -> bool:
        return not self._settings.compile_only and isinstance(self._devices.probe, Opened)

    def check(self, built: Iterable[tuple[Case, Built]], golden_of: GoldenOf) -> Iterator[Outcome]:
        batches: dict[bytes, list[tuple[Case, Executable]]] = {}
        for case, made in built:
            if isinstance(made, Outcome):
                yield made
            elif not self.executes:
                result = make_result(case, self._config, Status.COMPILED, made.batch_failure)
                result = replace(result, kernels=made.kernels, dispatches=made.dispatches, diagnostics=made.diagnostics)
                yield Outcome(case, result, program=made, batched=made.batched)
            elif made.batched:
                batches.setdefault(made.module, []).append((case, made))
            else:
                yield from self._execute([(case, made)], golden_of)
        for batch in batches.values():
            yield from self._execute(batch, golden_of)

    def _execute(self, batch: Sequence[tuple[Case, Executable]], golden_of: GoldenOf) -> Iterator[Outcome]:
        """The programs share a module. A job keeps its worker for all of them, so that the module is loaded once."""
        doubtful = []
        with self._devices.borrow() as executor:
            for case, program in batch:
                was_clean, golden = executor.is_clean, golden_of(case)
                trial = self._attempt(executor, program, case, golden)
                outcome = self._outcome(case, program, program, trial)
                if (was_clean and not program.batched) or self._is_expected(outcome):
                    yield _with_rewritten(outcome, golden)
                else:
                    doubtful.append((case, golden, program, trial.failure))
        for case, golden, program, failure in doubtful:
            yield _with_rewritten(self._confirm(case, golden, program, failure), golden)

    def _is_expected(self, outcome: Outcome) -> bool:
        if outcome.batched and outcome.result.not_executed:  # the obstacle may be another function's
            return False
        if outcome.failure:
            return self._expected_failures.is_recorded(outcome.result)
        return not self._expected_failures.fails_when_executed(outcome.case)

    def _confirm(self, case: Case, golden: Golden, program: Executable, first: Failure | None) -> Outcome:
        def afresh(used: Executable) -> Trial:
            with self._devices.borrow() as executor:
                if not executor.is_clean:
                    executor.reset()
                return self._attempt(executor, used, case, golden)

        def fails_alike(graphs: Sequence[str]) -> bool:
            joined = self._builder.among(case, graphs)
            return isinstance(joined, Executable) and _way(afresh(joined).failure) == _way(first)

        alone = self._builder.alone(case) if program.batched else program
        if isinstance(alone, Outcome):
            return alone
        confirmed = afresh(alone)
        if confirmed.failure or first is None:
            return self._outcome(case, program, alone, confirmed)
        if confirmed.not_executed:
            note = f"not repeated: {confirmed.not_executed}"
            return self._outcome(case, program, program, Trial(first, ()), note)
        again = afresh(program) if program.batched else Trial(None, ())
        if _alike(first, again.failure) and _alike(first, afresh(program).failure):
            return self._in_batch(case, program, again, fails_alike)
        if first.signature.symptom == OUT_OF_MEMORY:
            return self._outcome(case, program, alone, confirmed, "ran out of memory, but not in a new process")
        return self._outcome(case, program, program, Trial(seen_once(case, first), ()))

    def _in_batch(
        self, case: Case, program: Executable, trial: "Trial", fails_alike: Callable[[Sequence[str]], bool]
    ) -> Outcome:
        """For a failure that needs other functions in its module. The first few of a run are cut down to those."""
        assert trial.failure is not None
        graphs, how = program.batch, ""
        if next(self._batch_failures) < _MOST_SHRUNK:
            graphs = needed_graphs(graphs, case.mlir, fails_alike)
            if graphs == program.batch and not fails_alike(graphs):
                how = " that is compiled in stages, with --compile-to and --compile-from"
        failure = only_in_batch(
            trial.failure, f"as function {graphs.index(case.mlir) + 1} in a module of {len(graphs)}{how}"
        )
        outcome = self._outcome(case, program, program, trial._replace(failure=failure))
        summary, ir = f"{trial.failure.signature}\n{trial.failure.message}", join(graphs).mlir.partition("\n{-#")[0]
        result = replace(outcome.result, batch_failure=summary, ir=excerpt(ir))
        return outcome._replace(result=result, module=graphs, batched=False)

    def _outcome(
        self, case: Case, built: Executable, used: Executable, trial: "Trial", note: str | None = None
    ) -> Outcome:
        verdict = trial.failure or (Status.COMPILED if trial.not_executed else Status.PASS)
        result = make_result(case, self._config, verdict, built.batch_failure, note)
        result = replace(
            result, kernels=used.kernels, dispatches=used.dispatches, diagnostics=used.diagnostics, blind=trial.blind
        )
        if trial.not_executed:
            result = not_executed(result, trial.not_executed)
        return Outcome(case, result, trial.failure, used, trial.observed, batched=used.batched)

    def _attempt(self, executor: Executor, program: Executable, case: Case, golden: Golden) -> "Trial":
        try:
            trial = attempt(executor, program, case, golden, self._settings, self._config)
        except Shortage as shortage:
            raise Shortage(f"{case.id}: {shortage}") from None
        if trial.failed_to_load:
            self._check_loading(executor)
        if trial.failure and trial.stopped and self._devices.are_exclusive:
            self._check_recovery(executor, f"{case.id} ({trial.failure.signature})")
        if trial.failure or case.id in self._settings.vandals:
            executor.reset()
        return trial

    def _check_recovery(self, executor: Executor, culprit: str) -> None:
        if isinstance(canary := self._builder.canary(), Executable):
            self._devices.require_recovery(executor, canary, culprit)

    def _check_loading(self, executor: Executor) -> None:
        """A runtime of another release, or a GPU of another arch, refuses every module, and no case is to blame."""
        if isinstance(canary := self._builder.canary(), Executable) and (refusal := executor.refuses_to_load(canary)):
            raise HarnessError(f"the device {executor.device} loads no module built for {self._config.name}: {refusal}")


def _with_rewritten(outcome: Outcome, golden: Golden) -> Outcome:
    return outcome._replace(result=replace(outcome.result, rewritten=golden.provenance.rewritten))


def _alike(first: Failure, again: Failure | None) -> bool:
    return again is not None and (again.signature, again.mismatch) == (first.signature, first.mismatch)


def _way(failure: Failure | None) -> Hashable:
    return failure and failure.mode


# JOINED trial.py
# Executes one program with the calls of one golden, and compares.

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
        if self.emulated and isinstance(reply, Died) and reply.code == NOT_EMULATED_STATUS:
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


# JOINED guard.py
# Finds access out of an argument's bounds, by calling with poison on both sides of each argument.
#
# A write changes the poison. A read shows when the results follow the poison from one filling to another.

MARGIN = 4096  # bytes, which keeps every alignment that a kernel may assume
# All ones is NaN in every float type, which survives a product with 0. The other is large, and so survives a maximum.
POISONS = (b"\xff" * MARGIN, b"\x5a" * MARGIN)

READ, WRITE = "out-of-bounds read", "out-of-bounds write"


def stray_access(call: Callable[[bytes], Returned], number: int) -> tuple[str, Mismatch] | None:
    """`call` executes with that poison. The first of the pair is READ or WRITE."""
    replies = []
    for poison in POISONS:
        replies.append(reply := call(poison))
        if mismatch := _overwritten(reply, poison, number):
            return WRITE, mismatch
    first, second = map(_by_ref, replies)
    changed = [ref for ref in first if first[ref] != second.get(ref)]
    # Results that vary by themselves, as sums of atomic additions do, say nothing about the poison.
    for poison, before in (*zip(POISONS, (first, second), strict=True),) * 2:
        if changed:
            again = _by_ref(call(poison))
            changed = [ref for ref in changed if again.get(ref) == before.get(ref)]
    if not changed:
        return None
    message = f"{changed[0]} depends on the memory next to an argument: it changes with the poison there"
    return READ, Mismatch(Kind.VALUE, changed[0], None, message, number)


def _by_ref(reply: Returned) -> dict[TensorRef, Tensor]:
    roles = ((Role.OUTPUT, reply.outputs), (Role.ARGUMENT, reply.arguments))
    return {TensorRef(role, n): tensor for role, tensors in roles for n, tensor in enumerate(tensors)}


def _overwritten(reply: Returned, poison: bytes, number: int) -> Mismatch | None:
    for position, (argument, (head, tail)) in enumerate(zip(reply.arguments, reply.margins, strict=True)):
        if where := _written(head, tail, poison):
            ref, type = TensorRef(Role.ARGUMENT, position), TensorType(argument.shape, dtype_named(argument.dtype))
            return Mismatch(Kind.CLOBBERED_INPUT, ref, type, f"{ref} ({type}): {where}", number)
    if reply.scratch_margins and (where := _written(*reply.scratch_margins, poison)):
        return Mismatch(Kind.CLOBBERED_INPUT, None, None, f"the scratch buffer: {where}", number)
    return None


def _written(head: bytes, tail: bytes, poison: bytes) -> str | None:
    for margin, side in ((head[::-1], "before its start"), (tail, "past its end")):
        if margin != poison:
            distances = np.flatnonzero(np.frombuffer(margin, np.uint8) != poison[0]) + 1
            return f"written from {distances[0]:,} to {distances[-1]:,} bytes {side}"
    return None
