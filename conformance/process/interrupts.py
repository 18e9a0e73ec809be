"""Makes Ctrl-C and SIGTERM one exception, raised once."""

import contextlib
import signal
import threading
from collections.abc import Iterator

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
