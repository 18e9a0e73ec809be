"""A worker: `python -m conformance.devices.worker MODULE DEVICE`, with a control socket as its standard input.

It imports the runtime once and then only forks. The child opens the device and executes, so a clean process costs a
few milliseconds, and no process that has touched a GPU ever forks.
"""

import contextlib
import functools
import gc
import importlib
import json
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec

from conformance.backend import protocol
from conformance.backend.protocol import NUMBER, Device, DeviceError, GuardingDevice, NoDevice, Relay, Reply, Request
from conformance.model.errors import HarnessError
from conformance.process.current import adopt_orphans, reap_orphans

TOOL_WORKER = "conformance.devices.run_module"
TOOLS_VARIABLE = "IREE_CONFORMANCE_TOOLS"
EMULATED_WORKER = "conformance.devices.emulated"
EMULATION_VARIABLE = "IREE_CONFORMANCE_EMULATION"


class Tools(msgspec.Struct, frozen=True):
    """What TOOL_WORKER is told, as JSON in its environment."""

    run_module: str | None
    flags: Sequence[str]
    compiler: str | None
    scratch: str


class Emulation(msgspec.Struct, frozen=True):
    """What EMULATED_WORKER is told, in the same way."""

    worker: str
    arch: str
    limits: Sequence[Any]  # the fields of `Limits`
    scratch: str


_Told = TypeVar("_Told", Tools, Emulation)


def told(variable: str, kind: type[_Told]) -> _Told:
    """In a worker: what `worker_for` put in its environment."""
    return kind(**json.loads(os.environ[variable]))


def main(module: str, uri: str) -> None:
    control = socket.socket(fileno=0)
    worker = importlib.import_module(module)
    if hasattr(worker, "preload"):
        worker.preload(uri)
    adopt_orphans()
    gc.freeze()  # or a child's first collection copies every page
    while True:
        _, descriptors, _, _ = socket.recv_fds(control, 1, 1)
        if not descriptors:
            return
        with socket.socket(fileno=descriptors[0]) as channel:
            if (pid := os.fork()) == 0:
                try:
                    control.close()
                    serve(channel, lambda: worker.open_device(uri))
                finally:
                    os._exit(0)
        with contextlib.suppress(OSError):
            control.sendall(NUMBER.pack(pid))
            control.recv(1)  # the order to end the child, or the end of the main process
        os.kill(pid, signal.SIGKILL)
        control.sendall(NUMBER.pack(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])))
        reap_orphans()


def serve(channel: socket.socket, open_device: Callable[[], Device | Relay]) -> None:
    try:
        device = open_device()
        channel.sendall(protocol.frame(device.opened if isinstance(device, Relay) else _describe(device)))
        answer = device.answer if isinstance(device, Relay) else functools.partial(_answer, device)
        while True:
            request = msgspec.msgpack.decode(protocol.read_frame(channel.recv), type=Request)
            channel.sendall(protocol.frame(answer(request)))
    except NoDevice as error:
        channel.sendall(protocol.frame(protocol.Unavailable(str(error), lack=error.lack)))
    except HarnessError as fault:
        channel.sendall(protocol.frame(protocol.Broken(str(fault))))
    except Exception as error:
        channel.sendall(protocol.frame(protocol.Broken(f"{type(error).__name__}: {error}")))


def _describe(device: Device) -> protocol.Opened:
    arch = getattr(device, "arch", "").partition(":")[0]
    return protocol.Opened(device.name, arch, isinstance(device, GuardingDevice))


def _answer(device: Device, request: Request) -> Reply:
    loading = True
    try:
        if request.module is not None:
            _load(device, request.module, request.parameters)
        loading = False
        if request.poison and isinstance(device, GuardingDevice):
            return device.call_guarded(request.function, request.inputs, request.poison)
        if isinstance(device, protocol.ReplayingDevice):
            return device.call_after(request.earlier, request.function, request.inputs)
        return device.call(request.function, request.inputs)
    except protocol.CannotExecute as error:
        return protocol.NotExecuted(str(error))
    except DeviceError as error:
        return protocol.Refused(str(error), loading or error.loading)


def _load(device: Device, module: bytes, parameters: protocol.Parameters | None) -> None:
    if parameters is None:
        device.load(module)
    elif isinstance(device, protocol.ParameterDevice):
        device.load_with_parameters(module, parameters)
    else:
        raise protocol.CannotExecute("its weights are parameters, and the worker has no load_with_parameters")


if __name__ == "__main__":
    main(*sys.argv[1:])
