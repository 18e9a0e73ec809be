"""Takes cases through their two steps, build and check, under one configuration and on this machine.

    with Runner(make_config("llvm-cpu")) as runner:
        outcome = runner.check(case, golden)

Workers stay alive between calls. The jobs are threads, which spend their time waiting for a compiler or a worker.
"""

import functools
import queue
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from msgspec.structs import replace

from conformance.backend.protocol import Opened, Unavailable
from conformance.devices.worker_pool import WorkerPool, try_canary
from conformance.engine.batching import Chunk, chunks
from conformance.engine.builder import ModuleBuilder, Prebuilt
from conformance.engine.cache import compiler_inputs, digest
from conformance.engine.check import Checker, GoldenOf
from conformance.engine.outcome import Outcome
from conformance.failures.diagnosis import headline
from conformance.failures.known import ExpectedFailures
from conformance.iree.compiler import Compiler, Rejection
from conformance.iree.toolchain import Toolchain, host_cpu
from conformance.model.case import Case, Golden
from conformance.model.errors import InputError
from conformance.model.result import Setup, Versions
from conformance.model.target import BINDINGS_WORKER, Config
from conformance.model.version import VERSION
from conformance.process.children import Processes
from conformance.process.scratch import ScratchFolder
from conformance.targets.configs import archs_for_device
from conformance.targets.settings import Settings


class Runner:
    """With `scratch_cache`, a graph is compiled only once even where the user's cache can't be used."""

    def __init__(
        self,
        config: Config,
        settings: Settings | None = None,
        toolchain: Toolchain | None = None,
        expected: ExpectedFailures | None = None,
        prebuilt: Prebuilt | None = None,
        scratch_cache: bool = False,
    ) -> None:
        self.config, self.settings, self.toolchain = config, settings or Settings(), toolchain or Toolchain()
        self._expected, self._scratch_cache = expected or ExpectedFailures(), scratch_cache
        self._scratch, self._processes = ScratchFolder(), Processes()
        self._threads = ThreadPoolExecutor(self.settings.jobs)
        self.workers = WorkerPool(config, self.settings, self.toolchain, self._processes, self._scratch.path)
        if prebuilt or not config.compiles:
            self.builder = prebuilt or Prebuilt.from_mlir(config)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends every process at once, whatever it is doing."""
        self._processes.stop()
        self._threads.shutdown(cancel_futures=True)
        self.workers.close()
        if isinstance(builder := vars(self).get("builder"), ModuleBuilder):
            builder.close()
        self._scratch.remove()

    def run(self, cases: Sequence[Case], golden_of: GoldenOf, alone: bool = False) -> Generator[Outcome, None, None]:
        """Yields outcomes as they complete. Several threads call `golden_of`. With `alone`, no case is batched."""
        loads_slowly = self.workers.executes and self.workers.are_exclusive  # opens the devices before any job does
        builder, checker, jobs = self.builder, self.checker, self.settings.jobs
        finished: queue.SimpleQueue[Outcome | BaseException] = queue.SimpleQueue()
        abandoned = threading.Event()

        def work(chunk: Chunk) -> None:
            try:
                for outcome in () if abandoned.is_set() else checker.check(builder.build(chunk, alone), golden_of):
                    finished.put(outcome)
                    if abandoned.is_set():
                        return
            except BaseException as error:
                finished.put(error)

        try:
            for chunk in chunks(cases, jobs, batch=False) if alone else builder.plan(cases, jobs, loads_slowly):
                self._threads.submit(work, chunk)
            for _ in cases:
                if isinstance(item := finished.get(), BaseException):
                    raise item
                yield item
        finally:
            abandoned.set()

    def run_chunk(self, chunk: Chunk, golden_of: GoldenOf, alone: bool = False) -> list[Outcome]:
        """Runs the cases as one job and one batch. Several threads may call this, once `setup` has returned."""
        return self._threads.submit(list, self.checker.check(self.builder.build(chunk, alone), golden_of)).result()

    def check(self, case: Case, golden: Golden) -> Outcome:
        return self.check_all([(case, golden)])[0]

    def check_all(self, pairs: Sequence[tuple[Case, Golden]]) -> list[Outcome]:
        """Returns the outcomes in the order given. Cases may share an id, or be equal and differ in their goldens."""
        cases = [Case(*case) for case, _ in pairs]  # copies, to be told apart by identity
        goldens = {id(case): golden for case, (_, golden) in zip(cases, pairs, strict=True)}
        outcomes = {id(outcome.case): outcome for outcome in self.run(cases, lambda case: goldens[id(case)])}
        return [outcomes[id(case)] for case in cases]

    @functools.cached_property
    def builder(self) -> ModuleBuilder | Prebuilt:
        """Made on first use, so that a machine with no compiler can still open its devices."""
        processes, scratch = self._processes, self._scratch.path
        return ModuleBuilder(
            self.config, self.settings, self.toolchain, processes, scratch, self._expected, self._scratch_cache
        )

    @functools.cached_property
    def checker(self) -> Checker:
        return Checker(self.config, self.settings, self.workers, self.builder, self._expected)

    @property
    def compiler(self) -> Compiler:
        assert isinstance(self.builder, ModuleBuilder), f"nothing is compiled for {self.config.name}"
        return self.builder.compiler

    @property
    def probe(self) -> Opened | Unavailable:
        return self.workers.probe

    @property
    def warnings(self) -> list[str]:
        return [*self.builder.warnings]

    def warm_up(self, cases: int) -> None:
        """Starts the workers for that many cases in the background. Calling it is optional."""
        if not self.settings.compile_only:
            self.workers.start(cases)

    def try_canary(self) -> str | None:
        """Returns what keeps the device from executing a trivial graph, if anything does."""
        if isinstance(canary := self.builder.canary(), Rejection):
            return headline(canary)
        with self.workers.borrow() as executor:
            return try_canary(executor, canary)

    def versions(self) -> Versions:
        compiler, commit = self.builder.version()
        runtime = self.toolchain.runtime_version()
        return Versions(conformance=VERSION, compiler=compiler, compiler_commit=commit, runtime=runtime)

    def identity(self) -> str | None:
        """A digest that changes with the compiler, the runtime and the device. None if something hides one of them."""
        runtime = self.toolchain.runtime_identity() if self.config.target.worker_module == BINDINGS_WORKER else None
        if not (isinstance(self.builder, ModuleBuilder) and self.compiler.identity and runtime):
            return None
        setup = self.setup()
        device = setup.device, str(setup.device_name), setup.device_arch, *self.config.target.run_flags
        return digest(VERSION, *compiler_inputs(self.compiler), runtime, *device)

    def setup(self) -> Setup:
        config, probe = self.config, None if self.settings.compile_only else self.workers.probe
        return Setup(
            name=config.name,
            target=config.target.name,
            arch=config.arch,
            preset=config.key.preset,
            flags=config.flags,
            extra_flags=config.key.flags,
            frontend=config.frontend,
            guard=config.guard,
            emulated=config.emulated,
            device=",".join(config.devices),
            device_arch=probe.arch if isinstance(probe, Opened) else "",
            device_name=probe.name if isinstance(probe, Opened) else None,
            no_device=probe.reason if isinstance(probe, Unavailable) else None,
            host_cpu=host_cpu().name,
            host_isa=host_cpu().isa,
            config_file=config.target.config_file or None,
            compiler_digest=self.builder.compiler_digest,
        )


def with_detected_arch(config: Config, toolchain: Toolchain) -> Config:
    """Sets the best arch that the compiler has for the device. Changes nothing if no device reports its arch."""
    detects = config.target.detects_arch if config.compiles else config.device != config.target.device
    if config.emulated or not detects:
        return config
    with Runner(replace(config, arch=""), Settings(jobs=1), toolchain) as runner:
        device = runner.probe
    if not isinstance(device, Opened) or not device.arch:
        return config
    for arch in archs_for_device(config.target, device.arch):
        try:
            with Runner(replace(config, arch=arch), Settings(jobs=1, compile_only=True), toolchain) as runner:
                runner.builder.canary()
            return runner.config
        except InputError as error:
            refusal = error
    raise InputError(f"can't compile for {config.device} ({device.name}, {device.arch}): {refusal}")
