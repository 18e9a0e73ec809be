"""One failure, from the stored case to the files of its repro."""

import contextlib
import dataclasses
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from conformance.engine.build.compiling import CompilingBuilder
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.export.exporter import quietly
from conformance.ir.printer import read
from conformance.ir.program import ProgramError
from conformance.iree.stock_tools import StockTools
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.golden import Call, Golden
from conformance.model.result import Result, Stage, Status
from conformance.oracle.compare import compare
from conformance.process.os_text import legible
from conformance.process.shortages import Shortage
from conformance.triage.attempt import Attempt, as_pair, if_alike
from conformance.triage.blame.experiments import Laboratory
from conformance.triage.blame.rules import Blame, Place, blame_compilation, blame_execution, nearest_passing
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate, without_dead_code
from conformance.triage.reduce.order import cost
from conformance.triage.reduce.problem import OutOfTime, Problem, Specimen
from conformance.triage.reduce.sandbox import Sandbox
from conformance.triage.reduce.search import search
from conformance.triage.repro import issue
from conformance.triage.repro.files import SCRIPT, Repro, confirm
from conformance.triage.request import CannotTry, NothingToReduce, ReductionRequest
from conformance.triage.same_failure import SameFailure
from conformance.triage.suspects import find_suspects

_BLAME_SECONDS = 120.0  # for the experiments, however little of the budget is left


@dataclass(frozen=True)
class Reduction:
    original: Result
    start: Attempt
    repro: Repro
    context: issue.Context
    tried: int
    out_of_time: bool
    interruption: KeyboardInterrupt | Shortage | None

    @property
    def title(self) -> str:
        return issue.title(self.repro.attempt, self.context.config, self.context.blame)

    @property
    def files(self) -> dict[str, bytes]:
        return self.repro.files | {"ISSUE.md": legible(issue.draft(self.repro, self.context)).encode()}

    def summary(self, folder: Path) -> str:
        blame, nearest = self.context.blame, self.context.nearest
        cut_short = "; interrupted" if self.interruption else "; the budget ran out" if self.out_of_time else ""
        shown = "showed the fault" if self.repro.confirmed else "DID NOT show the fault"
        lines = [
            self.title,
            f"  from:     {self.start.specimen.size} ({self.context.case_id})",
            f"  to:       {self.repro.attempt.specimen.size} ({self.tried} candidates{cut_short})",
            f"  fault:    {blame}",
            *([f"  file at:  {blame.repository}"] if blame.repository else []),
            *([f"  nearest:  does not fail {nearest}"] if nearest else []),
            f"  script:   {folder / SCRIPT} {shown} from a clean folder",
            f"  draft:    {folder / 'ISSUE.md'}",
        ]
        return "\n".join(lines)


def reduce_case(
    case: Case, golden: Golden | None, request: ReductionRequest, on_step: Callable[[Problem], None] = lambda _: None
) -> Reduction:
    """Once the failure is confirmed, Ctrl-C or a shortage ends the search, and is handed back with the best so far."""
    if case.export_error or golden is None:
        raise NothingToReduce(f"{case.id} has no module to reduce. The fault lies in the export: {case.export_error}")
    deadline, config = time.monotonic() + request.budget, request.config
    tools = StockTools(request.toolchain, config, request.settings.limits)
    with tools:
        with _open_runner(request) as runner, Sandbox(request.settings.limits) as sandbox:
            original = _original_failure(case, golden, runner)
            start = _start(case, golden, original, runner)
            versions, setup = runner.versions(), runner.setup()
            same, jobs = SameFailure(start, runner, tools), request.settings.jobs
            problem = Problem(start.specimen, same, cost, sandbox, jobs=jobs, deadline=deadline, on_step=on_step)
            blame, interruption = Blame(Place.UNDETERMINED, "the reduction was interrupted"), None
            out_of_time, repro = False, None
            try:
                try:
                    problem.clue, problem.suspects = start.clue, find_suspects(start, runner, sandbox)
                    search(problem)
                except OutOfTime:
                    out_of_time = True
                repro = confirm(same.history, config, request.settings, tools)
                blame = _blame(repro.attempt, runner, sandbox, max(deadline, time.monotonic() + _BLAME_SECONDS))
            except (KeyboardInterrupt, Shortage) as error:
                interruption = error
        repro = repro or confirm(same.history, config, request.settings, tools)
    passing = tuple(problem.passing) if repro.attempt.specimen is problem.best else ()
    wrong = [
        op.name for op in start.candidate.program.ops if any(value.id in problem.suspects[:1] for value in op.results)
    ]
    first_wrong = wrong[0] if wrong and start.failure.mismatch else None
    nearest = nearest_passing(blame.findings, passing)
    unfinished = out_of_time or interruption is not None
    upstream = request.known.judge(original.result, versions.compiler).upstream if request.known else None
    context = issue.Context(
        case.id, config, setup, versions, blame, nearest, passing, first_wrong, unfinished, upstream
    )
    return Reduction(original.result, start, repro, context, problem.tried, out_of_time, interruption)


@contextlib.contextmanager
def _open_runner(request: ReductionRequest) -> Iterator[Runner]:
    """A failure would be compiled again alone, so nothing is batched. Edits of values rely on a cache."""
    if not request.config.compiles:
        raise InputError(f"the target {request.config.target.name} has no compile step, so there is no repro to write")
    with Runner(request.config, replace(request.settings, batch=False), request.toolchain) as runner:
        assert isinstance(runner.builder, CompilingBuilder)
        runner.builder.remember()
        runner.warm_up(1)
        yield runner


def _original_failure(case: Case, golden: Golden, runner: Runner) -> Outcome:
    outcome, name = runner.check(case, golden), runner.config.name
    if outcome.result.status is Status.COMPILED and runner.checker.executes:
        raise CannotTry(f"{case.id} compiles for {name}, but was {outcome.result.notes[0]}")
    if outcome.result.status is Status.COMPILED:
        reason = (runner.setup().no_device or "").partition("\n")[0]
        raise CannotTry(f"{case.id} compiles for {name}, and there is no device here to execute it on: {reason}")
    if outcome.result.status is Status.PASS:
        raise NothingToReduce(f"{case.id} passes on {name}, so there is nothing to reduce")
    return outcome


def _start(case: Case, golden: Golden, original: Outcome, runner: Runner) -> Attempt:
    """The case as a candidate: with the one call that fails, and with a reference that comes from its IR alone."""
    failure = original.failure
    assert failure is not None
    number = failure.mismatch.call if failure.mismatch else min(len(original.observed), len(golden.calls) - 1)
    stored = golden.calls[number]
    try:
        program, spelling = read(case.mlir)
        whole = Candidate(program, stored.inputs, spelling)
        for candidate in (without_dead_code(whole), whole):
            # A stored case is safe to evaluate here, and the sandbox then inherits all that PyTorch loads on first use.
            with quietly():
                fitted = eager.fit(candidate)
                call = eager.reference(fitted.candidate)
            outcome = runner.check(*as_pair(fitted.mlir, call))
            if attempt := if_alike(Specimen(fitted, call), outcome, failure):
                return attempt
    except ProgramError as error:
        raise NothingToReduce(
            f"{case.id}: eager PyTorch can't evaluate its IR, so it can't be reduced: {error}"
        ) from None
    if _disagrees(stored, call):
        raise NothingToReduce(
            f"{case.id}: the fault lies in the export: the IR, evaluated in PyTorch, disagrees with the golden of its "
            f"source. Run regen {case.group}; if that changes nothing, file it at pytorch/pytorch or llvm/torch-mlir"
        )
    raise NothingToReduce(
        f"{case.id} fails with '{failure.signature}', but with a fresh reference and that call alone its status is "
        f"{outcome.result.status.value}. It is intermittent, hangs on an earlier call, or needs regen {case.group}"
    )


def _disagrees(stored: Call, fresh: Call) -> bool:
    arguments = [fresh.writes[n].values if n in fresh.writes else array for n, array in enumerate(fresh.inputs)]
    call = dataclasses.replace(stored, inputs=fresh.inputs)
    return compare(call, [expected.values for expected in fresh.outputs], arguments) is not None


def _blame(attempt: Attempt, runner: Runner, sandbox: Sandbox, deadline: float) -> Blame:
    laboratory, backend = Laboratory(attempt, runner, sandbox, deadline), runner.config.target.name
    if attempt.failure.stage is Stage.COMPILE:
        phase = laboratory.failing_phase()
        return blame_compilation(attempt.failure, phase, list(laboratory.findings(phase != "input")), backend)
    has_attention = any("attention" in op.stem for op in attempt.candidate.compute_ops)
    own = "fused attention" if has_attention else "a write to an argument" if attempt.call.writes else None
    return blame_execution(attempt.failure, list(laboratory.findings(True)), backend, own)
