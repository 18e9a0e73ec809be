"""Runs a search's tasks on threads, and hands their results to the one thread that holds the search's state."""

import collections
import enum
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

_R = TypeVar("_R")

_MOST_REMOTE = 256  # tasks at once


class Activity(enum.IntEnum):
    GENERATING = enum.auto()
    RUNNING = enum.auto()
    ISOLATING = enum.auto()
    JUDGING = enum.auto()


class _Task(NamedTuple):
    activity: Activity
    work: Callable[[], Any]
    then: Callable[[Any], None]
    is_remote: bool


class Tasks:
    """`jobs` of them run at once. A remote one only waits, and so takes no job.

    Those of a later activity go first, so that a failure gets its verdict soon and few cases are left half done.
    """

    def __init__(self, jobs: int) -> None:
        self._jobs, self._is_stopped = jobs, False
        self._threads = ThreadPoolExecutor(jobs + _MOST_REMOTE)
        self._waiting: list[_Task] = []
        self._started: dict[Future[Any], _Task] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting or self._started)

    def __str__(self) -> str:
        counts = collections.Counter(task.activity for task in self._started.values())
        return ", ".join(f"{count} {activity.name.lower()}" for activity, count in sorted(counts.items()))

    def add(
        self, activity: Activity, work: Callable[[], _R], then: Callable[[_R], None], is_remote: bool = False
    ) -> None:
        task = _Task(activity, work, then, is_remote)
        if is_remote and not self._is_stopped:
            self._started[self._threads.submit(work)] = task
        else:
            self._waiting.append(task)

    def fill(self, add_more: Callable[[], bool]) -> None:
        """Gives each idle job a task. If none is waiting, `add_more` adds one and says whether it could."""
        while sum(not task.is_remote for task in self._started.values()) < self._jobs and (self._waiting or add_more()):
            self._waiting.remove(task := max(self._waiting, key=lambda task: task.activity))
            self._started[self._threads.submit(task.work)] = task

    def finish_one(self) -> None:
        """Waits for any started task, and calls its `then`. What the task raised is raised here."""
        done = wait(self._started, return_when=FIRST_COMPLETED).done
        future = next(future for future in self._started if future in done)
        self._started.pop(future).then(future.result())

    def stop(self) -> None:
        """No further task starts."""
        self._is_stopped = True
        self._threads.shutdown(wait=False, cancel_futures=True)

    def salvage(self, activity: Activity) -> None:
        """After `stop`: waits for the tasks of that activity, and finishes those that still give a result."""
        for future, task in self._started.items():
            if task.activity is activity and not future.cancelled() and not future.exception():
                task.then(future.result())
