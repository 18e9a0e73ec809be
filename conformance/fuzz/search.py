"""The search: generate cases, run them, see what they reached, and sort out their failures, all side by side.

    generate a batch ─▶ run it ─▶ isolate each failure ─▶ triage it: recognize it, or reduce and store it
                           └─ a pass ─────┴─▶ steering, for later rounds

Each step is a task, and a new batch is begun whenever a job would be idle. One thread holds the `Search` and writes
the journal. The cases do not depend on which task ends first: a round is steered by a fixed set of earlier rounds, and
never by a reduction, whose result depends on its time limit.
"""

import collections
import contextlib
import copy
import dataclasses
import functools
import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.store import Goldens
from conformance.devices.worker_pool import workers_per_device
from conformance.engine.cache import digest
from conformance.engine.coverage import read_table
from conformance.engine.outcome import Outcome
from conformance.engine.run import RunRequest, RunState, make_report, open_runner, repeat_command, spot_check
from conformance.failures.known import KnownFailures, explained
from conformance.fuzz import kernels
from conformance.fuzz.findings import Findings, Memo, Triaged, Verdict
from conformance.fuzz.generation import GeneratedCase, can_be_varied, traits_of
from conformance.fuzz.jobs import Activity, Job, Jobs, JobSetup, Tasks
from conformance.fuzz.journal import Journal, JournalEntry, migrate_name
from conformance.fuzz.recognition import SUITE
from conformance.fuzz.steering import Steering
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Shard
from conformance.model.target import Config
from conformance.process.current import Interrupted
from conformance.process.scratch import ScratchFolder
from conformance.process.shortages import raising_shortages
from conformance.triage.failing_case import FailingCase, as_pair

ROUND = 96  # cases that share a configuration and their steering
BATCH = 8  # cases in one module. More would not pay, since one in thirty fails to compile and spoils its batch

_MOST_ROUNDS_AHEAD = 16
_UNKNOWN_TOOLS = "unknown"


@dataclasses.dataclass(frozen=True, kw_only=True)
class SearchRequest:
    request: RunRequest  # the search starts from its cases, and stores findings in its corpus
    source: Corpus  # where the starting cases are stored
    selection: Sequence[str] = ()  # the arguments that chose the cases and configurations; they name the journal
    seed: int = 0
    count: int | None = None  # the total of cases, over all shards and all earlier runs
    seconds: float | None = None  # for this run alone
    shard: tuple[int, int] | None = None
    budget: float  # seconds, to reduce one failure


@dataclasses.dataclass
class Batch:
    ids: dict[int, str]  # the id of each case, by its number in the search
    made: Sequence[GeneratedCase] = ()  # empty until the cases are generated


class BatchResult(NamedTuple):
    outcomes: list[Outcome]  # in the order of the batch
    alone: bool | None  # whether later cases must be compiled alone; None while that is unknown
    warnings: list[str]


class BatchQueue:
    """Compiles and executes the batches of one configuration, here or on a cluster.

    Batches start in order. They start one at a time until a spot check has shown whether this compiler gives the same
    results in a batch as for each case alone.
    """

    def __init__(self, request: RunRequest, config: Config, known: KnownFailures) -> None:
        self.config, self._known = config, known
        self.waiting = collections.deque[Batch]()
        # Generated graphs never come again, and stay out of the user's cache.
        self._request = dataclasses.replace(request, settings=replace(request.settings, cache=False))
        self._alone = None if request.settings.batch else True  # None until the spot check has decided
        self._running = 0

    def open(self) -> None:
        """Starts the runner's processes. A closed queue can be opened again."""
        with contextlib.ExitStack() as on_error:
            self.runner = open_runner(self._request, self.config, evidence=True)
            on_error.push(self.runner)
            self.runner.warm_up(1)
            self.setup = self.runner.setup()
            on_error.pop_all()
        if self._alone is None and self._known.was_recorded_with(self.setup.compiler_digest, self.config.key):
            self._alone = False

    def close(self) -> list[str]:
        """Returns the runner's warnings."""
        with self.runner:
            return self.runner.warnings

    @property
    def is_idle(self) -> bool:
        return not (self.waiting or self._running)

    def start_ready(self) -> Iterator[Batch]:
        """Yields the batches that may now be passed to `run`. Pass each result of `run` to `finish`."""
        while self.waiting and self.waiting[0].made and not (self._alone is None and self._running):
            self._running += 1
            yield self.waiting.popleft()

    def run(self, batch: Batch) -> BatchResult:
        """Any thread may call this method."""
        runnables = zip(batch.ids.values(), (made.runnable for made in batch.made), strict=True)
        pairs = {id: as_pair(runnable.validated.mlir, runnable.call) for id, runnable in runnables}
        run = functools.partial(self.runner.run_chunk, golden_of=lambda case: pairs[case.id][1])
        alone, warnings = self._alone, list[str]()
        outcomes = {
            o.case.id: o for o in run([case._replace(id=id) for id, (case, _) in pairs.items()], alone=bool(alone))
        }
        if alone is None and (batched := [outcome for outcome in outcomes.values() if outcome.batched]):
            again = [*spot_check(batched, functools.partial(run, alone=True), self.setup, warnings)]
            outcomes |= {outcome.case.id: outcome for outcome in again}
            alone = bool(again)
        return BatchResult([outcomes[id] for id in pairs], alone, warnings)

    def finish(self, ran: BatchResult) -> None:
        self._alone, self._running = ran.alone, self._running - 1


class _Failed(NamedTuple):
    entry: JournalEntry  # not yet triaged
    failing_cases: Sequence[FailingCase]  # the part that fails, and then the whole
    batches: BatchQueue


class Search:
    def __init__(self, wanted: SearchRequest, on_change: Callable[["Search"], None] = lambda _: None) -> None:
        self.wanted, self.record = wanted, RunState()
        self._on_change, self._request = on_change, wanted.request
        first, known = wanted.request.configs[0], KnownFailures(builtin_corpus())
        self._known = known
        spaces = kernels.spaces_of(wanted.request.cases) if wanted.source.is_builtin else []
        cases = [case for case in wanted.request.cases if not (spaces and case.suite == kernels.SUITE)]
        of_source = known if wanted.source.is_builtin else KnownFailures(wanted.source)
        self.table, parents = read_table(first.target.name), _parents(cases, first, of_source, bool(spaces))
        self._steering = Steering(parents, self.table, spaces)
        self._findings = Findings(wanted.request.corpus, known, first.target.name)
        self._selection = digest(*(f"{case.id} {case.digest}" for case in parents), *spaces, str(wanted.seed))[:16]
        # The name says only what was asked for, so a search goes on in its journal after any upgrade.
        asked = digest(first.name, *wanted.selection, str(wanted.shard))
        path = wanted.request.corpus.root / "searches" / f"{first.target.name}-seed{wanted.seed}-{asked[:8]}.jsonl"
        migrate_name(path, {case.id for case in wanted.request.cases}, wanted.shard or (1, 1))
        self.journal = Journal(path)
        self._earlier = self.journal.lineages
        self._reported_elsewhere = functools.cache(self.journal.is_reported_elsewhere)
        self.entries: list[JournalEntry] = []  # one for each requested case that has a valid result
        self.new: list[str] = []  # the ids of the findings that are new to this search
        self.resumed = self.repeated = 0  # how many of the journal's cases were still valid, and how many were rerun
        self.tasks = Tasks(wanted.request.settings.jobs)
        self._feedback: dict[int, JournalEntry] = {}  # what steering has yet to learn from, by case number
        self._batch_queues: dict[str, BatchQueue] = {}  # by configuration
        self._open_queues: list[BatchQueue] = []
        # Failures with one signature are triaged one after another, so that a finding is reduced only once.
        self._queues = collections.defaultdict[str, collections.deque[_Failed]](collections.deque)
        self._memos = collections.defaultdict[str, Memo](Memo)
        self._seconds = 0.0  # of the whole search so far
        self._deadline = time.monotonic() + (wanted.seconds or float("inf"))

    @property
    def numbers(self) -> range:
        index, count = self.wanted.shard or (1, 1)
        return range(index - 1, self.wanted.count or 1 << 40, count)

    def run(self) -> None:
        """Bad input raises an error until there is a result. After that, `record.stopped_by` holds the error."""
        try:
            with raising_shortages(), self._working():
                self._resume()
                beginnings = self._begin_batches()
                while True:
                    self.tasks.fill(lambda: next(beginnings, False))
                    self._on_change(self)
                    if not self.tasks:
                        break
                    self.tasks.finish_one()
        except Interrupted as interruption:
            self.record.stopped_by = interruption
        except InputError as error:
            if not self.entries:
                raise
            self.record.stopped_by = error

    def report(self) -> Report:
        results = [entry.result for entry in sorted(self.entries, key=lambda entry: entry.number)]
        self.record.results = {(result.config, result.id): result for result in results}
        selected = len(self.numbers) if self.wanted.count else len(results)
        report = make_report(self._request, self.record, selected)
        return replace(
            report,
            results=tuple(results),
            seconds=round(self._seconds, 2),
            shard=Shard(*self.wanted.shard, self._selection) if self.wanted.shard else None,
        )

    @contextlib.contextmanager
    def _working(self) -> Iterator[None]:
        """On any exit, ends all processes and writes an interrupted reduction to the journal."""
        wanted, request = self.wanted, self._request
        with contextlib.ExitStack() as stack:
            if workers_per_device(request.configs[0]):  # a fault in one process could fail the case of another
                settings = replace(request.settings, device_locks=stack.enter_context(ScratchFolder()))
                self._request = request = dataclasses.replace(request, settings=settings)
            setup = JobSetup(
                cases=request.cases,
                goldens=Goldens(wanted.source),
                seed=wanted.seed,
                earlier=self._earlier,
                findings=self._findings,
                settings=request.settings,
                toolchain=request.toolchain,
                budget=wanted.budget,
            )
            stack.callback(self.tasks.finish_started, Activity.TRIAGING)
            self._jobs = stack.enter_context(Jobs(setup))
            stack.callback(self._close_queues, even_busy=True)
            stack.callback(self.tasks.stop)
            yield

    def _resume(self) -> None:
        """Takes over the results in the journal that came from this compiler, runtime and device."""
        started = time.monotonic()
        tools = self._batches_of(self._request.configs[0]).runner.identity()
        if tools is None and self._earlier:
            self._warn(
                "the journal's cases are run again, since a wrapper or a worker hides whether the compiler or the "
                "runtime has changed; another --seed gives other cases"
            )
        self._tools, self._feedback = tools or _UNKNOWN_TOOLS, self.journal.valid_for(tools)
        for entry in self._feedback.values():
            self._count(entry)
        self.resumed, self._began = len(self.entries), started - self._seconds

    def _begin_batches(self) -> Iterator[bool]:
        """Begins the next batch and yields True, or yields False while the results that steer it are missing."""
        learnt, has_cases = 0, bool(self._feedback)
        for index, config in enumerate(itertools.cycle(self._request.configs)):
            if not (numbers := self._round(index)):
                return
            while learnt < _rounds_that_steer(index):
                earlier, learnt = self._round(learnt), learnt + 1
                while not all(number in self._feedback for number in earlier):
                    yield False
                self._steering.learn(self._feedback.pop(number) for number in earlier)
            missing = [number for number in numbers if number not in self._feedback]
            if len(missing) < len(numbers) and config.name not in self._batch_queues:
                self._batches_of(config)  # the report describes it
            steering = copy.deepcopy(self._steering) if missing else self._steering
            for first in range(0, len(missing), BATCH):
                if has_cases and time.monotonic() > self._deadline:
                    return
                self._generate(missing[first : first + BATCH], steering, self._batches_of(config))
                has_cases = True
                yield True

    def _round(self, index: int) -> range:
        return self.numbers[index * ROUND : (index + 1) * ROUND]

    def _generate(self, numbers: Sequence[int], steering: Steering, batches: BatchQueue) -> None:
        def generated(made: Sequence[GeneratedCase]) -> None:
            batch.made = made
            self._run_ready(batches)

        batches.waiting.append(
            batch := Batch({number: f"{SUITE}/seed{self.wanted.seed}/{number}" for number in numbers})
        )
        self.tasks.add(Activity.GENERATING, self._jobs.task(Job.make, numbers, steering), generated)

    def _run_ready(self, batches: BatchQueue) -> None:
        for batch in batches.start_ready():
            work, then = functools.partial(batches.run, batch), functools.partial(self._take_outcomes, batches, batch)
            self.tasks.add(Activity.RUNNING, work, then, is_remote=bool(self._request.scheduler))

    def _take_outcomes(self, batches: BatchQueue, batch: Batch, ran: BatchResult) -> None:
        batches.finish(ran)
        self._warn(*ran.warnings)
        for number, (lineage, runnable), outcome in zip(batch.ids, batch.made, ran.outcomes, strict=True):
            entry = JournalEntry(number, 0, lineage, outcome.result, traits_of(runnable.candidate))
            if outcome.failure:
                self._isolate(entry, FailingCase(runnable, outcome), batches)
            else:
                assert outcome.executable is not None
                self._feedback[number] = entry = replace(entry, codegen_choices=outcome.executable.codegen_choices)
                self._add(entry)
        self._run_ready(batches)

    def _isolate(self, entry: JournalEntry, whole: FailingCase, batches: BatchQueue) -> None:
        def isolated(part: FailingCase | None) -> None:
            failing_cases = [part, whole] if part else [whole]
            signature, traits = str(failing_cases[0].failure.signature), traits_of(failing_cases[0].candidate)
            feedback = replace(entry, result=replace(entry.result, signature=signature), traits=traits)
            self._feedback[entry.number] = feedback
            self._queues[signature].append(_Failed(feedback, failing_cases, batches))
            if len(self._queues[signature]) == 1:
                self._triage_first(signature)

        self.tasks.add(Activity.ISOLATING, self._jobs.task(Job.isolate, whole, batches.config), isolated)

    def _triage_first(self, signature: str) -> None:
        def on_triaged(triaged: Triaged) -> None:
            self._memos[signature] = triaged.memo
            self._warn(*triaged.warnings)
            self._add(
                replace(
                    entry,
                    result=self._explained(entry.result, triaged.verdict, batches),
                    finding=triaged.verdict.finding,
                )
            )
            if triaged.shortage:
                raise triaged.shortage
            queue.popleft()
            if queue:
                self._triage_first(signature)

        queue = self._queues[signature]
        entry, failing_cases, batches = queue[0]
        work = self._jobs.task(
            Job.triage, failing_cases, f"fuzz: {entry.lineage}", batches.config, self._memos[signature]
        )
        self.tasks.add(Activity.TRIAGING, work, on_triaged)

    def _explained(self, result: Result, verdict: Verdict, batches: BatchQueue) -> Result:
        """Marks the result as known if it has a known cause, or if another search has reported its finding."""
        if not verdict.finding:
            return explained(result, None, cause=verdict.cause)
        is_known = self._reported_elsewhere(verdict.finding)
        command = repeat_command(self._request, batches.config, batches.setup, replace(result, id=verdict.finding))
        change, note = None if is_known else result.change, f"reduced: {self._findings.repro_folder(verdict.finding)}"
        return replace(result, known=is_known, change=change, cause=verdict.finding, command=command, notes=(note,))

    def _add(self, entry: JournalEntry) -> None:
        result, seconds = replace(entry.result, doc=f"Generated from {entry.lineage}."), time.monotonic() - self._began
        self.journal.add(entry := replace(entry, result=result, seconds=round(seconds, 1), tools=self._tools))
        self._count(entry)
        self.repeated += entry.number in self._earlier

    def _count(self, entry: JournalEntry) -> None:
        self._seconds = max(self._seconds, entry.seconds)
        if entry.number in self.numbers:
            self.entries.append(entry)
            if entry.finding and not entry.result.known and entry.finding not in self.new:
                self.new.append(entry.finding)

    def _warn(self, *warnings: str) -> None:
        self.record.warnings = [*dict.fromkeys([*self.record.warnings, *warnings])]

    def _batches_of(self, config: Config) -> BatchQueue:
        """Returns the open queue of the configuration, and closes idle ones when it has to open another."""
        batches = self._batch_queues.get(config.name) or BatchQueue(self._request, config, self._known)
        if batches not in self._open_queues:
            self._close_queues(even_busy=False)
            batches.open()
            self._open_queues.append(batches)
            if config.name not in self._batch_queues:
                self._batch_queues[config.name], self.record.versions = batches, batches.runner.versions()
                self.record.setups.append(batches.setup)
        return batches

    def _close_queues(self, even_busy: bool) -> None:
        for batches in [batches for batches in self._open_queues if even_busy or batches.is_idle]:
            self._warn(*batches.close())
            self._open_queues.remove(batches)


def _rounds_that_steer(index: int) -> int:
    """How many rounds, counted from the first, steer round `index`.

    The round just before it is left out, so that no job waits for the end of a round. The gap widens as the search
    has less to learn from one more round, which lets a large machine or a cluster work on many rounds at once.
    """
    return max(0, index - min(1 + index // 4, _MOST_ROUNDS_AHEAD))


def _parents(cases: Sequence[Case], config: Config, known: KnownFailures, may_be_none: bool) -> list[Case]:
    """The cases that can be mutated and are not known to fail on the target."""
    passing = [case for case in cases if not known.failures_of(case.id, config.key) and not case.export_error]
    if not (parents := [*filter(can_be_varied, passing)]) and not may_be_none:
        why = "are too long, or not plain functions of tensors" if passing else f"are known to fail on {config.name}"
        raise InputError(f"there is no case to start from: the selected ones {why}")
    return parents
