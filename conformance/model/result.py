"""What became of a case. A run's JSON is a `Report`, which holds a `Result` for each case under each configuration.

A `Failure` is the diagnosis of a failing case, which its `Result` stores as text. For a wrong result, both of them
hold the `Mismatch`.
"""

import enum
from collections.abc import Hashable

import msgspec
from msgspec.structs import replace

from conformance.model.case import Role, TensorRef
from conformance.model.dispatch import Dispatch, Kernel
from conformance.model.target import ConfigKey, normalized
from conformance.model.tensor import DType

SCHEMA = 1
NOT_EXECUTED = "not executed: "  # begins a note
OUT_OF_MEMORY = "out of memory"
IN_BATCH = "only beside other functions"  # ends the signature of a failure that a function does not have alone
NO_TENSOR = "outputs"  # the `tensor` of a mismatch that is not about one tensor, such as a wrong number of outputs

_OPS_NAMED = 5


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


class Kind(enum.Enum):
    """The kinds of mismatch, from the gravest to the mildest."""

    DTYPE = "dtype"
    SHAPE = "shape"
    NAN = "nan"
    VALUE = "value"
    PRECISION = "precision"
    CLOBBERED_INPUT = "clobbered-input"
    UNSTABLE = "unstable"


class Element(msgspec.Struct, frozen=True):
    """One wrong element. The numbers are text because JSON has no NaN."""

    index: tuple[int, ...]
    expected: str
    actual: str
    bound: float


Span = tuple[int, int]  # the start and the stop of some elements, in row-major order


class WrongPart(msgspec.Struct, frozen=True):
    tensor: str  # such as `output 0 of call 2`
    size: int
    wrong: tuple[Span, ...]
    far_off: tuple[Span, ...]  # the part of `wrong` that no rounding explains
    imprecise: bool = False  # whether some of `wrong` is not far off


class Mismatch(msgspec.Struct, frozen=True, omit_defaults=True):
    """Describes the gravest difference. `parts` alone covers every wrong tensor of every call."""

    kind: Kind
    tensor: str  # a `TensorRef` as text, or NO_TENSOR
    type: str  # the expected `TensorType` as text, or empty
    message: str
    call: int = 0
    wrong: int = 0
    total: int = 0
    tile: tuple[int, ...] = ()  # if the golden is a digest, `wrong` and `total` count tiles of this shape
    elements: tuple[Element, ...] = ()  # the worst few
    # The last axis goes across and the others down, shrunk to fit. Each cell is a digit: 0 is all right, 9 all wrong.
    picture: tuple[str, ...] = ()
    parts: tuple[WrongPart, ...] = ()

    @property
    def tensor_ref(self) -> TensorRef | None:
        role, _, position = self.tensor.partition(" ")
        return TensorRef(Role(role), int(position)) if position else None

    @property
    def dtype(self) -> DType | None:
        return DType(self.type.rpartition("x")[2]) if self.type else None


class Culprit(enum.Enum):
    """What crashed or hung."""

    COMPILER = "compiler"
    RUNTIME = "runtime"
    KERNEL = "kernel"  # found by the emulator's checks


class Signature(msgspec.Struct, frozen=True):
    """What stays the same when one bug meets other shapes, paths and addresses. A part that is None is left out."""

    status: Status
    culprit: Culprit | None = None
    symptom: str | None = None  # the kind of a mismatch, a hazard, a GPU's fault or a sanitizer's finding
    place: str | None = None  # the op that has no lowering, or the op, the pass or the function that failed
    dtype_class: str | None = None
    ops: tuple[str, ...] | None = None  # the graph's main ops, if nothing else tells one cause from another
    error: str | None = None  # a tool's message, without the numbers and names that vary

    def __str__(self) -> str:
        culprit, ops = self.culprit and self.culprit.value, None
        if self.ops is not None:
            more = f" and {len(self.ops) - _OPS_NAMED} more" if len(self.ops) > _OPS_NAMED else ""
            ops = ", ".join(self.ops[:_OPS_NAMED]) + more or "no op"
        parts = [self.status.value, culprit, self.symptom, self.place, self.dtype_class, ops, self.error]
        return ": ".join(part for part in parts if part is not None)

    def covers(self, stored: str) -> bool:
        """Whether a stored signature starts with these parts."""
        return stored.startswith(f"{self}: ")


HAZARD = Signature(Status.CRASH, Culprit.KERNEL)


class Failure(msgspec.Struct, frozen=True):
    """Failures with one signature are taken to have one cause."""

    stage: Stage
    signature: Signature
    message: str
    mismatch: Mismatch | None = None
    error_line: str = ""  # the line of a tool's output that states the error
    error_marker: str = ""  # the part of that output which a script can search for
    failed_pass: str | None = None
    named_ops: tuple[str, ...] = ()  # the ops that the compiler's error points at

    @property
    def status(self) -> Status:
        return self.signature.status

    @property
    def kind(self) -> Kind | None:
        return self.mismatch.kind if self.mismatch else None

    @property
    def mode(self) -> Hashable:
        """The failure mode: equal for two failures that differ only in the other ops and types of their graphs."""
        return self.stage, replace(self.signature, dtype_class=None, ops=None)


class Unlowered(msgspec.Struct, frozen=True):
    """An op that keeps a model in the torch dialect."""

    lines: frozenset[int]  # the lines of the graph on which the op fails with one signature
    is_broken: bool  # the op has a lowering, but that lowering reports an error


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
