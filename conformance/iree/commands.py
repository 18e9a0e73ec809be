"""Writes the commands and the tensors for IREE's stock tools, and runs such commands as a user would.

Every command that is shown or run comes from here, so a repro is checked with the very words that it prints.
"""

import functools
import os
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from conformance.iree import kernel_ir, transients
from conformance.iree.gpu_runtime import ALLOCATOR, driver_flag, fault_environment
from conformance.iree.thresholds import Thresholds
from conformance.iree.toolchain import FRONTEND_PIPELINE, Toolchain, find_frontend
from conformance.model.case import ENTRY_POINT, Call
from conformance.model.target import Config
from conformance.model.tensor import Array, DType, TensorType, type_of
from conformance.process import shortages
from conformance.process.children import Finished, Limits, Processes
from conformance.process.scratch import ScratchFolder

FLAG_FILE = "run_module_io_flags.txt"  # as in iree-test-suites' `onnx_ops`
PARAMETER_FILE = "weights.irpa"
WRONG_RESULT = "[FAILED]"  # what iree-run-module prints
# These tunables make glibc fill what malloc returns with 0x7f. Otherwise a result that a kernel never writes holds
# whatever an earlier case left there, which may be the right answer.
POISON_HEAP = "glibc.malloc.perturb=128:glibc.malloc.tcache_count=0"
POISONED = f"GLIBC_TUNABLES={POISON_HEAP}"

Files = Mapping[str, bytes]
_TensorFormatter = Callable[[Array, str], str]  # takes a tensor and the name of its file


class Paths(NamedTuple):
    """The paths that the commands use, each quoted for the shell."""

    source: str = "case.mlir"
    lowered: str = "lowered.mlir"
    module: str = "module.vmfb"
    dumps: str = ""  # the folder of the kernels' IR for the emulator; empty if the IR is in the current folder already


def compile_lines(config: Config, paths: Paths) -> list[str]:
    dump_flags = (*kernel_ir.DUMP_FLAGS, kernel_ir.SOURCES_FLAG) if config.emulated and paths.dumps else ()
    dumps = "".join(f" {flag}={paths.dumps}" for flag in dump_flags)
    source = paths.lowered if config.frontend else paths.source
    frontend = f"torch-mlir-opt {paths.source} {shlex.quote(FRONTEND_PIPELINE)} -o {source}"
    compiler = f"iree-compile {source} {shlex.join(config.flags)}{dumps} -o {paths.module}"
    return [frontend, compiler] if config.frontend else [compiler]


def run_line(config: Config, paths: Paths, flags: Iterable[str]) -> str:
    """The command for a call whose inputs are in `flags`. The commands of `scratch_lines` must run before it."""
    least = transients.LEAST_SIZE
    scratch = transients.scratch_flag(f"$((scratch > {least} ? scratch : {least}))")
    return tool_line(config, paths, flags) + f' "{scratch}"' * transients.are_external(config.flags)


def scratch_lines(config: Config, paths: Paths, flags: Iterable[str]) -> list[str]:
    """Commands that ask the module how much scratch memory the call needs, since that differs between releases."""
    if not transients.are_external(config.flags):
        return []
    query = tool_line(config, paths, transients.size_flags(flags))
    return [f"scratch=$({query} 2>/dev/null | sed -n 's/^result.0.: i[0-9]*=//p')"]


def tool_line(config: Config, paths: Paths, flags: Iterable[str]) -> str:
    words = shlex.join([*device_flags(config.device, config.target.run_flags), *flags])
    return on_device(config, paths, f"iree-run-module --module={paths.module} {words}")


def on_device(config: Config, paths: Paths, line: str) -> str:
    """Prefixes a command that executes a module with the emulator, or with the device's environment variables."""
    if config.emulated:
        return f"iree-conformance emulate --arch {shlex.quote(config.isa)} --dumps {paths.dumps or '.'} -- {line}"
    variables = " ".join(f"{name}={value}" for name, value in fault_environment(config.device).items())
    return f"env {variables} {line}" if variables else line


def device_flags(uri: str, more: Sequence[str] = ()) -> list[str]:
    debug_allocator = [f"--device_allocator={ALLOCATOR}", flag] if (flag := driver_flag(uri)) else []
    return [f"--device={uri}", *debug_allocator, *more]


def parameter_flags(scopes: Iterable[str], file: str = PARAMETER_FILE) -> list[str]:
    return [f"--parameters={scope}={file}" if scope else f"--parameters={file}" for scope in scopes]


def input_flags(inputs: Iterable[str], function: str = ENTRY_POINT) -> list[str]:
    """Each input comes from `tensor_in_file`, `inline_tensor` or `scalar_input`."""
    return [f"--function={function}", *(f"--input={text}" for text in inputs)]


def _in_file(array: Array, file: str) -> str:
    return tensor_in_file(type_of(array), file)


def call_flags(call: Call, format: _TensorFormatter = _in_file) -> list[str]:
    inputs = (
        scalar_input(array) if n in call.scalar_inputs else format(array, f"input_{n}.bin")
        for n, array in enumerate(call.inputs)
    )
    return input_flags(inputs, call.function)


def expectation_flags(call: Call, limits: Thresholds, format: _TensorFormatter = _in_file) -> list[str]:
    wanted = [
        "(ignored)" if n in limits.ignored else format(expected.values, f"output_{n}.bin")
        for n, expected in enumerate(call.outputs)
    ]
    return [*(f"--expected_output={text}" for text in wanted), *limits.flags]


def call_files(call: Call, limits: Thresholds, scopes: Iterable[str] = ()) -> dict[str, bytes]:
    """The files of a call's tensors, and the flag file that names them. With `scopes`, it names the weights too."""
    inputs = {f"input_{n}.bin": array for n, array in enumerate(call.inputs)}
    outputs = {f"output_{n}.bin": expected.values for n, expected in enumerate(call.outputs)}
    flags = [*parameter_flags(scopes), *call_flags(call), *expectation_flags(call, limits)]
    tensors = {name: array.tobytes() for name, array in (inputs | outputs).items() if array.size}
    return tensors | {FLAG_FILE: "".join(f"{flag}\n" for flag in flags).encode()}


def flags_in_flag_file(files: Files) -> list[str]:
    """Reads the flags back from the result of `call_files`."""
    return files[FLAG_FILE].decode().splitlines()


def scalar_input(array: Array) -> str:
    return repr(array.item() + 0)  # the sum turns a bool into an int


def tensor_in_file(type: TensorType, file: str, signless: bool = True) -> str:
    """An empty tensor names no file, since iree-run-module can't read an empty file."""
    return f"{_type(type, signless)}=" + (f"@{file}" if type.size else "")


def inline_tensor(array: Array) -> str:
    flat, dtype = array.reshape(-1), type_of(array).dtype
    if dtype.is_integer:
        words = [str(number) for number in flat.view(f"i{dtype.itemsize}").tolist()]
    elif dtype.is_float:
        words = [str(number).removesuffix(".0") for number in (flat if dtype.itemsize > 2 else flat.astype(np.float32))]
    else:
        words = [flat[n : n + 1].tobytes().hex() for n in range(flat.size)]
    return f"{_type(type_of(array), signless=True)}={','.join(words[:1] if len(set(words)) == 1 else words)}"


def element_type(dtype: DType) -> str:
    return f"cf{dtype.itemsize * 8}" if dtype.is_complex else dtype.mlir


def _type(type: TensorType, signless: bool) -> str:
    element = element_type(type.dtype)
    return "x".join([*map(str, type.shape), element.lstrip("su") if signless else element])


class StockTools:
    """Runs commands in a clean folder, with the tools of a toolchain first on PATH.

    While a command runs, it holds the lock that `lock_device` gives for the configuration's device.
    """

    def __init__(
        self,
        toolchain: Toolchain,
        config: Config,
        limits: Limits,
        lock_device: Callable[[str], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self._config, self._limits, self._lock_device, self._processes = config, limits, lock_device, Processes()
        found = [toolchain.find_compiler(), toolchain.find_run_module(), config.frontend and find_frontend()]
        pythons = [toolchain.root and toolchain.root / "bin/python3", Path(sys.executable)]
        folders = [tool.parent for tool in (*found, *pythons) if tool]
        self._path = os.pathsep.join(
            [*map(str, folders), sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)]
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._processes.stop()

    @functools.cached_property
    def has_rtol(self) -> bool:
        return b"--expected_rtol" in self.run("iree-run-module --help", {}).stdout

    def run_module(self, module: bytes, ir: bytes, files: Files) -> Finished:
        """`ir` is the kernels' IR, for the emulator. `files` come from `call_files`."""
        files = {**files, Paths().module: module, **kernel_ir.as_files(ir)}
        setup = scratch_lines(self._config, Paths(), flags_in_flag_file(files))
        return self.run(run_line(self._config, Paths(), [f"--flagfile={FLAG_FILE}"]), files, setup=setup)

    def scratch_size(self, module: bytes, function: str, files: Files) -> int | None:
        """The scratch memory that the call in `files` needs. None if only an absent device could compute that."""
        dump = self.run(f"iree-dump-module {Paths().module}", {Paths().module: module})
        if size := transients.dumped_size(dump.stdout.decode(errors="replace"), function):
            return size
        query = tool_line(self._config, Paths(), transients.size_flags(flags_in_flag_file(files)))
        printed = self.run(query, {**files, Paths().module: module}).stdout
        return transients.printed_size(printed.decode(errors="replace"))

    def run(self, line: str, files: Files, seconds: float | None = None, setup: Sequence[str] = ()) -> Finished:
        """The lines of `setup` run first, in the same shell."""
        limits = self._limits._replace(seconds=seconds or self._limits.seconds)
        with ScratchFolder() as folder, self._lock_device(self._config.device):
            for name, data in files.items():
                (folder / name).write_bytes(data)
            script = " && ".join(['cd "$0"', *setup, f"exec {line}"])
            entering = [shutil.which("sh") or "/bin/sh", "-c", script, str(folder)]
            environment = {"PATH": self._path, "TMPDIR": str(folder), "LLVM_DISABLE_SYMBOLIZATION": "1"}
            done = self._processes.run(entering, b"", limits, environment)
            if done.code and not done.overrun:
                shortages.check_space(folder)
                log = done.stdout.decode(errors="replace") + done.stderr
                shortages.check_failure(f"'{line}'", done.code, log, limits.memory)
            return done
