"""The folder through which pytest's process hands over what it captured. Nothing is buffered, since tests may crash."""

import contextlib
import enum
import os
import pickle
import time
from pathlib import Path
from typing import Any, NamedTuple, cast

import msgspec

from conformance.corpus.files import write_atomically
from conformance.model.case import Place
from conformance.model.tensor import Array
from conformance.process.shortages import Resource, shortage_behind
from conformance.process.streams import encodable

VARIABLE = "IREE_CONFORMANCE_SPOOL"


class CaptureKind(enum.Enum):
    ATTENTION = "attention"
    ATTENTION_GRAD = "attention_grad"
    OP = "op"
    OP_GRAD = "op_grad"
    MODULE = "module"
    MODULE_GRAD = "module_grad"
    ASSERTED = "asserted"

    @property
    def gradient(self) -> "CaptureKind":
        return CaptureKind(f"{self.value}_grad")


class CaptureStatus(enum.Enum):
    ADDED = "added"
    STORED = "already stored"
    NESTED = "nested tensors"
    DROPOUT = "dropout"
    NOT_DENSE = "not a dense CPU tensor"
    FOREIGN = "not an ATen op"
    TOO_LARGE = "too large"
    TOO_LONG = "too many ops"
    OVER_LIMIT = "over the limit for one test"
    NOT_RECORDABLE = "not recordable"
    NOT_EXPORTABLE = "not exportable"
    NOT_REPRODUCED = "not reproduced"
    NO_GOLDEN = "no single right answer"
    CRASHED = "export crashed"
    SHORTAGE = "the machine ran short"


class LeftOut(Exception):
    """A computation can't become a case. If it is too large, `limit` is the --max-elements that would admit it."""

    def __init__(self, status: CaptureStatus, detail: str = "", limit: int = 0) -> None:
        super().__init__(f"{detail}; --max-elements {limit} admits it" if limit else detail)
        self.status, self.limit = status, limit


class CaptureOptions(msgspec.Struct, frozen=True):
    ops: frozenset[str]  # overloads, as in aten.add.Tensor
    modules: bool
    kinds: frozenset[CaptureKind]
    run_skipped: bool
    max_elements: int
    max_per_test: int
    stored: frozenset[str]  # the keys of the cases that the suite already has


class SpooledOp(msgspec.Struct, frozen=True):
    """Case ids contain a hash of this record's `repr`, so the names of the class and its fields must not change."""

    op: str
    arguments: dict[str, Any]  # a tensor is {"slot": n}; the inputs fill the first slots, and each result the next


class Excerpt(msgspec.Struct, frozen=True):
    """The ops that led to some tensors in a test, with the values that went in and came out."""

    ops: list[SpooledOp]
    places: list[Place]  # one for each op
    inputs: list[Array]
    written: list[int]  # the inputs that the ops write to
    weights: list[int]  # the inputs that are a module's parameters, and that no op writes to
    outputs: list[int]  # slots
    seen: list[Array]  # the values that the outputs had in the test


class Capture(msgspec.Struct, frozen=True):
    """One thing that a test computed. If it has no `status` yet, its `Excerpt` is waiting to be exported."""

    kind: CaptureKind
    key: str  # the same for duplicates
    group: str
    test: str
    line: int
    status: CaptureStatus | None = None
    detail: str = ""
    blind: str | None = None  # the blind spot of the case that was added
    limit: int = 0  # as in `LeftOut`
    time: int = msgspec.field(default_factory=time.time_ns)

    def case_id(self, suite: str) -> str:
        return f"{suite}/{self.group}/{self.kind.value}-{self.key}"


class Spool(NamedTuple):
    folder: Path

    def write_settings(self, settings: CaptureOptions) -> None:
        write_atomically(self.folder / "settings", msgspec.json.encode(settings))
        (self.folder / "no_shortage").touch()

    def settings(self) -> CaptureOptions:
        return msgspec.json.decode((self.folder / "settings").read_bytes(), type=CaptureOptions)

    def note_shortage(self, error: BaseException) -> bool:
        """Returns whether `error` is a shortage. Renaming a file records one with no space, memory or descriptor."""
        if found := shortage_behind(error):
            with contextlib.suppress(FileNotFoundError):  # an earlier shortage is recorded
                (self.folder / "no_shortage").rename(self.folder / f"{found.resource.name}.shortage")
        return found is not None

    def shortage(self) -> Resource | None:
        return next((Resource[path.stem] for path in self.folder.glob("*.shortage")), None)

    def write_excerpt(self, key: str, excerpt: Excerpt) -> None:
        write_atomically(self.folder / f"{key}.excerpt", pickle.dumps(excerpt))

    def excerpt(self, key: str) -> Excerpt:
        return cast(Excerpt, pickle.loads((self.folder / f"{key}.excerpt").read_bytes()))

    def append(self, entry: Capture) -> None:
        with (self.folder / f"{os.getpid()}.entries").open("ab") as file:
            file.write(msgspec.json.encode(encodable(entry)) + b"\n")

    def entries(self) -> list[Capture]:
        # A crash may leave half a line after the last newline.
        lines = (line for path in self.folder.glob("*.entries") for line in path.read_bytes().split(b"\n")[:-1])
        return sorted((msgspec.json.decode(line, type=Capture) for line in lines), key=lambda entry: entry.time)

    def mark_running(self, test: str) -> None:
        try:
            (self.folder / f"{os.getpid()}.running").write_bytes(test.encode(errors="replace"))
        except OSError as error:
            if not self.note_shortage(error):
                raise

    def interrupted_tests(self) -> list[str]:
        return sorted(filter(None, (path.read_bytes().decode() for path in self.folder.glob("*.running"))))
