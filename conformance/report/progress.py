"""Shows on standard error how far the work is: a bar on a terminal, and a line now and then in a log."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Mapping
from typing import Self

from conformance.model.result import Result

_TERMINAL_SECONDS = 0.25
_LOG_SECONDS = 10.0
_WINDOW = 0.8  # of the time so far: long, because results come a batch at a time
_SETTLED = 0.05  # of the work: until then, more is under way than is done
_BAR = 24

# A process that is forked in the middle of a write would find standard error locked for good.
_WRITING = threading.Lock()
os.register_at_fork(before=_WRITING.acquire, after_in_parent=_WRITING.release, after_in_child=_WRITING.release)


def wants_plain_text() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


class Progress:
    """`remark` follows the count. Without a `total` there is no bar and no estimate, and without a `unit` no count."""

    def __init__(self, total: int | None, unit: str = "cases") -> None:
        self.done, self.remark = 0, ""
        self._total, self._unit, self._unexpected, self._again = total, unit, 0, 0
        self._stream = sys.stderr  # the work may redirect it
        self._live = sys.stderr.isatty() and not wants_plain_text()
        self._started = time.monotonic()
        self._history = deque([(self._started, 0.0)])
        self._efforts: Mapping[tuple[str, str], float] = {}
        self._effort_done = self._effort_in_all = 0.0
        self._ended = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()

    def expect(self, efforts: Mapping[tuple[str, str], float]) -> None:
        """By configuration and id. The slowest cases go first, so a count of cases says little of the time left."""
        self._efforts, self._effort_in_all = efforts, sum(efforts.values())

    def count(self, result: Result) -> None:
        self._effort_done += self._efforts.get((result.config, result.id), 0.0)
        self._unexpected += result.is_unexpected()
        self.done, self.remark = self.done + 1, f"{self._unexpected:,} unexpected"

    def recount(self, earlier: Result, result: Result) -> None:
        """For a case that was run again alone, since its batch could not be trusted."""
        self._unexpected += result.is_unexpected() - earlier.is_unexpected()
        self._again += 1
        self.remark = f"{self._unexpected:,} unexpected, {self._again:,} run again alone"

    def line(self, now: float) -> str:
        """The estimate leaves out the start, since cached cases come first and take no time."""
        done, total = self._work
        self._history.append((now, done))
        while len(self._history) > 2 and self._history[1][0] < now - _WINDOW * (now - self._started):
            self._history.popleft()
        then, done_then = self._history[0]
        count = f"{self.done:,}" if self._total is None else f"{self.done:,}/{self._total:,}"
        text = ", ".join(
            filter(None, [self._unit and f"{count} {self._unit}", self.remark, f"{_clock(now - self._started)} gone"])
        )
        if not total or done == done_then or done < _SETTLED * total:
            return text
        return f"{text}, about {_clock(max(total - done, 0) * (now - then) / (done - done_then))} left"

    @property
    def _work(self) -> tuple[float, float]:
        return (self._effort_done, self._effort_in_all) if self._effort_in_all else (self.done, self._total or 0)

    def _show(self) -> None:
        while not self._ended.wait(_TERMINAL_SECONDS if self._live else _LOG_SECONDS):
            line = self.line(time.monotonic())
            bar = f"[{('#' * (_BAR * self.done // self._total)).ljust(_BAR, '.')}] " if self._total else ""
            # Wrapping is off while the bar is drawn, or a narrow terminal would scroll.
            self._write(f"\r\x1b[?7l{bar}{line}\x1b[K\x1b[?7h" if self._live else f"{line}\n")
        if self._live:
            self._write("\r\x1b[K")

    def tell(self, remark: str) -> None:
        self.remark = remark

    def _write(self, text: str) -> None:
        with _WRITING:
            print(text, end="", file=self._stream, flush=True)


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
