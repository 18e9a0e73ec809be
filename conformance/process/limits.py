"""How long a process may take, and how much memory."""

import contextlib
import enum
import resource
import time
from pathlib import Path
from typing import NamedTuple

POLL_SECONDS = 0.05


class Overrun(enum.Enum):
    TIME = "time"
    MEMORY = "memory"


class Limits(NamedTuple):
    seconds: float
    memory: int  # resident bytes, children included

    def overrun(self, pid: int, started: float) -> Overrun | None:
        if time.monotonic() - started > self.seconds:
            return Overrun.TIME
        return Overrun.MEMORY if resident_bytes(pid) > self.memory else None


def resident_bytes(pid: int) -> int:
    """Measured, because a limit on address space would break GPU drivers, which reserve terabytes."""
    total = 0
    with contextlib.suppress(OSError, IndexError):
        total += int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        total += sum(map(resident_bytes, map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())))
    return total
