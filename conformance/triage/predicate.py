"""Connects the reducer to the engine: a candidate is interesting if it fails in the same way as the original case.

`SameFailure` is the predicate of a full reduction. `isolate` is a short reduction with a looser one, for the fuzzer.
"""

import cmath
import contextlib
from collections.abc import Callable, Iterator, Sequence

from conformance.emulator.errors import NOT_EMULATED_STATUS
from conformance.engine.bisection import bisect
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.ir.program import ProgramError
from conformance.iree.commands import WRONG_RESULT, Files, StockTools, call_files
from conformance.iree.gpu_runtime import tool_refuses
from conformance.iree.thresholds import thresholds
from conformance.model.result import Failure, Kind, Stage, Status
from conformance.oracle.compare import align_to_golden, wrong_elements
from conformance.triage.failing_case import FailingCase, Prober, as_pair, fails_like, run_all
from conformance.triage.locate.evaluation import IrCheck, check_flow
from conformance.triage.reduce import cuts, eager
from conformance.triage.reduce.eager import Runnable, Sandbox
from conformance.triage.reduce.problem import Answer, OutOfTime, Problem
from conformance.triage.reduce.search import cost, search

_SIGNALLED = 128  # a shell's exit status above this stands for a signal
_MARGIN = 2.0  # a repro that is barely out of bounds convinces nobody
_SUSPECTS = 3


class SameFailure:
    """Once the stock tools show the failure, every later candidate must show it with the stock tools too."""

    def __init__(self, first: FailingCase, runner: Runner, tools: StockTools) -> None:
        self.history = [first]  # the candidates that were accepted, in step with the problem's own history
        self._runner, self._tools = runner, tools
        self._is_shown = self._stock_tools_show(first)
        self._outcomes: dict[bytes, Outcome] = {}
        self._has_first_bug: Callable[[FailingCase], bool] = lambda _: True

    def __call__(self, runnables: Sequence[Runnable], keeps_values: bool) -> Iterator[Answer]:
        failure = self.history[-1].failure
        fresh = [runnable for runnable in runnables if runnable.validated.digest not in self._outcomes]
        for runnable, outcome in zip(fresh, run_all(self._runner, *fresh), strict=True):
            # The module and the tensors are large, and are kept only if the candidate may be accepted.
            kept = outcome if fails_like(outcome, failure) else Outcome(outcome.case, outcome.result)
            self._outcomes[runnable.validated.digest] = kept
        for runnable in runnables:
            outcome = self._outcomes[runnable.validated.digest]
            if fails_like(outcome, failure) and self._accept(FailingCase(runnable, outcome), keeps_values):
                yield Answer(True, wrong=self.history[-1].wrong)
            else:
                yield Answer(False, passes=not (outcome.result.status.is_failure or outcome.result.not_executed))

    def undo_drift(self, problem: Problem, prober: Prober) -> bool:
        """If the reduction drifted to another bug that fails alike, goes back to before that and returns True.

        Few reductions drift, so only the final candidate is checked at first. After a drift, every candidate is.
        """
        history, has_first_bug = self.history, _same_bug_test(self.history[0], prober)
        try:
            if len(history) == 1 or history[0].failure.stage is not Stage.EXECUTE or has_first_bug(history[-1]):
                return False
            step = bisect(len(history) - 1, lambda step: not has_first_bug(history[step])).last_good
        except OutOfTime:
            return False
        if step is not None:
            del history[step + 1 :]
            self._is_shown, self._has_first_bug = self._stock_tools_show(history[step]), has_first_bug
            problem.go_back(step, history[step].wrong)
        return step is not None

    def _accept(self, failing: FailingCase, keeps_values: bool) -> bool:
        if not keeps_values and _symptoms(failing.failure).isdisjoint(_symptoms(self.history[-1].failure)):
            return False
        is_shown = self._stock_tools_show(failing)
        if (self._is_shown and not is_shown) or not self._has_first_bug(failing):
            return False
        self._is_shown = is_shown
        self.history.append(failing)
        return True

    def _stock_tools_show(self, failing: FailingCase) -> bool:
        """The stock tools can miss a failure, because they compare less finely and lay out their heap differently."""
        failure = failing.failure
        if failure.stage is not Stage.EXECUTE or failure.kind in (Kind.UNSTABLE, Kind.CLOBBERED_INPUT):
            return False
        if failing.as_given or tool_refuses(self._runner.config.device, (array.size for array in failing.call.inputs)):
            return False
        limits = thresholds(failing.call, self._tools.has_rtol, _MARGIN)
        return stock_tools_show(failing.outcome, call_files(failing.call, limits), self._tools)


def stock_tools_show(outcome: Outcome, files: Files, tools: StockTools) -> bool:
    """Whether iree-run-module fails as the outcome's execution did. `files` come from `call_files`."""
    program, status = outcome.executable, outcome.result.status
    if program is None or status is Status.TIMEOUT:
        return False
    done = tools.run_module(program.module, program.kernel_ir, files)
    if status is Status.MISMATCH:
        return WRONG_RESULT.encode() in done.stdout
    return done.code < 0 or done.code > _SIGNALLED if status is Status.CRASH else 0 < done.code < NOT_EMULATED_STATUS


def _symptoms(failure: Failure) -> set[tuple[str, str]]:
    """Tells an unexpected NaN from a missing one. All other failures have the same symptom."""
    if failure.mismatch is None or failure.kind is not Kind.NAN:
        return {("", "")}

    def sort(number: str) -> str:
        value = complex(number)
        return "nan" if cmath.isnan(value) else "inf" if cmath.isinf(value) else "finite"

    return {(sort(element.expected), sort(element.actual)) for element in failure.mismatch.elements}


def _same_bug_test(first: FailingCase, prober: Prober) -> Callable[[FailingCase], bool]:
    """Two failures are different bugs if the IR of only one of them is wrong before dispatches are formed."""
    checks: dict[bytes, IrCheck] = {}

    def check(failing: FailingCase) -> IrCheck:
        if (digest := failing.runnable.validated.digest) not in checks:
            checks[digest] = check_flow(failing, prober)
        return checks[digest]

    def has_first_bug(failing: FailingCase) -> bool:
        # An undefined result of the first case proves nothing, since it may come from an op that does not matter.
        is_wrong = True if check(failing).undefined else check(failing).is_wrong
        return is_wrong is None or check(first).is_wrong in (is_wrong, None)

    return has_first_bug


def isolate(first: FailingCase, runner: Runner, sandbox: Sandbox, trials: int) -> FailingCase:
    """Cuts a failure down to the ops that it needs, which is enough to tell whether it is known.

    The limit is a number of `trials` rather than a time, so the result is the same on a busy machine.
    """
    history = [first]

    def predicate(runnables: Sequence[Runnable], keeps_values: bool) -> Iterator[Answer]:
        if problem.tried > trials:
            raise OutOfTime
        for runnable, outcome in zip(runnables, run_all(runner, *runnables), strict=True):
            # An op that only damps another op's error is not needed, so an imprecision may grow into a wrong value.
            has_grown = first.failure.kind is Kind.PRECISION and outcome.result.kind is Kind.VALUE
            if interesting := fails_like(outcome, first.failure) or has_grown:
                history.append(FailingCase(runnable, outcome))
            yield Answer(interesting, wrong=history[-1].wrong)

    problem = Problem(first.runnable, predicate, cost, sandbox, jobs=runner.settings.jobs)
    problem.wrong, problem.suspects = first.wrong, find_suspects(first, runner, sandbox)
    with contextlib.suppress(OutOfTime):
        search(problem, only_ops=True)
    return history[-1]


def find_suspects(failing: FailingCase, runner: Runner, sandbox: Sandbox) -> list[int]:
    """The ids of the values to try first: those that go wrong from right operands, or whose op an error names."""
    if not failing.is_program:
        return []
    steps = cuts.steps(failing.candidate)
    if failing.failure.stage is Stage.COMPILE:
        return [op.results[0].id for op in steps if op.name in failing.failure.named_ops][:_SUSPECTS]
    if failing.wrong.output is None or len(steps) < 2:
        return []
    program, used = failing.candidate.program, failing.candidate.used
    watched = [v for op in steps if "empty" not in op.stem for v in op.results if v.dtype and v.id in used]
    try:
        validated, call = sandbox.call(eager.make_runnable, failing.candidate.with_ops(program.ops, watched))
    except ProgramError:
        return []
    observed = runner.check(*as_pair(validated.mlir, call)).observed
    outputs = observed[0].outputs if observed else ()
    if [(array.shape, array.dtype) for array in outputs] != [(e.values.shape, e.values.dtype) for e in call.outputs]:
        return []
    tainted: set[int] = set()
    wrong = {
        value.id
        for value, actual, expected in zip(watched, outputs, call.outputs, strict=True)
        if wrong_elements(align_to_golden(actual, expected, outputs, call.outputs), expected).any()
    }
    first = []
    for op in program.ops:
        inherits = any(value.id in tainted for value in op.operands)
        first += [value.id for value in op.results if value.id in wrong and not inherits]
        tainted.update(value.id for value in op.results if inherits or value.id in wrong)
    return first[:_SUSPECTS]
