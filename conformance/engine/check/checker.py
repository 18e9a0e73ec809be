"""Executes what was built, and compares.

A failure is rerun alone, in a new process, and is described as it happens there. If it does not happen there it still
counts: as one that needs the other functions of its batch, or else as an unstable one. A failure that matches the
record is not rerun. A pass of a case that is recorded as failing is rerun alone.
"""

import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from conformance.devices.executor import Executable, Executor
from conformance.devices.protocol import Opened
from conformance.engine.build.batch_module import join, needed_graphs
from conformance.engine.build.builder import Builder, Built
from conformance.engine.check.devices import Devices
from conformance.engine.check.trial import Trial, attempt
from conformance.engine.outcome import Outcome, excerpt, make_result, not_executed
from conformance.failures.diagnosis import only_in_batch, seen_once
from conformance.failures.known import ExpectedFailures
from conformance.model.case import Case
from conformance.model.errors import Fault
from conformance.model.failure import OUT_OF_MEMORY, Failure
from conformance.model.golden import Golden
from conformance.model.result import Status
from conformance.model.target import Config
from conformance.process.shortages import Shortage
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
        self, case: Case, program: Executable, trial: Trial, fails_alike: Callable[[Sequence[str]], bool]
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
        self, case: Case, built: Executable, used: Executable, trial: Trial, note: str | None = None
    ) -> Outcome:
        verdict = trial.failure or (Status.COMPILED if trial.not_executed else Status.PASS)
        result = make_result(case, self._config, verdict, built.batch_failure, note)
        result = replace(
            result, kernels=used.kernels, dispatches=used.dispatches, diagnostics=used.diagnostics, blind=trial.blind
        )
        if trial.not_executed:
            result = not_executed(result, trial.not_executed)
        return Outcome(case, result, trial.failure, used, trial.observed, batched=used.batched)

    def _attempt(self, executor: Executor, program: Executable, case: Case, golden: Golden) -> Trial:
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
            raise Fault(f"the device {executor.device} loads no module built for {self._config.name}: {refusal}")


def _with_rewritten(outcome: Outcome, golden: Golden) -> Outcome:
    return outcome._replace(result=replace(outcome.result, rewritten=golden.provenance.rewritten))


def _alike(first: Failure, again: Failure | None) -> bool:
    return again is not None and (again.signature, again.mismatch) == (first.signature, first.mismatch)


def _way(failure: Failure | None) -> Hashable:
    return failure and failure.way
