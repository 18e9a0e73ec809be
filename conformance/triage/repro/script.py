"""Writes `repro.sh`, which exits 1 while the bug is there, 0 once it is fixed and 125 when it can't tell."""

import enum
import math
import re
import shlex
from collections.abc import Sequence

from msgspec.structs import replace

from conformance.iree.commands import (
    FLAG_FILE,
    POISONED,
    WRONG_RESULT,
    Paths,
    compile_lines,
    on_device,
    run_line,
    scratch_lines,
)
from conformance.model.failure import OUT_OF_MEMORY, Failure
from conformance.model.mismatch import Kind
from conformance.model.result import Stage, Status
from conformance.model.target import Config
from conformance.targets.settings import Settings

MODULE, CHECKER = "repro.mlir", "check.py"
BUG_IS_THERE = 1

_RUNS = 20
_PRINT_ALL = "--output_max_element_count=100000000"
_HEAD = """\
#!/bin/sh
# Exits 1 while the bug is there, 0 once it is fixed, and 125 when it can't tell, as `git bisect run` expects.
cd "$(dirname "$0")" || exit 125
for tool in {tools}; do
  command -v "$tool" >/dev/null || {{ echo "$tool is not on PATH" >&2; exit 125; }}
done
ulimit -c 0
work=$(mktemp -d) || exit 125
trap 'rm -rf "$work"' EXIT
"""


class Method(enum.Enum):
    """How the module is executed, from the plainest."""

    STOCK = enum.auto()
    POISONED = enum.auto()  # the same, on a heap in which unwritten memory shows
    PYTHON = enum.auto()  # through IREE's Python runtime, which can read an argument back


def as_needed(config: Config, failure: Failure) -> Config:
    """A failure to compile needs no emulator."""
    return replace(config, emulated=False) if failure.stage is Stage.COMPILE else config


def repro_paths(folder: str = "") -> Paths:
    return Paths(MODULE, f"{folder}lowered.mlir", f"{folder}repro.vmfb", f"{folder}dumps")


def run_command(config: Config, paths: Paths, method: Method, flags: Sequence[str]) -> str:
    if method is Method.PYTHON:
        line = on_device(config, paths, f"python3 {CHECKER} {paths.module} {shlex.quote(config.device)}")
    else:
        line = run_line(config, paths, flags)
    return line if method is Method.STOCK else f"{POISONED} {line}"


def script(
    failure: Failure, config: Config, settings: Settings, method: Method, flags: Sequence[str], nans: int | None = None
) -> str:
    """`flags` are those of the flag file. `nans` is how many NaNs the right outputs hold, if they are to be counted."""
    paths, config = repro_paths('"$work"/'), as_needed(config, failure)
    compiling = compile_lines(config, paths)
    tools = ["torch-mlir-opt"] * bool(config.frontend) + ["iree-compile"]
    if failure.stage is Stage.COMPILE:
        body = [line for command in compiling for line in _judged(command, failure, settings)]
    else:
        tools.append("python3" if method is Method.PYTHON else "iree-run-module")
        tools += ["iree-conformance"] * config.emulated
        running = run_command(config, paths, method, [f"--flagfile={FLAG_FILE}"])
        body = [f"{command} || exit 125" for command in compiling] + [""]
        body += scratch_lines(config, paths, flags) if method is not Method.PYTHON else []
        inputs = [flag for flag in flags if not flag.startswith("--expected_")]
        printing = run_command(config, paths, method, [_PRINT_ALL, *inputs])
        if failure.kind is Kind.UNSTABLE:
            body += _compared(printing)
        elif failure.status is Status.CRASH:
            judged = [f"  {line}" for line in _judged(running, failure, settings)]
            body += ["# A stray access does not kill the process every time.", "for attempt in 1 2 3 4 5; do"]
            body += [*judged, "done"]
        else:
            body += _judged(running, failure, settings)
        if nans is not None and method is not Method.PYTHON:
            body += ["", "# Older releases take NaN to be close to every number."]
            body += [
                f'{printing} >"$work/log" || exit 125',
                f'[ $(grep -oi nan "$work/log" | wc -l) -eq {nans} ] || exit 1',
            ]
    tools += ["timeout"] * (failure.status is Status.TIMEOUT)
    return "\n".join([_HEAD.format(tools=" ".join(tools)), *body, "exit 0", ""])


def _judged(command: str, failure: Failure, settings: Settings) -> list[str]:
    if failure.status is Status.TIMEOUT:
        seconds = settings.timeout if failure.stage is Stage.COMPILE else settings.call_seconds
        command, test = f"timeout {math.ceil(seconds)} env {command}", '[ "$status" -eq 124 ]'
    elif failure.signature.symptom == OUT_OF_MEMORY:
        command = f"(ulimit -v {settings.memory_mb * 1024}; {command})"
        test = '[ "$status" -gt 128 ] || grep -qiE "out of memory|bad_alloc|RESOURCE_EXHAUSTED" "$work/log"'
    elif failure.status is Status.CRASH:
        test = '[ "$status" -gt 128 ] || grep -q "Stack dump" "$work/log"'
    else:
        test = f'grep -qF -- {shlex.quote(_telltale(failure))} "$work/log"'
    return [
        f'{command} >"$work/log" 2>&1',
        "status=$?",
        'cat "$work/log"',
        f'if [ "$status" -ne 0 ]; then {test} && exit 1; exit 125; fi',
    ]


def _compared(command: str) -> list[str]:
    return [
        f"for run in $(seq {_RUNS}); do",
        f'  {command} >"$work/$run" || exit 125',
        '  cmp "$work/1" "$work/$run" || exit 1',
        "done",
    ]


def _telltale(failure: Failure) -> str:
    """Words of the error that hold no size, path or line number, so that other releases print them too."""
    if failure.status is Status.MISMATCH:
        return WRONG_RESULT
    phrases = (
        [failure.error_marker]
        if failure.error_marker.isidentifier()
        else re.findall(r"[A-Za-z_'.;, -]+", failure.error_marker)
    )
    return str(max(phrases or [failure.error_marker], key=len).strip()[:120])
