"""Runs the steps of a search side by side.

`Tasks` runs each step on a thread, and hands its result to the one thread that holds the search's state. A step that
needs PyTorch (generating, isolating, reducing) goes on from its thread to a `Job`, which is a process of its own.

The jobs are forked before the search starts a thread or a compiler, and they in turn fork the workers in which PyTorch
may crash. A fork of the busy search itself would inherit the locks and the pipes that its threads happen to hold.
"""

import collections
import contextlib
import dataclasses
import enum
import functools
import operator
import queue
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self, TypeVar

import torch
from msgspec.structs import replace

from conformance.corpus.layout import Corpus
from conformance.corpus.store import Goldens
from conformance.engine.run import RunRequest
from conformance.engine.runner import Runner
from conformance.fuzz.findings import Findings, Memo, Triaged
from conformance.fuzz.generation import CaseGenerator, GeneratedCase
from conformance.fuzz.journal import Lineage
from conformance.fuzz.steering import Steering
from conformance.model.dispatch import Location
from conformance.model.errors import HarnessError, InputError
from conformance.model.result import Status
from conformance.model.target import Config
from conformance.process.children import POLL_SECONDS, Limits, Stopped
from conformance.process.current import Interrupted, interruptible
from conformance.process.pool import ForkedWorker, Lost
from conformance.process.shortages import KILLED, Shortage, raising_shortages
from conformance.triage.failing_case import FailingCase, Prober
from conformance.triage.locate.locator import locate_bug
from conformance.triage.predicate import isolate
from conformance.triage.reduce.eager import Sandbox
from conformance.triage.request import ReductionRequest

_P = ParamSpec("_P")
_R = TypeVar("_R")

_MOST_REMOTE = 256  # tasks at once


class Activity(enum.IntEnum):
    GENERATING = enum.auto()
    RUNNING = enum.auto()
    ISOLATING = enum.auto()
    TRIAGING = enum.auto()


class _SearchTask(NamedTuple):
    activity: Activity
    work: Callable[[], Any]
    then: Callable[[Any], None]
    is_remote: bool


class Tasks:
    """Runs `jobs` tasks at once. A remote task only waits for a cluster, and so does not count.

    Tasks of a later activity go first, so that a failure gets its verdict soon and few cases are left half done.
    """

    def __init__(self, jobs: int) -> None:
        self._jobs, self._is_stopped = jobs, False
        self._threads = ThreadPoolExecutor(jobs + _MOST_REMOTE)
        self._waiting: list[_SearchTask] = []
        self._started: dict[Future[Any], _SearchTask] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting or self._started)

    def __str__(self) -> str:
        counts = collections.Counter(task.activity for task in self._started.values())
        return ", ".join(f"{count} {activity.name.lower()}" for activity, count in sorted(counts.items()))

    def add(
        self, activity: Activity, work: Callable[[], _R], then: Callable[[_R], None], is_remote: bool = False
    ) -> None:
        task = _SearchTask(activity, work, then, is_remote)
        if is_remote and not self._is_stopped:
            self._started[self._threads.submit(work)] = task
        else:
            self._waiting.append(task)

    def fill(self, add_more: Callable[[], bool]) -> None:
        """Gives each idle job a task. When no task is waiting, `add_more` adds one and returns whether it could."""
        while sum(not task.is_remote for task in self._started.values()) < self._jobs and (self._waiting or add_more()):
            self._waiting.remove(task := max(self._waiting, key=lambda task: task.activity))
            self._started[self._threads.submit(task.work)] = task

    def finish_one(self) -> None:
        """Waits for any started task, and calls its `then`. What the task raised is raised here."""
        done = wait(self._started, return_when=FIRST_COMPLETED).done
        future = next(future for future in self._started if future in done)
        self._started.pop(future).then(future.result())

    def stop(self) -> None:
        """Lets no further task start."""
        self._is_stopped = True
        self._threads.shutdown(wait=False, cancel_futures=True)

    def finish_started(self, activity: Activity) -> None:
        """After `stop`: waits for the tasks of that activity, and finishes those that still give a result."""
        for future, task in self._started.items():
            if task.activity is activity and not future.cancelled() and not future.exception():
                task.then(future.result())


_ATTEMPTS = 5  # to generate one case, in case PyTorch crashes
_EAGER = Limits(60, 4 << 30)
_TRIALS = 24  # compilations to isolate a failure. A limit on time would let the machine's load steer the search
_SLOW_TRIALS = 8  # the same, for a failure that is a timeout
_SLOW_TIMEOUT = 0.25  # the share of the timeout that each slow trial gets
_MOST_RUNNERS = 4
_EXHAUSTED = "the selected cases give no more variants that are valid and would show an error; select more"


@dataclasses.dataclass(frozen=True, kw_only=True)
class SearchRequest:
    run: RunRequest  # the search starts from its cases, and stores findings in its corpus
    source: Corpus  # where the starting cases are stored
    selection: Sequence[str] = ()  # the arguments that chose the cases and configurations; they name the journal
    seed: int = 0
    count: int | None = None  # the total of cases, over all shards and all earlier runs
    seconds: float | None = None  # for this run alone
    shard: tuple[int, int] | None = None
    budget: float  # seconds, to reduce one failure


class Job:
    """`earlier` has the lineage of each case in the journal, by the case's number."""

    def __init__(self, request: SearchRequest, earlier: Mapping[int, Lineage], findings: Findings) -> None:
        self._request, self._earlier, self._findings = request, earlier, findings
        self._settings, self._goldens = replace(request.run.settings, jobs=1), Goldens(request.source)
        self._generator, self._sandbox = ForkedWorker(self._try_to_generate, _EAGER, quiet=True), Sandbox(_EAGER)
        self._runners: dict[tuple[str, bool], Runner] = {}

    def generate(self, numbers: Sequence[int], steering: Steering) -> list[GeneratedCase]:
        def generate_one(number: int) -> GeneratedCase:
            for attempt in range(_ATTEMPTS):
                if isinstance(case := self._generator.call((number, attempt, steering)), GeneratedCase):
                    return case
            raise InputError(_EXHAUSTED)

        return [*map(generate_one, numbers)]

    def isolate(self, whole: FailingCase, config: Config) -> FailingCase | None:
        """Returns the part of the graph that fails, or None if the whole graph is needed."""
        is_slow = whole.failure.status is Status.TIMEOUT
        part = isolate(whole, self._runner(config, is_slow), self._sandbox, _SLOW_TRIALS if is_slow else _TRIALS)
        return None if part is whole else part

    def triage(self, failing_cases: Sequence[FailingCase], origin: str, config: Config, memo: Memo) -> Triaged:
        """Recognizes a failure, or else reduces and stores it. `failing_cases` show it, the smallest first."""
        part, runner, budget = failing_cases[0], self._runner(config), self._request.budget

        def locate(failing: FailingCase) -> Location:
            deadline = time.monotonic() + 2 * self._settings.timeout
            return locate_bug(failing, Prober(runner, self._sandbox, deadline)).location

        if verdict := self._findings.verdict(part, runner, memo, locate):
            return Triaged(verdict, memo)
        # Smaller sizes would only bring a slow case down to the timeout, and each step would take that long.
        is_slow = part.failure.status is Status.TIMEOUT
        request = ReductionRequest(
            config=config,
            settings=self._settings,
            toolchain=self._request.run.toolchain,
            budget=0 if is_slow else budget,
            blame_budget=budget if is_slow else 0,  # with 0, blame gets what reducing leaves
        )
        return self._findings.keep(failing_cases, origin, request, runner, memo, locate)

    def serve(self, task: Callable[["Job"], Any] | None) -> Any:
        """Runs a task in the job's process, which ignores Ctrl-C between tasks. None ends the job's children."""
        signal.signal(signal.SIGINT, lambda *_: None)
        torch.set_num_threads(1)  # a fork does not inherit the parent's thread pool
        if task is None:
            self._generator.close()
            self._sandbox.close()
            return self._close_runners()
        try:
            with raising_shortages(), interruptible():
                return task(self)
        except Interrupted as interruption:
            raise HarnessError(f"a job of the search was stopped by {interruption.signal.name}") from None
        finally:
            if self._settings.device_locks:  # an idle worker of every job would fill a GPU's memory
                self._close_runners()

    def _try_to_generate(self, arguments: tuple[int, int, Steering]) -> GeneratedCase | None:
        number, attempt, steering = arguments
        generator = CaseGenerator(self._request.run.cases, self._goldens, steering)
        return generator.make((self._request.seed, number, attempt), None if attempt else self._earlier.get(number))

    def _runner(self, config: Config, is_slow: bool = False) -> Runner:
        """The runner for isolating and reducing, which works on this machine and never batches."""
        if (key := (config.name, is_slow)) not in self._runners:
            if len(self._runners) == _MOST_RUNNERS:
                self._runners.pop(next(iter(self._runners))).close()
            timeout = self._settings.timeout * (_SLOW_TIMEOUT if is_slow else 1)
            settings = replace(self._settings, batch=False, cache=False, timeout=timeout)
            self._runners[key] = Runner(config, settings, self._request.run.toolchain)
        return self._runners[key]

    def _close_runners(self) -> None:
        while self._runners:
            self._runners.popitem()[1].close()


class Jobs:
    """One process for each of `--jobs`. Any thread may give one of them a task."""

    def __init__(self, request: SearchRequest, earlier: Mapping[int, Lineage], findings: Findings) -> None:
        self._all = [ForkedWorker(Job(request, earlier, findings).serve) for _ in range(request.run.settings.jobs)]
        self._idle: queue.LifoQueue[ForkedWorker[Any, Any]] = queue.LifoQueue()
        self._lost: set[ForkedWorker[Any, Any]] = set()
        self._is_stopped = False

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as on_error:
            for worker in self._all:
                on_error.callback(worker.close)
                worker.call(None)  # the first call forks the process
                self._idle.put(worker)
            on_error.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        """Interrupts each task and waits for it: a reduction first stores the smallest form that it has."""
        self._is_stopped = True
        while self._idle.qsize() < len(self._all):
            for worker in self._all:
                worker.interrupt()  # repeated, since a task that is just starting misses the signal
            time.sleep(POLL_SECONDS)
        for worker in self._all:
            if worker not in self._lost:
                worker.call(None)
            worker.close()

    def task(self, method: Callable[Concatenate[Job, _P], _R], *args: _P.args, **kwargs: _P.kwargs) -> Callable[[], _R]:
        """A function that calls the method of an idle job."""
        return functools.partial(self._call, operator.methodcaller(method.__name__, *args, **kwargs))

    def _call(self, task: Callable[[Job], _R]) -> _R:
        worker = self._idle.get()
        try:
            if self._is_stopped or worker in self._lost:
                raise Stopped
            result: _R | Lost = worker.call(task)
            if isinstance(result, Lost):
                self._lost.add(worker)
                if result.killed:
                    raise Shortage(f"a job of the search {KILLED}")
                raise HarnessError("a job of the search crashed")
            return result
        finally:
            self._idle.put(worker)
