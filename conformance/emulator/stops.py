"""The two ways in which emulation ends early. Only the first is the fault of the code under test."""

import enum

CANNOT_TELL = 125  # the exit status for NotEmulated, which `git bisect run` takes for a skip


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


class Caught(Exception):
    """A kernel did what has no defined result on hardware."""

    def __init__(self, hazard: Hazard, message: str) -> None:
        super().__init__(message)
        self.hazard = hazard


class NotEmulated(Exception):
    """The message names the instruction that is not modelled, or the limit that was reached."""


def not_modelled(what: str) -> NotEmulated:
    return NotEmulated(f"{what} is not modelled")
