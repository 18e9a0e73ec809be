"""A failure as the steps of triage pass it around, and the `Prober` with which they try variants of it."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from msgspec.structs import replace

from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.ir.program import ProgramError
from conformance.iree.dumps import FLOW_FLAGS, Dump, read_dumps
from conformance.model.case import Call, Case, Golden, Origin, Provenance, Role
from conformance.model.errors import InputError, first_line
from conformance.model.result import Failure
from conformance.model.target import Config
from conformance.process.children import Finished
from conformance.process.shortages import Shortage
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Runnable, Sandbox
from conformance.triage.reduce.problem import OutOfTime, WrongElement

_P = ParamSpec("_P")
_R = TypeVar("_R")


class FailingCase(NamedTuple):
    runnable: Runnable
    outcome: Outcome
    # True for a stored case that fails only as it is written. The candidate then just describes what it computes.
    as_given: bool = False
    parameters: Path | None = None  # the archive of such a case's weights

    @property
    def failure(self) -> Failure:
        assert self.outcome.failure
        return self.outcome.failure

    @property
    def candidate(self) -> Candidate:
        return self.runnable.candidate

    @property
    def is_program(self) -> bool:
        """Whether the candidate's ATen ops are what was compiled, rather than a description of what it computes."""
        return not self.as_given and self.candidate.text is None

    @property
    def mlir(self) -> str:
        return self.runnable.validated.mlir

    @property
    def call(self) -> Call:
        return self.runnable.call

    @property
    def wrong(self) -> WrongElement:
        mismatch = self.failure.mismatch
        tensor = mismatch.tensor_ref if mismatch else None
        if not (mismatch and tensor and tensor.role is Role.OUTPUT and tensor.position < len(self.call.outputs)):
            return WrongElement()
        return WrongElement(tensor.position, mismatch.elements[0].index if mismatch.elements else None)


def as_pair(mlir: str, call: Call) -> tuple[Case, Golden]:
    return Case("repro", mlir), Golden((call,), Provenance(Origin.IMPORTED, "reduce"))


def run_all(runner: Runner, *runnables: Runnable) -> list[Outcome]:
    return runner.check_all([as_pair(runnable.validated.mlir, runnable.call) for runnable in runnables])


def fails_like(outcome: Outcome, failure: Failure) -> bool:
    return outcome.failure is not None and outcome.failure.mode == failure.mode


class Prober(NamedTuple):
    """Runs, compiles or evaluates variants of a failure. Each method raises `OutOfTime` after the deadline."""

    runner: Runner
    sandbox: Sandbox
    deadline: float

    def run(self, config: Config, mlir: str, call: Call, compile_only: bool = False) -> Outcome | None:
        """Returns None if the compiler or the device refuses `config`, as an older release refuses a newer flag."""
        self.check_time()
        if config == self.runner.config and not compile_only:
            return self.runner.check(*as_pair(mlir, call))
        try:
            with self._runner(config, compile_only) as runner:
                return runner.check(*as_pair(mlir, call))
        except Shortage:
            raise
        except InputError:
            return None

    def dumps(self, config: Config, mlir: str, flags: Sequence[str]) -> tuple[list[Dump], bool]:
        """The IR that the compiler dumps, and whether it failed. A compiler that exceeds a limit gives no dumps."""
        done = self._compile(config, mlir, flags)
        return [] if done.overrun else read_dumps(done.stderr), done.code != 0

    def flow(self, config: Config, mlir: str) -> str | None:
        """The IR once dispatches have been formed, if the compiler gets that far."""
        done = self._compile(config, mlir, FLOW_FLAGS)
        return done.stdout.decode(errors="replace") if done.code == 0 else None

    def evaluate(self, function: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
        """Calls `function` in the sandbox. Raises `ProgramError` if the IR can't be read or evaluated."""
        self.check_time()
        try:
            return self.sandbox.call(function, *args, **kwargs)
        except (ProgramError, Shortage):
            raise
        except Exception as error:  # another release may print any op differently, which must not end the reduction
            raise ProgramError(first_line(error)) from None

    def _compile(self, config: Config, mlir: str, flags: Sequence[str]) -> Finished:
        self.check_time()
        with self._runner(config, compile_only=True) as runner:
            return runner.compiler.log_of(mlir, flags)

    def _runner(self, config: Config, compile_only: bool) -> Runner:
        settings = self.runner.settings
        settings = replace(settings, jobs=1, compile_only=compile_only or settings.compile_only)
        return Runner(config, settings, self.runner.toolchain)

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime
