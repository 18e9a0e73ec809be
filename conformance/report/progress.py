"""Shows on standard error how far a run is: a bar on a terminal, and a line now and then in a log."""

import os
import sys
import threading
import time
from collections import deque
from typing import Self

from conformance.model.result import Result

_TERMINAL_SECONDS = 0.25
_LOG_SECONDS = 10.0
_WINDOW = 0.8  # of the time so far: long, because results come a batch at a time
_SETTLED = 0.05  # of the cases: the slowest go first, and would make the estimate ten times too long
_BAR = 24


def wants_plain_text() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


class Progress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._done = self._new = 0
        self._live = sys.stderr.isatty() and not wants_plain_text()
        self._started = time.monotonic()
        self._history = deque([(self._started, 0)])
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()

    def __call__(self, result: Result) -> None:
        self._done += 1
        self._new += result.is_unexpected()

    def line(self, now: float) -> str:
        """The estimate leaves out the start, since cached cases come first and take no time."""
        self._history.append((now, self._done))
        while len(self._history) > 2 and self._history[1][0] < now - _WINDOW * (now - self._started):
            self._history.popleft()
        then, done_then = self._history[0]
        text = f"{self._done:,}/{self._total:,} cases, {self._new:,} unexpected, {_clock(now - self._started)} gone"
        if self._done == done_then or self._done < _SETTLED * self._total:
            return text
        return f"{text}, about {_clock((self._total - self._done) * (now - then) / (self._done - done_then))} left"

    def _show(self) -> None:
        while not self._ended.wait(_TERMINAL_SECONDS if self._live else _LOG_SECONDS):
            line = self.line(time.monotonic())
            bar = ("#" * (_BAR * self._done // max(self._total, 1))).ljust(_BAR, ".")
            # Wrapping is off while the bar is drawn, or a narrow terminal would scroll.
            text = f"\r\x1b[?7l[{bar}] {line}\x1b[K\x1b[?7h" if self._live else f"{line}\n"
            print(text, end="", file=sys.stderr, flush=True)
        if self._live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
