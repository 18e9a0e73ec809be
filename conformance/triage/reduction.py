"""The steps of `reduce`, from a stored case that fails to its repro and the draft of a bug report.

They run the case and choose where to start (`start.py`), shrink it (`reduce/`, with `predicate.py`), write a script and
check that it shows the bug (`repro/`), find the flag, the dispatch and the pass (`locate/`), and decide which
component is wrong (`blame.py`).
"""

import contextlib
import dataclasses
import time
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from conformance.corpus.layout import builtin_corpus
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.failures.causes import Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.ir.program import Op, ProgramError
from conformance.iree.commands import StockTools
from conformance.iree.toolchain import without_unused_frontend
from conformance.model.case import Case, Golden
from conformance.model.errors import InputError
from conformance.model.result import Status
from conformance.process.shortages import Shortage
from conformance.reference.goldens import with_values
from conformance.targets.settings import Settings
from conformance.triage.blame import Blame, Component, find_blame
from conformance.triage.failing_case import Prober
from conformance.triage.locate.locator import Located, locate_bug
from conformance.triage.predicate import SameFailure, find_suspects
from conformance.triage.reduce.eager import Sandbox
from conformance.triage.reduce.problem import OutOfTime, Problem
from conformance.triage.reduce.search import cost, search
from conformance.triage.repro.issue import Reduction
from conformance.triage.repro.regression import ExtraFiles, extra_files
from conformance.triage.repro.script import Repro, confirm
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest
from conformance.triage.start import start_from, with_its_module

SAME_BUG = "checking that it is the same bug"
CONFIRMING = "checking the script"
LOCATING = "looking for the flag, the dispatch and the pass"


def reduce_case(
    case: Case,
    golden: Golden | None,
    request: ReductionRequest,
    on_step: Callable[[Problem], None] = lambda _: None,
    on_stage: Callable[[str], None] = lambda _: None,
) -> Reduction:
    """Once the failure is confirmed, Ctrl-C or a shortage ends the work, and is returned with the best repro so far."""
    if case.export_error or golden is None:
        raise NothingToReduce(f"{case.id} has no module to reduce. The bug is in the export: {case.export_error}")
    golden, config = with_values(case, golden), without_unused_frontend(request.config, case.mlir)
    request, settings = dataclasses.replace(request, config=config), replace(request.settings, module=())
    if request.settings.module:
        on_stage("finding the functions that it needs")
        with _open_runner(request, request.settings) as runner:
            case, golden = with_its_module(_original_failure(case, golden, runner), golden)
    deadline = time.monotonic() + request.budget

    def new_prober() -> Prober:
        return Prober(runner, sandbox, max(deadline, time.monotonic() + request.blame_budget))

    with StockTools(request.toolchain, config, settings.limits, settings.lock_device) as tools:
        with _open_runner(request, settings) as runner, Sandbox(settings.limits) as sandbox:
            on_stage("running the case")
            original = _original_failure(case, golden, runner)
            try:
                start, size, part = start_from(original, golden, runner, on_stage)
            except ProgramError as error:
                reason = f"eager PyTorch can't evaluate its IR, so it can't be reduced: {error}"
                raise NothingToReduce(f"{case.id}: {reason}") from None
            versions, setup, same = runner.versions(), runner.setup(), SameFailure(start, runner, tools)
            problem = Problem(start.runnable, same, cost, sandbox, settings.jobs, deadline, on_step)
            blame, interruption = Blame(Component.UNDETERMINED, "the reduction was interrupted", None), None
            out_of_time, repro, located, extra = False, None, None, ExtraFiles()
            try:
                if not start.as_given:
                    problem.wrong, problem.suspects = start.wrong, find_suspects(start, runner, sandbox)
                    out_of_time = _runs_out_of_time(problem)
                    on_stage(SAME_BUG)
                    if same.undo_drift(problem, new_prober()):
                        on_stage("going on from before another bug took its place")
                        out_of_time = _runs_out_of_time(problem)
                on_stage(CONFIRMING)
                repro = confirm(same.history, config, settings, tools)
                is_reduced = not out_of_time and not start.as_given and repro.failing.runnable is problem.best
                is_minimal = is_reduced or len(repro.failing.candidate.compute_ops) == 1
                on_stage(LOCATING)
                located = locate_bug(repro.failing, new_prober(), is_minimal)
                if located.config != config:
                    with_fewer_flags = confirm([located.failing], located.config, settings, tools)
                    repro = with_fewer_flags if with_fewer_flags.confirmed >= repro.confirmed else repro
                prober = new_prober()
                if not located.intended_by:
                    extra = extra_files(repro, located.dispatch, prober)
                on_stage("trying other backends")
                blame = find_blame(located, prober, is_minimal)
            except (KeyboardInterrupt, Shortage) as error:
                interruption = error
        repro = repro or confirm(same.history, config, settings, tools)
    suspected = [op for op in start.candidate.program.ops if any(v.id in problem.suspects[:1] for v in op.results)]
    return Reduction(
        case_id=case.id,
        original=original.result,
        start=start,
        size=size,
        first_wrong=_describe_ops(suspected or part, golden) if start.failure.mismatch or part else None,
        repro=repro,
        extra=extra,
        located=located,
        blame=blame,
        cause=None if blame.component is Component.PRECISION_FLAG else _known_cause(original, repro, located, request),
        passing=tuple(problem.passing) if repro.failing.runnable is problem.best else (),
        setup=setup,
        versions=versions,
        tried=problem.tried,
        out_of_time=out_of_time,
        interruption=interruption,
    )


@contextlib.contextmanager
def _open_runner(request: ReductionRequest, settings: Settings) -> Iterator[Runner]:
    """Nothing is batched, since each failure would be compiled again alone. The cache makes edits of inputs cheap."""
    if not request.config.compiles:
        raise InputError(f"the target {request.config.target.name} has no compile step, so there is no repro to write")
    with Runner(request.config, replace(settings, batch=False), request.toolchain, scratch_cache=True) as runner:
        runner.warm_up(1)
        yield runner


def _original_failure(case: Case, golden: Golden, runner: Runner) -> Outcome:
    outcome, name = runner.check(case, golden), runner.config.name
    if outcome.result.status is Status.COMPILED and runner.workers.executes:
        raise CannotTry(f"{case.id} compiles for {name}, but was {outcome.result.notes[0]}")
    if outcome.result.status is Status.COMPILED:
        reason = (runner.setup().no_device or "").partition("\n")[0]
        raise CannotTry(f"{case.id} compiles for {name}, and there is no device here to execute it on: {reason}")
    if outcome.result.status is Status.PASS:
        raise NothingToReduce(f"{case.id} passes on {name}, so there is nothing to reduce")
    return outcome


def _runs_out_of_time(problem: Problem) -> bool:
    try:
        search(problem)
    except OutOfTime:
        return True
    return False


def _known_cause(original: Outcome, repro: Repro, located: Located | None, request: ReductionRequest) -> Cause | None:
    """A cause that the reduced failure matches, from the case's own corpus or else from the built-in one."""
    outcome = repro.failing.outcome
    evidence = Evidence.of(outcome.result, located.location if located else None, outcome.case.ops)
    lists = (request.known, KnownFailures(builtin_corpus())) if request.known else ()
    causes = (
        known.cause_like(signature or "", original.case.id, request.config.key, evidence)
        for known in lists
        for signature in (outcome.result.signature, original.result.signature)
    )
    return next(filter(None, causes), None)


def _describe_ops(ops: Sequence[Op], golden: Golden) -> str | None:
    """Names one op, or the first and the last of several, each with its place in the source."""
    ends = [(op.name, golden.provenance.places.get(op.line)) for op in (*ops[:1], *ops[1:][-1:])]
    return " to ".join(f"{name} in {place}" if place else name for name, place in ends) or None
