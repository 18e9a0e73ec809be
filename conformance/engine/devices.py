"""The workers of one configuration, lent to one job at a time."""

import contextlib
import functools
import queue
from collections.abc import Iterator

from conformance.backend.executor import Executor
from conformance.backend.other_iree import Worker
from conformance.backend.process import Processes
from conformance.backend.protocol import Opened, Unavailable
from conformance.engine.settings import Settings
from conformance.model.target import Config


class Devices:
    def __init__(self, config: Config, settings: Settings, processes: Processes, worker: Worker) -> None:
        count = min(settings.jobs, config.target.workers_per_device or settings.jobs)
        self._all = [
            Executor(worker.module, config.device, settings.limits, processes, worker.environment) for _ in range(count)
        ]
        self._idle: queue.LifoQueue[Executor] = queue.LifoQueue()  # the last one back has a process and a module
        for executor in reversed(self._all):
            self._idle.put(executor)

    def start(self, count: int) -> None:
        """Lets workers import the runtime while the caller does something else."""
        for executor in self._all[:count]:
            executor.start()

    @functools.cached_property
    def probe(self) -> Opened | Unavailable:
        with self.borrow() as executor:
            return executor.open()

    @contextlib.contextmanager
    def borrow(self) -> Iterator[Executor]:
        executor = self._idle.get()
        try:
            yield executor
        finally:
            self._idle.put(executor)

    def close(self) -> None:
        for executor in self._all:
            executor.close()
