"""Executes modules with the iree-run-module tool, in a worker, for a build of IREE that has no Python bindings.

The tool can print a result's type or save its bytes, but not both, and it never shows an argument after the call. So a
second, tiny VM module calls the function under test and returns every result and every argument twice. The module under
test stays exactly what the compiler made.
"""

import hashlib
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.corpus.files import write_atomically
from conformance.devices.protocol import CannotExecute, DeviceError, Lack, NoDevice, Parameters, Returned, Tensor
from conformance.devices.workers import TOOLS_VARIABLE, Tools, told
from conformance.iree import transients
from conformance.iree.commands import device_flags, element_type, in_file, input_flags, number, parameter_flags
from conformance.iree.gpu_runtime import tool_refuses
from conformance.model.arrays import from_bytes
from conformance.model.dtype import DType, TensorType, dtype_named
from conformance.process.lifetime import die_like, die_with_parent
from conformance.process.shortages import check_space

_VIEW = "!vm.ref<!hal.buffer_view>"
_BUFFER = "!vm.ref<!hal.buffer>"
_NUMBERS = {"i64": "i64", "f64": "f64", "bool": "i32"}  # as the VM has them
_NAMES = {element_type(dtype): str(dtype) for dtype in DType}
_PRINTED = re.compile(r"^(?:result\[\d+\]: )?(hal\.buffer_view\n)?((?:\d+x)*)([\w*]+)=", re.M)
_SANITIZER = re.compile(r"^.*(?:(?:ERROR|WARNING): \w+Sanitizer|: runtime error: )", re.M)
_SANITIZER_SUMMARY = re.compile(r"^SUMMARY: .*", re.M)
_REPORT_HEAD = 1400


def open_device(uri: str) -> "RunModuleDevice":
    tools = told(TOOLS_VARIABLE, Tools)
    if tools.run_module is None:
        raise NoDevice("that IREE has no iree-run-module")
    if tools.compiler is None:
        raise NoDevice("iree-run-module can't show arguments after a call without iree-compile beside it")
    listed = _start([tools.run_module, *tools.flags, f"--list_devices={uri.partition(':')[0]}"], tools.scratch)
    if listed.returncode or not listed.stdout.strip():
        cause = listed.stderr.strip().removeprefix("\x1b[31m").rpartition("\x1b[0m")[2].strip()
        if re.search(r"flag '.*' not recognized|error while loading shared", cause):
            raise RuntimeError(f"{tools.run_module}: {cause}")
        raise NoDevice(cause) if cause else NoDevice("iree-run-module lists no such device", lack=Lack.DEVICE)
    return RunModuleDevice(tools, uri)


class RunModuleDevice:
    name = "through iree-run-module"

    def __init__(self, tools: Tools, uri: str) -> None:
        self._tools, self._uri = tools, uri
        self._module = b""
        self._results: dict[str, list[str]] = {}
        self._takes_scratch: set[str] = set()
        self._parameters: list[str] = []

    def load(self, module: bytes) -> None:
        self._module, self._results, self._takes_scratch, self._parameters = module, {}, set(), []

    def load_with_parameters(self, module: bytes, parameters: Parameters) -> None:
        self.load(module)
        self._parameters = parameter_flags(parameters.scopes, parameters.path)

    def call(self, function: str, inputs: list[Tensor]) -> Returned:
        if reason := tool_refuses(self._uri, (len(tensor.data) for tensor in inputs)):
            raise CannotExecute(reason)
        with tempfile.TemporaryDirectory(dir=self._tools.scratch) as name:
            folder = Path(name)
            (folder / "module.vmfb").write_bytes(self._module)
            given = list(_written(inputs, folder))
            if function not in self._results:
                self._learn_signature(function, given, folder)
            count = len(self._results[function]) + len(inputs)
            flags = [f"--module={self._readback(function, inputs)}", *input_flags(given, "call")]
            flags += self._scratch_flags(function, given, folder)
            flags += [flag for n in range(count) for flag in ("--output=-", f"--output=@output_{n}.bin")]
            printed = _PRINTED.findall(self._run(flags, folder))
            if len(printed) != count:
                raise RuntimeError(f"iree-run-module printed {len(printed)} values instead of {count}")
            check_space(folder)  # the tool does not notice that the end of a file was not written
            tensors = [
                _tensor(sizes, element, (folder / f"output_{n}.bin").read_bytes(), scalar=not view)
                for n, (view, sizes, element) in enumerate(printed)
            ]
        after = zip(inputs, tensors[count - len(inputs) :], strict=True)
        return Returned(tensors[: count - len(inputs)], [old if old.scalar else new for old, new in after])

    def _learn_signature(self, function: str, given: Sequence[str], folder: Path) -> None:
        """A plain call tells whether the function takes a scratch buffer, and what results it has."""
        try:
            stdout = self._run(input_flags(given, function), folder)
        except DeviceError as error:
            if f"expected {len(given) + 1} arguments but passed {len(given)}" not in str(error):
                raise
            self._takes_scratch.add(function)
            stdout = self._run([*input_flags(given, function), *self._scratch_flags(function, given, folder)], folder)
        self._results[function] = [_VIEW if view else element for view, _, element in _PRINTED.findall(stdout)]

    def _scratch_flags(self, function: str, given: Sequence[str], folder: Path) -> list[str]:
        if function not in self._takes_scratch:
            return []
        size = None
        if transients.size_function(function).encode() in self._module:
            size = transients.printed_size(self._run(transients.size_flags(input_flags(given, function)), folder))
        return [transients.scratch_flag(size or transients.LEAST_SIZE)]

    def _run(self, flags: Sequence[str], folder: Path) -> str:
        tools = self._tools
        command = [str(tools.run_module), *device_flags(self._uri, tools.flags), *self._parameters]
        done = _start([*command, "--module=module.vmfb", *flags, "--output_max_element_count=0"], folder)
        if done.returncode:
            check_space(folder)
        if done.returncode < 0 or done.returncode > 128 or _SANITIZER.search(done.stderr):
            _die_like(done)
        if done.returncode:
            raise DeviceError(done.stderr.strip(), loading="creating run context" in done.stderr)
        return done.stdout

    def _readback(self, function: str, inputs: Sequence[Tensor]) -> Path:
        arguments = [_NUMBERS[tensor.dtype] if tensor.scalar else _VIEW for tensor in inputs]
        source = _readback_source(function, arguments, self._results[function], function in self._takes_scratch)
        path = Path(self._tools.scratch, f"{hashlib.sha256(source.encode()).hexdigest()[:16]}.vmfb")
        if not path.exists():
            command = [str(self._tools.compiler), "-", "--compile-mode=vm", "-o", "-"]
            done = subprocess.run(command, input=source.encode(), capture_output=True, check=False)
            if done.returncode:
                raise RuntimeError(f"the module that reads arguments back does not compile: {done.stderr[:300]!r}")
            write_atomically(path, done.stdout)
        return path


def _readback_source(function: str, arguments: Sequence[str], results: Sequence[str], takes_scratch: bool) -> str:
    given = {f"%a{n}": type for n, type in enumerate(arguments)}
    returned = {f"%r{n}": type for n, type in enumerate(results)}
    twice = [value for value in (returned | given).items() for _ in range(2)]
    if takes_scratch:
        given["%scratch"] = _BUFFER
    parameters = ", ".join(f"{name}: {type}" for name, type in given.items())
    types = ", ".join(type for _, type in twice)
    return f"""
        vm.module public @readback {{
          vm.import private @module.{function}({parameters}) -> ({", ".join(results)})
          vm.func private @call({parameters}) -> ({types}) {{
            {", ".join(returned)} {"=" if results else ""} vm.call @module.{function}({", ".join(given)})
              : ({", ".join(given.values())}) -> ({", ".join(results)})
            vm.return {", ".join(name for name, _ in twice)} {":" if twice else ""} {types}
          }}
          vm.export @call
        }}"""


def _written(inputs: Sequence[Tensor], folder: Path) -> Iterator[str]:
    for n, tensor in enumerate(inputs):
        (folder / (file := f"input_{n}.bin")).write_bytes(tensor.data)
        type = TensorType(tensor.shape, dtype_named(tensor.dtype))
        yield number(from_bytes(tensor.data, type)) if tensor.scalar else in_file(type, file, signless=False)


def _tensor(sizes: str, element: str, data: bytes, scalar: bool) -> Tensor:
    signless = element not in _NAMES and f"s{element}" in _NAMES
    shape = tuple(int(size) for size in sizes.split("x") if size)
    return Tensor(_NAMES.get(f"s{element}" if signless else element, element), shape, data, signless, scalar)


def _start(command: Sequence[str], folder: str | Path) -> subprocess.CompletedProcess[str]:
    """The tool stays in this worker's process group and dies with it, so the worker's limits cover it."""
    return subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        preexec_fn=die_with_parent,
        check=False,
    )


def _die_like(done: subprocess.CompletedProcess[str]) -> None:
    """The main process then sees what it would see had the runtime crashed in the worker itself."""
    log = done.stderr
    if report := _SANITIZER.search(log):  # its first lines matter, and only the end of a log is kept
        head = log[report.start() :][:_REPORT_HEAD]
        summary = _SANITIZER_SUMMARY.search(log)
        log = "\n".join([head, summary[0] if summary else head.partition("\n")[0]])
    print(log, file=sys.stderr, flush=True)
    die_like(done.returncode)
