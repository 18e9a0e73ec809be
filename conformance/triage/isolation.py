"""A failure cut down to the ops that it needs, which is enough to tell whether it is known."""

import contextlib
from collections.abc import Iterator, Sequence

from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.model.failure import Failure
from conformance.model.mismatch import Kind
from conformance.triage.failing_case import FailingCase, if_alike, run_specimens
from conformance.triage.reduce.order import cost
from conformance.triage.reduce.problem import Answer, OutOfTime, Problem, Specimen
from conformance.triage.reduce.sandbox import Sandbox
from conformance.triage.reduce.search import search
from conformance.triage.suspects import find_suspects


def isolate(first: FailingCase, runner: Runner, sandbox: Sandbox, trials: int) -> FailingCase:
    """It runs at most so many smaller graphs. With no clock, the outcome is the same on a busy machine."""
    history = [first]

    def fails_alike(specimens: Sequence[Specimen], keeps_values: bool) -> Iterator[Answer]:
        if problem.tried > trials:
            raise OutOfTime
        for specimen, outcome in zip(specimens, run_specimens(runner, specimens), strict=True):
            if failing := if_alike(specimen, outcome, first.failure) or _if_also_off(specimen, outcome, first.failure):
                history.append(failing)
            yield Answer(True, clue=failing.clue) if failing else Answer(False)

    problem = Problem(first.specimen, fails_alike, cost, sandbox, jobs=runner.settings.jobs)
    problem.clue, problem.suspects = first.clue, find_suspects(first, runner, sandbox)
    with contextlib.suppress(OutOfTime):
        search(problem, only_ops=True)
    return history[-1]


def _if_also_off(specimen: Specimen, outcome: Outcome, failure: Failure) -> FailingCase | None:
    """An op that only damps another's error is not needed. The reverse would trade a wrong value for an imprecision."""
    is_off = outcome.failure and (failure.kind, outcome.failure.kind) == (Kind.PRECISION, Kind.VALUE)
    return FailingCase(specimen, outcome, outcome.failure) if outcome.failure and is_off else None
