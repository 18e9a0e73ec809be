"""The ways in which locating tries something: compiled and executed, compiled for its dumps, or evaluated."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, ParamSpec, TypeVar

from msgspec.structs import replace

from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.ir.program import ProgramError
from conformance.iree.dumps import FLOW_FLAGS, Dump, read_dumps
from conformance.model.errors import InputError, first_line
from conformance.model.golden import Call
from conformance.model.target import Config
from conformance.process.children import Finished
from conformance.process.shortages import Shortage
from conformance.triage.failing_case import as_pair
from conformance.triage.reduce.problem import OutOfTime
from conformance.triage.reduce.sandbox import Sandbox

_P = ParamSpec("_P")
_R = TypeVar("_R")


class Trials(NamedTuple):
    """Each method raises `OutOfTime` once the deadline has passed."""

    runner: Runner
    sandbox: Sandbox
    deadline: float

    def run(self, config: Config, mlir: str, call: Call, compile_only: bool = False) -> Outcome | None:
        """None if the compiler or the device refuses the configuration, as an older release refuses a newer flag."""
        self._check_time()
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
        """With whether the compiler failed. One that overruns a limit gives none."""
        done = self._compile(config, mlir, flags)
        return [] if done.overrun else read_dumps(done.stderr), done.code != 0

    def flow(self, config: Config, mlir: str) -> str | None:
        """The IR once dispatches have been formed, if the compiler gets that far."""
        done = self._compile(config, mlir, FLOW_FLAGS)
        return done.stdout.decode(errors="replace") if done.code == 0 else None

    def evaluate(self, function: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
        """Raises `ProgramError` if the IR can't be read or evaluated."""
        self._check_time()
        try:
            return self.sandbox.call(function, *args, **kwargs)
        except (ProgramError, Shortage):
            raise
        except Exception as error:  # another release may spell any op otherwise, and that must not cost the repro
            raise ProgramError(first_line(error)) from None

    def _compile(self, config: Config, mlir: str, flags: Sequence[str]) -> Finished:
        self._check_time()
        with self._runner(config, compile_only=True) as runner:
            return runner.compiler.log_of(mlir, flags)

    def _runner(self, config: Config, compile_only: bool) -> Runner:
        settings = self.runner.settings
        settings = replace(settings, jobs=1, compile_only=compile_only or settings.compile_only)
        return Runner(config, settings, self.runner.toolchain)

    def _check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTime
