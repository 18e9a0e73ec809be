"""The JSON of a run: a `Report`, which holds a `Result` for each case under each configuration."""

import enum

import msgspec

from conformance.model.dispatch import Dispatch, Kernel
from conformance.model.flags import normalized
from conformance.model.mismatch import Kind, Mismatch
from conformance.model.target import ConfigKey

SCHEMA = 1
NOT_EXECUTED = "not executed: "  # begins a note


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
    CHANGED = "changed"  # known to fail, but with another signature, or in elements that were right
    FIXED = "fixed"
    ABSENT = "absent"  # a known failure did not appear, and this run can't show that it is gone


class Blocker(msgspec.Struct, frozen=True):
    """An op of a larger graph that does not compile even by itself."""

    op: str
    count: int
    signature: str
    places: tuple[str, ...] = ()  # in the model's source


class Result(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    status: Status
    kind: Kind | None = None
    known: bool = False  # the record has this failure, or has this reason for not executing a `compiled` case
    signature: str | None = None
    message: str = ""
    config: str = ""
    emulated: bool = False
    not_executed: str | None = None  # why the device could not make every call of a case that compiled
    not_emulated: str | None = None  # the same, if the device is the emulator
    stage: Stage | None = None  # where it failed
    change: Change | None = None
    borrowed_from: str | None = None  # the configuration whose record judged the case, if its own has no record of it
    ops: tuple[str, ...] = ()  # the main ones
    blamed_ops: tuple[str, ...] = ()  # those that a failure counts against
    dtypes: tuple[str, ...] = ()
    mismatch: Mismatch | None = None
    cause: str | None = None  # the name of the known cause that covers the failure
    reason: str | None = None  # that cause's description
    upstream: str | None = None
    notes: tuple[str, ...] = ()
    blind: str | None = None  # for a pass, a gross error that the case would have let through
    batch_failure: str | None = None  # what went wrong only in a module shared with other cases
    module: tuple[str, ...] = ()  # the cases that such a failure needs in its module, in order
    diagnostics: tuple[str, ...] = ()  # the errors and warnings of a compiler that gave a module all the same
    kernels: tuple[Kernel, ...] = ()
    dispatches: tuple[Dispatch, ...] = ()  # in the order of their launches
    command: str | None = None  # repeats a failure
    doc: str | None = None  # what a failing case guards against
    ir: str | None = None  # for a failure, the graph without weights, shortened if it is long
    blockers: tuple[Blocker, ...] = ()  # for a new failure to compile
    rewritten: tuple[str, ...] = ()  # a model's ops that had no lowering, and were decomposed before compiling
    routes: tuple[str, ...] = ()  # the other exports by which a case with this unsupported op is known to pass

    def __post_init__(self) -> None:
        """Migrates the results of release 0.1.0, which have `not_executed` only as a note."""
        for note in self.notes if self.not_executed is None else ():
            if note.startswith(NOT_EXECUTED):
                msgspec.structs.force_setattr(self, "not_executed", note.removeprefix(NOT_EXECUTED))

    @property
    def was_executed(self) -> bool:
        return self.status in (Status.PASS, Status.MISMATCH, Status.RUN_ERROR) or self.stage is Stage.EXECUTE

    def is_unexpected(self, strict: bool = False) -> bool:
        """Whether it makes the run exit 1."""
        return self.change is Change.FIXED or (self.status.is_failure and (strict or not self.known))

    def is_unchecked(self, strict: bool = False) -> bool:
        """Whether it makes the run exit 3, unless something makes it exit 1."""
        return self.not_executed is not None and (strict or not (self.known and self.status is Status.COMPILED))


class Versions(msgspec.Struct, frozen=True, kw_only=True):
    conformance: str = ""
    compiler: str = ""
    compiler_commit: str = ""
    runtime: str = ""


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """One configuration of a run, and what it ran on."""

    name: str
    target: str
    arch: str = ""
    preset: str = ""
    flags: tuple[str, ...] = ()
    extra_flags: tuple[str, ...] = ()  # those among `flags` that the user added
    frontend: str = ""
    guard: bool = False
    emulated: bool = False
    device: str = ""
    device_name: str | None = None  # None if nothing was executed
    device_arch: str = ""
    no_device: str | None = None  # why no device could be opened, if execution was wanted
    host_cpu: str = ""
    host_isa: str = ""  # that CPU's instruction set, such as x86-64-v4
    config_file: str | None = None  # given to --config
    compiler_digest: str = ""  # of iree-compile's files; empty if a wrapper or a frontend hides what compiles

    @property
    def key(self) -> ConfigKey:
        return ConfigKey(
            target=self.target,
            arch=self.arch,
            preset=self.preset,
            frontend=self.frontend,
            flags=normalized(self.extra_flags),
            guard=self.guard,
            emulated=self.emulated,
        )


class Shard(msgspec.Struct, frozen=True):
    index: int  # from 1
    count: int
    selection: str  # a digest of the cases of all the shards


class Report(msgspec.Struct, frozen=True, kw_only=True):
    schema: int = SCHEMA
    versions: Versions = Versions()
    configs: tuple[Setup, ...] = ()
    started: str = ""
    seconds: float = 0.0
    strict: bool = False
    shard: Shard | None = None
    selected: int = 0  # how many results a whole run has
    partial: bool = False
    stopped_by: str | None = None
    results: tuple[Result, ...]

    @property
    def exit_status(self) -> int:
        if any(result.is_unexpected(self.strict) for result in self.results):
            return 1
        unchecked = any(result.is_unchecked(self.strict) for result in self.results)
        return 3 if unchecked or any(setup.no_device for setup in self.configs) else 0
