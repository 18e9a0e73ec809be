"""Forked copies of this process, for calls that may kill it: PyTorch and torch-mlir crash on some graphs.

A copy inherits all that is imported, and closures that could not be pickled. It makes one call at a time, so a death
always has one call to blame. An exception is no death, and is raised again in the parent.
"""

import contextlib
import faulthandler
import multiprocessing
import os
import pickle
import resource
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, NamedTuple, TypeVar

from conformance.process.children import POLL_SECONDS, Limits, Overrun, resident_bytes
from conformance.process.current import die_with_parent
from conformance.process.shortages import was_killed

_A = TypeVar("_A")
_R = TypeVar("_R")


class Lost(NamedTuple):
    """The copy gave no answer. It crashed, unless it overran or was `killed` from outside."""

    overrun: Overrun | None = None
    killed: bool = False


class ForkedWorker(Generic[_A, _R]):
    """Calls `function` in a process that is forked when it is needed. `limits` count what one call adds."""

    def __init__(self, function: Callable[[_A], _R], limits: Limits | None = None, quiet: bool = False) -> None:
        self._function, self._limits, self._quiet = function, limits, quiet
        self._pid = 0

    def call(self, argument: _A) -> _R | Lost:
        try:
            self.send(argument)
            return self.receive()
        except KeyboardInterrupt:  # the reply would answer the next call
            self.close()
            raise

    def send(self, argument: _A) -> None:
        if not self._pid:
            self._fork()
        self._started = time.monotonic()
        with contextlib.suppress(OSError):  # `receive` finds that it is dead
            self.connection.send(argument)

    def receive(self) -> _R | Lost:
        limits = self._limits and self._limits._replace(memory=self._limits.memory + self._inherited)
        while limits and not self.connection.poll(POLL_SECONDS):
            if overrun := limits.overrun(self._pid, self._started):
                self.close()
                return Lost(overrun)
        try:
            error, result = self.connection.recv()
        except (EOFError, OSError):
            return Lost(killed=was_killed(self.close()))
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def interrupt(self) -> None:
        """Passes Ctrl-C on, for a function that handles it."""
        if pid := self._pid:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGINT)

    def close(self) -> int:
        """Returns the exit code."""
        if not (pid := self._pid):
            return 0
        self._pid = 0
        self.connection.close()
        os.kill(pid, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])

    def _fork(self) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        _flush()
        with warnings.catch_warnings(action="ignore"):  # about other threads, which hold no lock that a copy needs
            pid = os.fork()
        if pid == 0:
            try:
                self.connection.close()
                _serve(theirs, self._function, self._quiet)
            finally:
                os._exit(0)
        theirs.close()
        self._pid, self._inherited = pid, resident_bytes(pid)


def map_forked(
    function: Callable[[_A], _R], items: Sequence[_A], jobs: int, ordered: bool = False, limits: Limits | None = None
) -> Iterator[tuple[_A, _R | Lost]]:
    """Each item with its result, as it ends or else in order. Only the results need to be picklable.

    With `limits` the calls are not trusted: they are watched, and what they print is dropped.
    """
    if sys.platform != "linux":  # elsewhere, PyTorch does not survive a fork
        yield from ((item, function(item)) for item in items)
        return
    copies = [
        ForkedWorker[int, _R](lambda number: function(items[number]), limits, quiet=bool(limits))
        for _ in range(min(jobs, len(items)))
    ]
    waiting, given = iter(range(len(items))), 0
    busy: dict[Any, tuple[ForkedWorker[int, _R], int]] = {}
    done: dict[int, _R | Lost] = {}

    def employ(copy: ForkedWorker[int, _R]) -> None:
        if (number := next(waiting, None)) is not None:
            copy.send(number)
            busy[copy.connection] = copy, number

    try:
        for copy in copies:
            employ(copy)
        while busy:
            # When all are silent, the oldest call is the one to watch.
            copy, number = busy.pop([*wait(list(busy), limits and limits.seconds / 10), *busy][0])
            done[number] = copy.receive()
            employ(copy)
            while (ready := given if ordered else number) in done:
                given += 1
                yield items[ready], done.pop(ready)
    finally:
        for copy in copies:
            copy.close()


def _serve(connection: Connection, function: Callable[[Any], Any], quiet: bool) -> None:
    os.setpgid(0, 0)  # Ctrl-C is for the parent
    die_with_parent()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.disable()
    for descriptor in (1, 2) if quiet else ():
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    while True:
        argument = connection.recv()
        try:
            reply = pickle.dumps((None, function(argument)))
        except Exception as error:
            reply = pickle.dumps((_portable(error), None))
        _flush()
        connection.send_bytes(reply)


def _portable(error: Exception) -> Exception:
    trace = "".join(traceback.format_exception(error))
    error.__cause__ = error.__context__ = None  # once Dask is imported, pickle takes them along, and may fail on them
    try:
        error = pickle.loads(pickle.dumps(error))
    except Exception:
        error = RuntimeError(repr(error))
    error.add_note(f"In a forked process:\n{trace}")
    return error


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
