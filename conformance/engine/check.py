"""The second step of a case: executes its module, compares the results with the golden, and confirms a failure.

A failure is rerun alone, in a new process, and is described as it happens there. If it does not happen there it still
counts: as one that needs the other functions of its batch, or else as an unstable one. A failure that matches the
record is not rerun. A pass of a case that is recorded as failing is rerun alone.
"""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from conformance.backend.protocol import Invocation, NotExecuted, Parameters, Refused, Returned, Tensor
from conformance.devices.executor import Died, Executable, Executor, NoResult
from conformance.devices.worker_pool import WorkerPool
from conformance.emulator.errors import NOT_EMULATED_STATUS
from conformance.engine.batching import join, needed_graphs
from conformance.engine.builder import Built, ModuleBuilder, Prebuilt
from conformance.engine.outcome import Outcome, make_outcome, shortened
from conformance.failures.diagnosis import execution_failure, mismatch_failure, only_in_batch, seen_once, stray_failure
from conformance.failures.known import ExpectedFailures
from conformance.model.case import ENTRY_POINT, Call, Case, Golden, Observed, Role, TensorRef, by_ref
from conformance.model.errors import HarnessError
from conformance.model.result import NO_TENSOR, OUT_OF_MEMORY, Failure, Kind, Mismatch, Status
from conformance.model.target import Config
from conformance.model.tensor import Array, DType, TensorType, dtype_named, from_bytes, numpy_dtype, type_of
from conformance.oracle.blindness import blind_spot
from conformance.oracle.compare import compare, compare_bits, wrong_parts
from conformance.process.children import Overrun
from conformance.process.shortages import Resource, Shortage
from conformance.targets.settings import Settings

GoldenOf = Callable[[Case], Golden]

_MAX_MINIMIZED_BATCHES = 8  # each costs a few compilations, and a broken compiler may fail every case of every batch
_DTYPES = {str(dtype): dtype for dtype in DType}
_MARGIN = 4096  # bytes, which keeps every alignment that a kernel may assume
# All ones is NaN in every float type, which survives a product with 0. The other is large, and so survives a maximum.
_POISONS = (b"\xff" * _MARGIN, b"\x5a" * _MARGIN)


class Checker:
    """Needs `builder` only after a failure: to build a batched graph alone, and to try the device with the canary."""

    def __init__(
        self,
        config: Config,
        settings: Settings,
        workers: WorkerPool,
        builder: ModuleBuilder | Prebuilt,
        expected: ExpectedFailures,
    ) -> None:
        self._config, self._settings, self._workers, self._builder = config, settings, workers, builder
        self._expected, self._batch_failures = expected, itertools.count()

    def check(self, built: Iterable[tuple[Case, Built]], golden_of: GoldenOf) -> Iterator[Outcome]:
        batches: dict[bytes, list[tuple[Case, Executable]]] = {}
        for case, made in built:
            if isinstance(made, Outcome):
                yield made
            elif not self._workers.executes:
                yield make_outcome(case, self._config, Status.COMPILED, made)
            elif made.batch:
                batches.setdefault(made.module, []).append((case, made))
            else:
                yield from self._check_module([(case, made)], golden_of)
        for batch in batches.values():
            yield from self._check_module(batch, golden_of)

    def _check_module(self, functions: Sequence[tuple[Case, Executable]], golden_of: GoldenOf) -> Iterator[Outcome]:
        """One worker executes all the functions of a module, so that the module is loaded once."""
        doubtful = []
        with self._workers.borrow() as executor:
            for case, executable in functions:
                was_clean, golden = executor.is_clean, golden_of(case)
                outcome = self._execute(executor, executable, case, golden)
                if (was_clean and not executable.batch) or self._is_expected(outcome):
                    yield outcome.with_result(rewritten=golden.provenance.rewritten)
                else:
                    doubtful.append((case, golden, executable, outcome.failure))
        for case, golden, executable, failure in doubtful:
            yield self._confirm(case, golden, executable, failure).with_result(rewritten=golden.provenance.rewritten)

    def _is_expected(self, outcome: Outcome) -> bool:
        if outcome.batched and outcome.result.not_executed:  # another function of the batch may be the reason
            return False
        if outcome.failure:
            return self._expected.is_recorded(outcome.result)
        return not self._expected.fails_when_executed(outcome.case)

    def _confirm(self, case: Case, golden: Golden, executable: Executable, first: Failure | None) -> Outcome:
        """Reruns the case alone, in a new process. `first` is how it failed the first time, if it did."""
        alone = self._builder.build_alone(case) if executable.batch else executable
        if isinstance(alone, Outcome):
            return alone
        confirmed = self._rerun(alone, case, golden).with_result(batch_failure=executable.batch_failure)
        if confirmed.failure or first is None:
            return confirmed
        if reason := confirmed.result.not_executed:
            return make_outcome(case, self._config, first, executable).with_result(notes=(f"not repeated: {reason}",))
        if executable.batch:
            again = self._rerun(executable, case, golden)
            if _is_same(first, again.failure) and _is_same(first, self._rerun(executable, case, golden).failure):
                return self._as_batch_failure(again, golden)
        if first.signature.symptom == OUT_OF_MEMORY:
            return confirmed.with_result(notes=("ran out of memory, but not in a new process",))
        return make_outcome(case, self._config, seen_once(case, first), executable)

    def _as_batch_failure(self, outcome: Outcome, golden: Golden) -> Outcome:
        """Describes a failure that needs other functions in its module. The first few of a run are minimized."""
        case, failure, executable, builder = outcome.case, outcome.failure, outcome.executable, self._builder
        assert failure and executable and isinstance(builder, ModuleBuilder)

        def fails_among(graphs: Sequence[str]) -> bool:
            joined = builder.build_among(case, graphs)
            again = self._rerun(joined, case, golden).failure if isinstance(joined, Executable) else None
            return again is not None and again.mode == failure.mode

        graphs, staged = executable.batch, ""
        if next(self._batch_failures) < _MAX_MINIMIZED_BATCHES:
            if fails_among(graphs):
                graphs = needed_graphs(graphs, case.mlir, fails_among)
            else:
                staged = " that is compiled in stages, with --compile-to and --compile-from"
        how = f"as function {graphs.index(case.mlir) + 1} in a module of {len(graphs)}{staged}"
        described = make_outcome(
            case, self._config, only_in_batch(failure, how), executable, outcome.observed, outcome.result.not_executed
        )
        summary, ir = f"{failure.signature}\n{failure.message}", shortened(Case("", join(graphs).mlir).function)
        return described.with_result(batch_failure=summary, ir=ir)._replace(needed_graphs=graphs, batched=False)

    def _rerun(self, executable: Executable, case: Case, golden: Golden) -> Outcome:
        with self._workers.borrow() as executor:
            if not executor.is_clean:
                executor.reset()
            return self._execute(executor, executable, case, golden)

    def _execute(self, executor: Executor, executable: Executable, case: Case, golden: Golden) -> Outcome:
        """Executes once, and then makes sure that neither the device nor the worker will fail the next case."""
        execution = Execution(executor, executable, case, golden, self._config, self._settings)
        try:
            outcome = execution.run()
        except Shortage as shortage:
            raise Shortage(f"{case.id}: {shortage}") from None
        failed_to_load = isinstance(execution.last_error, Refused) and execution.last_error.loading
        may_be_lost = execution.last_error is not None and self._workers.are_exclusive
        if (failed_to_load or may_be_lost) and isinstance(canary := self._builder.canary(), Executable):
            # A runtime of another release, or a GPU of another arch, refuses every module, and no case is to blame.
            if failed_to_load and (refusal := executor.refuses_to_load(canary)):
                name = self._config.name
                raise HarnessError(f"the device {executor.device} loads no module built for {name}: {refusal}")
            if may_be_lost:
                self._workers.require_recovery(executor, canary, f"{case.id} ({outcome.result.signature})")
        if outcome.failure or case.id in self._settings.reset_worker_after:
            executor.reset()
        return outcome


class _NoResultError(Exception):
    def __init__(self, reply: NoResult) -> None:
        self.reply = reply


class Execution:
    """Makes the calls of one golden on one worker, and compares what they return."""

    def __init__(
        self, executor: Executor, executable: Executable, case: Case, golden: Golden, config: Config, settings: Settings
    ) -> None:
        self._executor, self._executable, self._case, self._golden = executor, executable, case, golden
        self._config, self._settings = config, settings
        self._observed: list[Observed] = []
        self.last_error: NoResult | None = None  # the reply to a call that crashed, hung or returned an error

    def run(self) -> Outcome:
        try:
            for number in range(len(self._golden.calls)):
                # Guarded calls come first: a stray write may crash an unguarded call, and not say where it went.
                if self._config.guard and (stray := stray_access(functools.partial(self._call, number), number)):
                    return self._outcome(stray_failure(self._case, *stray))
                if mismatch := self._compare(number):
                    return self._mismatch_outcome(mismatch, number)
        except _NoResultError as error:
            if isinstance(error.reply, NotExecuted):
                self._observed.clear()
                return self._outcome(Status.COMPILED, error.reply.reason)
            return self._outcome(execution_failure(self._case, error.reply, self._settings))
        return self._outcome(Status.PASS).with_result(blind=blind_spot(self._golden.calls))

    def _outcome(self, verdict: Status | Failure, not_executed: str | None = None) -> Outcome:
        return make_outcome(self._case, self._config, verdict, self._executable, tuple(self._observed), not_executed)

    def _compare(self, number: int) -> Mismatch | None:
        call = self._golden.calls[number]
        for repetition in range(self._settings.repeat):
            seen = _decode(self._call(number), call, number)
            if isinstance(seen, Mismatch):
                return seen
            if repetition == 0:
                self._observed.append(seen)
            elif varied := _variation(self._observed[number], seen, number):
                return varied
        return compare(call, *self._observed[number], number) or _invalid_boolean(self._observed[number], number)

    def _mismatch_outcome(self, mismatch: Mismatch, failed: int) -> Outcome:
        """Makes the later calls too, so that a known failure of one call can't hide a new failure of the next."""
        calls, not_executed = self._golden.calls, None
        seen: list[Observed | None] = [*self._observed[failed:]]  # None for a call that returned nothing readable
        try:
            while seen and seen[-1] is not None and (number := failed + len(seen)) < len(calls):
                later = _decode(self._call(number), calls[number], number)
                seen.append(later if isinstance(later, Observed) else None)
        except _NoResultError as error:
            if isinstance(error.reply, NotExecuted):
                not_executed = error.reply.reason
            else:
                seen.append(None)
        parts = tuple(part for n, each in enumerate(seen, failed) for part in wrong_parts(calls[n], each, n))
        return self._outcome(mismatch_failure(self._case, replace(mismatch, parts=parts)), not_executed)

    def _call(self, number: int, poison: bytes = b"") -> Returned:
        """A module with state is reloaded and taken through the earlier calls, so that any call can be repeated."""
        case, golden, executable, emulated = self._case, self._golden, self._executable, self._config.emulated
        call = golden.calls[number]
        function = executable.function if call.function == ENTRY_POINT else call.function
        parameters = Parameters(str(golden.parameters), case.scopes) if golden.parameters else None
        earlier = [_invocation(each, each.function) for each in golden.calls[:number]] if case.has_state else None
        try:
            reply = self._executor.call(executable, _invocation(call, function), parameters, poison, earlier)
        except Shortage as shortage:
            if not (emulated and shortage.resource is Resource.GPU_MEMORY):
                raise
            reply = NotExecuted("it asked for a buffer that is larger than the emulator's address space")
        if isinstance(reply, Returned):
            return reply
        if emulated and isinstance(reply, Died) and reply.overrun is Overrun.MEMORY:
            reply = NotExecuted(f"it needed more than {self._settings.memory_mb} MB (--memory-limit)")
        elif emulated and isinstance(reply, Died) and reply.code == NOT_EMULATED_STATUS:
            reply = NotExecuted("the emulator itself crashed")
        elif not isinstance(reply, NotExecuted):
            self.last_error = reply
        raise _NoResultError(reply)


def _is_same(first: Failure, again: Failure | None) -> bool:
    return again is not None and (again.signature, again.mismatch) == (first.signature, first.mismatch)


def _invocation(call: Call, function: str) -> Invocation:
    inputs = [
        Tensor(str(type_of(array).dtype), array.shape, array.tobytes(), scalar=position in call.scalar_inputs)
        for position, array in enumerate(call.inputs)
    ]
    return Invocation(function, inputs)


def _decode(reply: Returned, call: Call, number: int) -> Observed | Mismatch:
    expected = [output.type for output in call.outputs]
    for position, tensor in enumerate(reply.outputs):
        if tensor.dtype not in _DTYPES:
            output, wanted = TensorRef(Role.OUTPUT, position), expected[position] if position < len(expected) else ""
            message = f"{output}: expected {wanted or 'nothing'}, got elements of {tensor.dtype}"
            return Mismatch(Kind.DTYPE, str(output), str(wanted), message, number)
    return Observed(_arrays(reply.outputs, expected), _arrays(reply.arguments, [*map(type_of, call.inputs)]))


def _arrays(tensors: Sequence[Tensor], expected: Sequence[TensorType]) -> tuple[Array, ...]:
    arrays = []
    for position, tensor in enumerate(tensors):
        dtype = _DTYPES[tensor.dtype]
        wanted = expected[position].dtype if position < len(expected) else dtype
        if tensor.signless and wanted.is_integer and wanted.itemsize == dtype.itemsize:
            dtype = wanted
        array = from_bytes(tensor.data, TensorType(tensor.shape, dtype))
        if tensor.scalar and wanted.is_float == dtype.is_float:  # the bindings widen every scalar to 64 bits
            array = array.astype(numpy_dtype(wanted))
        arrays.append(array)
    return tuple(arrays)


def _variation(first: Observed, again: Observed, number: int) -> Mismatch | None:
    for (tensor, before), now in zip(first.tensors.items(), again.tensors.values(), strict=True):
        if now.shape != before.shape:
            message = f"{tensor}: was {type_of(before)}, then {type_of(now)}"
            return Mismatch(Kind.UNSTABLE, str(tensor), str(type_of(before)), message, number)
        if mismatch := compare_bits(Kind.UNSTABLE, tensor, now, before, number):
            return mismatch
    return None


def _invalid_boolean(observed: Observed, number: int) -> Mismatch | None:
    """numpy takes any byte but 0 for True, so memory that was never written would pass."""
    for tensor, array in observed.tensors.items():
        if array.dtype == np.bool_ and (wrong := int(np.count_nonzero(array.view(np.uint8) > 1))):
            message = f"{tensor} ({type_of(array)}): {wrong:,} of {array.size:,} bytes are neither 0 nor 1"
            return Mismatch(Kind.VALUE, str(tensor), str(type_of(array)), message, number, wrong, array.size)
    return None


def stray_access(call: Callable[[bytes], Returned], number: int) -> tuple[str, Mismatch] | None:
    """`--guard`: `call` makes call `number` with the given poison on both sides of each argument.

    A stray write changes the poison. A stray read makes the results depend on which poison is there.
    """
    results = []
    for poison in _POISONS:
        if mismatch := _overwritten(reply := call(poison), poison, number):
            return "out-of-bounds write", mismatch
        results.append(by_ref(reply.outputs, reply.arguments))
    changed = [ref for ref, tensor in results[0].items() if tensor != results[1].get(ref)]
    # Results that vary by themselves, as sums of atomic additions do, say nothing about the poison.
    for poison, before in [*zip(_POISONS, results, strict=True)] * 2:
        if changed:
            again = by_ref((reply := call(poison)).outputs, reply.arguments)
            changed = [ref for ref in changed if again.get(ref) == before.get(ref)]
    if not changed:
        return None
    message = f"{changed[0]} depends on the memory next to an argument: it changes with the poison there"
    return "out-of-bounds read", Mismatch(Kind.VALUE, str(changed[0]), "", message, number)


def _overwritten(reply: Returned, poison: bytes, number: int) -> Mismatch | None:
    for position, (argument, (head, tail)) in enumerate(zip(reply.arguments, reply.margins, strict=True)):
        if where := _describe_write(head, tail, poison):
            ref, type = TensorRef(Role.ARGUMENT, position), TensorType(argument.shape, dtype_named(argument.dtype))
            return Mismatch(Kind.CLOBBERED_INPUT, str(ref), str(type), f"{ref} ({type}): {where}", number)
    if reply.scratch_margins and (where := _describe_write(*reply.scratch_margins, poison)):
        return Mismatch(Kind.CLOBBERED_INPUT, NO_TENSOR, "", f"the scratch buffer: {where}", number)
    return None


def _describe_write(head: bytes, tail: bytes, poison: bytes) -> str | None:
    for margin, side in ((head[::-1], "before its start"), (tail, "past its end")):
        if margin != poison:
            distances = np.flatnonzero(np.frombuffer(margin, np.uint8) != poison[0]) + 1
            return f"written from {distances[0]:,} to {distances[-1]:,} bytes {side}"
    return None
