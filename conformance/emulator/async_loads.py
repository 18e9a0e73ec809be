"""Keeps asynchronous loads back for as long as LLVM's rules allow, so that a missing wait shows.

A wave puts marks between its loads, and waits until at most some number of its marks are outstanding.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from conformance.emulator.lanes import Lanes
from conformance.model.arrays import Array


class _Load(NamedTuple):
    lanes: Array
    marks_before: Array
    complete: Callable[[], object]


class AsyncLoads:
    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._marks = np.zeros(lanes.count, np.int32)  # so far, by each lane's wave
        self._pending: list[_Load] = []

    @property
    def are_pending(self) -> bool:
        return bool(self._pending)

    def start(self, complete: Callable[[], object]) -> None:
        """`complete` stores what the lanes that are active when it is called have loaded."""
        self._pending.append(_Load(self._lanes.active, self._marks, complete))

    def mark(self) -> None:
        self._marks = self._marks + self._lanes.active_waves

    def wait(self, outstanding: int) -> None:
        completed_marks = np.where(self._lanes.active_waves, self._marks - outstanding, 0)
        loads, self._pending = self._pending, []
        for load in loads:
            if (due := load.lanes & (load.marks_before < completed_marks)).any():
                with self._lanes.only(due):
                    load.complete()
            if (rest := load.lanes & ~due).any():
                self._pending.append(load._replace(lanes=rest))
