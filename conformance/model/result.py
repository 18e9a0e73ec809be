"""What became of one case under one configuration."""

import enum

import msgspec

from conformance.model.kernel import Kernel
from conformance.model.mismatch import Kind, Mismatch


class Status(enum.Enum):
    PASS = "pass"
    COMPILED = "compiled"
    MISMATCH = "mismatch"
    CRASH = "crash"
    TIMEOUT = "timeout"
    RUN_ERROR = "run-error"
    COMPILE_ERROR = "compile-error"
    UNSUPPORTED = "unsupported"
    EXPORT_ERROR = "export-error"

    @property
    def is_failure(self) -> bool:
        return self not in (Status.PASS, Status.COMPILED)


class Stage(enum.Enum):
    EXPORT = "export"
    COMPILE = "compile"
    EXECUTE = "execute"


class Change(enum.Enum):
    """How a result departs from the known failures."""

    NEW = "new"
    CHANGED = "changed"  # known to fail, but with another signature
    FIXED = "fixed"
    ABSENT = "absent"  # a known failure did not appear, and this run can't show that it is gone


class Failure(msgspec.Struct, frozen=True):
    """Failures with one signature are taken to have one cause."""

    status: Status
    stage: Stage
    signature: str
    message: str
    mismatch: Mismatch | None = None


class Result(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    status: Status
    kind: Kind | None = None
    known: bool = False
    signature: str | None = None
    message: str = ""
    config: str = ""
    emulated: bool = False  # its configuration is
    not_emulated: str | None = None  # what kept the emulator from executing a case that compiled
    stage: Stage | None = None  # where it failed
    change: Change | None = None
    ops: tuple[str, ...] = ()  # the main ones
    dtypes: tuple[str, ...] = ()
    mismatch: Mismatch | None = None
    reason: str | None = None  # of the known failure
    upstream: str | None = None
    notes: tuple[str, ...] = ()
    batch_failure: str | None = None  # what went wrong only in a module shared with other cases
    kernels: tuple[Kernel, ...] = ()
    command: str | None = None  # repeats a failure
    doc: str | None = None  # what a failing case guards against
    ir: str | None = None  # of a failure, without weights, shortened if long

    def is_unexpected(self, strict: bool = False) -> bool:
        """Whether it makes the run fail."""
        return self.change is Change.FIXED or (self.status.is_failure and (strict or not self.known))
