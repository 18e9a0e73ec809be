"""Takes cases through their two steps, build and check, under one configuration and on this machine.

    with Runner(make_config("llvm-cpu")) as runner:
        outcome = runner.check(case, golden)

Workers stay alive between calls. The jobs are threads, which spend their time waiting for a compiler or a worker.
"""

import queue
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Self

import msgspec

from conformance import __version__
from conformance.backend.protocol import Opened, Unavailable
from conformance.devices.worker_pool import Devices, try_canary, worker_for
from conformance.engine.builder import Builder, CompilingBuilder
from conformance.engine.cache import all_that_compiles, digest
from conformance.engine.check import Checker, GoldenOf
from conformance.engine.outcome import Outcome
from conformance.engine.plan import Chunk, chunks
from conformance.failures.diagnosis import headline
from conformance.failures.known import ExpectedFailures
from conformance.iree.compiler import Rejection
from conformance.iree.toolchain import Toolchain, host_cpu
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.golden import Golden
from conformance.model.result import Setup, Versions
from conformance.model.target import BINDINGS_WORKER, Config
from conformance.process.children import Processes
from conformance.process.scratch import ScratchFolder
from conformance.targets.archs import candidates
from conformance.targets.settings import Settings


class Runner:
    """Without a `builder` it makes the one that the target needs."""

    def __init__(
        self,
        config: Config,
        settings: Settings | None = None,
        toolchain: Toolchain | None = None,
        builder: Builder | None = None,
        expected_failures: ExpectedFailures | None = None,
    ) -> None:
        expected_failures = expected_failures or ExpectedFailures()
        self.config = config
        self.settings = settings = settings or Settings()
        self.toolchain = toolchain = toolchain or Toolchain()
        self._scratch = ScratchFolder()
        self._processes, scratch = Processes(), self._scratch.path
        self._threads = ThreadPoolExecutor(settings.jobs)
        if builder is None and config.compiles:
            builder = CompilingBuilder(config, settings, toolchain, self._processes, scratch, expected_failures)
        self.builder = builder or Builder(config)
        worker = worker_for(config, toolchain, scratch, settings.emulator_limits)
        self._devices = Devices(config, settings, self._processes, worker)
        self.checker = Checker(config, settings, self._devices, self.builder, expected_failures)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends every process at once, whatever it is doing."""
        self._processes.stop()
        self._threads.shutdown(cancel_futures=True)
        self._devices.close()
        self.builder.close()
        self._scratch.remove()

    @property
    def probe(self) -> Opened | Unavailable:
        return self._devices.probe

    @property
    def warnings(self) -> list[str]:
        return self.builder.warnings

    def try_canary(self) -> str | None:
        """What keeps the device from executing a trivial graph, if anything."""
        if isinstance(canary := self.builder.canary(), Rejection):
            return headline(canary)
        with self._devices.borrow() as executor:
            return try_canary(executor, canary)

    def warm_up(self, cases: int) -> None:
        """Starts workers in the background. Optional."""
        if not self.settings.compile_only:
            self._devices.start(cases)

    def versions(self) -> Versions:
        compiler, commit = self.builder.version()
        runtime = self.toolchain.runtime_version()
        return Versions(conformance=__version__, compiler=compiler, compiler_commit=commit, runtime=runtime)

    def identity(self) -> str | None:
        """A digest that changes with the compiler, the runtime and the device. None if something hides one of them."""
        compiler = self.builder.compiler if isinstance(self.builder, CompilingBuilder) else None
        runtime = self.toolchain.runtime_identity() if self.config.target.worker_module == BINDINGS_WORKER else None
        if not (compiler and compiler.identity and runtime):
            return None
        setup = self.setup()
        device = setup.device, str(setup.device_name), setup.device_arch, *self.config.target.run_flags
        return digest(__version__, *all_that_compiles(compiler), runtime, *device)

    def setup(self) -> Setup:
        config, probe = self.config, None if self.settings.compile_only else self._devices.probe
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
            compiler_digest=self.builder.digest,
        )

    def check(self, case: Case, golden: Golden) -> Outcome:
        return self.check_all([(case, golden)])[0]

    def check_all(self, pairs: Sequence[tuple[Case, Golden]]) -> list[Outcome]:
        """In the order given. Cases may share an id, or be equal and differ in their goldens."""
        cases = [Case(*case) for case, _ in pairs]  # copies, to be told apart by identity
        goldens = {id(case): golden for case, (_, golden) in zip(cases, pairs, strict=True)}
        outcomes = {id(outcome.case): outcome for outcome in self.run(cases, lambda case: goldens[id(case)])}
        return [outcomes[id(case)] for case in cases]

    def run_chunk(self, chunk: Chunk, golden_of: GoldenOf, alone: bool = False) -> list[Outcome]:
        """As one job, and in one batch however many jobs there are. Several threads may call it, after `setup`."""
        return self._threads.submit(lambda: [*self.checker.check(self.builder.build(chunk, alone), golden_of)]).result()

    def run(self, cases: Sequence[Case], golden_of: GoldenOf, alone: bool = False) -> Generator[Outcome, None, None]:
        """In the order of completion. Goldens are asked for one at a time, from several threads.

        With `alone`, no case is in a batch, whatever the settings say.
        """
        executes = self.checker.executes  # which opens the devices before the threads need them
        jobs, loads_slowly = self.settings.jobs, executes and self._devices.are_exclusive
        planned = chunks(cases, jobs, batch=False) if alone else self.builder.plan(cases, jobs, loads_slowly)
        finished: queue.SimpleQueue[Outcome | BaseException] = queue.SimpleQueue()
        abandoned = threading.Event()

        def work(chunk: Chunk) -> None:
            try:
                built = self.builder.build(chunk, alone)
                for outcome in () if abandoned.is_set() else self.checker.check(built, golden_of):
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


# JOINED detection.py
# Chooses the arch from the device.


def for_device(config: Config, toolchain: Toolchain) -> Config:
    """`config` with the best arch that the compiler has for its device; unchanged if no device tells its arch."""
    if config.emulated or not (
        config.target.detects_arch if config.compiles else config.device != config.target.device
    ):
        return config
    with Runner(msgspec.structs.replace(config, arch=""), Settings(jobs=1), toolchain) as runner:
        device = runner.probe
    if not isinstance(device, Opened) or not device.arch:
        return config
    fitting = [msgspec.structs.replace(config, arch=arch) for arch in candidates(config.target, device.arch)]
    if not config.compiles:
        return fitting[0]
    refusals = []
    for candidate in fitting:
        try:
            with Runner(candidate, Settings(jobs=1, compile_only=True), toolchain) as runner:
                runner.builder.canary()
            return candidate
        except InputError as error:
            refusals.append(error)
    raise InputError(f"can't compile for {config.device} ({device.name}, {device.arch}): {refusals[-1]}")
