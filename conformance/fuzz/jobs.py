"""The work of a search that needs PyTorch: making cases, isolating failures and reducing them. One process a job.

These processes are forked before the search starts a thread or a compiler, and they fork the copies in which PyTorch
may crash. A copy of the busy search itself would inherit the locks and the pipes that its threads happen to hold.
"""

import contextlib
import dataclasses
import functools
import queue
import signal
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self, TypeVar

import torch
from msgspec.structs import replace

from conformance.corpus.store import Goldens
from conformance.engine.runner import Runner
from conformance.fuzz.findings import Findings, Memo, Ruling
from conformance.fuzz.generation import Made, Maker
from conformance.fuzz.journal import Lineage
from conformance.fuzz.steering import Steering
from conformance.iree.toolchain import Toolchain
from conformance.model.case import Case
from conformance.model.errors import HarnessError, InputError
from conformance.model.failure import Location
from conformance.model.result import Status
from conformance.model.target import Config
from conformance.process.children import POLL_SECONDS, Limits, Stopped
from conformance.process.current import Interrupted, interruptible
from conformance.process.pool import ForkedWorker, Lost
from conformance.process.shortages import KILLED, Shortage, raising_shortages
from conformance.targets.settings import Settings
from conformance.triage.failing_case import FailingCase, Prober
from conformance.triage.locate.locator import locate_bug
from conformance.triage.predicate import isolate
from conformance.triage.reduce.eager import Sandbox
from conformance.triage.request import ReductionRequest

_P = ParamSpec("_P")
_R = TypeVar("_R")

_ATTEMPTS = 5  # at one case, when PyTorch dies
_EAGER = Limits(60, 4 << 30)
_TRIALS = 24  # to isolate a failure. A limit on time would let the machine's load steer the search
_SLOW_TRIALS = 8  # for one that is a timeout
_PATIENCE = 0.25  # of the timeout, in each of those
_MOST_BENCHES = 4


@dataclasses.dataclass(frozen=True, kw_only=True)
class Assignment:
    """What stays the same throughout a search."""

    cases: Sequence[Case]
    goldens: Goldens
    seed: int
    earlier: Mapping[int, Lineage]  # by number, the cases of the journal
    findings: Findings
    settings: Settings
    toolchain: Toolchain
    budget: float  # seconds, to reduce one failure


class _Order(NamedTuple):
    number: int
    attempt: int
    steering: Steering


class Job:
    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._settings = assignment, replace(assignment.settings, jobs=1)
        self._maker, self._sandbox = ForkedWorker(self._make_one, _EAGER, quiet=True), Sandbox(_EAGER)
        self._benches: dict[tuple[str, bool], Runner] = {}

    def make(self, numbers: Sequence[int], steering: Steering) -> list[Made]:
        def make(number: int) -> Made:
            for attempt in range(_ATTEMPTS):
                if isinstance(made := self._maker.call(_Order(number, attempt, steering)), Made):
                    return made
            raise InputError(
                "the selected cases give no more variants that are valid and can see an error; select more"
            )

        return [*map(make, numbers)]

    def isolate(self, whole: FailingCase, config: Config) -> FailingCase | None:
        """The part that fails, unless that is the whole."""
        is_slow = whole.failure.status is Status.TIMEOUT
        part = isolate(whole, self._bench(config, is_slow), self._sandbox, _SLOW_TRIALS if is_slow else _TRIALS)
        return None if part is whole else part

    def judge(self, failing_cases: Sequence[FailingCase], origin: str, config: Config, memo: Memo) -> Ruling:
        """Recognizes a failure, or else reduces and keeps it. `failing_cases` are its forms, the smallest first."""
        part, bench, assignment = failing_cases[0], self._bench(config), self._assignment

        def locate(failing: FailingCase) -> Location:
            deadline = time.monotonic() + 2 * self._settings.timeout
            return locate_bug(failing, Prober(bench, self._sandbox, deadline)).location

        if verdict := assignment.findings.verdict(part, bench, memo, locate):
            return Ruling(verdict, memo)
        # Smaller sizes would only bring a slow case down to the limit, and each step would wait that out.
        is_slow = part.failure.status is Status.TIMEOUT
        request = ReductionRequest(
            config=config,
            settings=self._settings,
            toolchain=assignment.toolchain,
            budget=0 if is_slow else assignment.budget,
            blame_budget=assignment.budget if is_slow else 0,  # otherwise it gets what reducing leaves
        )
        return assignment.findings.keep(failing_cases, origin, request, bench, memo, locate)

    def serve(self, task: Callable[["Job"], Any] | None) -> Any:
        """In the job's process. Only a task can be interrupted, and None ends all that the job has started."""
        signal.signal(signal.SIGINT, lambda *_: None)
        torch.set_num_threads(1)  # the parent's pool of threads did not come along
        if task is None:
            self._maker.close()
            self._sandbox.close()
            return self._close_benches()
        try:
            with raising_shortages(), interruptible():
                return task(self)
        except Interrupted as interruption:
            raise HarnessError(f"a job of the search was stopped by {interruption.signal.name}") from None
        finally:
            if self._settings.device_locks:  # an idle worker of every job would fill a GPU's memory
                self._close_benches()

    def _make_one(self, order: _Order) -> Made | None:
        assignment = self._assignment
        earlier = None if order.attempt else assignment.earlier.get(order.number)
        maker = Maker(assignment.cases, assignment.goldens, order.steering)
        return maker.make((assignment.seed, order.number, order.attempt), earlier)

    def _bench(self, config: Config, is_impatient: bool = False) -> Runner:
        """Failures are studied on this machine, one to a module."""
        if (key := (config.name, is_impatient)) not in self._benches:
            if len(self._benches) == _MOST_BENCHES:
                self._benches.pop(next(iter(self._benches))).close()
            timeout = self._settings.timeout * (_PATIENCE if is_impatient else 1)
            settings = replace(self._settings, batch=False, cache=False, timeout=timeout)
            self._benches[key] = Runner(config, settings, self._assignment.toolchain)
        return self._benches[key]

    def _close_benches(self) -> None:
        while self._benches:
            self._benches.popitem()[1].close()


class Jobs:
    """As many as the settings say. Any thread may call one."""

    def __init__(self, assignment: Assignment) -> None:
        self._all = [ForkedWorker(Job(assignment).serve) for _ in range(assignment.settings.jobs)]
        self._idle: queue.LifoQueue[ForkedWorker[Any, Any]] = queue.LifoQueue()
        self._lost: set[ForkedWorker[Any, Any]] = set()
        self._is_stopped = False

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as on_error:
            for copy in self._all:
                on_error.callback(copy.close)
                copy.call(None)  # which forks it
                self._idle.put(copy)
            on_error.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        """Interrupts each task and waits for it: a reduction first stores the smallest form that it has."""
        self._is_stopped = True
        while self._idle.qsize() < len(self._all):
            for copy in self._all:
                copy.interrupt()  # again and again, since a task that is only starting misses it
            time.sleep(POLL_SECONDS)
        for copy in self._all:
            if copy not in self._lost:
                copy.call(None)
            copy.close()

    def task(self, method: Callable[Concatenate[Job, _P], _R], *args: _P.args, **kwargs: _P.kwargs) -> Callable[[], _R]:
        """A function that calls the method of an idle job."""
        return functools.partial(self._call, functools.partial(_apply, method, args, kwargs))

    def _call(self, task: Callable[[Job], _R]) -> _R:
        copy = self._idle.get()
        try:
            if self._is_stopped or copy in self._lost:
                raise Stopped
            result: _R | Lost = copy.call(task)
            if isinstance(result, Lost):
                self._lost.add(copy)
                raise (
                    Shortage(f"a job of the search {KILLED}")
                    if result.killed
                    else HarnessError("a job of the search crashed")
                )
            return result
        finally:
            self._idle.put(copy)


def _apply(method: Callable[..., _R], args: Sequence[Any], kwargs: Mapping[str, Any], job: Job) -> _R:
    return method(job, *args, **kwargs)
