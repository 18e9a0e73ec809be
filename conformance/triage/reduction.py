"""One failure, from the stored case to the files of its repro."""

import contextlib
import dataclasses
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from conformance.corpus.layout import builtin_corpus
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.failures.causes import Cause, Evidence
from conformance.failures.known import KnownFailures
from conformance.ir.program import Op
from conformance.iree import torch_mlir_opt
from conformance.iree.commands import StockTools
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.failure import Location
from conformance.model.golden import Golden
from conformance.model.result import Result, Status
from conformance.process.shortages import Shortage
from conformance.process.streams import encodable
from conformance.reference.goldens import with_values
from conformance.triage.blame.component import find_blame
from conformance.triage.blame.rules import Blame, Place, nearest_passing
from conformance.triage.failing_case import FailingCase
from conformance.triage.locate.fault import Located, locate_fault
from conformance.triage.locate.trials import Trials
from conformance.triage.reduce.order import cost
from conformance.triage.reduce.problem import OutOfTime, Problem
from conformance.triage.reduce.sandbox import Sandbox
from conformance.triage.reduce.search import search
from conformance.triage.repro import issue, location_text
from conformance.triage.repro.dispatch_files import Extras, extras
from conformance.triage.repro.files import SCRIPT, Repro, confirm
from conformance.triage.repro.regression import TEST
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest
from conformance.triage.same_failure import SameFailure
from conformance.triage.slippage import Slippage
from conformance.triage.starting import start_from, with_its_module
from conformance.triage.suspects import find_suspects

SAME_BUG = "checking that it is the same bug"
CONFIRMING = "checking the script"
LOCATING = "looking for the flag, the dispatch and the pass"


@dataclass(frozen=True)
class Reduction:
    original: Result
    start: FailingCase
    size: str  # of the whole case
    repro: Repro
    context: issue.Context
    tried: int
    out_of_time: bool
    interruption: KeyboardInterrupt | Shortage | None

    @property
    def title(self) -> str:
        return issue.title(self.repro.failing, self.context.config, self.context.blame)

    @property
    def location(self) -> Location:
        return self.context.located.location if self.context.located else Location()

    @property
    def files(self) -> dict[str, bytes]:
        draft = encodable(issue.draft(self.repro, self.context)).encode()
        return {**self.repro.files, **self.context.extras.files, "ISSUE.md": draft}

    def summary(self, folder: Path) -> str:
        blame, nearest, cause = self.context.blame, self.context.nearest, self.context.cause
        located = location_text.facts(self.context.located) if self.context.located else []
        cut_short = "; interrupted" if self.interruption else "; the budget ran out" if self.out_of_time else ""
        shown = "showed the fault" if self.repro.confirmed else "DID NOT show the fault"
        reduced = f"{self.repro.failing.specimen.size} ({self.tried} candidates{cut_short})"
        lines = [
            self.title,
            f"  from:     {self.size} ({self.context.case_id})",
            *([f"  first:    {self.context.first_wrong}"] if self.context.first_wrong else []),
            f"  to:       {issue.AS_GIVEN if self.start.as_given else reduced}",
            *(f"  {label + ':':<10}{text}" for label, text in located),
            f"  fault:    {blame}",
            *([f"  file at:  {blame.repository}"] if blame.repository else []),
            *([f"  known:    it matches the cause {cause.name}"] if cause else []),
            *([f"  filed?    a known failure like it links to {cause.upstream}"] if cause and cause.upstream else []),
            *([f"  nearest:  does not fail {nearest}"] if nearest else []),
            f"  script:   {folder / SCRIPT} {shown} from a clean folder",
            *([f"  test:     {folder / TEST}"] if TEST in self.context.extras.files else []),
            f"  draft:    {folder / 'ISSUE.md'}",
        ]
        return "\n".join(lines)


def reduce_case(
    case: Case,
    golden: Golden | None,
    request: ReductionRequest,
    on_step: Callable[[Problem], None] = lambda _: None,
    on_stage: Callable[[str], None] = lambda _: None,
) -> Reduction:
    """Once the failure is confirmed, Ctrl-C or a shortage ends the search, and is handed back with the best so far."""
    if case.export_error or golden is None:
        raise NothingToReduce(f"{case.id} has no module to reduce. The fault lies in the export: {case.export_error}")
    golden = with_values(case, golden)
    request = dataclasses.replace(request, config=torch_mlir_opt.config_for(case.mlir, request.config))
    if request.settings.module:
        on_stage("finding the functions that it needs")
        with _open_runner(request) as runner:
            case, golden = with_its_module(_original_failure(case, golden, runner), golden)
        request = dataclasses.replace(request, settings=replace(request.settings, module=()))
    deadline, config = time.monotonic() + request.budget, request.config
    tools = StockTools(request.toolchain, config, request.settings.limits, request.settings.lock_device)
    with tools:
        with _open_runner(request) as runner, Sandbox(request.settings.limits) as sandbox:
            on_stage("running the case")
            original = _original_failure(case, golden, runner)
            start, size, layer = start_from(case, golden, original, runner, on_stage)
            versions, setup = runner.versions(), runner.setup()
            same, jobs = SameFailure(start, runner, tools), request.settings.jobs
            problem = Problem(start.specimen, same, cost, sandbox, jobs=jobs, deadline=deadline, on_step=on_step)
            blame, interruption = Blame(Place.UNDETERMINED, "the reduction was interrupted"), None
            out_of_time, repro, located, extra = False, None, None, Extras()
            try:
                if not start.as_given:
                    problem.clue, problem.suspects = start.clue, find_suspects(start, runner, sandbox)
                    out_of_time = not _search(problem)
                    on_stage(SAME_BUG)
                    slippage = Slippage(start, Trials(runner, sandbox, _extended(deadline, request)))
                    if _undo_slip(slippage, problem, same):
                        on_stage("going on from before another bug took its place")
                        out_of_time = not _search(problem)
                on_stage(CONFIRMING)
                repro = confirm(same.history, config, request.settings, tools)
                is_reduced = not out_of_time and not start.as_given and repro.failing.specimen is problem.best
                is_minimal = is_reduced or len(repro.failing.candidate.compute_ops) == 1
                on_stage(LOCATING)
                located = locate_fault(repro.failing, runner, sandbox, _extended(deadline, request), is_minimal)
                if located.config != config:
                    fewer = confirm([located.failing], located.config, request.settings, tools)
                    repro, config = (fewer, located.config) if fewer.confirmed >= repro.confirmed else (repro, config)
                deadline = _extended(deadline, request)
                if not located.intended_by:
                    extra = extras(repro, config, located.dispatch, Trials(runner, sandbox, deadline))
                on_stage("trying other backends")
                blame = find_blame(located, runner, sandbox, deadline, is_minimal)
            except (KeyboardInterrupt, Shortage) as error:
                interruption = error
        repro = repro or confirm(same.history, config, request.settings, tools)
    passing = tuple(problem.passing) if repro.failing.specimen is problem.best else ()
    suspected = [op for op in start.candidate.program.ops if any(v.id in problem.suspects[:1] for v in op.results)]
    first_wrong = _named(suspected or layer, golden) if start.failure.mismatch or layer else None
    nearest = nearest_passing(blame.findings, passing)
    unfinished = out_of_time or interruption is not None
    is_bug = blame.place is not Place.PRECISION_FLAG
    cause = _known_cause(original, repro.failing, located, request) if is_bug else None
    context = issue.Context(
        case.id, config, setup, versions, blame, nearest, passing, first_wrong, unfinished, cause, located, extra
    )
    return Reduction(original.result, start, size, repro, context, problem.tried, out_of_time, interruption)


def _search(problem: Problem) -> bool:
    """Whether it ended within the budget."""
    try:
        search(problem)
    except OutOfTime:
        return False
    return True


def _undo_slip(slippage: Slippage, problem: Problem, same: SameFailure) -> bool:
    """Whether there was one. Few searches slip, so only their result is checked, until one has."""
    try:
        step = slippage.last_step_before(same.history)
    except OutOfTime:
        return False
    if step is not None:
        same.go_back(step, slippage.has_first_bug)
        problem.go_back(step, same.history[step].clue)
    return step is not None


def _extended(deadline: float, request: ReductionRequest) -> float:
    return max(deadline, time.monotonic() + request.blame_budget)


def _known_cause(
    original: Outcome, reduced: FailingCase, located: Located | None, request: ReductionRequest
) -> Cause | None:
    """One that the reduced failure matches, in the case's own corpus or else in the built-in one."""
    outcome = reduced.outcome
    evidence = Evidence.of(outcome.result, located.location if located else None, outcome.case.ops)
    lists = (request.known, KnownFailures(builtin_corpus())) if request.known else ()
    causes = (
        known.cause_like(signature or "", original.case.id, request.config.key, evidence)
        for known in lists
        for signature in (outcome.result.signature, original.result.signature)
    )
    return next(filter(None, causes), None)


def _named(ops: Sequence[Op], golden: Golden) -> str | None:
    """One op, or the two ends of a run."""
    ends = [(op.name, golden.provenance.places.get(op.line)) for op in (*ops[:1], *ops[1:][-1:])]
    return " to ".join(f"{name} in {place}" if place else name for name, place in ends) or None


@contextlib.contextmanager
def _open_runner(request: ReductionRequest) -> Iterator[Runner]:
    """A failure would be compiled again alone, so nothing is batched. Edits of values rely on a cache."""
    if not request.config.compiles:
        raise InputError(f"the target {request.config.target.name} has no compile step, so there is no repro to write")
    with Runner(
        request.config, replace(request.settings, batch=False), request.toolchain, scratch_cache=True
    ) as runner:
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
