"""The folder through which the tests' process hands over what it captured. Nothing is buffered, as it may crash."""

import contextlib
import enum
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from conformance.corpus.files import write_atomically
from conformance.model.arrays import Array, from_bytes, type_of
from conformance.model.dtype import DType, TensorType
from conformance.model.golden import Place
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
    limit = 0  # the --max-elements that would admit it

    def __init__(self, status: CaptureStatus, detail: str = "") -> None:
        super().__init__(detail)
        self.status = status


class TooLarge(LeftOut):
    def __init__(self, size: str, limit: int) -> None:
        super().__init__(CaptureStatus.TOO_LARGE, f"{size}; --max-elements {limit} admits it")
        self.limit = limit


class CaptureOptions(msgspec.Struct, frozen=True):
    ops: frozenset[str]  # overloads, as in aten.add.Tensor
    modules: bool
    kinds: frozenset[CaptureKind]
    run_skipped: bool
    max_elements: int
    max_per_test: int
    stored: frozenset[str]  # the keys of the suite's cases


class Packed(msgspec.Struct, frozen=True):
    dtype: DType
    shape: tuple[int, ...]
    data: bytes

    @classmethod
    def of(cls, array: Array) -> "Packed":
        return cls(type_of(array).dtype, array.shape, array.tobytes())

    @property
    def array(self) -> Array:
        return from_bytes(self.data, TensorType(self.shape, self.dtype))


class SpooledOp(msgspec.Struct, frozen=True):
    """A tensor operand is {"slot": n}. The inputs fill the first slots, and each tensor result the next."""

    op: str
    arguments: dict[str, Any]


class Script(msgspec.Struct, frozen=True):
    instructions: list[SpooledOp]
    outputs: list[int]
    written: list[int]  # inputs that the instructions write to
    places: list[Place]  # of each instruction


class Item(msgspec.Struct, frozen=True):
    script: Script
    inputs: list[Packed]
    seen: list[Packed]
    weights: list[int]  # the inputs that are a module's parameters


class Capture(msgspec.Struct, frozen=True):
    """One thing that a test computed. Without a `status` it has an `Item` that waits for export."""

    kind: CaptureKind
    key: str  # the same for duplicates
    group: str
    test: str
    line: int
    status: CaptureStatus | None = None
    detail: str = ""
    blind: str | None = None  # the blind spot of the case that was added
    limit: int = 0  # of one that is too large, the --max-elements that would admit it
    time: int = msgspec.field(default_factory=time.time_ns)

    def case_id(self, suite: str) -> str:
        return f"{suite}/{self.group}/{self.kind.value}-{self.key}"


class Spool(NamedTuple):
    folder: Path

    def write_settings(self, settings: CaptureOptions) -> None:
        write_atomically(self.folder / "settings", msgspec.json.encode(settings))
        (self.folder / "supplied").touch()

    def note_shortage(self, error: BaseException) -> bool:
        """Whether `error` is one. It is noted by a rename, which takes no space, memory or descriptor."""
        if found := shortage_behind(error):
            with contextlib.suppress(FileNotFoundError):  # one is noted already
                (self.folder / "supplied").rename(self.folder / f"{found.resource.name}.lacking")
        return found is not None

    def shortage(self) -> Resource | None:
        return next((Resource[path.stem] for path in self.folder.glob("*.lacking")), None)

    def settings(self) -> CaptureOptions:
        return msgspec.json.decode((self.folder / "settings").read_bytes(), type=CaptureOptions)

    def write_item(self, key: str, item: Item) -> None:
        write_atomically(self.folder / f"{key}.item", msgspec.msgpack.encode(item))

    def item(self, key: str) -> Item:
        return msgspec.msgpack.decode((self.folder / f"{key}.item").read_bytes(), type=Item)

    def append(self, entry: Capture) -> None:
        with (self.folder / f"{os.getpid()}.entries").open("ab") as file:
            file.write(msgspec.json.encode(encodable(entry)) + b"\n")

    def entries(self) -> list[Capture]:
        return sorted(self._entries(), key=lambda entry: entry.time)

    def _entries(self) -> Iterator[Capture]:
        for path in self.folder.glob("*.entries"):
            *whole, _torn = path.read_bytes().split(b"\n")
            yield from (msgspec.json.decode(line, type=Capture) for line in whole)

    def mark_running(self, test: str) -> None:
        try:
            (self.folder / f"{os.getpid()}.running").write_bytes(test.encode(errors="replace"))
        except OSError as error:
            if not self.note_shortage(error):
                raise

    def interrupted_tests(self) -> list[str]:
        return sorted(filter(None, (path.read_bytes().decode() for path in self.folder.glob("*.running"))))
