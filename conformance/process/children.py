"""Starts other programs, such as the compiler and the workers, so that each is limited and none is left behind."""

import contextlib
import enum
import os
import resource
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from conformance.model.errors import HarnessError

# JOINED limits.py
# How long a process may take, and how much memory.

POLL_SECONDS = 0.05


class Overrun(enum.Enum):
    TIME = "time"
    MEMORY = "memory"


class Limits(NamedTuple):
    seconds: float
    memory: int  # resident bytes, children included

    def overrun(self, pid: int, started: float) -> Overrun | None:
        if time.monotonic() - started > self.seconds:
            return Overrun.TIME
        return Overrun.MEMORY if resident_bytes(pid) > self.memory else None


def resident_bytes(pid: int) -> int:
    """Measured, because a limit on address space would break GPU drivers, which reserve terabytes."""
    total = 0
    with contextlib.suppress(OSError, IndexError):
        total += int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize()
        total += sum(map(resident_bytes, map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())))
    return total


class Stopped(Exception):
    """The run was stopped, so the way that a process ended means nothing."""


class Finished(NamedTuple):
    code: int  # negative for a signal
    stdout: bytes
    stderr: str
    overrun: Overrun | None


class Processes:
    """Each child leads its own process group: Ctrl-C reaches the parent alone, which then ends whole groups."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._live: set[subprocess.Popen[bytes]] = set()
        self._stopped = False

    def start(self, command: Sequence[str], env: Mapping[str, str], **streams: Any) -> subprocess.Popen[bytes]:
        """`env` adds to this process's environment."""
        with self._lock:
            self.raise_if_stopped()
            try:
                process = subprocess.Popen(command, env={**os.environ, **env}, process_group=0, **streams)
            except OSError as error:
                raise HarnessError(f"{command[0]}: can't be started: {error.strerror}") from None
            self._live.add(process)
        _cap(process, resource.RLIMIT_CORE, 0)  # crashes are routine here, and a core file takes seconds
        return process

    def run(self, command: Sequence[str], stdin: bytes, limits: Limits, env: Mapping[str, str]) -> Finished:
        reader, writer = os.pipe()
        # communicate() does not go on writing after a timeout, so a thread does.
        threading.Thread(target=_feed, args=(writer, stdin), daemon=True).start()
        try:
            process = self.start(command, env, stdin=reader, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        finally:
            os.close(reader)
        # More CPU time than it can use before its deadline. This ends a hung compiler whose parent got SIGKILL.
        _cap(process, resource.RLIMIT_CPU, (limits.seconds + 1) * (os.cpu_count() or 1))
        started, overrun = time.monotonic(), None
        try:
            while True:
                try:
                    stdout, stderr = process.communicate(timeout=POLL_SECONDS)
                    break
                except subprocess.TimeoutExpired:
                    if overrun := overrun or limits.overrun(process.pid, started):
                        _kill_group(process)
        finally:
            self.end(process)
        self.raise_if_stopped()
        return Finished(process.returncode, stdout, stderr.decode(errors="replace"), overrun)

    def end(self, process: subprocess.Popen[bytes]) -> None:
        _kill_group(process)
        process.wait()
        with self._lock:
            self._live.discard(process)

    def stop(self) -> None:
        """Ends every child, and refuses to start more."""
        with self._lock:
            self._stopped = True
            live = list(self._live)
        for process in live:
            self.end(process)

    def raise_if_stopped(self) -> None:
        if self._stopped:
            raise Stopped


def describe_exit(code: int) -> str:
    try:
        return signal.Signals(-code).name
    except ValueError:
        return f"exit status {code}"


def _cap(process: subprocess.Popen[bytes], kind: int, amount: float) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, OverflowError):
            resource.prlimit(process.pid, kind, (int(amount), int(amount)))


def _feed(descriptor: int, data: bytes) -> None:
    with contextlib.suppress(BrokenPipeError), os.fdopen(descriptor, "wb") as pipe:
        pipe.write(data)


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:  # once it is reaped, its id may be another's
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
