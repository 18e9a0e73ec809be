"""Checks that every thread of a workgroup reaches each barrier."""

import numpy as np

from conformance.emulator.lanes import Lanes
from conformance.emulator.stops import Caught, Hazard, not_modelled
from conformance.model.arrays import Array


class Barriers:
    """Hardware counts arrivals, so whole waves may meet at different barriers. Lockstep can't follow them there."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self.missed: Caught | None = None  # the first barrier that some waves went round
        self._arrivals = np.zeros(lanes.count, int)

    def arrive(self, block: str) -> Array:
        """Returns which workgroups did."""
        lanes = self._lanes
        waiting: Array = lanes.active.reshape(len(lanes.groups), -1).sum(axis=1)
        groups = waiting > 0
        if (absent := groups[lanes.group] & lanes.live & ~lanes.active).any():
            lane = absent.argmax()
            where = f"the barrier in block {block}, where {waiting[lanes.group[lane]]} others wait"
            self.missed = self.missed or Caught(Hazard.BARRIER, f"{lanes.describe(lane)} never reaches {where}")
            self._arrivals += lanes.active
        return groups

    def finish(self) -> None:
        if self.missed is None:
            return
        lanes = self._lanes
        counts = np.where(lanes.live, self._arrivals, self._arrivals[lanes.numbers - lanes.thread])
        if np.ptp(counts.reshape(len(lanes.groups), -1), axis=1).any():
            raise self.missed
        raise not_modelled("a workgroup whose threads meet at different barriers")
