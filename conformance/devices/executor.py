"""The main process's end of one worker: sends it calls, holds it to its limits, and replaces it when it dies."""

import contextlib
import json
import os
import select
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

import msgspec

from conformance.backend import protocol
from conformance.backend.protocol import Broken, Invocation, Opened, Parameters, Refused, Reply, Returned, Unavailable
from conformance.devices.worker import OPTIONS_VARIABLE, RUN_MODULE_WORKER, WorkerOptions
from conformance.iree.commands import POISON_HEAP
from conformance.model.dispatch import Dispatch, Kernel
from conformance.model.errors import HarnessError
from conformance.process import shortages
from conformance.process.children import POLL_SECONDS, Limits, Overrun, Processes, describe_exit

_OPENING = Limits(120, 1 << 60)
_ENDING_SECONDS = 60
_LOG_TAIL = 20_000  # a sanitizer's report is long
_REPLY = msgspec.msgpack.Decoder(Reply)


class Executable(msgspec.Struct, frozen=True):
    """One function of a module, and what the compiler reported about it."""

    module: bytes
    function: str
    batch: tuple[str, ...] = ()  # the graphs of the module, in order, if it has several
    batch_failure: str | None = None  # why the graph could not be compiled in a batch
    kernels: tuple[Kernel, ...] = ()
    kernel_ir: bytes = b""  # for the emulator
    diagnostics: tuple[str, ...] = ()
    dispatches: tuple[Dispatch, ...] = ()
    symbols: tuple[str, ...] = ()  # the module's name for each of `dispatches`
    codegen_choices: frozenset[str] = frozenset()  # a pack does not keep them


class Died(msgspec.Struct, frozen=True):
    code: int
    overrun: Overrun | None
    log: str


NoResult = Refused | Died | protocol.Hazardous | protocol.NotExecuted


class _OverrunError(Exception):
    """Its argument is the `Overrun`."""


class Executor:
    """Executes one call at a time. Its processes start when they are first needed."""

    def __init__(
        self, options: WorkerOptions, device: str, limits: Limits, processes: Processes, environment: Mapping[str, str]
    ) -> None:
        self.device, self._options, self._environment = device, options, environment
        self._limits, self._processes = limits, processes
        self._parent: subprocess.Popen[bytes] | None = None  # it only forks
        self._channel: socket.socket | None = None  # to the child that executes
        self._loaded: tuple[bytes | None, Parameters | None] | None = None
        self._pid = 0

    @property
    def is_clean(self) -> bool:
        """Whether the next call is the first of its process."""
        return self._loaded is None

    def start(self) -> None:
        """Returns while the worker is still importing."""
        if self._parent is not None:
            return
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        self._control, theirs = socket.socketpair()
        paths = [self._environment.get("PYTHONPATH"), str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
        environment = {
            **self._environment,
            OPTIONS_VARIABLE: json.dumps(self._options),
            "GLIBC_TUNABLES": ":".join(filter(None, [POISON_HEAP, os.environ.get("GLIBC_TUNABLES")])),
            "OPENBLAS_NUM_THREADS": "1",
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }
        command = [sys.executable, "-P", "-m", "conformance.devices.worker", self.device]
        with theirs:
            self._parent = self._processes.start(command, environment, stdin=theirs, stdout=self._log, stderr=self._log)

    def open(self) -> Opened | Unavailable:
        """Opens the device in a clean process."""
        self.reset()
        self.start()
        self._channel, theirs = socket.socketpair()
        with theirs, contextlib.suppress(OSError):
            socket.send_fds(self._control, [b"+"], [theirs.fileno()])
        self._pid = self._read_number()
        if isinstance(reply := self._exchange(b"", _OPENING), Opened):
            return reply
        self.reset()
        if isinstance(reply, Unavailable):
            shortages.check_failure("the runtime", 0, reply.reason, self._limits.memory)
            return reply
        if isinstance(reply, Died):
            how = "hung" if reply.overrun else f"died with {describe_exit(reply.code)}"
            return Unavailable(f"the driver {how} while opening it. {reply.log[-1000:]}".strip())
        raise self._harness_error(reply)

    def call(
        self,
        executable: Executable,
        call: Invocation,
        parameters: Parameters | None = None,
        poison: bytes = b"",
        earlier: list[Invocation] | None = None,
    ) -> Returned | NoResult:
        """With `earlier`, the module's globals get their initial values, and those calls are made first."""
        whole = protocol.Request(executable.module, call, poison, executable.kernel_ir, parameters)
        if earlier is None or self._options.module == RUN_MODULE_WORKER:  # that tool is a new process for each request
            return self._send(msgspec.structs.replace(whole, earlier=earlier or []))
        for number, each in enumerate(earlier):
            reply = self._send(msgspec.structs.replace(whole, call=each, poison=b""), reload=number == 0)
            if not isinstance(reply, Returned):
                return reply
        return self._send(whole, reload=not earlier)

    def refuses_to_load(self, executable: Executable) -> str | None:
        reply = self.call(executable, Invocation(executable.function, []))
        return reply.message if isinstance(reply, Refused) and reply.loading else None

    def reset(self) -> int:
        """Ends the process that has been executing, and returns its exit code."""
        if self._channel is None:
            return 0
        channel, self._channel, self._loaded = self._channel, None, None
        with channel:
            with contextlib.suppress(OSError):
                self._control.sendall(b"-")
            if _is_readable(self._control, _ENDING_SECONDS):  # not even SIGKILL ends a wait in a GPU's driver
                return self._read_number()
        raise HarnessError(f"the device {self.device} is gone, so the run stops: a process is stuck in its driver")

    def close(self) -> None:
        if self._parent is not None:
            self._processes.end(self._parent)
            self._control.close()
            self._log.close()
        if self._channel is not None:
            self._channel.close()
        self._parent = self._channel = self._loaded = None

    def _send(self, request: protocol.Request, reload: bool = False) -> Returned | NoResult:
        """Leaves the module out of the request if the worker already has it."""
        if self._channel is None and isinstance(opened := self.open(), Unavailable):
            raise HarnessError(f"the device {self.device} can no longer be opened: {opened.reason}")
        was_clean, is_loaded = self.is_clean, (request.module, request.parameters) == self._loaded and not reload
        self._loaded = request.module, request.parameters
        sent = msgspec.structs.replace(request, module=None, kernel_ir=b"") if is_loaded else request
        if isinstance(reply := self._exchange(protocol.frame(sent), self._limits), Returned):
            return reply
        self.reset()
        if isinstance(reply, Refused | Broken):
            shortages.check_failure("the runtime", 0, reply.message, self._limits.memory)
        if isinstance(reply, NoResult):
            return reply
        if not was_clean:  # an earlier kernel may have damaged the worker
            return self._send(request)
        raise self._harness_error(reply)

    def _exchange(self, request: bytes, limits: Limits) -> Reply | Died:
        channel, started, overrun, garbled = self._channel, time.monotonic(), None, False
        assert channel is not None

        def read(size: int) -> bytes:
            while not _is_readable(channel, POLL_SECONDS):
                if overrun := limits.overrun(self._pid, started):
                    raise _OverrunError(overrun)
            return channel.recv(size)

        try:
            channel.settimeout(max(limits.seconds, 10))
            if request:
                channel.sendall(request)
            reply: Reply = _REPLY.decode(protocol.read_frame(read))
            return reply
        except _OverrunError as error:
            (overrun,) = error.args
        except TimeoutError:
            overrun = Overrun.TIME
        except (ValueError, msgspec.DecodeError):
            garbled = True
        except (EOFError, OSError):
            pass
        died = Died(self.reset(), overrun, self._take_log())
        if not (overrun or garbled):  # in those cases `reset` killed it, and the exit code says nothing
            shortages.check_failure("the runtime", died.code, died.log, self._limits.memory)
        return died

    def _read_number(self) -> int:
        """The parent answers with its child's process id, and later with the child's exit code."""
        try:
            return protocol.read_number(self._control.recv)
        except (EOFError, OSError):
            self._processes.raise_if_stopped()
            cause = self._take_log().rpartition("\n")[2] or "it was killed"
            raise HarnessError(f"the worker {self._options.module} stopped: {cause}") from None

    def _take_log(self) -> str:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - _LOG_TAIL))
        text = self._log.read().decode(errors="replace").strip()
        self._log.truncate(self._log.seek(0))  # the worker shares the offset, and would write after a gap of zeros
        return text

    def _harness_error(self, reply: Reply) -> HarnessError:
        cause = reply.message if isinstance(reply, Broken) else f"it answered {type(reply).__name__} out of turn"
        return HarnessError(f"the worker {self._options.module} failed, and the case is not to blame: {cause}")


def _is_readable(channel: socket.socket, seconds: float) -> bool:
    poller = select.poll()
    poller.register(channel, select.POLLIN)
    return bool(poller.poll(seconds * 1000))
