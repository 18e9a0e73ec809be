"""The threads that execute together: whole workgroups of one launch, each filled up to whole waves."""

import contextlib
import functools
import math
from collections.abc import Iterator
from typing import NamedTuple, SupportsInt

import numpy as np

from conformance.emulator.archs import Arch
from conformance.emulator.stops import not_modelled
from conformance.model.arrays import Array

Size = tuple[int, int, int]


class Launch(NamedTuple):
    kernel: str
    arch: Arch
    wave_size: int
    grid: Size
    block: Size
    shared_bytes: int = 0  # beside what the kernel declares

    @property
    def waves(self) -> int:
        """Of one workgroup."""
        return -(-math.prod(self.block) // self.wave_size)

    @property
    def width(self) -> int:
        """The lanes of one workgroup, idle ones included."""
        return self.waves * self.wave_size

    def describe(self, first_group: int, lane: int) -> str:
        group, thread = divmod(lane, self.width)
        where = [_coordinates(n, size) for n, size in ((thread, self.block), (first_group + group, self.grid))]
        return f"kernel {self.kernel}, lane {thread} (thread {where[0]} of workgroup {where[1]})"


class Lanes:
    def __init__(self, launch: Launch, groups: range) -> None:
        assert launch.wave_size in (32, 64)  # native/memory.c has room for no more
        self.launch, self.groups = launch, groups
        self.count = len(groups) * launch.width
        self.numbers = np.arange(self.count)
        self.group, self.thread = np.divmod(self.numbers, launch.width)
        self.live = self.thread < math.prod(launch.block)
        self.active = self.live

    @functools.cached_property
    def in_wave(self) -> Array:
        return self.numbers % self.launch.wave_size

    def require_whole_waves(self, instruction: str) -> None:
        """Each wave must be all active or all idle."""
        waves = self.active.reshape(-1, self.launch.wave_size)
        if (waves != waves[:, :1]).any():
            raise not_modelled(f"{instruction} on part of a wave")

    @property
    def active_waves(self) -> Array:
        """For each lane, whether any lane of its wave is active."""
        size = self.launch.wave_size
        return np.asarray(self.active.reshape(-1, size).any(axis=1)).repeat(size)

    @contextlib.contextmanager
    def only(self, active: Array) -> Iterator[None]:
        before, self.active = self.active, active
        try:
            yield
        finally:
            self.active = before

    def thread_id(self, axis: int) -> Array:
        return _column(self.thread, self.launch.block, axis)

    def group_id(self, axis: int) -> Array:
        return _column(self.group + self.groups.start, self.launch.grid, axis)

    def of_wave(self, source: Array) -> Array:
        """From a position in each lane's own wave to the number of that lane."""
        numbers: Array = self.numbers - self.in_wave + source
        return numbers

    def spread(self, x: Array) -> Array:
        """With a row for each lane."""
        return x if len(x) == self.count else np.broadcast_to(x, (self.count, x.shape[1]))

    def describe(self, lane: SupportsInt) -> str:
        return self.launch.describe(self.groups.start, int(lane))


def _column(numbers: Array, size: Size, axis: int) -> Array:
    ids: Array = (numbers // math.prod(size[:axis]) % size[axis]).astype(np.uint32)[:, None]
    return ids if (ids != ids[0]).any() else ids[:1]


def _coordinates(number: int, size: Size) -> str:
    return ",".join(str(number // math.prod(size[:axis]) % size[axis]) for axis in range(3))
