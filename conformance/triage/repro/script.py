"""Writes a repro's scripts, and runs them in a clean folder to prove that they show the bug.

`repro.sh` exits 1 while the bug is there, 0 once it is fixed, and 125 when it can't tell. It calls `check.py` for what
iree-run-module can't show: an argument after the call, or an error against one element's own bound.
"""

import enum
import functools
import math
import re
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from conformance.iree import transients
from conformance.iree.commands import (
    FLAG_FILE,
    PARAMETER_FILE,
    POISONED,
    WRONG_RESULT,
    Paths,
    StockTools,
    call_files,
    compile_lines,
    flags_in_flag_file,
    on_device,
    run_line,
    scratch_lines,
)
from conformance.iree.gpu_runtime import ALLOCATOR, driver_flag, tool_refuses
from conformance.iree.thresholds import Thresholds, thresholds
from conformance.model.case import ENTRY_POINT, Expected, Role
from conformance.model.result import OUT_OF_MEMORY, Failure, Kind, Stage, Status
from conformance.model.target import Config
from conformance.model.tensor import Array, as_real, type_of
from conformance.oracle.compare import wrong_elements
from conformance.targets.settings import Settings
from conformance.triage.failing_case import FailingCase
from conformance.triage.repro.folder import CHECKER, MODULE, SCRIPT
from conformance.triage.repro.pytorch_source import source_files

_EARLIER_TRIED = 3  # if no script shows the smallest failure, this many earlier steps of the reduction are tried
_RUNS = 20  # for a result that varies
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

# The parts of check.py.
_ELEMENTS_CHECKED = 8
_TEMPLATE = '''\
"""Calls the module and reads {what} back, which takes the Python runtime: pip install iree-base-runtime"""

import sys
from math import inf, nan
from pathlib import Path

{imports}import numpy as np
from iree import runtime as rt

INPUTS = [
{inputs}]
# flat index, the right answers, and how far from one a result may be
ELEMENTS = [
{elements}]

{opening}
instance = rt.VmInstance()
module = rt.VmModule.copy_buffer(instance, Path(sys.argv[1]).read_bytes())
context = rt.VmContext(instance, [rt.create_hal_module(instance, device), module])
views, arguments, results = [], rt.VmVariantList(0), rt.VmVariantList(0)
for file, shape, element_type in INPUTS:
    data = Path(file).read_bytes() if file else bytes(4)
    buffer = device.allocator.allocate_buffer_copy(rt.MemoryType.DEVICE_LOCAL, rt.BufferUsage.DEFAULT, device, data)
    views.append(rt.HalBufferView(buffer, shape, int(element_type)))
    arguments.push_ref(views[-1].ref)
{scratch}context.invoke(module.lookup_function("main"), arguments, results)
'''
_SCRATCH = f"""\
# The last argument is scratch memory, of a size that the module computes. It is filled with NaN.
size = 0
if query := module.lookup_function("{transients.size_function(ENTRY_POINT)}"):
    asked, answer = rt.VmVariantList(0), rt.VmVariantList(0)
    for argument in views + [rt.VmVariantList(0)] * {transients.UNUSED_ARGUMENTS}:  # placeholders, which it ignores
        asked.push_ref(argument.ref)
    context.invoke(query, asked, answer)
    size = answer.get_variant(0)
data = {transients.POISON!r} * max(size, {transients.LEAST_SIZE})
scratch = device.allocator.allocate_buffer_copy(rt.MemoryType.DEVICE_LOCAL, rt.BufferUsage.DEFAULT, device, data)
arguments.push_ref(scratch.ref)
"""
_COMPARISON = """
view = {view}
as_bytes = rt.HalBufferView(view.get_buffer(), [view.byte_length], int(rt.HalElementType.UINT_8))
actual = np.frombuffer(rt.DeviceArray(device, as_bytes).to_host().tobytes(), {dtype}).tolist()
wrong = False
for index, right, bound in ELEMENTS:
    got = actual[index]
    if not any({agrees} for value in right):
        print(f"{failed} {what}, element {{index}}: expected {{right[0]}}, got {{got}}")
        wrong = True
sys.exit(wrong)
"""
_CLOSE = "got == value or abs(got - value) <= bound or (got != got and value != value)"
_SAME_TEXT = "str(got) == str(value)"  # tells -0.0 from 0.0


class RunMethod(enum.Enum):
    """How the script executes the module, from the plainest way to the most involved."""

    STOCK = enum.auto()
    POISONED = enum.auto()  # the same, on a heap in which unwritten memory shows
    PYTHON = enum.auto()  # through IREE's Python runtime, which can read an argument back


class Repro(NamedTuple):
    failing: FailingCase
    config: Config
    method: RunMethod
    limits: Thresholds
    files: dict[str, bytes]
    confirmed: bool = False  # the script showed the bug
    log: str = ""  # what the script printed


def confirm(history: Sequence[FailingCase], config: Config, settings: Settings, tools: StockTools) -> Repro:
    """Returns the smallest and plainest repro whose script exits 1, or else the smallest, as not confirmed."""
    failed = []
    for repro in _possible_repros(history, config, settings, tools):
        done = tools.run(f"sh {SCRIPT}", repro.files, seconds=8 * settings.timeout + 60)
        log = done.stdout.decode(errors="replace") + done.stderr
        if done.code == 1:
            return repro._replace(confirmed=True, log=log)
        failed.append(repro._replace(log=log))
    return failed[0]


def _possible_repros(
    history: Sequence[FailingCase], config: Config, settings: Settings, tools: StockTools
) -> Iterator[Repro]:
    def repro_of(failing: FailingCase, method: RunMethod, relative: bool = False) -> Repro:
        limits = thresholds(failing.call, relative)
        files = call_files(failing.call, limits, failing.outcome.case.scopes)
        files |= {MODULE: failing.mlir.encode()} if failing.as_given else source_files(failing.candidate, failing.mlir)
        if failing.parameters:
            files[PARAMETER_FILE] = failing.parameters.read_bytes()
        flags, nans = flags_in_flag_file(files), _nans_to_count(failing, limits)
        text = repro_script(failing.failure, config, settings, method, flags, nans)
        files[SCRIPT] = text.encode(errors="surrogateescape")
        if method is RunMethod.PYTHON:
            files[CHECKER] = (check_script(failing, config) or "").encode()
        return Repro(failing, config, method, limits, files)

    earlier = dict.fromkeys(len(history) * n // (_EARLIER_TRIED + 1) for n in reversed(range(_EARLIER_TRIED)))
    for failing in (history[step] for step in dict.fromkeys([len(history) - 1, *earlier])):
        failure = failing.failure
        plain_only = failure.stage is Stage.COMPILE or failure.status is Status.TIMEOUT or failure.kind is Kind.UNSTABLE
        has_check_py = not plain_only and check_script(failing, config) is not None
        is_in_argument = (tensor := failure.mismatch and failure.mismatch.tensor_ref) and tensor.role is Role.ARGUMENT
        needs_check_py = is_in_argument or tool_refuses(config.device, (array.size for array in failing.call.inputs))
        if not (has_check_py and needs_check_py):
            yield repro_of(failing, RunMethod.STOCK)
            if failure.mismatch and tools.has_rtol and thresholds(failing.call, True).flags:
                yield repro_of(failing, RunMethod.STOCK, relative=True)
            if not plain_only:
                yield repro_of(failing, RunMethod.POISONED)
        if has_check_py:
            yield repro_of(failing, RunMethod.PYTHON)


def _nans_to_count(failing: FailingCase, limits: Thresholds) -> int | None:
    """The number of NaNs in the right outputs, if the script can tell the failure by counting NaNs."""
    outputs = [expected.values for expected in failing.call.outputs]
    printed_as_bytes = any(type_of(array).dtype.is_complex or array.itemsize == 1 for array in outputs)
    if failing.failure.kind is not Kind.NAN or limits.ignored or printed_as_bytes:
        return None
    return sum(int(np.isnan(array).sum()) for array in outputs)


def repro_script(
    failure: Failure, config: Config, settings: Settings, method: RunMethod, flags: list[str], nans: int | None = None
) -> str:
    """`flags` are those of the flag file. `nans` is how many NaNs the right outputs hold, if they are to be counted."""
    paths, config = repro_paths('"$work"/'), as_needed(config, failure)
    compiling = compile_lines(config, paths)
    tools = ["torch-mlir-opt"] * bool(config.frontend) + ["iree-compile"]
    if failure.stage is Stage.COMPILE:
        body = [line for command in compiling for line in _run_and_judge(command, failure, settings)]
    else:
        tools.append("python3" if method is RunMethod.PYTHON else "iree-run-module")
        tools += ["iree-conformance"] * config.emulated
        running = run_command(config, paths, method, [f"--flagfile={FLAG_FILE}"])
        body = [f"{command} || exit 125" for command in compiling] + [""]
        body += scratch_lines(config, paths, flags) if method is not RunMethod.PYTHON else []
        inputs = [flag for flag in flags if not flag.startswith("--expected_")]
        printing = run_command(config, paths, method, [_PRINT_ALL, *inputs])
        if failure.kind is Kind.UNSTABLE:
            body += [f"for run in $(seq {_RUNS}); do", f'  {printing} >"$work/$run" || exit 125']
            body += ['  cmp "$work/1" "$work/$run" || exit 1', "done"]
        elif failure.status is Status.CRASH:
            judged = [f"  {line}" for line in _run_and_judge(running, failure, settings)]
            body += ["# A stray access does not kill the process every time.", "for attempt in 1 2 3 4 5; do"]
            body += [*judged, "done"]
        else:
            body += _run_and_judge(running, failure, settings)
        if nans is not None and method is not RunMethod.PYTHON:
            body += ["", "# Older releases take NaN to be close to every number."]
            body.append(f'{printing} >"$work/log" || exit 125')
            body.append(f'[ $(grep -oi nan "$work/log" | wc -l) -eq {nans} ] || exit 1')
    tools += ["timeout"] * (failure.status is Status.TIMEOUT)
    return "\n".join([_HEAD.format(tools=" ".join(tools)), *body, "exit 0", ""])


def _run_and_judge(command: str, failure: Failure, settings: Settings) -> list[str]:
    if failure.status is Status.TIMEOUT:
        seconds = settings.timeout if failure.stage is Stage.COMPILE else settings.call_seconds
        command, test = f"timeout {math.ceil(seconds)} env {command}", '[ "$status" -eq 124 ]'
    elif failure.signature.symptom == OUT_OF_MEMORY:
        command = f"(ulimit -v {settings.memory_mb * 1024}; {command})"
        test = '[ "$status" -gt 128 ] || grep -qiE "out of memory|bad_alloc|RESOURCE_EXHAUSTED" "$work/log"'
    elif failure.status is Status.CRASH:
        test = '[ "$status" -gt 128 ] || grep -q "Stack dump" "$work/log"'
    else:
        test = f'grep -qF -- {shlex.quote(_error_phrase(failure))} "$work/log"'
    return [
        f'{command} >"$work/log" 2>&1',
        "status=$?",
        'cat "$work/log"',
        f'if [ "$status" -ne 0 ]; then {test} && exit 1; exit 125; fi',
    ]


def _error_phrase(failure: Failure) -> str:
    """The longest phrase of the error with no size, path or line number, which other releases should print too."""
    if failure.status is Status.MISMATCH:
        return WRONG_RESULT
    marker = failure.error_marker
    phrases = [] if marker.isidentifier() else re.findall(r"[A-Za-z_'.;, -]+", marker)
    return str(max(phrases, key=len, default=marker).strip()[:120])


def as_needed(config: Config, failure: Failure) -> Config:
    """A failure to compile needs no emulator."""
    return replace(config, emulated=False) if failure.stage is Stage.COMPILE else config


def repro_paths(folder: str = "") -> Paths:
    return Paths(MODULE, f"{folder}lowered.mlir", f"{folder}repro.vmfb", f"{folder}dumps")


def run_command(config: Config, paths: Paths, method: RunMethod, flags: Sequence[str]) -> str:
    if method is RunMethod.PYTHON:
        line = on_device(config, paths, f"python3 {CHECKER} {paths.module} {shlex.quote(config.device)}")
    else:
        line = run_line(config, paths, flags)
    return line if method is RunMethod.STOCK else f"{POISONED} {line}"


def check_script(failing: FailingCase, config: Config) -> str | None:
    """The text of `check.py`. None unless the call is on plain tensors and any mismatch is in single elements."""
    call, mismatch = failing.call, failing.failure.mismatch
    if failing.parameters or call.scalar_inputs or call.scalar_outputs or call.function != ENTRY_POINT:
        return None
    files = [f"input_{n}.bin" if array.size else "" for n, array in enumerate(call.inputs)]
    inputs = "".join(
        f'    ("{file}", {list(array.shape)}, rt.HalElementType.{_element_type(array)}),\n'
        for file, array in zip(files, call.inputs, strict=True)
    )
    scratch = _SCRATCH * transients.are_external(config.flags)
    calling = functools.partial(_TEMPLATE.format, opening=_open_device(config.device), inputs=inputs, scratch=scratch)
    if mismatch is None:
        return calling(what="its results", imports="", elements="")
    tensor = mismatch.tensor_ref
    if tensor is None or mismatch.kind in (Kind.SHAPE, Kind.DTYPE, Kind.UNSTABLE) or not failing.outcome.observed:
        return None
    expected, actual = tensor.expected_in(call), failing.outcome.observed[0].tensors[tensor]
    view = f"results.get_variant({tensor.position}).deref(rt.HalBufferView)"
    view = view if tensor.role is Role.OUTPUT else f"views[{tensor.position}]"
    if expected.signs or expected.unordered_axis is not None:
        return None
    if actual.dtype == np.bool_:  # a byte above 1 is wrong too
        expected, actual = Expected(expected.values.view(np.uint8)), actual.view(np.uint8)
    part = as_real(actual).dtype
    library = "np" if part.kind != "V" and hasattr(np, part.name) else "ml_dtypes"
    imports = "import ml_dtypes\n" * (library != "np")
    head = calling(what=tensor, imports=imports, elements=_wrong_rows(actual, expected))
    dtype, agrees = f"{library}.{part.name}", _SAME_TEXT if expected.signed_zeros else _CLOSE
    return head + _COMPARISON.format(view=view, dtype=dtype, agrees=agrees, failed=WRONG_RESULT, what=tensor)


def _open_device(device: str) -> str:
    if not (flag := driver_flag(device)):
        return "device = rt.get_device(sys.argv[2])"
    create = f'rt.get_driver(sys.argv[2]).create_device_by_uri(sys.argv[2], allocators=["{ALLOCATOR}"])'
    return f'rt.flags.parse_flags("{flag}")  # so that all new memory is poisoned\ndevice = {create}'


def _wrong_rows(actual: Array, expected: Expected) -> str:
    rows, values = [], as_real(expected.values).reshape(-1)
    for index in np.flatnonzero(wrong_elements(actual, expected))[:_ELEMENTS_CHECKED]:
        right, bounds = [values[index].item()], [0.0 if expected.bound is None else expected.bound.flat[index]]
        if others := expected.alternatives:
            right += others.values[others.index == index].tolist()
            bounds += others.bound[others.index == index].tolist()
        rows.append(f"    ({index}, {right}, {float(max(bounds))!r}),\n")
    return "".join(rows)


def _element_type(array: Array) -> str:
    """The name of the array's dtype in `HalElementType`."""
    dtype = type_of(array).dtype
    if dtype.is_float and dtype.itemsize == 1:
        return dtype.long_name.upper().replace("FLOAT8", "FLOAT_8").replace("FN", "_FN")
    return f"{dtype.long_name.upper().rstrip('0123456789').removeprefix('U')}_{dtype.itemsize * 8}"
