"""Compiles, executes and compares cases under one configuration, on this machine.

    with Runner(make_config("llvm-cpu")) as runner:
        outcome = runner.check(case, golden)

Workers stay alive between calls. The jobs are threads, which spend their time waiting for a compiler or a worker.
"""

import functools
import queue
import tempfile
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

import msgspec

from conformance import __version__
from conformance.devices.executor import Executable, Executor
from conformance.devices.protocol import Opened, Unavailable
from conformance.devices.workers import worker_for
from conformance.engine.build.batching import CANARY, Builder
from conformance.engine.build.build_cache import Built
from conformance.engine.build.cache import user_cache
from conformance.engine.build.static_checks import StaticChecks
from conformance.engine.check.devices import Devices, try_canary
from conformance.engine.check.trial import Trial, attempt
from conformance.engine.outcome import Outcome, make_result, unexecuted_result
from conformance.engine.plan import Chunk, by_graph, chunks
from conformance.failures.diagnosis import compile_failure, export_failure, headline, seen_once
from conformance.iree.compiler import Compiler, Rejection
from conformance.iree.toolchain import Toolchain, host_cpu
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.errors import Fault
from conformance.model.golden import Golden
from conformance.model.report import Setup, Versions
from conformance.model.result import Failure, Result, Status
from conformance.model.target import Config
from conformance.process.children import Processes
from conformance.targets.settings import Settings

GoldenOf = Callable[[Case], Golden]


class Runner:
    def __init__(self, config: Config, settings: Settings | None = None, toolchain: Toolchain | None = None) -> None:
        self.config = config
        self.settings = settings or Settings()
        self.toolchain = toolchain or Toolchain()
        self.cache = user_cache() if self.settings.cache else None
        self._scratch = tempfile.TemporaryDirectory(prefix="iree-conformance-", ignore_cleanup_errors=True)
        self._processes = Processes()
        worker = worker_for(config, self.toolchain, Path(self._scratch.name), self.settings.call_seconds)
        self._devices = Devices(config, self.settings, self._processes, worker)
        self._threads = ThreadPoolExecutor(self.settings.jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends every process at once, whatever it is doing."""
        self._processes.stop()
        self._threads.shutdown(cancel_futures=True)
        self._devices.close()
        self._scratch.cleanup()
        if self.cache:
            self.cache.trim()

    @functools.cached_property
    def builder(self) -> Builder:
        """Nothing looks for a compiler until this is used."""
        binary, scratch = self.toolchain.find_compiler(), Path(self._scratch.name)
        config, limits = self.config, self.settings.limits
        compiler = Compiler(binary, config.flags, limits, self._processes, scratch, config.frontend, config.emulated)
        builder = Builder(config, compiler, self.cache)
        builder.check_arch()
        return builder

    @functools.cached_property
    def _checked(self) -> StaticChecks:
        return StaticChecks(self.builder, self.cache, self._processes, self.settings.limits, Path(self._scratch.name))

    @property
    def probe(self) -> Opened | Unavailable:
        return self._devices.probe

    @property
    def warnings(self) -> list[str]:
        found = [self._checked.warning] if "_checked" in vars(self) else []
        if self.cache and self.cache.write_error:
            found.append(f"the cache could not be written ({self.cache.write_error})")
        return [*filter(None, found)]

    def canary(self) -> Built:
        """A trivial graph, ready to execute."""
        return self.builder.canary() if self.config.compiles else Executable(CANARY.encode(), ENTRY_POINT)

    def try_canary(self) -> str | None:
        """What keeps the device from executing a trivial graph, if anything."""
        if isinstance(canary := self.canary(), Rejection):
            return headline(canary)
        with self._devices.borrow() as executor:
            return try_canary(executor, canary)

    def warm_up(self, cases: int) -> None:
        """Starts workers in the background. Optional."""
        if not self.settings.compile_only:
            self._devices.start(cases)

    def versions(self) -> Versions:
        compiler, commit = self.builder.compiler.version() if self.config.compiles else ("", "")
        runtime = self.toolchain.runtime_version()
        return Versions(conformance=__version__, compiler=compiler, compiler_commit=commit, runtime=runtime)

    def setup(self) -> Setup:
        config, probe = self.config, None if self.settings.compile_only else self._devices.probe
        return Setup(
            name=config.name,
            target=config.target.name,
            arch=config.arch,
            flags=config.flags,
            extra_flags=config.extra_flags,
            frontend=config.frontend,
            guard=config.guard,
            emulated=config.emulated,
            device=",".join(config.devices),
            device_arch=probe.arch if isinstance(probe, Opened) else "",
            device_name=probe.name if isinstance(probe, Opened) else None,
            no_device=probe.reason if isinstance(probe, Unavailable) else None,
            host_cpu=host_cpu().name,
            config_file=config.target.config_file or None,
        )

    @property
    def executes(self) -> bool:
        return not self.settings.compile_only and isinstance(self._devices.probe, Opened)

    def check(self, case: Case, golden: Golden) -> Outcome:
        return self.check_all([(case, golden)])[0]

    def check_all(self, pairs: Sequence[tuple[Case, Golden]]) -> list[Outcome]:
        """In the order given. Cases may share an id, or be equal and differ in their goldens."""
        cases = [Case(*case) for case, _ in pairs]  # copies, to be told apart by identity
        goldens = {id(case): golden for case, (_, golden) in zip(cases, pairs, strict=True)}
        outcomes = {id(outcome.case): outcome for outcome in self.run(cases, lambda case: goldens[id(case)])}
        return [outcomes[id(case)] for case in cases]

    def run(self, cases: Sequence[Case], golden_of: GoldenOf) -> Generator[Outcome, None, None]:
        """In the order of completion. Goldens are asked for one at a time, from several threads."""
        planned = self._plan(cases)
        if not self.settings.compile_only:
            _ = self._devices.probe  # before the threads need it
        finished: queue.SimpleQueue[Outcome | BaseException] = queue.SimpleQueue()
        abandoned = threading.Event()

        def work(chunk: Chunk) -> None:
            try:
                for outcome in () if abandoned.is_set() else self.run_chunk(chunk, golden_of):
                    finished.put(outcome)
                    if abandoned.is_set():
                        return
            except BaseException as error:
                finished.put(error)

        try:
            for chunk in planned:
                self._threads.submit(work, chunk)
            for _ in cases:
                if isinstance(item := finished.get(), BaseException):
                    raise item
                yield item
        finally:
            abandoned.set()

    def run_chunk(self, chunk: Chunk, golden_of: GoldenOf) -> Iterator[Outcome]:
        """In the calling thread."""
        return self.conclude(self.build(chunk), golden_of)

    def build(self, chunk: Chunk) -> Iterator[tuple[Case, Built | None]]:
        """The first half of the work, which needs no device. A case that was not exported has nothing to build."""
        yield from ((case, None) for case in chunk if case.export_error)
        graphs = by_graph(case for case in chunk if not case.export_error)
        built: Iterable[tuple[str, Built]] = (
            (
                (graph, self._checked(graph, made))
                for graph, made in self.builder.build(list(graphs), self.settings.batch)
            )
            if self.config.compiles
            else ((graph, Executable(graph.encode(), ENTRY_POINT)) for graph in graphs)
        )
        yield from ((case, program) for graph, program in built for case in graphs[graph])

    def conclude(self, built: Iterable[tuple[Case, Built | None]], golden_of: GoldenOf) -> Iterator[Outcome]:
        """The second half, which needs the compiler only to confirm the failure of a batched program."""
        batches: dict[bytes, list[tuple[Case, Executable]]] = {}
        for case, made in built:
            if not isinstance(made, Executable):
                yield self._not_built(case, made)
            elif not self.executes:
                yield self._outcome(case, made, make_result(case, self.config, Status.COMPILED, made.batch_failure))
            elif made.batched:
                batches.setdefault(made.module, []).append((case, made))
            else:
                yield from self._execute([(case, made)], golden_of)
        for batch in batches.values():
            yield from self._execute(batch, golden_of)

    def _plan(self, cases: Sequence[Case]) -> list[Chunk]:
        """Cached cases go first, so that the others fill whole batches."""
        cached: list[Case] = []
        fresh: list[Case] = []
        for case in cases:
            (fresh if self.config.compiles and not self.builder.is_cached(case.mlir) else cached).append(case)
        jobs, batch = self.settings.jobs, self.settings.batch
        if not (batch and self._devices.are_exclusive and self.executes):
            return chunks(cached, jobs) + chunks(fresh, jobs, batch)
        by_module: dict[str, Chunk] = {}  # loading a module onto a GPU costs more than executing its cases
        for case in cached:
            by_module.setdefault(self.builder.batch_of(case.mlir), []).append(case)
        return [*by_module.values(), *chunks(fresh, jobs)]

    def _not_built(self, case: Case, rejection: Rejection | None) -> Outcome:
        if rejection is None:
            return Outcome(case, make_result(case, self.config, export_failure(case)))
        failure = compile_failure(case, rejection, self.settings)
        return Outcome(case, make_result(case, self.config, failure), log=rejection.log)

    def _outcome(self, case: Case, program: Executable, result: Result) -> Outcome:
        return Outcome(case, msgspec.structs.replace(result, kernels=program.kernels), program)

    def _execute(self, batch: Sequence[tuple[Case, Executable]], golden_of: GoldenOf) -> Iterator[Outcome]:
        """The programs share a module. A job keeps its worker for all of them, so that the module is loaded once."""
        doubtful = []
        with self._devices.borrow() as executor:
            for case, program in batch:
                was_clean, golden = executor.is_clean, golden_of(case)
                trial = self._attempt(executor, program, case, golden)
                if trial.failure is None or (was_clean and not program.batched):
                    yield self._judged(case, program, program, trial)
                else:
                    doubtful.append((case, golden, program, trial.failure))
        yield from (self._confirm(*each) for each in doubtful)

    def _confirm(self, case: Case, golden: Golden, program: Executable, first: Failure) -> Outcome:
        """A failure is reported as it happens with the graph compiled alone, in a process that ran nothing before."""

        def afresh(used: Executable) -> Trial:
            with self._devices.borrow() as executor:
                if not executor.is_clean:
                    executor.reset()
                return self._attempt(executor, used, case, golden)

        alone = self.builder.alone(case.mlir) if program.batched else program
        if isinstance(alone, Rejection):
            return self._not_built(case, alone)
        confirmed = afresh(alone)
        if confirmed.failure:
            return self._judged(case, program, alone, confirmed)
        if confirmed.not_executed:
            return self._judged(
                case, program, program, Trial(first, ()), note=f"not repeated: {confirmed.not_executed}"
            )
        again = afresh(program).failure if program.batched else None
        if (wrong := first.mismatch or (again and again.mismatch)) and again != first:
            return self._judged(case, program, program, Trial(seen_once(case, wrong), ()))
        if again:
            return self._judged(case, program, alone, confirmed, f"{again.signature}\n{again.message}")
        note = f"failed once ({first.signature}), but not in a clean process"
        note += ": it is intermittent, or an earlier case damaged the worker"
        return self._judged(case, program, alone, confirmed, note=note)

    def _judged(
        self,
        case: Case,
        built: Executable,
        used: Executable,
        trial: Trial,
        in_batch: str | None = None,
        note: str | None = None,
    ) -> Outcome:
        if trial.not_executed:
            result = unexecuted_result(case, self.config, trial.not_executed)
        else:
            result = make_result(case, self.config, trial.failure or Status.PASS, in_batch or built.batch_failure, note)
        return self._outcome(case, built, result)._replace(program=used, observed=trial.observed)

    def _attempt(self, executor: Executor, program: Executable, case: Case, golden: Golden) -> Trial:
        trial = attempt(executor, program, case, golden, self.settings, self.config)
        if trial.failed_to_load:
            self._check_loading(executor)
        if trial.failure and trial.failure.status is not Status.MISMATCH and self._devices.are_exclusive:
            self._check_recovery(executor, f"{case.id} ({trial.failure.signature})")
        if trial.failure:
            executor.reset()
        return trial

    def _check_recovery(self, executor: Executor, culprit: str) -> None:
        if isinstance(canary := self.canary(), Executable):
            self._devices.require_recovery(executor, canary, culprit)

    def _check_loading(self, executor: Executor) -> None:
        """A runtime of another release, or a GPU of another arch, refuses every module, and no case is to blame."""
        if isinstance(canary := self.canary(), Executable) and (refusal := executor.refuses_to_load(canary)):
            raise Fault(f"the device {executor.device} loads no module built for {self.config.name}: {refusal}")
