"""Decides when lanes pass a barrier, and checks that every thread of a workgroup passes as many.

Hardware counts the waves that have arrived, whichever barrier instruction each is at. IREE's ping-pong kernels use that
to keep half of their waves one barrier ahead of the others.
"""

from collections.abc import Iterable

import numpy as np

from conformance.emulator.lanes import Lanes
from conformance.emulator.memory import Memory
from conformance.emulator.stops import Caught, Hazard, not_modelled
from conformance.model.arrays import Array


class Barriers:
    def __init__(self, lanes: Lanes, memory: Memory) -> None:
        self._lanes, self._memory = lanes, memory
        self._missed: Caught | None = None  # the first barrier that only part of a workgroup was at
        self._arrivals = np.zeros(lanes.count, int)  # since then
        self._unmodelled = ""  # a kind of barrier after which lanes no longer wait, and arrivals are only counted

    def arrive(self, block: str, in_call: bool) -> bool:
        """The active lanes reach a barrier. Returns whether they must wait for `release`."""
        lanes = self._lanes
        if self._missed is None:
            groups = self._groups_of(lanes.active)
            if (lane := self._first_absent(groups, lanes.active)) is None:
                self._memory.barrier(groups)
                return False
            waiting = lanes.active[lanes.group == lanes.group[lane]].sum()
            where = f"the barrier in block {block}, where {waiting} others wait"
            self._missed = Caught(Hazard.BARRIER, f"{lanes.describe(lane)} never reaches {where}")
        self._arrivals += lanes.active
        if (lanes.active_waves & lanes.live & ~lanes.active).any():
            self._unmodelled = "a wave whose threads meet at different barriers"
        elif in_call:
            self._unmodelled = "a barrier in a called function, in a workgroup whose waves meet at different barriers,"
        if self._unmodelled:
            self._memory.ignore_races()
        return not self._unmodelled

    def release(self, waiting: Iterable[Array]) -> None:
        """Lets these lanes go on, once all others have ended."""
        arrived = np.logical_or.reduce(list(waiting))
        groups = self._groups_of(arrived)
        if self._missed and not self._unmodelled and self._first_absent(groups, arrived) is not None:
            raise self._missed
        self._memory.barrier(groups)

    def cause_of(self, caught: Caught) -> Caught:
        """Once lanes no longer wait, the order of their accesses means nothing, and nor does a hazard in them."""
        return self._missed if self._missed and self._unmodelled else caught

    def finish(self) -> None:
        if self._missed is None:
            return
        lanes = self._lanes
        counts = np.where(lanes.live, self._arrivals, self._arrivals[lanes.numbers - lanes.thread])
        if np.ptp(counts.reshape(len(lanes.groups), -1), axis=1).any():
            raise self._missed
        if self._unmodelled:
            raise not_modelled(self._unmodelled)

    def _groups_of(self, arrived: Array) -> Array:
        return np.asarray(arrived.reshape(len(self._lanes.groups), -1).any(axis=1))

    def _first_absent(self, groups: Array, arrived: Array) -> int | None:
        lanes = self._lanes
        if arrived is lanes.live:
            return None
        absent = groups.repeat(lanes.launch.width) & lanes.live & ~arrived
        return int(absent.argmax()) if absent.any() else None
