import os
import pty
import sys
import time

from conformance.model.result import Result, Status
from conformance.report.progress import Progress


def test_the_estimate_is_not_fooled_by_the_cached_cases_at_the_start(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    progress = Progress(1200)
    for second in range(1, 101):
        for _ in range(1001 if second == 1 else 1):
            progress.count(Result(id="s/a", status=Status.PASS))
        line = progress.line(second)
    assert line == "1,100/1,200 cases, 0 unexpected, 1:40 gone, about 1:40 left"


def test_the_first_few_cases_give_no_estimate(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    progress, lines = Progress(100), []
    for second in range(1, 6):
        progress.count(Result(id="s/a", status=Status.PASS))
        lines.append(progress.line(second))
    assert lines[-2:] == [
        "4/100 cases, 0 unexpected, 0:04 gone",
        "5/100 cases, 0 unexpected, 0:05 gone, about 1:35 left",
    ]


def test_slow_cases_at_the_start_do_not_lengthen_the_estimate(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    progress = Progress(110)
    progress.expect({("", f"s/{n}"): 10 if n < 10 else 1 for n in range(110)})
    for n in range(10):
        progress.count(Result(id=f"s/{n}", status=Status.PASS))
        line = progress.line(10 * (n + 1))
    assert line == "10/110 cases, 0 unexpected, 1:40 gone, about 1:40 left"


def test_a_terminal_shows_the_count_and_a_remark_without_reading_it_as_markup(monkeypatch):
    monkeypatch.setattr("conformance.report.progress._TERMINAL_SECONDS", 0.01)
    for name, value in {"NO_COLOR": "", "TERM": "xterm", "COLUMNS": "120"}.items():
        monkeypatch.setenv(name, value)
    reader, writer = pty.openpty()
    with monkeypatch.context() as patch, os.fdopen(writer, "w") as terminal, os.fdopen(reader, "rb", 0) as screen:
        patch.setattr(sys, "stderr", terminal)
        progress, shown = Progress(4), b""
        progress.done, progress.remark = 1, "[red]f32"
        with progress:
            while b"gone" not in shown:
                shown += screen.read(4096)
    assert b"1/4 cases, [red]f32, " in shown
