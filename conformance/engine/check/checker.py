"""Executes what was built, and compares.

A failure is described as it happens alone, in a process that ran nothing before. If it does not happen there, it still
counts, unless the retries show what else it depends on. One that is just as recorded needs no such proof, and then it
is a pass that does.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from conformance.devices.executor import Executable, Executor
from conformance.devices.protocol import Opened
from conformance.engine.build.builder import Builder, Built
from conformance.engine.check.devices import Devices
from conformance.engine.check.trial import Trial, attempt
from conformance.engine.outcome import Outcome, make_result, unexecuted_result
from conformance.failures.diagnosis import seen_once
from conformance.failures.foresight import Foresight
from conformance.model.case import Case
from conformance.model.errors import Fault
from conformance.model.failure import OUT_OF_MEMORY, Failure
from conformance.model.golden import Golden
from conformance.model.result import Status
from conformance.model.target import Config
from conformance.targets.settings import Settings

GoldenOf = Callable[[Case], Golden]


class Checker:
    """It needs `builder` only after a failure: to build a batched graph alone, and for a trivial one."""

    def __init__(
        self, config: Config, settings: Settings, devices: Devices, builder: Builder, foresight: Foresight
    ) -> None:
        self._foresight = foresight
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
                yield Outcome(case, replace(result, kernels=made.kernels, diagnostics=made.diagnostics), program=made)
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
                    yield outcome
                else:
                    doubtful.append((case, golden, program, trial.failure))
        yield from (self._confirm(*each) for each in doubtful)

    def _is_expected(self, outcome: Outcome) -> bool:
        if outcome.failure:
            return self._foresight.is_recorded(outcome.result)
        return not self._foresight.fails_when_executed(outcome.case)

    def _confirm(self, case: Case, golden: Golden, program: Executable, first: Failure | None) -> Outcome:
        def afresh(used: Executable) -> Trial:
            with self._devices.borrow() as executor:
                if not executor.is_clean:
                    executor.reset()
                return self._attempt(executor, used, case, golden)

        alone = self._builder.alone(case) if program.batched else program
        if isinstance(alone, Outcome):
            return alone
        confirmed = afresh(alone)
        if confirmed.failure or first is None:
            return self._outcome(case, program, alone, confirmed)
        if confirmed.not_executed:
            return self._outcome(
                case, program, program, Trial(first, ()), note=f"not repeated: {confirmed.not_executed}"
            )
        again = afresh(program).failure if program.batched else None
        if _alike(first, again) and _alike(first, afresh(program).failure):
            return self._outcome(case, program, alone, confirmed, f"{first.signature}\n{first.message}")
        if first.signature.symptom == OUT_OF_MEMORY:
            return self._outcome(case, program, alone, confirmed, note="ran out of memory, but not in a new process")
        return self._outcome(case, program, program, Trial(seen_once(case, first), ()))

    def _outcome(
        self,
        case: Case,
        built: Executable,
        used: Executable,
        trial: Trial,
        in_batch: str | None = None,
        note: str | None = None,
    ) -> Outcome:
        if trial.not_executed:
            result = unexecuted_result(case, self._config, trial.not_executed)
        else:
            result = make_result(
                case, self._config, trial.failure or Status.PASS, in_batch or built.batch_failure, note
            )
        result = replace(result, kernels=built.kernels, diagnostics=used.diagnostics, blind=trial.blind)
        return Outcome(case, result, trial.failure, used, trial.observed)

    def _attempt(self, executor: Executor, program: Executable, case: Case, golden: Golden) -> Trial:
        trial = attempt(executor, program, case, golden, self._settings, self._config)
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


def _alike(first: Failure, again: Failure | None) -> bool:
    return again is not None and (again.signature, again.mismatch) == (first.signature, first.mismatch)
