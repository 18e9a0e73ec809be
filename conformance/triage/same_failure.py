"""The reducer's predicate: a specimen is interesting if it fails as the first one did."""

import cmath
from collections.abc import Callable, Iterator, Sequence

from conformance.emulator.errors import NOT_EMULATED_STATUS
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.iree.commands import WRONG_RESULT, Files, StockTools, call_files
from conformance.iree.gpu_runtime import tool_refuses
from conformance.iree.thresholds import thresholds
from conformance.model.failure import Failure
from conformance.model.mismatch import Kind
from conformance.model.result import Stage, Status
from conformance.triage.failing_case import FailingCase, if_alike, run_specimens
from conformance.triage.reduce.problem import Answer, Specimen

_SIGNALLED = 128  # an exit status above it stands for a signal
_MARGIN = 2.0  # a repro that is barely out of bounds convinces nobody


class SameFailure:
    def __init__(self, first: FailingCase, runner: Runner, tools: StockTools) -> None:
        self.history = [first]  # each that it said yes to
        self._runner, self._tools = runner, tools
        self._shown = self._stock_tools_show(first)
        self._outcomes: dict[bytes, Outcome] = {}
        self._condition: Callable[[FailingCase], bool] = lambda _: True

    def __call__(self, specimens: Sequence[Specimen], keeps_values: bool) -> Iterator[Answer]:
        failure = self.history[-1].failure
        fresh = [specimen for specimen in specimens if specimen.digest not in self._outcomes]
        for specimen, outcome in zip(fresh, run_specimens(self._runner, fresh), strict=True):
            is_alike = if_alike(specimen, outcome, failure)  # only then are its module and tensors needed
            self._outcomes[specimen.digest] = outcome if is_alike else Outcome(outcome.case, outcome.result)
        for specimen in specimens:
            outcome = self._outcomes[specimen.digest]
            if (failing := if_alike(specimen, outcome, failure)) and self._accept(failing, keeps_values):
                yield Answer(True, clue=failing.clue)
            else:
                yield Answer(False, works=not (outcome.result.status.is_failure or outcome.result.not_executed))

    def go_back(self, step: int, condition: Callable[[FailingCase], bool]) -> None:
        """Forgets the failing cases after that one. From here on each must meet the condition too."""
        del self.history[step + 1 :]
        self._shown, self._condition = self._stock_tools_show(self.history[-1]), condition

    def _accept(self, failing: FailingCase, keeps_values: bool) -> bool:
        if not keeps_values and _symptoms(failing.failure).isdisjoint(_symptoms(self.history[-1].failure)):
            return False
        shown = self._stock_tools_show(failing)
        if (self._shown and not shown) or not self._condition(failing):
            return False
        self._shown = shown
        self.history.append(failing)
        return True

    def _stock_tools_show(self, failing: FailingCase) -> bool:
        """Once they do, they must go on doing so. They compare less finely, and their heap is laid out otherwise."""
        failure = failing.failure
        if failure.stage is not Stage.EXECUTE:
            return False
        if failure.kind in (Kind.UNSTABLE, Kind.CLOBBERED_INPUT) or failing.as_given:
            return False
        if tool_refuses(self._runner.config.device, (array.size for array in failing.call.inputs)):
            return False
        limits = thresholds(failing.call, self._tools.has_rtol, _MARGIN)
        return stock_tools_show(failing.outcome, call_files(failing.call, limits), self._tools)


def stock_tools_show(outcome: Outcome, files: Files, tools: StockTools) -> bool:
    """Whether iree-run-module fails as the outcome's execution did. `files` are those of `call_files`."""
    program, status = outcome.executable, outcome.result.status
    if program is None or status is Status.TIMEOUT:
        return False
    done = tools.run_module(program.module, program.kernel_ir, files)
    if status is Status.MISMATCH:
        return WRONG_RESULT.encode() in done.stdout
    return done.code < 0 or done.code > _SIGNALLED if status is Status.CRASH else 0 < done.code < NOT_EMULATED_STATUS


def _symptoms(failure: Failure) -> set[tuple[str, str]]:
    """Tells a NaN that should not be there from one that is missing."""
    if failure.mismatch is None or failure.kind is not Kind.NAN:
        return {("", "")}

    def sort(number: str) -> str:
        value = complex(number)
        return "nan" if cmath.isnan(value) else "inf" if cmath.isinf(value) else "finite"

    return {(sort(element.expected), sort(element.actual)) for element in failure.mismatch.elements}
