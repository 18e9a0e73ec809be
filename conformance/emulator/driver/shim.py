"""Builds the shim that stands in for a vendor's driver library, and answers the shim's calls.

The shim sends each allocation, copy and launch over a Unix socket. link.h is its end of the protocol.
"""

import enum
import os
import select
import socket
import struct
import time
import traceback
from pathlib import Path

import numpy as np

from conformance.emulator.errors import HazardFound, NotEmulated, not_modelled
from conformance.emulator.gpu import Gpu, InvalidValue, OutOfMemory
from conformance.emulator.native.library import build_shared, engine_library
from conformance.model.errors import first_line
from conformance.model.tensor import Array

_LIBRARIES = {"hip": "libamdhip64.so", "cuda": "libcuda.so"}
_REQUEST, _REPLY = struct.Struct("=10Q"), struct.Struct("=2Q")
_ERRORS = {InvalidValue: 1, OutOfMemory: 2}
_Call = enum.IntEnum(
    "_Call", "ALLOCATE FREE UPLOAD DOWNLOAD COPY FILL LOAD UNLOAD PARAMETERS LAUNCH UNSUPPORTED", start=0
)


def build_shim(driver: str, folder: Path) -> Path:
    """Builds the shim in `folder`. Also builds the engine, so that a failure shows before the first kernel."""
    library, source = folder / _LIBRARIES[driver], Path(__file__).with_name(f"{driver}.c")
    build_shared(library, ["-pthread", f"-Wl,-soname,{library.name}", str(source), "-ldl"])
    engine_library()
    return library


def shim_environment(library: Path, arch: str) -> dict[str, str]:
    """The variables that make a process load the shim, and connect to a `Server` in the shim's folder."""
    return {
        "IREE_CONFORMANCE_EMULATOR": f"{arch} {library.parent}",
        "IREE_HIP_DYLIB_PATH": str(library.parent),
        "LD_LIBRARY_PATH": os.pathsep.join(filter(None, [str(library.parent), os.environ.get("LD_LIBRARY_PATH")])),
    }


class Server:
    """Listens in `folder`, which must be private to this user. A process exits when its connection is closed."""

    def __init__(self, gpu: Gpu, folder: Path) -> None:
        self._gpu = gpu
        self._listener = socket.socket(socket.AF_UNIX)
        self._links: list[socket.socket] = []
        (folder / "link").unlink(missing_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
        try:  # The path of a socket has a short limit, which a path through /proc always meets.
            self._listener.bind(f"/proc/self/fd/{descriptor}/link")
        finally:
            os.close(descriptor)
        self._listener.listen()

    def serve(self, until: socket.socket, timeout: float | None = None) -> None:
        """Answers calls until the socket `until` is readable or closed. Raises HazardFound and NotEmulated.

        Raises TimeoutError after waiting for calls for a total of `timeout` seconds.
        """
        while True:
            started = time.monotonic()
            if not (ready := select.select([*self._links, self._listener, until], [], [], timeout)[0]):
                raise TimeoutError
            if ready[0] is until:
                return
            if timeout is not None:
                timeout = max(0, timeout - (time.monotonic() - started))
            if ready[0] is self._listener:
                self._links.append(self._listener.accept()[0])
                continue
            try:
                _serve_call(self._gpu, ready[0])
            except (EOFError, ConnectionError):
                self._links.remove(ready[0])
                ready[0].close()

    def close(self) -> None:
        for each in (self._listener, *self._links):
            each.close()


def _serve_call(gpu: Gpu, link: socket.socket) -> None:
    call, size, *numbers = _REQUEST.unpack(_receive(link, _REQUEST.size))
    data = b"" if call == _Call.UPLOAD else _receive(link, size)
    try:
        answer = gpu.upload(numbers[0], size) if call == _Call.UPLOAD else _answer(gpu, call, numbers, data)
    except (InvalidValue, OutOfMemory) as error:
        _receive(link, size - len(data))
        return link.sendall(_REPLY.pack(_ERRORS[type(error)], 0))
    except (HazardFound, NotEmulated):
        raise
    except Exception as error:  # a bug in the emulator must never count as a failure of IREE
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(frame.filename).name}:{frame.lineno}"
        raise NotEmulated(f"the emulator itself failed at {where}: {first_line(error)}") from error
    if not isinstance(answer, np.ndarray):
        return link.sendall(_REPLY.pack(0, answer or 0))
    if call == _Call.UPLOAD:
        _receive_into(link, answer.data)
    link.sendall(_REPLY.pack(0, 0))
    return link.sendall(answer.data) if call == _Call.DOWNLOAD else None


def _answer(gpu: Gpu, call: int, numbers: list[int], data: bytes) -> int | Array | None:
    first, second, third, *_ = numbers
    match call:
        case _Call.ALLOCATE:
            return gpu.allocate(first)
        case _Call.DOWNLOAD:
            return gpu.download(first, second)
        case _Call.LOAD:
            return gpu.load(data)
        case _Call.PARAMETERS:
            parameters, pointers = gpu.count_parameters(first, data.decode())
            return parameters << 32 | pointers
        case _Call.FREE:
            gpu.free(first)
        case _Call.COPY:
            gpu.copy(first, second, third)
        case _Call.FILL:
            gpu.fill(first, data, second)
        case _Call.UNLOAD:
            gpu.unload(first)
        case _Call.LAUNCH:
            module, x, y, z, block_x, block_y, block_z, shared = numbers
            grid, block = (x, y, z), (block_x, block_y, block_z)
            name, _, slots = data.partition(b"\0")
            gpu.launch(module, name.decode(), grid, block, shared, memoryview(slots).cast("Q"))
        case _:
            raise not_modelled(data.decode())
    return None


def _receive(link: socket.socket, size: int) -> bytes:
    _receive_into(link, data := memoryview(bytearray(size)))
    return data.tobytes()


def _receive_into(link: socket.socket, rest: memoryview) -> None:
    while rest:
        if not (count := link.recv_into(rest, 0, socket.MSG_WAITALL)):
            raise EOFError
        rest = rest[count:]
