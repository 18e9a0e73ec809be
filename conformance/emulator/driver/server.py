"""Answers the calls of a stand-in library. link.h is the other end."""

import enum
import os
import select
import socket
import struct
import traceback
from pathlib import Path

from conformance.emulator.gpu import Gpu, InvalidValue, OutOfMemory
from conformance.emulator.stops import Caught, NotEmulated, not_modelled
from conformance.model.errors import first_line

_REQUEST, _REPLY = struct.Struct("=10Q"), struct.Struct("=2Q")
_ERRORS = {InvalidValue: 1, OutOfMemory: 2}
_Call = enum.IntEnum(
    "_Call", "ALLOCATE FREE UPLOAD DOWNLOAD COPY FILL LOAD UNLOAD PARAMETERS LAUNCH UNSUPPORTED", start=0
)


class Server:
    """Listens in `folder`, which only this user may enter. A process ends when its connection is closed."""

    def __init__(self, gpu: Gpu, folder: Path) -> None:
        self._gpu = gpu
        self._listener = socket.socket(socket.AF_UNIX)
        self._links: list[socket.socket] = []
        (folder / "link").unlink(missing_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            self._listener.bind(f"/proc/self/fd/{descriptor}/link")
        finally:
            os.close(descriptor)
        self._listener.listen()

    def serve(self, until: socket.socket) -> None:
        """Until there is something to read there, or it is closed. Raises Caught and NotEmulated."""
        while (ready := select.select([*self._links, self._listener, until], [], [])[0][0]) is not until:
            if ready is self._listener:
                self._links.append(ready.accept()[0])
                continue
            try:
                call, size, *numbers = _REQUEST.unpack(_receive(ready, _REQUEST.size))
                ready.sendall(_reply(self._gpu, call, numbers, _receive(ready, size)))
            except (EOFError, ConnectionError):
                self._links.remove(ready)
                ready.close()

    def close(self) -> None:
        for each in (self._listener, *self._links):
            each.close()


def _reply(gpu: Gpu, call: int, numbers: list[int], data: bytes) -> bytes:
    try:
        answer = _answer(gpu, call, numbers, data)
    except (InvalidValue, OutOfMemory) as error:
        return _REPLY.pack(_ERRORS[type(error)], 0)
    except (Caught, NotEmulated):
        raise
    except Exception as error:  # which must never pass for a fault of IREE's
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}:{place.lineno}"
        raise NotEmulated(f"the emulator itself failed at {where}: {first_line(error)}") from error
    return _REPLY.pack(0, 0) + answer if isinstance(answer, bytes) else _REPLY.pack(0, answer or 0)


def _answer(gpu: Gpu, call: int, numbers: list[int], data: bytes) -> int | bytes | None:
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
        case _Call.UPLOAD:
            gpu.upload(first, data)
        case _Call.COPY:
            gpu.copy(first, second, third)
        case _Call.FILL:
            gpu.fill(first, data, second)
        case _Call.UNLOAD:
            gpu.unload(first)
        case _Call.LAUNCH:
            module, x, y, z, block_x, block_y, block_z, shared = numbers
            name, _, slots = data.partition(b"\0")
            gpu.launch(
                module, name.decode(), (x, y, z), (block_x, block_y, block_z), shared, memoryview(slots).cast("Q")
            )
        case _:
            raise not_modelled(data.decode())
    return None


def _receive(link: socket.socket, size: int) -> bytes:
    data = link.recv(size, socket.MSG_WAITALL) if size else b""
    if len(data) < size:
        if not data:
            raise EOFError
        return data + _receive(link, size - len(data))
    return data
