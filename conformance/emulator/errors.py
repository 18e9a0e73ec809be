"""The two ways in which emulation ends early, and its limits. Only a hazard is a bug in the code under test."""

import enum
from typing import NamedTuple

NOT_EMULATED_STATUS = 125  # `git bisect run` skips a commit on this exit status


class Hazard(enum.Enum):
    READ = "out-of-bounds read"
    WRITE = "out-of-bounds write"
    UNWRITTEN = "use of unwritten memory"
    RACE = "race on shared memory"
    UNFENCED = "barrier without fences"
    GLOBAL_RACE = "race on global memory"
    CONFLICT = "conflicting stores"
    BARRIER = "divergent barrier"
    UNREACHABLE = "jump to unreachable code"
    ASSUMPTION = "false assumption"
    ENDLESS = "endless loop"


class HazardFound(Exception):
    """A kernel did something that has no defined result on hardware."""

    def __init__(self, hazard: Hazard, message: str) -> None:
        super().__init__(message)
        self.hazard = hazard


class NotEmulated(Exception):
    """The emulator gave up. The message names the instruction that is not modelled, or the limit that was reached."""


def not_modelled(what: str) -> NotEmulated:
    return NotEmulated(f"{what} is not modelled")


class EmulatorLimits(NamedTuple):
    group_seconds: float = 120.0  # for one workgroup
    call_seconds: float = 3600.0  # for all the kernels of one call
    threads: int = 1  # on the host
    # A workgroup counts as endless after this many steps that change no global memory. A step is one primitive, for
    # one wave.
    steps: int = 1 << 28
