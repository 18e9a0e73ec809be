"""The workers of one configuration: which module they run, whether their devices open, and lending them to jobs."""

import contextlib
import functools
import queue
import re
import time
from collections.abc import Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import numpy as np

from conformance.backend.protocol import (
    Hazardous,
    Invocation,
    NotExecuted,
    Opened,
    Refused,
    Returned,
    Tensor,
    Unavailable,
)
from conformance.devices.executor import Executable, Executor
from conformance.devices.worker import RUN_MODULE_WORKER, WorkerOptions
from conformance.iree.gpu_runtime import fault_environment
from conformance.iree.toolchain import Toolchain
from conformance.model.errors import HarnessError, InputError
from conformance.model.target import BINDINGS_WORKER, Config
from conformance.process.children import Processes, describe_exit
from conformance.targets.configs import arch_mismatch
from conformance.targets.settings import Settings

_CANARY_INPUT = np.array([1, -2, 3, -4], np.float32)
_MISSPELT = re.compile(r"no driver '.*' registered|at start of device string|Invalid device string")
_RECOVERY_PAUSES = (0, 2, 8)  # seconds: the operating system's driver takes a few to reset a GPU


class WorkerPool:
    def __init__(
        self, config: Config, settings: Settings, toolchain: Toolchain, processes: Processes, scratch: Path
    ) -> None:
        self._config, self._settings, self._processes = config, settings, processes
        per_device, limits = workers_per_device(config), settings.limits._replace(seconds=settings.call_seconds)
        self.are_exclusive = per_device is not None  # as on a GPU, where one case can make the device fail others
        options, environment = _choose_worker(config, toolchain, scratch)
        environment = fault_environment(config.device) | environment
        if config.guard:
            environment |= config.target.guard_environment
        if config.emulated:
            options = options._replace(emulated_arch=config.isa, emulator_limits=settings.emulator_limits)
            # The emulator enforces its own limits, on IREE's runtime too. This limit is for when it fails to.
            limits = limits._replace(seconds=2 * settings.emulator_limits.call_seconds + settings.timeout)
        self._all = [
            Executor(options, device, limits, processes, environment)
            for _ in range(min(settings.jobs, per_device or settings.jobs))
            for device in config.devices
        ]
        self._idle: queue.LifoQueue[Executor] = queue.LifoQueue()  # the last one back has a process and a module
        for executor in reversed(self._all):
            self._idle.put(executor)
        self._lost: HarnessError | None = None

    def start(self, count: int) -> None:
        """Lets that many workers import the runtime while the caller does something else."""
        for executor in self._all[: max(count, len(self._config.devices))]:
            executor.start()

    @property
    def executes(self) -> bool:
        return not self._settings.compile_only and isinstance(self.probe, Opened)

    @functools.cached_property
    def probe(self) -> Opened | Unavailable:
        """Opens each device. Read it before any worker is borrowed."""
        config = self._config
        found = {executor.device: executor.open() for executor in self._all[: len(config.devices)]}
        opened = [reply for reply in found.values() if isinstance(reply, Opened)]
        for device, reply in found.items():
            if isinstance(reply, Unavailable):
                if opened or (device != config.target.device and _MISSPELT.search(reply.reason)):
                    raise InputError(f"--device {device}: {reply.reason}")
                return reply
        if len({reply.arch for reply in opened}) > 1:
            archs = ", ".join(f"{device} is {reply.arch}" for device, reply in zip(found, opened, strict=True))
            raise InputError(f"the devices of one run must have one arch, but {archs}")
        if config.guard and not opened[0].can_guard:
            raise InputError(f"--guard is not available on {config.device} ({opened[0].name})")
        if reason := arch_mismatch(config, opened[0].arch):
            return Unavailable(reason, wrong_arch=True)
        return Opened(", ".join(dict.fromkeys(reply.name for reply in opened)), opened[0].arch, opened[0].can_guard)

    @contextlib.contextmanager
    def borrow(self) -> Iterator[Executor]:
        executor = self._idle.get()
        try:
            with self._settings.lock_device(executor.device):
                if self._lost:
                    raise self._lost
                yield executor
        finally:
            self._idle.put(executor)

    def require_recovery(self, executor: Executor, canary: Executable, last_case: str) -> None:
        """Ends the run if a fault or a hang has cost us the device, on which every later case would fail."""
        for pause in _RECOVERY_PAUSES:
            time.sleep(pause)
            self._processes.raise_if_stopped()
            if (trouble := try_canary(executor, canary)) is None:
                return
        self._lost = HarnessError(
            f"the device {executor.device} is gone since {last_case}, so the run stops: {trouble}. "
            "Reset the device, then leave that case out or run it last"
        )
        raise self._lost

    def close(self) -> None:
        for executor in self._all:
            executor.close()


def workers_per_device(config: Config) -> int | None:
    """None means any number. A device that --device names is taken for a GPU and gets one, unless the target says."""
    is_default = config.devices == (config.target.device,)
    return None if config.emulated else config.target.workers_per_device or (None if is_default else 1)


def try_canary(executor: Executor, canary: Executable) -> str | None:
    """Executes the trivial graph in a new process. Returns what went wrong, if anything did."""
    if isinstance(opened := executor.open(), Unavailable):
        return f"it can't be opened ({opened.reason})"
    inputs = [Tensor("f32", _CANARY_INPUT.shape, _CANARY_INPUT.tobytes())]
    if isinstance(reply := executor.call(canary, Invocation(canary.function, inputs)), Returned):
        right = [tensor.data for tensor in reply.outputs] == [(-_CANARY_INPUT).tobytes()]
        return None if right else "a trivial case gives a wrong result"
    if isinstance(reply, NotExecuted):
        return f"a trivial case can't be emulated ({reply.reason})"
    if isinstance(reply, Refused | Hazardous):
        return f"a trivial case fails ({reply.message})"
    return f"a trivial case {'hangs' if reply.overrun else f'dies with {describe_exit(reply.code)}'}"


def needs_run_module(config: Config, toolchain: Toolchain) -> bool:
    """Whether cases are executed by iree-run-module, one process for each call, instead of by the Python bindings."""
    lacks_bindings = toolchain.root is not None and _bindings(toolchain) is None
    return config.target.worker_module == BINDINGS_WORKER and (bool(config.target.run_flags) or lacks_bindings)


def _choose_worker(config: Config, toolchain: Toolchain, scratch: Path) -> tuple[WorkerOptions, dict[str, str]]:
    """Returns the options and the environment with which a worker reaches the runtime of `toolchain`."""
    if needs_run_module(config, toolchain):
        run_module, compiler = str(toolchain.find_run_module() or ""), ""
        with contextlib.suppress(InputError):
            compiler = str(toolchain.find_compiler())
        return WorkerOptions(RUN_MODULE_WORKER, str(scratch), run_module, config.target.run_flags, compiler), {}
    options = WorkerOptions(config.target.worker_module, str(scratch))
    if options.module == BINDINGS_WORKER and (package := _bindings(toolchain)):
        # The link lets the worker see the IREE of another Python environment, and none of its other packages.
        (folder := scratch / "packages").mkdir()
        (folder / "iree").symlink_to(package)
        return options, {"PYTHONPATH": str(folder), "IREE_PY_RUNTIME": "default"}
    return options, {}


def _bindings(toolchain: Toolchain) -> Path | None:
    """The `iree` package that holds the toolchain's iree-run-module, if this Python can load its extension."""
    tool = toolchain.run_module
    if tool and any(tool.with_name(f"_runtime{suffix}").is_file() for suffix in EXTENSION_SUFFIXES):
        return tool.parent.parent
    return None
