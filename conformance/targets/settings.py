"""How a run is carried out. Only the limits, `repeat` and `module` can change a verdict."""

import contextlib
import os
import urllib.parse
from pathlib import Path

import msgspec

from conformance.corpus.files import locked
from conformance.emulator.errors import EmulatorLimits
from conformance.process.children import Limits

_EMULATED_CALL = 30  # times the timeout


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    jobs: int = msgspec.field(default_factory=usable_cores)
    timeout: float = 120.0  # seconds for one compilation
    execute_timeout: float | None = None  # for one call, if that differs
    memory_mb: int = 8192  # for one compiler or one worker
    batch: bool = True
    cache: bool = True
    repeat: int = 1
    compile_only: bool = False
    module: tuple[str, ...] = ()  # graphs: each case is compiled as a function of the module of just these
    reset_worker_after: frozenset[str] = frozenset()  # ids of cases that may corrupt a worker even when they pass
    device_locks: Path | None = None  # a folder, through which the runners that are given it take turns on each device

    def lock_device(self, device: str) -> contextlib.AbstractContextManager[None]:
        """Waits for the device. A worker of a cluster that does not see the folder is on another machine."""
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
        """Unless a call has a limit of its own, it may take as long as its many workgroups need."""
        whole_call = self.execute_timeout or _EMULATED_CALL * self.timeout
        return EmulatorLimits(self.call_seconds, whole_call, self.jobs)
