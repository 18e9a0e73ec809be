"""Spreads a Runner's work over a Dask cluster.

Graphs, goldens and modules travel as bytes, so only a model's weights need a shared file system. Compilers and kernels
run in child processes of the Dask workers, as they do locally, so a crash costs no worker. Dask redoes the tasks of a
worker that is lost.
"""

import contextlib
import dataclasses
import queue
import threading
import uuid
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import distributed
import msgspec
from msgspec.structs import replace

from conformance.corpus.golden_format import GoldenFile, encode_goldens
from conformance.corpus.parameters import require_whole
from conformance.engine.batching import Chunk, chunks, split_off_failing
from conformance.engine.builder import Built
from conformance.engine.cache import digest
from conformance.engine.check import GoldenOf
from conformance.engine.outcome import Outcome
from conformance.engine.runner import Runner
from conformance.failures.known import ExpectedFailures
from conformance.iree.toolchain import Toolchain
from conformance.model.case import Case, Golden
from conformance.model.errors import HarnessError, InputError, first_line
from conformance.model.result import Setup, Versions
from conformance.model.target import HOST_ARCH, Config
from conformance.targets.settings import Settings

_CONNECT_SECONDS = 10
_WORKER_WAIT_SECONDS = 600  # a batch system may take minutes to start a worker
_CHUNKS_PER_THREAD = 2  # in flight, which bounds the memory that goldens take
_FAST_COMPRESSION = 1


class _Task(msgspec.Struct, frozen=True):
    """All that a worker is told. It is no tuple, because Dask searches a tuple for further tasks."""

    run_id: str
    config: Config
    settings: Settings
    toolchain: Toolchain
    expected: ExpectedFailures
    evidence: bool  # whether outcomes come back with their modules and tensors
    versions: Versions | None = None  # which every worker must have
    executes: bool = False
    chunk: Chunk = []
    alone: bool = False
    goldens: bytes = b""
    weights: dict[str, Path] = {}  # by case


class ClusterRunner:
    """Has the methods of a `Runner` that a run and a search use."""

    def __init__(
        self,
        address: str,
        config: Config,
        settings: Settings,
        toolchain: Toolchain,
        expected: ExpectedFailures,
        evidence: bool,
    ) -> None:
        self._address, self._task = address, _Task(uuid.uuid4().hex, config, settings, toolchain, expected, evidence)
        self._setups: dict[str, Setup] = {}  # by worker
        self._identities: set[str | None] = set()
        try:
            self._client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"{address}: no Dask scheduler answers there ({first_line(error)})") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(Exception):  # the cluster may be gone
            self._client.run(_close, self._task.run_id, on_error="ignore")
        self._client.close()

    def warm_up(self, cases: int) -> None:
        """Asks every worker for its toolchain and its device."""
        try:
            self._client.wait_for_workers(1, _WORKER_WAIT_SECONDS)
        except TimeoutError:
            raise self._error("the cluster has no workers") from None
        surveys = {
            worker: self._client.submit(_survey, self._task, workers=[worker], allow_other_workers=False, pure=False)
            for worker in self._client.nthreads()
        }
        for worker, survey in surveys.items():
            while not survey.done() and worker in self._client.nthreads():
                with contextlib.suppress(TimeoutError):
                    survey.exception(timeout=1)
            if survey.done():
                versions, self._setups[worker], identity = self._result(survey)
                self._identities.add(identity)
                self._task = replace(self._task, versions=self._task.versions or versions)
                _require_versions(self._task, versions)
        if not self._setups:
            raise self._error("every worker was lost")

    @property
    def warnings(self) -> list[str]:
        try:
            by_worker: dict[str, list[str]] = self._client.run(_warnings, self._task.run_id, on_error="ignore")
        except OSError:  # the results are in, and the cluster is gone
            return []
        return [*dict.fromkeys(warning for found in by_worker.values() for warning in found)]

    def versions(self) -> Versions:
        return self._task.versions or Versions()

    def identity(self) -> str | None:
        return None if None in self._identities else digest(*sorted(filter(None, self._identities)))

    def setup(self) -> Setup:
        return max(self._setups.values(), key=lambda setup: setup.device_name is not None)

    def run(self, cases: Sequence[Case], golden_of: GoldenOf, alone: bool = False) -> Generator[Outcome, None, None]:
        threads = sum(self._client.nthreads().values()) or 1
        failing, others = split_off_failing(cases, self._task.expected)
        planned = [*failing, *chunks(others, threads * _CHUNKS_PER_THREAD, batch=not alone)]
        yield from self._run(planned, golden_of, alone, threads)

    def run_chunk(self, chunk: Chunk, golden_of: GoldenOf, alone: bool = False) -> list[Outcome]:
        return [*self._run([chunk], golden_of, alone, threads=1)]

    def _run(self, planned: Sequence[Chunk], golden_of: GoldenOf, alone: bool, threads: int) -> Iterator[Outcome]:
        waiting = [*reversed(planned)]
        with_device = [worker for worker, setup in self._setups.items() if setup.device_name]
        executors = with_device if 0 < len(with_device) < len(self._setups) else None  # None stands for any worker
        builds_apart = executors and self._task.config.arch != HOST_ARCH  # code for `host` must run where it was built
        done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        running: set[Any] = set()
        while waiting or running:
            while waiting and len(running) < threads * _CHUNKS_PER_THREAD:
                task = replace(self._task, executes=bool(with_device), chunk=waiting.pop(), alone=alone)
                built = self._client.submit(_build, task, pure=False) if builds_apart else None
                pairs = [(case, golden_of(case)) for case in task.chunk if with_device and not case.export_error]
                weights = {case.id: golden.parameters for case, golden in pairs if golden.parameters}
                task = replace(task, goldens=encode_goldens(pairs, _FAST_COMPRESSION), weights=weights)
                running.add(future := self._client.submit(_check, task, built, workers=executors, pure=False))
                future.add_done_callback(done.put)
            try:
                future = done.get(timeout=1)
            except queue.Empty:
                threads = self._count_threads(executors)
                continue
            running.remove(future)
            yield from self._result(future)

    def _count_threads(self, executors: list[str] | None) -> int:
        """Raises if no worker is left that could finish the run."""
        try:
            self._client.wait_for_workers(1, _WORKER_WAIT_SECONDS)
            threads: dict[str, int] = self._client.nthreads()
        except Exception as error:
            raise self._error(f"the cluster was lost ({first_line(error)})") from None
        if executors and not set(executors) & set(threads):
            raise self._error(f"every worker with the device {self._task.config.device} was lost")
        return sum(threads.values()) or 1

    def _result(self, future: Any) -> Any:
        try:
            return future.result()
        except InputError:
            raise
        except Exception as error:
            raise self._error(f"a task failed, and no case is to blame: {first_line(error)}") from None

    def _error(self, message: str) -> HarnessError:
        return HarnessError(f"{self._address}: {message}")


# The rest runs on the workers.

_runners: dict[str, Runner | None] = {}  # by the id of the run; None once that run has ended
_lock = threading.Lock()


def _runner(task: _Task) -> Runner:
    with _lock:
        if task.run_id not in _runners:
            settings = replace(task.settings, jobs=distributed.get_worker().state.nthreads)
            _runners[task.run_id] = new = Runner(task.config, settings, task.toolchain, task.expected)
            new.setup()
        if (runner := _runners[task.run_id]) is None:
            raise HarnessError("the run has ended")
    return runner


def _close(run_id: str) -> None:
    with _lock:
        runner, _runners[run_id] = _runners.get(run_id), None
    if runner:
        runner.close()


def _warnings(run_id: str) -> list[str]:
    return runner.warnings if (runner := _runners.get(run_id)) else []


def _survey(task: _Task) -> tuple[Versions, Setup, str | None]:
    runner = _runner(task)
    return runner.versions(), runner.setup(), runner.identity()


def _require_versions(task: _Task, found: Versions) -> None:
    if task.versions != found:
        raise InputError(f"the cluster's workers have different toolchains: {task.versions} and {found}")


def _build(task: _Task) -> list[tuple[Case, Built]]:
    runner = _runner(task)
    _require_versions(task, runner.versions())  # a worker may have joined late
    return list(runner.builder.build(task.chunk, task.alone))


def _check(task: _Task, built: list[tuple[Case, Built]] | None) -> list[Outcome]:
    runner, goldens = _runner(task), GoldenFile(task.goldens, "a golden sent to a worker")
    if runner.workers.executes != task.executes:
        raise HarnessError(f"a worker that joined late differs from the others in having a {task.config.device} device")
    if missing := next((path for path in task.weights.values() if not path.is_file()), None):
        raise InputError(f"{missing}: a worker does not have these weights; put the corpus where the workers see it")

    def golden_of(case: Case) -> Golden:
        weights = task.weights.get(case.id)
        return dataclasses.replace(goldens.golden(case), parameters=weights and require_whole(weights))

    outcomes = runner.checker.check(built or _build(task), golden_of)
    return [each if task.evidence else each._replace(executable=None, observed=(), log="") for each in outcomes]
