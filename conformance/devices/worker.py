"""A worker's main program: `python -m conformance.devices.worker DEVICE`, with a control socket as standard input.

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
from typing import Any, NamedTuple

import msgspec

from conformance.backend import protocol
from conformance.backend.protocol import NUMBER, Device, DeviceError, GuardingDevice, NoDevice, Relay, Reply, Request
from conformance.model.errors import HarnessError
from conformance.process.current import adopt_orphans, reap_orphans

RUN_MODULE_WORKER = "conformance.devices.run_module"
OPTIONS_VARIABLE = "IREE_CONFORMANCE_WORKER"


class WorkerOptions(NamedTuple):
    """Reaches the worker in OPTIONS_VARIABLE. Unlike msgspec, json carries a path that the locale can't decode."""

    module: str  # has `open_device`
    scratch: str
    run_module: str = ""  # this tool, its flags and the compiler are for RUN_MODULE_WORKER
    run_flags: Sequence[str] = ()
    compiler: str = ""
    emulated_arch: str = ""  # if it is set, `module` runs on the emulator
    emulator_limits: Sequence[Any] = ()


def own_options() -> WorkerOptions:
    return WorkerOptions(*json.loads(os.environ[OPTIONS_VARIABLE]))


def main(uri: str) -> None:
    control, options = socket.socket(fileno=0), own_options()
    module = importlib.import_module("conformance.devices.emulated" if options.emulated_arch else options.module)
    if hasattr(module, "preload"):
        module.preload(uri)
    adopt_orphans()
    gc.freeze()  # otherwise a child's first collection copies every page
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        with socket.socket(fileno=descriptors[0]) as channel:
            if (pid := os.fork()) == 0:
                try:
                    control.close()
                    serve(channel, lambda: module.open_device(uri))
                finally:
                    os._exit(0)
        with contextlib.suppress(OSError):
            control.sendall(NUMBER.pack(pid))
            control.recv(1)  # waits for the order to end the child, or for the end of the main process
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
    except Exception as error:
        message = str(error) if isinstance(error, HarnessError) else f"{type(error).__name__}: {error}"
        channel.sendall(protocol.frame(protocol.Broken(message)))


def _describe(device: Device) -> protocol.Opened:
    arch = getattr(device, "arch", "").partition(":")[0]
    return protocol.Opened(device.name, arch, isinstance(device, GuardingDevice))


def _answer(device: Device, request: Request) -> Reply:
    loading, call = True, request.call
    try:
        if request.module is not None:
            _load(device, request.module, request.parameters)
        loading = False
        if request.poison and isinstance(device, GuardingDevice):
            return device.call_guarded(call.function, call.inputs, request.poison)
        if isinstance(device, protocol.ReplayingDevice):
            return device.call_after(request.earlier, call.function, call.inputs)
        return device.call(call.function, call.inputs)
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
    main(sys.argv[1])
