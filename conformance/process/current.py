"""Makes Ctrl-C and SIGTERM one exception, raised once."""

import contextlib
import ctypes
import os
import signal
import sys
import threading
from collections.abc import Iterator
from typing import NoReturn

_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Interrupted(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.signal = signal.Signals(number)


@contextlib.contextmanager
def interruptible() -> Iterator[None]:
    """Signals after the first are dropped, so that they can't cut the clearing up short."""
    raised = False

    def handle(number: int, _: object) -> None:
        nonlocal raised
        if not raised:
            raised = True
            raise Interrupted(number)

    ours = _SIGNALS if threading.current_thread() is threading.main_thread() else ()
    under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
    previous = {n: signal.signal(n, handle) for n in ours if not (n == signal.SIGHUP and under_nohup)}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


# JOINED lifetime.py
# What a child process does about its own end, and about that of its children.

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def adopt_orphans() -> None:
    """In a container, nobody else may ever reap them."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1)


def reap_orphans() -> None:
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def die_like(code: int) -> NoReturn:
    """Ends this process as its child ended, so that whoever watches it sees the crash."""
    if code < 0:
        if -code != signal.SIGKILL:
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    os._exit(code or 1)


# JOINED memory.py
# Tunes the C library's allocator for work that frees and allocates large tensors all the time.

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # as in glibc's malloc.h


def reuse_freed_memory() -> None:
    """glibc gives such blocks back to the kernel. To touch a new page then takes longer than to compute its values."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_MMAP_THRESHOLD, 32 << 20)  # the most that it allows
        mallopt(_TRIM_THRESHOLD, 256 << 20)
