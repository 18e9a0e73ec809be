"""The time that the emulator may take for one call."""

import contextlib
import signal
import time
from collections.abc import Iterator

from conformance.emulator.stops import NotEmulated


class Budget:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.renew()

    def renew(self) -> None:
        self._deadline = time.monotonic() + self._seconds

    @contextlib.contextmanager
    def spent_on(self, kernel: str) -> Iterator[None]:
        """A signal ends the work wherever it is, so this is for the main thread."""

        def stop(*_: object) -> None:
            raise NotEmulated(f"the kernel {kernel} was still going after {self._seconds:g} s, the limit for one call")

        if (left := self._deadline - time.monotonic()) <= 0:
            stop()
        before = signal.signal(signal.SIGALRM, stop)
        signal.setitimer(signal.ITIMER_REAL, left)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, before)
