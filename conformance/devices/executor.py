"""The main process's end of a worker."""

import contextlib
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

import conformance
from conformance.backend import protocol
from conformance.backend.protocol import (
    NUMBER,
    Broken,
    Hazardous,
    Invocation,
    NotExecuted,
    Opened,
    Parameters,
    Refused,
    Reply,
    Request,
    Returned,
    Tensor,
    Unavailable,
)
from conformance.devices.worker import TOOLS_VARIABLE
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
    """Something to execute. It needs no compiler."""

    module: bytes
    function: str
    batch: tuple[str, ...] = ()  # the graphs of the module, in order, if it has several
    batch_failure: str | None = None  # why it could not be compiled in a batch
    kernels: tuple[Kernel, ...] = ()
    kernel_ir: bytes = b""  # for the emulator
    parameters: Parameters | None = None
    diagnostics: tuple[str, ...] = ()  # what the compiler said of this function
    dispatches: tuple[Dispatch, ...] = ()
    symbols: tuple[str, ...] = ()  # what the module calls each of `dispatches`
    lowerings: frozenset[str] = frozenset()  # of those. Neither the cache nor a pack keeps them

    @property
    def batched(self) -> bool:
        return bool(self.batch)


class Died(msgspec.Struct, frozen=True):
    code: int
    overrun: Overrun | None
    log: str


Stop = Refused | Died | Hazardous | NotExecuted  # the ways in which a call gives no result


class _Overran(Exception):
    def __init__(self, overrun: Overrun) -> None:
        self.overrun = overrun


class Executor:
    """Executes one call at a time. Its processes start when they are first needed."""

    def __init__(
        self,
        worker: str,
        device: str,
        limits: Limits,
        processes: Processes,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._environment = environment or {}
        self._worker, self.device, self._limits, self._processes = worker, device, limits, processes
        self._parent: subprocess.Popen[bytes] | None = None
        self._channel: socket.socket | None = None
        self._loaded: tuple[bytes, Parameters | None] | None = None
        self._pid = 0

    @property
    def is_clean(self) -> bool:
        """Whether the next call is the first of its process."""
        return self._loaded is None

    @property
    def _keeps_state(self) -> bool:
        """iree-run-module is a new process for each call."""
        return TOOLS_VARIABLE not in self._environment

    def start(self) -> None:
        """Returns while the worker is still importing."""
        if self._parent is not None:
            return
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115
        self._control, theirs = socket.socketpair()
        ours = str(Path(conformance.__file__).parent.parent)
        paths = [self._environment.get("PYTHONPATH"), ours, os.environ.get("PYTHONPATH")]
        environment = {
            **self._environment,
            "GLIBC_TUNABLES": ":".join(filter(None, [POISON_HEAP, os.environ.get("GLIBC_TUNABLES")])),
            "OPENBLAS_NUM_THREADS": "1",
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }
        command = [sys.executable, "-P", "-m", "conformance.devices.worker", self._worker, self.device]
        with theirs:
            self._parent = self._processes.start(command, environment, stdin=theirs, stdout=self._log, stderr=self._log)

    def open(self) -> Opened | Unavailable:
        """Opens the device in a clean process."""
        self.reset()
        self.start()
        self._channel, theirs = socket.socketpair()
        with theirs, contextlib.suppress(OSError):
            socket.send_fds(self._control, [b"+"], [theirs.fileno()])
        self._pid = self._from_parent()
        reply = self._exchange(b"", _OPENING)
        if isinstance(reply, Opened):
            return reply
        self.reset()
        if isinstance(reply, Unavailable):
            shortages.check_failure("the runtime", 0, reply.reason, self._limits.memory)
            return reply
        if isinstance(reply, Died):
            how = "hung" if reply.overrun else f"died with {describe_exit(reply.code)}"
            return Unavailable(f"the driver {how} while opening it. {reply.log[-1000:]}".strip())
        raise self._fault(reply)

    def call(
        self, program: Executable, inputs: list[Tensor], poison: bytes = b"", earlier: list[Invocation] | None = None
    ) -> Returned | Stop:
        """With `earlier`, the module's globals get their initial values, and those calls are made first."""
        if earlier is None or not self._keeps_state:
            return self._call(program, inputs, poison, earlier or [])
        for number, each in enumerate([*earlier, Invocation(program.function, inputs)]):
            at = msgspec.structs.replace(program, function=each.function)
            reply = self._call(at, each.inputs, poison * (number == len(earlier)), [], reload=number == 0)
            if not isinstance(reply, Returned):
                break
        return reply

    def _call(
        self, program: Executable, inputs: list[Tensor], poison: bytes, earlier: list[Invocation], reload: bool = False
    ) -> Returned | Stop:
        if self._channel is None and isinstance(opened := self.open(), Unavailable):
            raise HarnessError(f"the device {self.device} can no longer be opened: {opened.reason}")
        was_clean = self.is_clean
        is_loaded = (program.module, program.parameters) == self._loaded and not reload
        module, ir = (None, b"") if is_loaded else (program.module, program.kernel_ir)
        self._loaded = program.module, program.parameters
        request = Request(module, program.function, inputs, poison, ir, program.parameters, earlier)
        reply = self._exchange(protocol.frame(request), self._limits)
        if isinstance(reply, Returned):
            return reply
        self.reset()
        if isinstance(reply, Refused | Broken):
            shortages.check_failure("the runtime", 0, reply.message, self._limits.memory)
        if isinstance(reply, Stop):
            return reply
        if not was_clean:  # an earlier kernel may have damaged the worker
            return self._call(program, inputs, poison, earlier, reload)
        raise self._fault(reply)

    def refuses_to_load(self, program: Executable) -> str | None:
        reply = self.call(program, [])
        return reply.message if isinstance(reply, Refused) and reply.loading else None

    def reset(self) -> int:
        """Ends the process that has been executing, and returns its exit code."""
        if self._channel is None:
            return 0
        channel, self._channel, self._loaded = self._channel, None, None
        with channel:
            with contextlib.suppress(OSError):
                self._control.sendall(b"-")
            if not _is_readable(self._control, _ENDING_SECONDS):  # not even SIGKILL ends a wait in a GPU's driver
                raise HarnessError(
                    f"the device {self.device} is gone, so the run stops: a process is stuck in its driver"
                )
            return self._from_parent()

    def close(self) -> None:
        if self._parent is not None:
            self._processes.end(self._parent)
            for resource in (self._channel, self._control, self._log):
                if resource is not None:
                    resource.close()
        self._parent = self._channel = self._loaded = None

    def _exchange(self, request: bytes, limits: Limits) -> Reply | Died:
        channel, started, overrun, garbled = self._channel, time.monotonic(), None, False
        assert channel is not None

        def read(size: int) -> bytes:
            while not _is_readable(channel, POLL_SECONDS):
                if overrun := limits.overrun(self._pid, started):
                    raise _Overran(overrun)
            return channel.recv(size)

        try:
            channel.settimeout(max(limits.seconds, 10))
            if request:
                channel.sendall(request)
            reply: Reply = _REPLY.decode(protocol.read_frame(read))
            return reply
        except _Overran as error:
            overrun = error.overrun
        except TimeoutError:
            overrun = Overrun.TIME
        except (ValueError, msgspec.DecodeError):
            garbled = True
        except (EOFError, OSError):
            pass
        died = Died(self.reset(), overrun, self._take_log())
        if not (overrun or garbled):  # or it was `reset` that killed it
            shortages.check_failure("the runtime", died.code, died.log, self._limits.memory)
        return died

    def _from_parent(self) -> int:
        try:
            return int(NUMBER.unpack(protocol.read_exactly(self._control.recv, NUMBER.size))[0])
        except (EOFError, OSError):
            self._processes.raise_if_stopped()
            cause = self._take_log().rpartition("\n")[2] or "it was killed"
            raise HarnessError(f"the worker {self._worker} stopped: {cause}") from None

    def _take_log(self) -> str:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - _LOG_TAIL))
        text = self._log.read().decode(errors="replace").strip()
        self._log.truncate(self._log.seek(0))  # the worker shares the offset, and would write after a gap of zeros
        return text

    def _fault(self, reply: Reply) -> HarnessError:
        cause = reply.message if isinstance(reply, Broken) else f"it answered {type(reply).__name__} out of turn"
        return HarnessError(f"the worker {self._worker} failed, which is no fault of the case: {cause}")


def _is_readable(channel: socket.socket, seconds: float) -> bool:
    poller = select.poll()
    poller.register(channel, select.POLLIN)
    return bool(poller.poll(seconds * 1000))
