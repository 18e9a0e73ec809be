"""The diagnosis of a failure, and its location in the compiler. A `Result` stores the diagnosis as text."""

import enum
from collections.abc import Hashable

import msgspec
from msgspec.structs import replace

from conformance.model.mismatch import Kind, Mismatch
from conformance.model.result import Stage, Status

OUT_OF_MEMORY = "out of memory"
IN_BATCH = "only beside other functions"  # ends the signature of a failure that a function does not have alone

_OPS_NAMED = 5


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


class Phase(enum.Enum):
    BEFORE_DISPATCHES = "before dispatches"  # the IR is wrong, or is rejected, before any code is generated
    DISPATCH = "dispatch"
    BETWEEN_DISPATCHES = "between dispatches"  # the IR is right until dispatches are formed, and so is each of them


class Location(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where `reduce` found the bug. A field is empty if nothing was found. Passes have their command-line names."""

    flags: tuple[str, ...] = ()  # the flags of the preset and the command line that the failure needs
    phase: Phase | None = None
    dispatch: str = ""  # such as `main$async_dispatch_0_matvec_like_128x20_f32`
    pipeline: str = ""  # of the dispatch, such as `VectorDistribute`
    configuration: str = ""  # the lowering configuration of its root op
    # The pass that has the bug, or several in a row if the IR between them can't be evaluated.
    passes: tuple[str, ...] = ()
    last_right: str = ""  # if bisection found no wrong IR: the last pass after which it could be evaluated
    cleared: frozenset[str] = frozenset()  # the passes that ran only before IR that is right
    switches: tuple[
        str, ...
    ] = ()  # the flags that were tried as a workaround. One may be several flags, joined by spaces
    cures: tuple[str, ...] = ()  # the switches with which the repro passes

    @property
    def guilty_pass(self) -> str | None:
        return self.passes[0] if len(self.passes) == 1 else None
