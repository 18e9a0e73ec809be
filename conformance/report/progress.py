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
_WINDOW = 0.8  # the estimate uses this share of the time so far, since results come a whole batch at a time
_SETTLED = 0.05  # until this share of the work is done, more is under way than is done, so there is no estimate
_BAR_WIDTH = 24

# A process that is forked during a write or an import would find the stream or the module locked for good.
_DRAWING = threading.Lock()
os.register_at_fork(before=_DRAWING.acquire, after_in_parent=_DRAWING.release, after_in_child=_DRAWING.release)


def wants_plain_text() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


class Progress:
    """`remark` follows the count. Without a `total` there is no bar and no estimate, and without a `unit` no count."""

    def __init__(self, total: int | None, unit: str = "cases") -> None:
        self.done, self.remark = 0, ""
        self._total, self._unit, self._unexpected, self._again = total, unit, 0, 0
        self._stream = sys.stderr  # the work may redirect sys.stderr later
        self._started = time.monotonic()
        self._history = deque([(self._started, 0.0)])
        self._efforts: Mapping[tuple[str, str], float] = {}
        self._effort_done = self._effort_in_all = 0.0
        self._ended = threading.Event()
        is_terminal = sys.stderr.isatty() and not wants_plain_text()
        self._thread = threading.Thread(target=self._draw if is_terminal else self._log, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._thread.join()

    def tell(self, remark: str) -> None:
        self.remark = remark

    def expect(self, efforts: Mapping[tuple[str, str], float]) -> None:
        """`efforts` is keyed by configuration and id. The slowest cases go first, so a count would mislead."""
        self._efforts, self._effort_in_all = efforts, sum(efforts.values())

    def count(self, result: Result) -> None:
        self._effort_done += self._efforts.get((result.config, result.id), 0.0)
        self._unexpected += result.is_unexpected()
        self.done, self.remark = self.done + 1, f"{self._unexpected:,} unexpected"

    def recount(self, earlier: Result, result: Result) -> None:
        """Replaces the result of a case that was run again alone, because its batch could not be trusted."""
        self._unexpected += result.is_unexpected() - earlier.is_unexpected()
        self._again += 1
        self.remark = f"{self._unexpected:,} unexpected, {self._again:,} run again alone"

    def line(self, now: float) -> str:
        """The estimate leaves out the start of the run, since cached cases come first and take no time."""
        done, total = (self._effort_done, self._effort_in_all) if self._effort_in_all else (self.done, self._total)
        self._history.append((now, done))
        while len(self._history) > 2 and self._history[1][0] < now - _WINDOW * (now - self._started):
            self._history.popleft()
        then, done_then = self._history[0]
        count = f"{self.done:,}" if self._total is None else f"{self.done:,}/{self._total:,}"
        parts = [self._unit and f"{count} {self._unit}", self.remark, f"{_clock(now - self._started)} gone"]
        if total and done != done_then and done >= _SETTLED * total:
            parts.append(f"about {_clock(max(total - done, 0) * (now - then) / (done - done_then))} left")
        return ", ".join(filter(None, parts))

    def _log(self) -> None:
        while not self._ended.wait(_LOG_SECONDS):
            with _DRAWING:
                print(self.line(time.monotonic()), file=self._stream, flush=True)

    def _draw(self) -> None:
        if self._ended.wait(_TERMINAL_SECONDS):  # a quick command never imports rich
            return
        with _DRAWING:
            from rich import console, progress

            screen = console.Console(file=self._stream)
            bar = progress.Progress(
                *([progress.BarColumn(_BAR_WIDTH)] if self._total else []),
                progress.TextColumn("{task.description}", markup=False),
                console=screen,
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            task = bar.add_task(self.line(time.monotonic()), total=self._total)
            bar.start()
            screen.show_cursor()  # a killed command could not show it again
        while not self._ended.wait(_TERMINAL_SECONDS):
            with _DRAWING:
                bar.update(task, completed=self.done, description=self.line(time.monotonic()), refresh=True)
        with _DRAWING:
            bar.stop()


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"
