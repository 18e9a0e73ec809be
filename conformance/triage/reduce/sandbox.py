"""A forked copy of this process, for calls that may kill it: PyTorch's kernels trust operands that edits make up."""

import contextlib
import faulthandler
import multiprocessing
import os
import resource
import signal
import warnings
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, ParamSpec, Self, TypeVar

import torch

from conformance.ir.program import ProgramError
from conformance.model.errors import first_line

_P = ParamSpec("_P")
_R = TypeVar("_R")


class Crashed(ProgramError):
    """The copy died or hung."""


class Sandbox:
    def __init__(self, seconds: float = 120.0) -> None:
        self._seconds = seconds
        self._child: tuple[int, Connection] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def call(self, function: Callable[_P, _R], *args: _P.args, **kwargs: _P.kwargs) -> _R:
        """Whatever goes wrong in `function`, a crash or a hang included, raises `ProgramError`."""
        self._child = self._child or _fork()
        connection = self._child[1]
        try:
            connection.send((function, args, kwargs))
            if not connection.poll(self._seconds):
                raise EOFError
            error, result = connection.recv()
        except (EOFError, OSError):
            self.close()
            raise Crashed("the evaluation crashed or hung") from None
        except BaseException:  # the reply would answer the next call
            self.close()
            raise
        if error:
            raise ProgramError(error)
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        if self._child:
            (pid, connection), self._child = self._child, None
            connection.close()
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _fork() -> tuple[int, Connection]:
    ours, theirs = multiprocessing.Pipe()
    with warnings.catch_warnings(action="ignore"):  # about other threads, which are idle between candidates
        pid = os.fork()
    if pid == 0:
        try:
            ours.close()
            _serve(theirs)
        finally:
            os._exit(0)
    theirs.close()
    return pid, ours


def _serve(connection: Connection) -> None:
    os.setpgid(0, 0)  # Ctrl-C is for the parent
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.disable()
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)  # the parent's pool of threads did not come along
    with contextlib.suppress(EOFError, OSError):
        while True:
            function, args, kwargs = connection.recv()
            reply: tuple[str | None, Any]
            try:
                reply = None, function(*args, **kwargs)
            except Exception as error:
                reply = str(error) if isinstance(error, ProgramError) else first_line(error), None
            connection.send(reply)
