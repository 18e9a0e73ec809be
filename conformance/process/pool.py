"""Makes calls in forked workers, because PyTorch and torch-mlir crash on some graphs.

A worker inherits everything that is imported, and closures that could not be pickled. It makes one call at a time, so
a crash costs only that call. An exception in a worker is raised again in the parent.

No library's pool fits. The pools of `concurrent.futures` and loky fail every pending call when a worker dies, and that
of `multiprocessing` waits for ever. Pebble survives a crash, but can't limit a call's resident memory.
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
    """A worker gave no answer. It crashed, unless it overran a limit or was `killed` from outside."""

    overrun: Overrun | None = None
    killed: bool = False


class ForkedWorker(Generic[_A, _R]):
    """Calls `function` in a process that is forked when it is needed. The memory limit leaves out inherited memory."""

    def __init__(self, function: Callable[[_A], _R], limits: Limits | None = None, quiet: bool = False) -> None:
        self._function, self._limits, self._quiet = function, limits, quiet
        self._pid = 0

    def call(self, argument: _A) -> _R | Lost:
        try:
            self.send(argument)
            return self.receive()
        except KeyboardInterrupt:  # the worker's reply would be taken for the answer to the next call
            self.close()
            raise

    def send(self, argument: _A) -> None:
        if not self._pid:
            self._fork()
        self._started = time.monotonic()
        with contextlib.suppress(OSError):  # `receive` finds that the worker is dead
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
        """Passes Ctrl-C on to the worker, for a function that handles it."""
        if pid := self._pid:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGINT)

    def close(self) -> int:
        """Ends the worker, and returns its exit code."""
        if not (pid := self._pid):
            return 0
        self._pid = 0
        self.connection.close()
        os.kill(pid, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])

    def _fork(self) -> None:
        self.connection, theirs = multiprocessing.Pipe()
        _flush()
        with warnings.catch_warnings(action="ignore"):  # of other threads, which hold no lock that a worker needs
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
    function: Callable[[_A], _R], items: Sequence[_A], jobs: int, ordered: bool = False
) -> Iterator[tuple[_A, _R | Lost]]:
    """Yields each item with its result, in order or as the calls end. Only the results need to be picklable."""
    if sys.platform != "linux":  # elsewhere, PyTorch does not survive a fork
        yield from ((item, function(item)) for item in items)
        return
    workers = [ForkedWorker[int, _R](lambda number: function(items[number])) for _ in range(min(jobs, len(items)))]
    waiting, yielded = iter(range(len(items))), 0
    busy: dict[Any, tuple[ForkedWorker[int, _R], int]] = {}
    done: dict[int, _R | Lost] = {}

    def give_work(worker: ForkedWorker[int, _R]) -> None:
        if (number := next(waiting, None)) is not None:
            worker.send(number)
            busy[worker.connection] = worker, number

    try:
        for worker in workers:
            give_work(worker)
        while busy:
            worker, number = busy.pop(wait(list(busy))[0])
            done[number] = worker.receive()
            give_work(worker)
            while (ready := yielded if ordered else number) in done:
                yielded += 1
                yield items[ready], done.pop(ready)
    finally:
        for worker in workers:
            worker.close()


def _serve(connection: Connection, function: Callable[[Any], Any], quiet: bool) -> None:
    os.setpgid(0, 0)  # Ctrl-C reaches only the parent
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
            reply = pickle.dumps((_picklable(error), None))
        _flush()
        connection.send_bytes(reply)


def _picklable(error: Exception) -> Exception:
    trace = "".join(traceback.format_exception(error))
    error.__cause__ = error.__context__ = None  # with Dask imported, pickle includes these, and may fail on them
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
