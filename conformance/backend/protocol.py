"""What passes between the main process and a worker.

A worker gets inputs and returns tensors. It never sees a golden, so nothing that a kernel does to its memory can turn
a wrong result into a pass.

A target's `worker` names a module with `open_device(uri: str) -> Device`, which raises `NoDevice` if there is none.
It may have `preload(uri: str)` too, for slow preparations. Neither that nor importing the module may touch a GPU,
because the process forks afterwards.
"""

import enum
import struct
from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

import msgspec

from conformance.process.streams import encodable


class Tensor(msgspec.Struct, frozen=True, array_like=True):
    dtype: str  # the short name of a DType, or the device's own name for any other type
    shape: tuple[int, ...]
    data: bytes
    signless: bool = False
    scalar: bool = False  # to the function it is a number


class Parameters(msgspec.Struct, frozen=True, array_like=True):
    path: str  # of an .irpa file
    scopes: tuple[str, ...]  # under which the module asks for its entries


class Invocation(msgspec.Struct, frozen=True, array_like=True):
    function: str
    inputs: list[Tensor]


class Request(msgspec.Struct, frozen=True, array_like=True):
    module: bytes | None  # None: the one that is loaded
    function: str
    inputs: list[Tensor]
    poison: bytes = b""  # to lie on both sides of each argument
    kernel_ir: bytes = b""  # of the module, for the emulator
    parameters: Parameters | None = None  # of the module
    earlier: list[Invocation] = []  # to make first, for a device that keeps no state from one request to the next


class Opened(msgspec.Struct, frozen=True, tag=True):
    name: str
    arch: str = ""  # without features; empty if the device does not tell
    can_guard: bool = False


class Lack(enum.Enum):
    """What we ourselves found missing. For anything else there are only the driver's words."""

    DEVICE = enum.auto()  # the driver loads, and lists none
    C_COMPILER = enum.auto()


class Unavailable(msgspec.Struct, frozen=True, tag=True):
    reason: str
    misfit: bool = False  # there is a device, but of another arch
    lack: Lack | None = None


class Returned(msgspec.Struct, frozen=True, tag=True):
    outputs: list[Tensor]
    arguments: list[Tensor]  # as they were after the call
    margins: list[tuple[bytes, bytes]] = []  # what then lay before and after each argument, if it was guarded
    scratch_margins: tuple[bytes, bytes] | None = None  # the same for the scratch buffer, if the function takes one


class Refused(msgspec.Struct, frozen=True, tag=True):
    message: str
    loading: bool


class Broken(msgspec.Struct, frozen=True, tag=True):
    """The worker's own code failed."""

    message: str


class Hazardous(msgspec.Struct, frozen=True, tag=True):
    """The emulator saw a kernel do what has no defined result."""

    hazard: str
    message: str
    is_hang: bool = False  # hardware would never finish the call


class NotExecuted(msgspec.Struct, frozen=True, tag=True):
    """The emulator or the tool can't carry out this call, which says nothing about the module."""

    reason: str


Reply = Opened | Unavailable | Returned | Refused | Broken | Hazardous | NotExecuted


class NoDevice(Exception):
    """The message says why."""

    def __init__(self, *args: object, lack: Lack | None = None) -> None:
        super().__init__(*args)
        self.lack = lack


class CannotExecute(Exception):
    """Becomes NotExecuted."""


class DeviceError(Exception):
    """The system under test returned an error. Any other exception is the worker's own fault."""

    def __init__(self, message: str, loading: bool = False) -> None:
        super().__init__(message)
        self.loading = loading  # for a device that does not load a module until it is called


class Device(Protocol):
    """A GPU also has `arch`, such as gfx942."""

    name: str

    def load(self, module: bytes) -> None:
        """Replaces the loaded module. For a target without a compile step, it is the case's MLIR."""

    def call(self, function: str, inputs: list[Tensor]) -> Returned: ...


@runtime_checkable
class GuardingDevice(Protocol):
    def call_guarded(self, function: str, inputs: list[Tensor], poison: bytes) -> Returned: ...


@runtime_checkable
class ParameterDevice(Protocol):
    def load_with_parameters(self, module: bytes, parameters: Parameters) -> None: ...


@runtime_checkable
class ReplayingDevice(Protocol):
    def call_after(self, earlier: Sequence[Invocation], function: str, inputs: list[Tensor]) -> Returned: ...


@runtime_checkable
class Relay(Protocol):
    """Stands between the main process and another worker."""

    opened: Opened

    def answer(self, request: Request) -> Reply: ...


NUMBER = struct.Struct("<q")


def frame(message: Request | Reply) -> bytes:
    body = msgspec.msgpack.encode(
        encodable(message) if isinstance(message, Unavailable | Refused | Broken) else message
    )
    return NUMBER.pack(len(body)) + body


def read_frame(read: Callable[[int], bytes]) -> bytes:
    """`read(n)` gives up to n bytes, and none at the end."""
    (size,) = NUMBER.unpack(read_exactly(read, NUMBER.size))
    return read_exactly(read, size)


def read_exactly(read: Callable[[int], bytes], size: int) -> bytes:
    parts = []
    while size > 0:
        parts.append(read(min(size, 1 << 20)))
        if not parts[-1]:
            raise EOFError
        size -= len(parts[-1])
    return b"".join(parts)
