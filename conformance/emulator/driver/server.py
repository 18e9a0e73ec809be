"""Answers the calls of a stand-in library. link.h is the other end."""

import enum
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


def serve(gpu: Gpu, link: socket.socket, until: socket.socket | None = None) -> None:
    """Until the other end is closed, or there is something to read on `until`. Raises Caught and NotEmulated."""
    while link in select.select([link, *filter(None, [until])], [], [])[0]:
        try:
            call, size, *numbers = _REQUEST.unpack(_receive(link, _REQUEST.size))
            link.sendall(_reply(gpu, call, numbers, _receive(link, size)))
        except (EOFError, ConnectionError):
            return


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
            return gpu.count_parameters(first, data.decode())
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
