"""Runs a search's tasks on threads, and hands their results to the one thread that holds the search's state."""

import collections
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

_R = TypeVar("_R")

_MOST_REMOTE = 256  # tasks at once


class _Task(NamedTuple):
    stage: str
    then: Callable[[Any], None]
    is_remote: bool


class Tasks:
    """`jobs` of them run at once, in the order of their coming. A remote one only waits, and so takes no job."""

    def __init__(self, jobs: int) -> None:
        self._jobs, self._is_stopped = jobs, False
        self._local, self._remote = ThreadPoolExecutor(jobs), ThreadPoolExecutor(_MOST_REMOTE)
        self._open: dict[Future[Any], _Task] = {}

    def __bool__(self) -> bool:
        return bool(self._open)

    def __str__(self) -> str:
        stages = collections.Counter(task.stage for future, task in self._open.items() if future.running())
        return ", ".join(f"{count} {stage}" for stage, count in sorted(stages.items()))

    @property
    def has_idle_job(self) -> bool:
        return sum(not task.is_remote for task in self._open.values()) < self._jobs

    def add(self, stage: str, work: Callable[[], _R], then: Callable[[_R], None], is_remote: bool = False) -> None:
        if not self._is_stopped:
            self._open[(self._remote if is_remote else self._local).submit(work)] = _Task(stage, then, is_remote)

    def finish_one(self) -> None:
        """Waits for any task, and calls its `then`. What the task raised is raised here."""
        done = wait(self._open, return_when=FIRST_COMPLETED).done
        future = next(future for future in self._open if future in done)
        self._open.pop(future).then(future.result())

    def stop(self) -> None:
        """No further task starts."""
        self._is_stopped = True
        for pool in self._local, self._remote:
            pool.shutdown(wait=False, cancel_futures=True)

    def salvage(self, stage: str) -> None:
        """After `stop`: waits for the tasks of that stage, and finishes those that still give a result."""
        for future, task in self._open.items():
            if task.stage == stage and not future.cancelled() and not future.exception():
                task.then(future.result())
