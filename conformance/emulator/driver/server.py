"""Answers the calls of a stand-in library. link.h is the other end."""

import enum
import os
import select
import socket
import struct
import time
import traceback
from pathlib import Path

import numpy as np

from conformance.emulator.gpu import Gpu, InvalidValue, OutOfMemory
from conformance.emulator.stops import Caught, NotEmulated, not_modelled
from conformance.model.arrays import Array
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

    def serve(self, until: socket.socket, patience: float | None = None) -> None:
        """Until there is something to read there, or it is closed. Raises Caught and NotEmulated.

        Raises TimeoutError once it has spent `patience` seconds waiting for the driver's process.
        """
        while True:
            started = time.monotonic()
            if not (ready := select.select([*self._links, self._listener, until], [], [], patience)[0]):
                raise TimeoutError
            if ready[0] is until:
                return
            if patience is not None:
                patience = max(0, patience - (time.monotonic() - started))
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
    except (Caught, NotEmulated):
        raise
    except Exception as error:  # which must never pass for a fault of IREE's
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}:{place.lineno}"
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
            name, _, slots = data.partition(b"\0")
            gpu.launch(
                module, name.decode(), (x, y, z), (block_x, block_y, block_z), shared, memoryview(slots).cast("Q")
            )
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
