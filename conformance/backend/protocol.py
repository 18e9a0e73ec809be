"""The interface of a worker, and the messages that pass between a worker and the main process.

A target's `worker` names a module with `open_device(uri: str) -> Device`, which raises `NoDevice` if there is none.
The module may also have `preload(uri: str)`, for slow preparations. Neither `preload` nor importing the module may
touch a GPU, because the process forks afterwards. The names in `__all__` are public, and the others are private.

A worker gets inputs and returns tensors. It never sees a golden, so nothing that a kernel does to the worker's memory
can turn a wrong result into a pass.
"""

import enum
import struct
from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

import msgspec

from conformance.process.streams import encodable

__all__ = ["Device", "DeviceError", "GuardingDevice", "NoDevice", "Parameters", "Returned", "Tensor"]


class Tensor(msgspec.Struct, frozen=True, array_like=True):
    dtype: str  # the short name of a DType, or the device's own name for any other type
    shape: tuple[int, ...]
    data: bytes
    signless: bool = False
    scalar: bool = False  # the function takes or returns it as a number


class Parameters(msgspec.Struct, frozen=True, array_like=True):
    path: str  # of an .irpa file
    scopes: tuple[str, ...]  # under which the module asks for the file's entries


class Returned(msgspec.Struct, frozen=True, tag=True):
    outputs: list[Tensor]
    arguments: list[Tensor]  # as they were after the call
    margins: list[tuple[bytes, bytes]] = []  # after a guarded call, the bytes before and after each argument
    scratch_margins: tuple[bytes, bytes] | None = None  # the same for the scratch buffer, if the function takes one


class Device(Protocol):
    """A GPU also has `arch`, such as gfx942."""

    name: str

    def load(self, module: bytes) -> None:
        """Replaces the loaded module. For a target without a compile step, the module is the case's MLIR."""

    def call(self, function: str, inputs: list[Tensor]) -> Returned: ...


@runtime_checkable
class GuardingDevice(Protocol):
    def call_guarded(self, function: str, inputs: list[Tensor], poison: bytes) -> Returned:
        """Calls with `poison` on both sides of each argument, and returns the margins too."""


@runtime_checkable
class ParameterDevice(Protocol):
    def load_with_parameters(self, module: bytes, parameters: Parameters) -> None: ...


class Lack(enum.Enum):
    """What our own code found missing. Any other cause has to be read from the driver's message."""

    DEVICE = enum.auto()  # the driver loads, but lists no device
    C_COMPILER = enum.auto()


class NoDevice(Exception):
    """The device can't be opened. The message says why."""

    def __init__(self, *args: object, lack: Lack | None = None) -> None:
        super().__init__(*args)
        self.lack = lack


class DeviceError(Exception):
    """The system under test returned an error. Any other exception counts as a bug in the worker."""

    def __init__(self, message: str, loading: bool = False) -> None:
        super().__init__(message)
        self.loading = loading  # for a device that does not load a module until it is called


class CannotExecute(Exception):
    """The worker can't make this call, which says nothing about the module."""


class Invocation(msgspec.Struct, frozen=True, array_like=True):
    function: str
    inputs: list[Tensor]


class Request(msgspec.Struct, frozen=True, array_like=True):
    module: bytes | None  # None means the module that is already loaded
    call: Invocation
    poison: bytes = b""  # for a guarded call
    kernel_ir: bytes = b""  # for the emulator
    parameters: Parameters | None = None
    earlier: list[Invocation] = []  # the calls that a `ReplayingDevice` makes first


class Opened(msgspec.Struct, frozen=True, tag=True):
    name: str
    arch: str = ""  # without features; empty if the device does not report it
    can_guard: bool = False


class Unavailable(msgspec.Struct, frozen=True, tag=True):
    reason: str
    wrong_arch: bool = False  # there is a device, but it can't execute the code
    lack: Lack | None = None


class Refused(msgspec.Struct, frozen=True, tag=True):
    message: str  # of a `DeviceError`
    loading: bool


class Broken(msgspec.Struct, frozen=True, tag=True):
    message: str  # of an exception in the worker's own code


class Hazardous(msgspec.Struct, frozen=True, tag=True):
    """The emulator saw a kernel do something that has no defined result."""

    hazard: str
    message: str
    is_hang: bool = False  # hardware would never finish the call


class NotExecuted(msgspec.Struct, frozen=True, tag=True):
    reason: str  # why the emulator or the worker can't make the call


Reply = Opened | Unavailable | Returned | Refused | Broken | Hazardous | NotExecuted
NUMBER = struct.Struct("<q")


@runtime_checkable
class ReplayingDevice(Protocol):
    """Keeps no state from one request to the next."""

    def call_after(self, earlier: Sequence[Invocation], function: str, inputs: list[Tensor]) -> Returned: ...


@runtime_checkable
class Relay(Protocol):
    """Stands between the main process and another worker, as the emulator does."""

    opened: Opened

    def answer(self, request: Request) -> Reply: ...


def frame(message: Request | Reply) -> bytes:
    has_os_text = isinstance(message, Unavailable | Refused | Broken)
    body = msgspec.msgpack.encode(encodable(message) if has_os_text else message)
    return NUMBER.pack(len(body)) + body


def read_frame(read: Callable[[int], bytes]) -> bytes:
    """`read(n)` returns up to n bytes, and no bytes at the end of the stream."""
    return _read_exactly(read, read_number(read))


def read_number(read: Callable[[int], bytes]) -> int:
    return int(NUMBER.unpack(_read_exactly(read, NUMBER.size))[0])


def _read_exactly(read: Callable[[int], bytes], size: int) -> bytes:
    parts = []
    while size > 0:
        parts.append(read(min(size, 1 << 20)))
        if not parts[-1]:
            raise EOFError
        size -= len(parts[-1])
    return b"".join(parts)
