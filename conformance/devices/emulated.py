"""A worker that is the emulated GPU, and hands each request to the usual worker, which runs as its child.

They are two processes because IREE launches kernels while it holds Python's lock.
"""

import ctypes
import functools
import importlib
import os
import socket
import tempfile
from pathlib import Path

import msgspec

from conformance.backend import protocol
from conformance.backend.protocol import Hazardous, NoDevice, NotExecuted, Opened, Reply, Request, Unavailable
from conformance.devices import worker
from conformance.devices.worker import own_options
from conformance.emulator.driver.shim import Server, build_shim, shim_environment
from conformance.emulator.errors import NOT_EMULATED_STATUS, EmulatorLimits, Hazard, HazardFound, NotEmulated
from conformance.emulator.gpu import Gpu, KernelSource
from conformance.emulator.native.library import CannotBuild, engine_library
from conformance.iree import kernel_ir
from conformance.iree.kernel_ir import Subspans
from conformance.iree.kernels import wave_size
from conformance.process.current import die_like, die_with_parent

_MIN_RUNTIME_SECONDS = 5.0  # a small --execute-timeout is meant for the kernels, and must not blame the runtime


def source_of(code: bytes, collected: bytes) -> KernelSource | None:
    ir = kernel_ir.ir_of(code, collected)
    return None if ir is None else KernelSource(ir, wave_size(code), Subspans(ir).ranges)


def preload(uri: str) -> None:
    importlib.import_module(own_options().module)
    _shim(uri)


def open_device(uri: str) -> "EmulatedDevice":
    if isinstance(built := _shim(uri), CannotBuild):
        raise NoDevice(str(built), lack=protocol.Lack.C_COMPILER)
    return EmulatedDevice(uri, built)


class EmulatedDevice:
    def __init__(self, uri: str, shim: Path) -> None:
        arch = own_options().emulated_arch
        self._kernel_ir, self._limits = b"", EmulatorLimits(*own_options().emulator_limits)
        self._gpu = Gpu(arch, lambda code: source_of(code, self._kernel_ir), self._limits)
        self._server = Server(self._gpu, shim.parent)
        self._channel, channel = socket.socketpair()
        with channel:
            if (pid := os.fork()) == 0:
                try:
                    die_with_parent()
                    os.environ.update(shim_environment(shim, arch))
                    worker.serve(channel, lambda: _open_through(shim, uri))
                finally:
                    os._exit(0)
        self._child = pid
        engine_library().exit_on_crash(NOT_EMULATED_STATUS)  # after the fork, since a crash of the child is IREE's
        if isinstance(opened := self._reply(), Unavailable):
            raise NoDevice(opened.reason, lack=opened.lack)
        if not isinstance(opened, Opened):
            raise NoDevice(str(opened))
        if opened.arch not in ("", arch) or opened.arch not in opened.name:
            raise NoDevice(f"IREE's driver did not load the emulator, but found {opened.name}")
        self.opened = Opened(f"emulated {arch}", arch, opened.can_guard)

    def answer(self, request: Request) -> Reply:
        if request.module is not None:
            self._kernel_ir = request.kernel_ir
        self._gpu.start_call(limits_to_tensors=not request.poison)  # --guard wants to see what a stray access does
        self._channel.sendall(protocol.frame(msgspec.structs.replace(request, kernel_ir=b"")))
        return self._reply(max(self._limits.group_seconds, _MIN_RUNTIME_SECONDS))

    def _reply(self, seconds: float | None = None) -> Reply:
        """`seconds` limits the time that IREE's runtime takes, not counting the kernels."""
        try:
            self._server.serve(self._channel, seconds)
            reply: Reply = msgspec.msgpack.decode(protocol.read_frame(self._channel.recv), type=Reply)
        except HazardFound as found:
            return Hazardous(found.hazard.value, str(found), is_hang=found.hazard is Hazard.ENDLESS)
        except TimeoutError:
            return Hazardous("", f"the runtime was still going after {seconds:g} s, with no kernel to wait for", True)
        except NotEmulated as stop:
            return NotExecuted(str(stop))
        except (EOFError, ConnectionError):
            die_like(os.waitstatus_to_exitcode(os.waitpid(self._child, 0)[1]))
        return reply


def _open_through(shim: Path, uri: str) -> protocol.Device:
    try:
        ctypes.CDLL(str(shim))  # the loader read LD_LIBRARY_PATH long ago, but knows a loaded library by its name
    except OSError as error:
        raise NoDevice(f"the emulator's library does not load: {error}") from None
    device: protocol.Device = importlib.import_module(own_options().module).open_device(uri)
    return device


@functools.cache
def _shim(uri: str) -> Path | CannotBuild:
    try:
        return build_shim(uri, Path(tempfile.mkdtemp(dir=own_options().scratch)))
    except CannotBuild as error:
        return error
