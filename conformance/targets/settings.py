"""How a run is carried out. Only the limits, `repeat` and `module` can change a verdict."""

import contextlib
import os
import urllib.parse
from pathlib import Path

import msgspec

from conformance.corpus.files import locked
from conformance.emulator.errors import EmulatorLimits
from conformance.process.children import Limits

_EMULATED_CALL_FACTOR = 30  # times the timeout


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    jobs: int = msgspec.field(default_factory=usable_cores)
    timeout: float = 120.0  # seconds for one compilation
    execute_timeout: float | None = None  # seconds for one call; by default `timeout`
    memory_mb: int = 8192  # for one compiler or one worker
    batch: bool = True
    cache: bool = True
    repeat: int = 1
    compile_only: bool = False
    module: tuple[str, ...] = ()  # for --in-module: each case is compiled in one module with exactly these graphs
    reset_worker_after: frozenset[str] = frozenset()  # ids of cases that may corrupt a worker even when they pass
    device_locks: Path | None = None  # a folder of lock files, with which several runners take turns on a device

    def lock_device(self, device: str) -> contextlib.AbstractContextManager[None]:
        """Waits for a turn on the device. A cluster worker that lacks the folder has another machine's device."""
        if self.device_locks and self.device_locks.is_dir():
            return locked(self.device_locks / urllib.parse.quote(device, safe=""))
        return contextlib.nullcontext()

    @property
    def limits(self) -> Limits:
        return Limits(self.timeout, self.memory_mb << 20)

    @property
    def call_seconds(self) -> float:
        return self.execute_timeout or self.timeout

    @property
    def emulator_limits(self) -> EmulatorLimits:
        """Without --execute-timeout, each workgroup gets the timeout, and the whole call gets much longer."""
        whole_call = self.execute_timeout or _EMULATED_CALL_FACTOR * self.timeout
        return EmulatorLimits(self.call_seconds, whole_call, self.jobs)
