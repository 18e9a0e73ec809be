"""The search: generate cases, run them, see what they reached, and sort out their failures, all side by side.

    generate a batch ─▶ run it ─▶ isolate each failure ─▶ judge it: recognize it, or reduce and keep it
                           └─ a pass ─────┴─▶ steering, for later rounds

Each step is a task, and a new batch is begun whenever a job would be idle. One thread holds all that is here and writes
the journal. The cases do not depend on which task ends first: a round is steered by a fixed set of earlier rounds, and
never by a reduction, which has a limit on its time.
"""

import collections
import contextlib
import copy
import dataclasses
import functools
import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from conformance.corpus.layout import Corpus, builtin_corpus
from conformance.corpus.store import Goldens
from conformance.devices.worker_pool import workers_per_device
from conformance.engine.cache import digest
from conformance.engine.coverage import read_table
from conformance.engine.run import RunRequest, RunState, make_report, repeat_command
from conformance.failures.known import KnownFailures, explained
from conformance.fuzz import kernels
from conformance.fuzz.findings import Findings, Memo, Ruling, Verdict
from conformance.fuzz.forms import SUITE
from conformance.fuzz.generation import Made, can_be_varied, traits_of
from conformance.fuzz.jobs import Assignment, Job, Jobs
from conformance.fuzz.journal import Entry, Journal, adopt_earlier
from conformance.fuzz.lanes import Batch, Lane, Ran
from conformance.fuzz.steering import Steering
from conformance.fuzz.tasks import Activity, Tasks
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Shard
from conformance.model.target import Config
from conformance.process.current import Interrupted
from conformance.process.scratch import ScratchFolder
from conformance.process.shortages import raising_shortages
from conformance.triage.failing_case import FailingCase

ROUND = 96  # cases. They share a configuration and their steering
BATCH = 8  # cases. One in thirty does not compile, and so spoils its batch

_MOST_ROUNDS_AHEAD = 16
_UNKNOWN_TOOLS = "unknown"


@dataclass(frozen=True, kw_only=True)
class Goal:
    request: RunRequest  # its cases are those to start from, and its corpus takes the findings
    source: Corpus  # of those cases
    selection: Sequence[str] = ()  # the words that chose those cases and the configurations
    seed: int = 0
    count: int | None = None  # over all shards, and with those of earlier calls
    seconds: float | None = None  # for this call
    shard: tuple[int, int] | None = None
    budget: float  # seconds, to reduce one failure


class _Failed(NamedTuple):
    entry: Entry  # without a verdict
    failing_cases: Sequence[FailingCase]  # the part that fails, and then the whole
    lane: Lane


class Search:
    def __init__(self, goal: Goal, on_change: Callable[["Search"], None] = lambda _: None) -> None:
        self.goal, self.record = goal, RunState()
        self._on_change, self._request = on_change, goal.request
        first, known = goal.request.configs[0], KnownFailures(builtin_corpus())
        self._known = known
        spaces = kernels.spaces_of(goal.request.cases) if goal.source.is_builtin else []
        cases = [case for case in goal.request.cases if not (spaces and case.suite == kernels.SUITE)]
        of_source = known if goal.source.is_builtin else KnownFailures(goal.source)
        self.table, parents = read_table(first.target.name), _parents(cases, first, of_source, bool(spaces))
        self._steering = Steering(parents, self.table, spaces)
        self._findings = Findings(goal.request.corpus, known, first.target.name)
        self._selection = digest(*(f"{case.id} {case.digest}" for case in parents), *spaces, str(goal.seed))[:16]
        # The name says only what was asked for, so a search goes on in its journal after any upgrade.
        asked = digest(first.name, *goal.selection, str(goal.shard))
        path = goal.request.corpus.root / "searches" / f"{first.target.name}-seed{goal.seed}-{asked[:8]}.jsonl"
        adopt_earlier(path, {case.id for case in goal.request.cases}, goal.shard or (1, 1))
        self.journal = Journal(path)
        self._earlier = self.journal.lineages
        self._reported_elsewhere = functools.cache(self.journal.is_reported_elsewhere)
        self.entries: list[Entry] = []  # those that count, of the goal's cases
        self.new: list[str] = []  # the ids of their findings
        self.resumed = self.repeated = 0  # of the journal's cases, those that count and those that were run again
        self.tasks = Tasks(goal.request.settings.jobs)
        self._lessons: dict[int, Entry] = {}  # by number, what steers. A failure is here before it has a verdict
        self._lanes: dict[str, Lane] = {}  # by configuration
        self._open_lanes: list[Lane] = []
        # Failures with one signature are judged one after another, so that a finding is reduced only once.
        self._queues = collections.defaultdict[str, collections.deque[_Failed]](collections.deque)
        self._memos = collections.defaultdict[str, Memo](Memo)
        self._seconds = 0.0  # of the whole search so far
        self._deadline = time.monotonic() + (goal.seconds or float("inf"))

    @property
    def numbers(self) -> range:
        index, count = self.goal.shard or (1, 1)
        return range(index - 1, self.goal.count or 1 << 40, count)

    def run(self) -> None:
        """Bad input raises before the first result. After it, `record.stopped_by` says what ended the search early."""
        try:
            with raising_shortages(), self._working():
                self._resume()
                batches = self._begin_batches()
                while True:
                    self.tasks.fill(lambda: next(batches, False))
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
        selected = len(self.numbers) if self.goal.count else len(results)
        report = make_report(self._request, self.record, selected)
        return replace(
            report,
            results=tuple(results),
            seconds=round(self._seconds, 2),
            shard=Shard(*self.goal.shard, self._selection) if self.goal.shard else None,
        )

    @contextlib.contextmanager
    def _working(self) -> Iterator[None]:
        """However it ends, no process is left, and a reduction that was cut short is journalled."""
        goal, request = self.goal, self._request
        with contextlib.ExitStack() as stack:
            if workers_per_device(request.configs[0]):  # a fault in one process could fail the case of another
                settings = replace(request.settings, device_locks=stack.enter_context(ScratchFolder()))
                self._request = request = dataclasses.replace(request, settings=settings)
            assignment = Assignment(
                cases=request.cases,
                goldens=Goldens(goal.source),
                seed=goal.seed,
                earlier=self._earlier,
                findings=self._findings,
                settings=request.settings,
                toolchain=request.toolchain,
                budget=goal.budget,
            )
            stack.callback(self.tasks.salvage, Activity.JUDGING)
            self._jobs = stack.enter_context(Jobs(assignment))
            stack.callback(self._close_lanes, even_busy=True)
            stack.callback(self.tasks.stop)
            yield

    def _resume(self) -> None:
        """An earlier result counts only if this compiler, this runtime and this device gave it."""
        started = time.monotonic()
        tools = self._lane(self._request.configs[0]).runner.identity()
        if tools is None and self._earlier:
            self._warn(
                "the journal's cases are run again, since a wrapper or a worker hides whether the compiler or the "
                "runtime has changed; another --seed gives other cases"
            )
        self._tools, self._lessons = tools or _UNKNOWN_TOOLS, self.journal.settled_by(tools)
        for entry in self._lessons.values():
            self._count(entry)
        self.resumed, self._began = len(self.entries), started - self._seconds

    def _begin_batches(self) -> Iterator[bool]:
        """Each step begins the next batch, or gives False while the results that steer it are missing."""
        learnt, has_cases = 0, bool(self._lessons)
        for index, config in enumerate(itertools.cycle(self._request.configs)):
            if not (numbers := self._round(index)):
                return
            while learnt < _rounds_that_steer(index):
                earlier, learnt = self._round(learnt), learnt + 1
                while not all(number in self._lessons for number in earlier):
                    yield False
                self._steering.learn(self._lessons.pop(number) for number in earlier)
            missing = [number for number in numbers if number not in self._lessons]
            if len(missing) < len(numbers) and config.name not in self._lanes:
                self._lane(config)  # the report describes it
            steering = copy.deepcopy(self._steering) if missing else self._steering
            for first in range(0, len(missing), BATCH):
                if has_cases and time.monotonic() > self._deadline:
                    return
                self._generate(missing[first : first + BATCH], steering, self._lane(config))
                has_cases = True
                yield True

    def _round(self, index: int) -> range:
        return self.numbers[index * ROUND : (index + 1) * ROUND]

    def _generate(self, numbers: Sequence[int], steering: Steering, lane: Lane) -> None:
        def generated(made: Sequence[Made]) -> None:
            batch.made = made
            self._run_ready(lane)

        lane.waiting.append(batch := Batch({number: f"{SUITE}/seed{self.goal.seed}/{number}" for number in numbers}))
        self.tasks.add(Activity.GENERATING, self._jobs.task(Job.make, numbers, steering), generated)

    def _run_ready(self, lane: Lane) -> None:
        for batch in lane.start_ready():
            work, then = functools.partial(lane.run, batch), functools.partial(self._take_outcomes, lane, batch)
            self.tasks.add(Activity.RUNNING, work, then, is_remote=bool(self._request.scheduler))

    def _take_outcomes(self, lane: Lane, batch: Batch, ran: Ran) -> None:
        lane.finish(ran)
        self._warn(*ran.warnings)
        for number, (lineage, runnable), outcome in zip(batch.ids, batch.made, ran.outcomes, strict=True):
            entry = Entry(number, 0, lineage, outcome.result, traits_of(runnable.candidate))
            if outcome.failure:
                self._isolate(entry, FailingCase(runnable, outcome), lane)
            else:
                assert outcome.executable is not None
                self._lessons[number] = entry = replace(entry, lowerings=outcome.executable.codegen_choices)
                self._add(entry)
        self._run_ready(lane)

    def _isolate(self, entry: Entry, whole: FailingCase, lane: Lane) -> None:
        def isolated(part: FailingCase | None) -> None:
            failing_cases = [part, whole] if part else [whole]
            signature, traits = str(failing_cases[0].failure.signature), traits_of(failing_cases[0].candidate)
            lesson = replace(entry, result=replace(entry.result, signature=signature), traits=traits)
            self._lessons[entry.number] = lesson
            self._queues[signature].append(_Failed(lesson, failing_cases, lane))
            if len(self._queues[signature]) == 1:
                self._judge_first(signature)

        self.tasks.add(Activity.ISOLATING, self._jobs.task(Job.isolate, whole, lane.config), isolated)

    def _judge_first(self, signature: str) -> None:
        def judged(ruling: Ruling) -> None:
            self._memos[signature] = ruling.memo
            self._warn(*ruling.warnings)
            self._add(
                replace(entry, result=self._judged(entry.result, ruling.verdict, lane), finding=ruling.verdict.finding)
            )
            if ruling.shortage:
                raise ruling.shortage
            queue.popleft()
            if queue:
                self._judge_first(signature)

        queue = self._queues[signature]
        entry, failing_cases, lane = queue[0]
        work = self._jobs.task(Job.judge, failing_cases, f"fuzz: {entry.lineage}", lane.config, self._memos[signature])
        self.tasks.add(Activity.JUDGING, work, judged)

    def _judged(self, result: Result, verdict: Verdict, lane: Lane) -> Result:
        """A finding that another search has reported is known to this one."""
        if not verdict.finding:
            return explained(result, None, cause=verdict.cause)
        is_known = self._reported_elsewhere(verdict.finding)
        command = repeat_command(self._request, lane.config, lane.setup, replace(result, id=verdict.finding))
        change, note = None if is_known else result.change, f"reduced: {self._findings.repro_folder(verdict.finding)}"
        return replace(result, known=is_known, change=change, cause=verdict.finding, command=command, notes=(note,))

    def _add(self, entry: Entry) -> None:
        result, seconds = replace(entry.result, doc=f"Generated from {entry.lineage}."), time.monotonic() - self._began
        self.journal.add(entry := replace(entry, result=result, seconds=round(seconds, 1), tools=self._tools))
        self._count(entry)
        self.repeated += entry.number in self._earlier

    def _count(self, entry: Entry) -> None:
        self._seconds = max(self._seconds, entry.seconds)
        if entry.number in self.numbers:
            self.entries.append(entry)
            if entry.finding and not entry.result.known and entry.finding not in self.new:
                self.new.append(entry.finding)

    def _warn(self, *warnings: str) -> None:
        self.record.warnings = [*dict.fromkeys([*self.record.warnings, *warnings])]

    def _lane(self, config: Config) -> Lane:
        """It is open, and stays so while it has a batch."""
        lane = self._lanes.get(config.name) or Lane(self._request, config, self._known)
        if lane not in self._open_lanes:
            self._close_lanes(even_busy=False)
            lane.open()
            self._open_lanes.append(lane)
            if config.name not in self._lanes:
                self._lanes[config.name], self.record.versions = lane, lane.runner.versions()
                self.record.setups.append(lane.setup)
        return lane

    def _close_lanes(self, even_busy: bool) -> None:
        for lane in [lane for lane in self._open_lanes if even_busy or lane.is_idle]:
            self._warn(*lane.close())
            self._open_lanes.remove(lane)


def _rounds_that_steer(index: int) -> int:
    """So many rounds, from the first, steer the round of that index.

    The one before it is never among them, so no job waits for the end of a round. The gap widens as the search gets
    older and has less to learn from one round, which lets a large machine or a cluster work on many rounds at once.
    """
    return max(0, index - min(1 + index // 4, _MOST_ROUNDS_AHEAD))


def _parents(cases: Sequence[Case], config: Config, known: KnownFailures, may_be_none: bool) -> list[Case]:
    """Those that are not known to fail on the target."""
    passing = [case for case in cases if not known.failures_of(case.id, config.key) and not case.export_error]
    if not (parents := [*filter(can_be_varied, passing)]) and not may_be_none:
        why = "are too long, or not plain functions of tensors" if passing else f"are known to fail on {config.name}"
        raise InputError(f"there is no case to start from: the selected ones {why}")
    return parents
