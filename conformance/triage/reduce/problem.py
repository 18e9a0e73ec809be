"""The problem of one reduction: what counts as the same failure, and the simplest candidate that has it so far."""

import hashlib
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from conformance.emulator.stops import CANNOT_TELL
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.failures.phrases import name_ops
from conformance.ir.program import ProgramError
from conformance.iree.commands import WRONG_RESULT, call_files
from conformance.iree.gpu_runtime import tool_refuses
from conformance.iree.stock_tools import StockTools
from conformance.iree.thresholds import thresholds
from conformance.model.case import Case
from conformance.model.golden import Call, Golden, Origin, Provenance
from conformance.model.mismatch import Kind
from conformance.model.result import Result, Stage, Status
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate, Edit, is_effect
from conformance.triage.reduce.eager import Fitted
from conformance.triage.reduce.passes import attributes, values
from conformance.triage.reduce.sandbox import Sandbox

_SIGNALLED = 128  # an exit status above it stands for a signal
_MARGIN = 2.0  # a repro that is barely out of bounds convinces nobody


class OutOfTime(Exception):
    """The budget is spent."""


class Attempt(NamedTuple):
    """A candidate that was given a reference and tried."""

    fitted: Fitted
    call: Call
    outcome: Outcome

    @property
    def candidate(self) -> Candidate:
        return self.fitted.candidate

    @property
    def result(self) -> Result:
        return self.outcome.result

    @property
    def size(self) -> str:
        ops, largest = len(self.candidate.compute_ops), self.fitted.largest
        return f"{ops} op{'s' * (ops != 1)}, at most {largest:,} element{'s' * (largest != 1)} a tensor"


def way_of_failing(result: Result) -> Hashable:
    """The signature, less what it says of the ops and the types that happen to be there."""
    cause = "" if result.kind else (result.signature or "").replace(name_ops(result.ops), "")
    return result.status, result.stage, result.kind, cause


def as_pair(mlir: str, call: Call) -> tuple[Case, Golden]:
    return Case("repro", mlir), Golden((call,), Provenance(Origin.IMPORTED, "reduce"))


def cost(candidate: Candidate) -> tuple[int, ...]:
    """Every accepted edit lowers it, so reduction ends."""
    program, sources = candidate.program, candidate.sources.values()
    return (
        len(candidate.compute_ops),
        len(program.results) + 2 * sum(map(is_effect, program.ops)),
        sum((value.shape or ()).count(None) for value in program.arguments),
        sum(not op.name.startswith(("constant.", "prim.ListConstruct")) for op in program.ops),
        sum(array.size + sum(array.shape) for array in sources),
        *attributes.complexity(candidate),
        len(candidate.spelling.resources) + candidate.spelling.strict_shapes,
        *values.complexity(candidate),
    )


class Problem:
    def __init__(
        self,
        first: Attempt,
        runner: Runner,
        sandbox: Sandbox,
        tools: StockTools,
        deadline: float,
        on_step: Callable[["Problem"], None],
    ) -> None:
        self.history = [first]
        self.tried = 0
        self.passing: list[str] = []  # how the best one can be changed so that it does not fail
        self.runner, self.sandbox = runner, sandbox
        self._tools, self._deadline, self._on_step = tools, deadline, on_step
        self._way = way_of_failing(first.result)
        self._shown = self._stock_tools_show(first)
        self._outcomes: dict[bytes, Outcome] = {}

    @property
    def best(self) -> Attempt:
        return self.history[-1]

    def is_valid(self, candidate: Candidate) -> bool:
        return self._fit(candidate, keeps_values=False) is not None

    def improve(self, edits: Iterable[Edit], spent: set[Hashable], keeps_values: bool) -> bool:
        """Takes the first edit that gives a simpler failure, and adds those before it to `spent`.

        Several are tried at once, but the first in order wins, so the number of jobs does not change the outcome.
        `keeps_values` says that the edits only cut, so that a NaN or an empty tensor that they uncover is not new.
        """
        pending = self._simpler((edit for edit in edits if edit.key not in spent), keeps_values)
        while window := _take(pending, self.runner.settings.jobs):
            attempts = iter(self._attempt([job for _, job in window if job]))
            self._on_step(self)
            for edit, job in window:
                if job is None:
                    spent.add(edit.key)
                elif self._accept(attempt := next(attempts), keeps_values):
                    return True
                elif edit.description and _works(attempt.result) and edit.description not in self.passing:
                    self.passing.append(edit.description)
        return False

    def _simpler(self, edits: Iterable[Edit], keeps_values: bool) -> Iterator[tuple[Edit, tuple[Fitted, Call] | None]]:
        """Each valid candidate with its reference. None marks the end of an edit."""
        limit, seen = cost(self.best.candidate), {self._digest(self.best.fitted)}
        for edit in edits:
            for candidate in edit.candidates():
                fitted = self._fit(candidate, keeps_values) if cost(candidate) < limit else None
                if fitted and (digest := self._digest(fitted)) not in seen:
                    seen.add(digest)
                    try:
                        call = self.sandbox.call(eager.reference, fitted.candidate)
                    except ProgramError:
                        continue
                    yield edit, (fitted, call)
            yield edit, None

    def _fit(self, candidate: Candidate, keeps_values: bool) -> Fitted | None:
        if time.monotonic() > self._deadline:
            raise OutOfTime
        try:
            fitted, before = self.sandbox.call(eager.fit, candidate), self.best.fitted
        except ProgramError:
            return None
        tame = fitted.oddities <= before.oddities and fitted.largest <= max(2 * before.largest, 16)
        return fitted if keeps_values or tame else None

    def _digest(self, fitted: Fitted) -> bytes:
        inputs = [repr(array.shape).encode() + array.tobytes() for array in fitted.candidate.inputs]
        return hashlib.sha256(b"".join([fitted.mlir.encode(), *inputs])).digest()

    def _attempt(self, jobs: Sequence[tuple[Fitted, Call]]) -> list[Attempt]:
        if fresh := [(fitted, call) for fitted, call in jobs if self._digest(fitted) not in self._outcomes]:
            outcomes = self.runner.check_all([as_pair(fitted.mlir, call) for fitted, call in fresh])
            self.tried += len(fresh)
            for (fitted, _), outcome in zip(fresh, outcomes, strict=True):
                alike = way_of_failing(outcome.result) == self._way
                self._outcomes[self._digest(fitted)] = outcome if alike else Outcome(outcome.case, outcome.result)
        return [Attempt(fitted, call, self._outcomes[self._digest(fitted)]) for fitted, call in jobs]

    def _accept(self, attempt: Attempt, keeps_values: bool) -> bool:
        if way_of_failing(attempt.result) != self._way:
            return False
        if not keeps_values and _symptoms(attempt.result).isdisjoint(_symptoms(self.best.result)):
            return False
        shown = self._stock_tools_show(attempt)
        if self._shown and not shown:
            return False
        self._shown = shown
        self.history.append(attempt)
        self.passing.clear()
        return True

    def _stock_tools_show(self, attempt: Attempt) -> bool:
        """Once they do, they must go on doing so. They compare less finely, and their heap is laid out otherwise."""
        result, program = attempt.result, attempt.outcome.program
        if result.stage is not Stage.EXECUTE or program is None or result.status is Status.TIMEOUT:
            return False
        if result.kind in (Kind.UNSTABLE, Kind.CLOBBERED_INPUT):
            return False
        if tool_refuses(self.runner.config.device, (array.size for array in attempt.call.inputs)):
            return False
        limits = thresholds(attempt.call, self._tools.has_rtol, _MARGIN)
        done = self._tools.run_module(program.module, program.kernel_ir, call_files(attempt.call, limits))
        if result.status is Status.MISMATCH:
            return WRONG_RESULT.encode() in done.stdout
        return done.code < 0 or done.code > _SIGNALLED if result.status is Status.CRASH else 0 < done.code < CANNOT_TELL


def _works(result: Result) -> bool:
    return not (result.status.is_failure or result.not_emulated)


def _symptoms(result: Result) -> set[tuple[str, str]]:
    """Tells a NaN that should not be there from one that is missing."""
    if result.mismatch is None or result.kind is not Kind.NAN:
        return {("", "")}

    def sort(number: str) -> str:
        return "nan" if "nan" in number else "inf" if "inf" in number else "finite"

    return {(sort(element.expected), sort(element.actual)) for element in result.mismatch.elements}


def _take(
    pending: Iterator[tuple[Edit, tuple[Fitted, Call] | None]], jobs: int
) -> list[tuple[Edit, tuple[Fitted, Call] | None]]:
    window = []
    for item in pending:
        window.append(item)
        if (jobs := jobs - (item[1] is not None)) == 0:
            break
    return window
