"""A launch of a kernel, and the limits that it runs under."""

import math
from typing import NamedTuple

Size = tuple[int, int, int]

# A workgroup that takes this many steps without changing global memory is taken never to end. A step is one of the
# engine's primitives for one wave, and the second term is for the workgroup's share of the buffers.
_MOST_STEPS, _STEPS_PER_BYTE = 1 << 28, 1 << 10


class Limits(NamedTuple):
    group_seconds: float = 120.0  # for one workgroup
    call_seconds: float = 3600.0  # for all the kernels of one call
    threads: int = 1  # of the host
    steps: int = _MOST_STEPS

    def most_steps(self, buffer_bytes: int, groups: int) -> int:
        return self.steps + _STEPS_PER_BYTE * buffer_bytes // groups


class Launch(NamedTuple):
    kernel: str
    wave_size: int
    grid: Size
    block: Size
    shared_bytes: int = 0  # beside what the kernel declares

    @property
    def waves(self) -> int:
        """Of one workgroup."""
        return -(-math.prod(self.block) // self.wave_size)

    def describe(self, group: int, thread: int) -> str:
        where = f"thread {_coordinates(thread, self.block)} of {self.name_group(group)}"
        return f"kernel {self.kernel}, lane {thread} ({where})"

    def name_group(self, group: int) -> str:
        return f"workgroup {_coordinates(group, self.grid)}"


def _coordinates(number: int, size: Size) -> str:
    return ",".join(str(number // math.prod(size[:axis]) % size[axis]) for axis in range(3))
