"""Chooses the worker of a configuration, and tells it how to reach the runtime of the IREE in use."""

import contextlib
import functools
import json
import queue
import re
import time
from collections.abc import Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from conformance.backend.protocol import Hazardous, NotExecuted, Opened, Refused, Returned, Tensor, Unavailable
from conformance.devices.executor import Executable, Executor
from conformance.devices.worker import (
    EMULATED_WORKER,
    EMULATION_VARIABLE,
    TOOL_WORKER,
    TOOLS_VARIABLE,
    Emulation,
    Tools,
)
from conformance.emulator.errors import EmulatorLimits
from conformance.iree.gpu_runtime import fault_environment
from conformance.iree.toolchain import Toolchain
from conformance.model.errors import HarnessError, InputError
from conformance.model.target import BINDINGS_WORKER, Config
from conformance.process.children import Processes, describe_exit
from conformance.targets.archs import misfit
from conformance.targets.settings import Settings


class Worker(NamedTuple):
    module: str
    environment: dict[str, str]


def needs_tool(config: Config, toolchain: Toolchain) -> bool:
    """Whether cases are executed by iree-run-module, a process a call, instead of the Python bindings."""
    if config.target.worker_module != BINDINGS_WORKER:
        return False
    return bool(config.target.run_flags) or (toolchain.root is not None and _bindings(toolchain) is None)


def worker_for(config: Config, toolchain: Toolchain, scratch: Path, limits: EmulatorLimits) -> Worker:
    worker = _runtime_worker(config, toolchain, scratch)
    if not config.emulated:
        return worker
    emulation = _as_variable(Emulation(worker.module, config.isa, limits, str(scratch)))
    return Worker(EMULATED_WORKER, {**worker.environment, EMULATION_VARIABLE: emulation})


def _as_variable(message: Tools | Emulation) -> str:
    """Unlike msgspec, json carries a path whose bytes the locale can't decode."""
    return json.dumps(msgspec.structs.asdict(message))


def _runtime_worker(config: Config, toolchain: Toolchain, scratch: Path) -> Worker:
    if needs_tool(config, toolchain):
        run_module, compiler = toolchain.find_run_module(), None
        with contextlib.suppress(InputError):
            compiler = str(toolchain.find_compiler())
        tools = Tools(str(run_module) if run_module else None, config.target.run_flags, compiler, str(scratch))
        return Worker(TOOL_WORKER, {TOOLS_VARIABLE: _as_variable(tools)})
    if config.target.worker_module == BINDINGS_WORKER and (package := _bindings(toolchain)):
        # Through a link, so that the worker sees that environment's IREE and none of its other packages.
        (folder := scratch / "packages").mkdir()
        (folder / "iree").symlink_to(package)
        return Worker(BINDINGS_WORKER, {"PYTHONPATH": str(folder), "IREE_PY_RUNTIME": "default"})
    return Worker(config.target.worker_module, {})


def _bindings(toolchain: Toolchain) -> Path | None:
    """The `iree` package around its iree-run-module, if this Python can load the extension in it."""
    tool = toolchain.run_module
    if tool and any(tool.with_name(f"_runtime{suffix}").is_file() for suffix in EXTENSION_SUFFIXES):
        return tool.parent.parent
    return None


# JOINED devices.py
# The workers of one configuration, lent to one job at a time.

_CANARY_INPUT = np.array([1, -2, 3, -4], np.float32)
_MISSPELT = re.compile(r"no driver '.*' registered|at start of device string|Invalid device string")
RECOVERY_PAUSES = (0, 2, 8)  # seconds: the kernel's driver takes a few to reset a GPU


class Devices:
    def __init__(self, config: Config, settings: Settings, processes: Processes, worker: Worker) -> None:
        self._config, self._settings, self._processes = config, settings, processes
        each = workers_per_device(config)
        self.are_exclusive = each is not None
        guarding = config.target.guard_environment if config.guard else {}
        environment = {**fault_environment(config.device), **worker.environment, **guarding}
        # The emulator keeps to its own limits, and times IREE's runtime too. This is for when it fails to.
        seconds = (
            2 * settings.emulator_limits.call_seconds + settings.timeout if config.emulated else settings.call_seconds
        )
        self._all = [
            Executor(worker.module, device, settings.limits._replace(seconds=seconds), processes, environment)
            for _ in range(min(settings.jobs, each or settings.jobs))
            for device in config.devices
        ]
        self._idle: queue.LifoQueue[Executor] = queue.LifoQueue()  # the last one back has a process and a module
        for executor in reversed(self._all):
            self._idle.put(executor)
        self._lost: HarnessError | None = None

    def start(self, count: int) -> None:
        """Lets workers import the runtime while the caller does something else."""
        for executor in self._all[: max(count, len(self._config.devices))]:
            executor.start()

    @functools.cached_property
    def probe(self) -> Opened | Unavailable:
        """Opens each device. Call it before any is borrowed."""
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
        if reason := misfit(config, opened[0].arch):
            return Unavailable(reason, misfit=True)
        return Opened(", ".join(dict.fromkeys(reply.name for reply in opened)), opened[0].arch, opened[0].can_guard)

    @contextlib.contextmanager
    def borrow(self) -> Iterator[Executor]:
        executor = self._idle.get()
        try:
            with self._settings.turn_on(executor.device):
                if self._lost:
                    raise self._lost
                yield executor
        finally:
            self._idle.put(executor)

    def require_recovery(self, executor: Executor, canary: Executable, culprit: str) -> None:
        """After a fault or a hang. On a device that is gone every later case would fail, and none be to blame."""
        for pause in RECOVERY_PAUSES:
            time.sleep(pause)
            self._processes.raise_if_stopped()
            if (trouble := try_canary(executor, canary)) is None:
                return
        self._lost = HarnessError(
            f"the device {executor.device} is gone since {culprit}, so the run stops: {trouble}. "
            "Reset the device, then leave that case out or run it last"
        )
        raise self._lost

    def close(self) -> None:
        for executor in self._all:
            executor.close()


def workers_per_device(config: Config) -> int | None:
    """None for any number. What --device names is taken for a GPU, unless the target says how many it can bear."""
    is_default = config.devices == (config.target.device,)
    return None if config.emulated else config.target.workers_per_device or (None if is_default else 1)


def try_canary(executor: Executor, canary: Executable) -> str | None:
    """Executes the trivial graph in a new process, and says what went wrong."""
    if isinstance(opened := executor.open(), Unavailable):
        return f"it can't be opened ({opened.reason})"
    reply = executor.call(canary, [Tensor("f32", _CANARY_INPUT.shape, _CANARY_INPUT.tobytes())])
    if isinstance(reply, Returned):
        right = [tensor.data for tensor in reply.outputs] == [(-_CANARY_INPUT).tobytes()]
        return None if right else "a trivial case gives a wrong result"
    if isinstance(reply, NotExecuted):
        return f"a trivial case can't be emulated ({reply.reason})"
    if isinstance(reply, Refused | Hazardous):
        return f"a trivial case fails ({reply.message})"
    return f"a trivial case {'hangs' if reply.overrun else f'dies with {describe_exit(reply.code)}'}"
