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

from conformance.corpus.layout import builtin_corpus
from conformance.devices.worker_pool import workers_per_device
from conformance.engine.cache import digest
from conformance.engine.coverage import read_table
from conformance.engine.outcome import Outcome
from conformance.engine.run import RunRequest, RunState, make_report, open_runner, repeat_command, spot_check
from conformance.failures.known import KnownFailures, explained
from conformance.fuzz import kernels
from conformance.fuzz.findings import SUITE, Findings, Memo, Triaged, Verdict
from conformance.fuzz.generation import GeneratedCase, can_be_varied, traits_of
from conformance.fuzz.jobs import Activity, Job, Jobs, SearchRequest, Tasks
from conformance.fuzz.journal import Journal, JournalEntry, migrate_name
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


@dataclasses.dataclass
class Batch:
    ids: dict[int, str]  # the id of each case, by its number in the search
    cases: Sequence[GeneratedCase] = ()  # empty until the cases are generated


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
        while self.waiting and self.waiting[0].cases and not (self._alone is None and self._running):
            self._running += 1
            yield self.waiting.popleft()

    def run(self, batch: Batch) -> BatchResult:
        """Any thread may call this method."""
        cases, goldens = [], {}
        for id, (_, runnable) in zip(batch.ids.values(), batch.cases, strict=True):
            case, goldens[id] = as_pair(runnable.validated.mlir, runnable.call)
            cases.append(case._replace(id=id))
        run = functools.partial(self.runner.run_chunk, golden_of=lambda case: goldens[case.id])
        alone, warnings = self._alone, list[str]()
        outcomes = {outcome.case.id: outcome for outcome in run(cases, alone=bool(alone))}
        if alone is None and (batched := [outcome for outcome in outcomes.values() if outcome.batched]):
            again = [*spot_check(batched, functools.partial(run, alone=True), self.setup, warnings)]
            outcomes |= {outcome.case.id: outcome for outcome in again}
            alone = bool(again)
        return BatchResult([outcomes[id] for id in goldens], alone, warnings)

    def finish(self, ran: BatchResult) -> None:
        self._alone, self._running = ran.alone, self._running - 1


class _Failed(NamedTuple):
    entry: JournalEntry  # not yet triaged
    failing_cases: Sequence[FailingCase]  # the part that fails, and then the whole
    queue: BatchQueue


class Search:
    def __init__(self, request: SearchRequest, on_change: Callable[["Search"], None] = lambda _: None) -> None:
        self.request, self.record = request, RunState()
        self._on_change, self._run = on_change, request.run
        first, self._known = request.run.configs[0], KnownFailures(builtin_corpus())
        spaces = kernels.spaces_of(request.run.cases) if request.source.is_builtin else []
        cases = [case for case in request.run.cases if not (spaces and case.suite == kernels.SUITE)]
        of_source = self._known if request.source.is_builtin else KnownFailures(request.source)
        self.table, parents = read_table(first.target.name), _parents(cases, first, of_source, bool(spaces))
        self._steering = Steering(parents, self.table, spaces)
        self._findings = Findings(request.run.corpus, self._known, first.target.name)
        self._selection = digest(*(f"{case.id} {case.digest}" for case in parents), *spaces, str(request.seed))[:16]
        # The name says only what was asked for, so a search goes on in its journal after any upgrade.
        asked = digest(first.name, *request.selection, str(request.shard))
        path = request.run.corpus.root / "searches" / f"{first.target.name}-seed{request.seed}-{asked[:8]}.jsonl"
        migrate_name(path, {case.id for case in request.run.cases}, request.shard or (1, 1))
        self.journal = Journal(path)
        self._earlier = self.journal.lineages
        self._reported_elsewhere = functools.cache(self.journal.is_reported_elsewhere)
        self.entries: list[JournalEntry] = []  # one for each requested case that has a valid result
        self.new: list[str] = []  # the ids of the findings that are new to this search
        self.resumed = self.repeated = 0  # how many of the journal's cases were still valid, and how many were rerun
        self.tasks = Tasks(request.run.settings.jobs)
        self._feedback: dict[int, JournalEntry] = {}  # what steering has yet to learn from, by case number
        self._queues: dict[str, BatchQueue] = {}  # by configuration
        self._open_queues: list[BatchQueue] = []
        # Failures with one signature are triaged one after another, so that a finding is reduced only once.
        self._untriaged = collections.defaultdict[str, collections.deque[_Failed]](collections.deque)
        self._memos = collections.defaultdict[str, Memo](Memo)
        self._seconds = 0.0  # of the whole search so far
        self._deadline = time.monotonic() + (request.seconds or float("inf"))

    @property
    def numbers(self) -> range:
        index, count = self.request.shard or (1, 1)
        return range(index - 1, self.request.count or 1 << 40, count)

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
        selected = len(self.numbers) if self.request.count else len(results)
        report = make_report(self._run, self.record, selected)
        return replace(
            report,
            results=tuple(results),
            seconds=round(self._seconds, 2),
            shard=Shard(*self.request.shard, self._selection) if self.request.shard else None,
        )

    @contextlib.contextmanager
    def _working(self) -> Iterator[None]:
        """On any exit, ends all processes and writes an interrupted reduction to the journal."""
        with contextlib.ExitStack() as stack:
            if workers_per_device(self._run.configs[0]):  # a fault in one process could fail the case of another
                settings = replace(self._run.settings, device_locks=stack.enter_context(ScratchFolder()))
                self._run = dataclasses.replace(self._run, settings=settings)
            stack.callback(self.tasks.finish_started, Activity.TRIAGING)
            request = dataclasses.replace(self.request, run=self._run)
            self._jobs = stack.enter_context(Jobs(request, self._earlier, self._findings))
            stack.callback(self._close_queues, even_busy=True)
            stack.callback(self.tasks.stop)
            yield

    def _resume(self) -> None:
        """Takes over the results in the journal that came from this compiler, runtime and device."""
        started = time.monotonic()
        tools = self._queue_of(self._run.configs[0]).runner.identity()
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
        for index, config in enumerate(itertools.cycle(self._run.configs)):
            if not (numbers := self._round(index)):
                return
            while learnt < _rounds_that_steer(index):
                earlier, learnt = self._round(learnt), learnt + 1
                while not all(number in self._feedback for number in earlier):
                    yield False
                self._steering.learn(self._feedback.pop(number) for number in earlier)
            missing = [number for number in numbers if number not in self._feedback]
            if len(missing) < len(numbers) and config.name not in self._queues:
                self._queue_of(config)  # so that the report describes the configuration
            steering = copy.deepcopy(self._steering) if missing else self._steering
            for first in range(0, len(missing), BATCH):
                if has_cases and time.monotonic() > self._deadline:
                    return
                self._generate(missing[first : first + BATCH], steering, self._queue_of(config))
                has_cases = True
                yield True

    def _round(self, index: int) -> range:
        return self.numbers[index * ROUND : (index + 1) * ROUND]

    def _generate(self, numbers: Sequence[int], steering: Steering, queue: BatchQueue) -> None:
        def generated(cases: Sequence[GeneratedCase]) -> None:
            batch.cases = cases
            self._run_ready(queue)

        batch = Batch({number: f"{SUITE}/seed{self.request.seed}/{number}" for number in numbers})
        queue.waiting.append(batch)
        self.tasks.add(Activity.GENERATING, self._jobs.task(Job.generate, numbers, steering), generated)

    def _run_ready(self, queue: BatchQueue) -> None:
        for batch in queue.start_ready():
            work, then = functools.partial(queue.run, batch), functools.partial(self._take_outcomes, queue, batch)
            self.tasks.add(Activity.RUNNING, work, then, is_remote=bool(self._run.scheduler))

    def _take_outcomes(self, queue: BatchQueue, batch: Batch, ran: BatchResult) -> None:
        queue.finish(ran)
        self._warn(*ran.warnings)
        for number, (lineage, runnable), outcome in zip(batch.ids, batch.cases, ran.outcomes, strict=True):
            entry = JournalEntry(number, 0, lineage, outcome.result, traits_of(runnable.candidate))
            if outcome.failure:
                self._isolate(entry, FailingCase(runnable, outcome), queue)
            else:
                assert outcome.executable is not None
                self._feedback[number] = entry = replace(entry, codegen_choices=outcome.executable.codegen_choices)
                self._add(entry)
        self._run_ready(queue)

    def _isolate(self, entry: JournalEntry, whole: FailingCase, queue: BatchQueue) -> None:
        def isolated(part: FailingCase | None) -> None:
            failing_cases = [part, whole] if part else [whole]
            signature, traits = str(failing_cases[0].failure.signature), traits_of(failing_cases[0].candidate)
            feedback = replace(entry, result=replace(entry.result, signature=signature), traits=traits)
            self._feedback[entry.number] = feedback
            self._untriaged[signature].append(_Failed(feedback, failing_cases, queue))
            if len(self._untriaged[signature]) == 1:
                self._triage_first(signature)

        self.tasks.add(Activity.ISOLATING, self._jobs.task(Job.isolate, whole, queue.config), isolated)

    def _triage_first(self, signature: str) -> None:
        def on_triaged(triaged: Triaged) -> None:
            self._memos[signature] = triaged.memo
            self._warn(*triaged.warnings)
            result = self._explained(entry.result, triaged.verdict, queue)
            self._add(replace(entry, result=result, finding=triaged.verdict.finding))
            if triaged.shortage:
                raise triaged.shortage
            failures.popleft()
            if failures:
                self._triage_first(signature)

        failures, memo = self._untriaged[signature], self._memos[signature]
        entry, failing_cases, queue = failures[0]
        work = self._jobs.task(Job.triage, failing_cases, f"fuzz: {entry.lineage}", queue.config, memo)
        self.tasks.add(Activity.TRIAGING, work, on_triaged)

    def _explained(self, result: Result, verdict: Verdict, queue: BatchQueue) -> Result:
        """Marks the result as known if it has a known cause, or if another search has reported its finding."""
        if not verdict.finding:
            return explained(result, None, cause=verdict.cause)
        is_known = self._reported_elsewhere(verdict.finding)
        command = repeat_command(self._run, queue.config, queue.setup, replace(result, id=verdict.finding))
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

    def _queue_of(self, config: Config) -> BatchQueue:
        """Returns the open queue of the configuration, and closes idle ones when it has to open another."""
        queue = self._queues.get(config.name) or BatchQueue(self._run, config, self._known)
        if queue not in self._open_queues:
            self._close_queues(even_busy=False)
            queue.open()
            self._open_queues.append(queue)
            if config.name not in self._queues:
                self._queues[config.name], self.record.versions = queue, queue.runner.versions()
                self.record.setups.append(queue.setup)
        return queue

    def _close_queues(self, even_busy: bool) -> None:
        for queue in [queue for queue in self._open_queues if even_busy or queue.is_idle]:
            self._warn(*queue.close())
            self._open_queues.remove(queue)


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
