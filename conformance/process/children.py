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

import psutil

from conformance.model.errors import HarnessError

POLL_SECONDS = 0.05


class Overrun(enum.Enum):
    TIME = "time"
    MEMORY = "memory"


class Limits(NamedTuple):
    """Memory is polled, because a limit on address space would break GPU drivers, which reserve terabytes."""

    seconds: float
    memory: int  # resident bytes, children included

    def overrun(self, pid: int, started: float) -> Overrun | None:
        if time.monotonic() - started > self.seconds:
            return Overrun.TIME
        return Overrun.MEMORY if resident_bytes(pid) > self.memory else None


class Stopped(Exception):
    """The run was stopped, so the way in which a child ended says nothing about its case."""


class Finished(NamedTuple):
    code: int  # negative for a signal
    stdout: bytes
    stderr: str
    overrun: Overrun | None


class Processes:
    """Each child leads its own process group: Ctrl-C reaches only the parent, which then ends whole groups."""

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
        _set_limit(process, resource.RLIMIT_CORE, 0)  # crashes are routine here, and a core file takes seconds
        return process

    def run(self, command: Sequence[str], stdin: bytes, limits: Limits, env: Mapping[str, str]) -> Finished:
        reader, writer = os.pipe()
        # communicate() does not go on writing after a timeout, so a thread writes the input.
        threading.Thread(target=_feed, args=(writer, stdin), daemon=True).start()
        try:
            process = self.start(command, env, stdin=reader, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        finally:
            os.close(reader)
        # The child can't use this much CPU time before its deadline. The limit ends a hung child if we get SIGKILL.
        _set_limit(process, resource.RLIMIT_CPU, (limits.seconds + 1) * (os.cpu_count() or 1))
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


def resident_bytes(pid: int) -> int:
    """The memory of a process and of its descendants."""
    total = 0
    with contextlib.suppress(OSError, psutil.Error):
        total += psutil.Process(pid).memory_info().rss
        # psutil's children() reads every process of the machine, which is too slow for each poll of each job.
        total += sum(map(resident_bytes, map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())))
    return total


def _set_limit(process: subprocess.Popen[bytes], kind: int, amount: float) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError, OverflowError):
            resource.prlimit(process.pid, kind, (int(amount), int(amount)))


def _feed(descriptor: int, data: bytes) -> None:
    with contextlib.suppress(BrokenPipeError), os.fdopen(descriptor, "wb") as pipe:
        pipe.write(data)


def _kill_group(process: subprocess.Popen[bytes]) -> None:
    if process.returncode is None:  # once the process is reaped, another may have its id
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
