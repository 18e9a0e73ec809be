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
from typing import Any, NamedTuple, Self

import distributed
import msgspec

from conformance.corpus.golden_format import GoldenFile, encode_goldens
from conformance.corpus.parameters import require_whole
from conformance.engine.builder import Built
from conformance.engine.cache import digest
from conformance.engine.check import GoldenOf
from conformance.engine.outcome import Outcome
from conformance.engine.plan import Chunk, chunks, set_apart
from conformance.engine.runner import Runner
from conformance.failures.known import ExpectedFailures
from conformance.iree.toolchain import Toolchain
from conformance.model.case import Case
from conformance.model.errors import HarnessError, InputError, first_line
from conformance.model.golden import Golden
from conformance.model.result import Setup, Versions
from conformance.model.target import HOST_ARCH, Config
from conformance.targets.settings import Settings

_CONNECT_SECONDS = 10
_WORKER_WAIT_SECONDS = 600  # a batch system may take minutes to start a worker
_CHUNKS_PER_THREAD = 2  # in flight, which bounds the memory that goldens take
_FAST_COMPRESSION = 1


class _Job(NamedTuple):
    token: str
    config: Config
    settings: Settings
    toolchain: Toolchain
    evidence: bool  # whether outcomes come back with modules and tensors
    expected_failures: ExpectedFailures
    versions: Versions | None = None


class ClusterRunner:
    """Stands in for a Runner."""

    def __init__(
        self,
        address: str,
        config: Config,
        settings: Settings,
        toolchain: Toolchain,
        evidence: bool,
        expected_failures: ExpectedFailures,
    ) -> None:
        self._address = address
        self._job = _Job(uuid.uuid4().hex, config, settings, toolchain, evidence, expected_failures)
        try:
            self._client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"{address}: no Dask scheduler answers there ({first_line(error)})") from None
        self._setups: dict[str, Setup] = {}
        self._identities: set[str | None] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(Exception):  # the cluster may be gone
            self._client.run(_close, self._job.token, on_error="ignore")
        self._client.close()

    def warm_up(self, cases: int) -> None:
        """Asks every worker for its toolchain and its device."""
        try:
            self._client.wait_for_workers(1, _WORKER_WAIT_SECONDS)
        except TimeoutError:
            raise HarnessError(f"{self._address}: the cluster has no workers") from None
        surveys = {
            worker: self._client.submit(_survey, self._job, workers=[worker], allow_other_workers=False, pure=False)
            for worker in self._client.nthreads()
        }
        for worker, survey in surveys.items():
            while not survey.done() and worker in self._client.nthreads():
                with contextlib.suppress(TimeoutError):
                    survey.exception(timeout=1)
            if survey.done():
                versions, self._setups[worker], identity = self._result(survey)
                self._identities.add(identity)
                self._job = self._job._replace(versions=self._job.versions or versions)
                _require_versions(self._job, versions)
        if not self._setups:
            raise HarnessError(f"{self._address}: every worker was lost")

    @property
    def warnings(self) -> list[str]:
        try:
            by_worker: dict[str, list[str]] = self._client.run(_warnings, self._job.token, on_error="ignore")
        except OSError:  # the results are in, and the cluster is gone
            return []
        return [*dict.fromkeys(warning for found in by_worker.values() for warning in found)]

    def versions(self) -> Versions:
        return self._job.versions or Versions()

    def identity(self) -> str | None:
        return None if None in self._identities else digest(*sorted(filter(None, self._identities)))

    def setup(self) -> Setup:
        return max(self._setups.values(), key=lambda setup: setup.device_name is not None)

    def run(self, cases: Sequence[Case], golden_of: GoldenOf, alone: bool = False) -> Generator[Outcome, None, None]:
        threads = sum(self._client.nthreads().values()) or 1
        rejected, others = set_apart(cases, self._job.expected_failures)
        planned = [*rejected, *chunks(others, threads * _CHUNKS_PER_THREAD, batch=not alone)]
        yield from self._run(planned, golden_of, alone, threads)

    def run_chunk(self, chunk: Chunk, golden_of: GoldenOf, alone: bool = False) -> list[Outcome]:
        return [*self._run([chunk], golden_of, alone, threads=1)]

    def _run(self, planned: Sequence[Chunk], golden_of: GoldenOf, alone: bool, threads: int) -> Iterator[Outcome]:
        waiting = [*reversed(planned)]
        executors = [worker for worker, setup in self._setups.items() if setup.device_name]
        # Code for the host's CPU must run where it was built. Otherwise any worker compiles.
        apart = 0 < len(executors) < len(self._setups) and self._job.config.arch != HOST_ARCH
        restricted = executors if 0 < len(executors) < len(self._setups) else None
        done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        running: set[Any] = set()
        while waiting or running:
            while waiting and len(running) < threads * _CHUNKS_PER_THREAD:
                chunk = waiting.pop()
                pairs = [(case, golden_of(case)) for case in chunk if executors and not case.export_error]
                archives = {case.id: golden.parameters for case, golden in pairs if golden.parameters}
                goldens = encode_goldens(pairs, _FAST_COMPRESSION)
                work = _Work(self._job, chunk, alone, goldens, bool(executors), archives)
                built = self._client.submit(_build, _Work(self._job, chunk, alone), pure=False) if apart else None
                running.add(future := self._client.submit(_check, work, built, workers=restricted, pure=False))
                future.add_done_callback(done.put)
            try:
                future = done.get(timeout=1)
            except queue.Empty:
                threads = self._require_workers(restricted)
                continue
            running.remove(future)
            yield from self._result(future)

    def _require_workers(self, needed: list[str] | None) -> int:
        try:
            self._client.wait_for_workers(1, _WORKER_WAIT_SECONDS)
            threads: dict[str, int] = self._client.nthreads()
        except Exception as error:
            raise HarnessError(f"{self._address}: the cluster was lost ({first_line(error)})") from None
        if needed and not set(needed) & set(threads):
            raise HarnessError(f"{self._address}: every worker with the device {self._job.config.device} was lost")
        return sum(threads.values()) or 1

    def _result(self, future: Any) -> Any:
        try:
            return future.result()
        except InputError:
            raise
        except Exception as error:
            raise HarnessError(
                f"{self._address}: a task failed, which is no fault of a case: {first_line(error)}"
            ) from None


class _Work(msgspec.Struct, frozen=True):
    """Not a tuple, which Dask would search for tasks."""

    job: _Job
    chunk: Chunk
    alone: bool
    goldens: bytes = b""
    executes: bool = False
    archives: dict[str, Path] = {}  # by case


# The rest runs on the workers.

_runners: dict[str, Runner | None] = {}  # None once the run has ended
_lock = threading.Lock()


def _runner(job: _Job) -> Runner:
    with _lock:
        if job.token not in _runners:
            settings = msgspec.structs.replace(job.settings, jobs=distributed.get_worker().state.nthreads)
            _runners[job.token] = new = Runner(
                job.config, settings, job.toolchain, expected_failures=job.expected_failures
            )
            new.setup()
        if (runner := _runners[job.token]) is None:
            raise HarnessError("the run has ended")
    return runner


def _close(token: str) -> None:
    with _lock:
        runner, _runners[token] = _runners.get(token), None
    if runner:
        runner.close()


def _warnings(token: str) -> list[str]:
    return runner.warnings if (runner := _runners.get(token)) else []


def _survey(job: _Job) -> tuple[Versions, Setup, str | None]:
    runner = _runner(job)
    return runner.versions(), runner.setup(), runner.identity()


def _require_versions(job: _Job, found: Versions) -> None:
    if job.versions != found:
        raise InputError(f"the cluster's workers have different toolchains: {job.versions} and {found}")


def _build(work: _Work) -> list[tuple[Case, Built]]:
    runner = _runner(work.job)
    _require_versions(work.job, runner.versions())  # a worker may have joined late
    return list(runner.builder.build(work.chunk, work.alone))


def _check(work: _Work, built: list[tuple[Case, Built]] | None) -> list[Outcome]:
    runner, goldens = _runner(work.job), GoldenFile(work.goldens, "a golden sent to a worker")
    if runner.checker.executes != work.executes:
        raise HarnessError(
            f"a worker that joined late differs from the others in having the device {runner.config.device}"
        )
    if missing := next((path for path in work.archives.values() if not path.is_file()), None):
        raise InputError(f"{missing}: a worker does not have these weights; put the corpus where the workers see it")

    def golden_of(case: Case) -> Golden:
        archive = work.archives.get(case.id)
        return dataclasses.replace(goldens.golden(case), parameters=archive and require_whole(archive))

    outcomes = list(runner.checker.check(built or _build(work), golden_of))
    return [each if work.job.evidence else each._replace(program=None, observed=(), log="") for each in outcomes]
