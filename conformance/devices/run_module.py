"""Executes modules with the iree-run-module tool, in a worker, for a build of IREE that has no Python bindings.

The module under test stays exactly what the compiler made. The tool calls it through a tiny VM module of ours, the
wrapper, which makes up for four things that the tool can't do:

- The tool can print a result's type or save its bytes, but not both. So the wrapper returns each result twice.
- The tool never shows an argument after the call. So the wrapper returns the arguments too.
- The tool makes one call in a process. So the wrapper first makes the calls whose state the last one depends on.
- The tool can't pass an empty tensor to HIP. So the wrapper makes one, as a view of a buffer that is not empty.
"""

import hashlib
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from conformance.backend import protocol
from conformance.backend.protocol import DeviceError, Invocation, NoDevice, Parameters, Returned, Tensor
from conformance.corpus.files import write_atomically
from conformance.devices.worker import WorkerOptions, own_options
from conformance.iree import commands, transients
from conformance.iree.gpu_runtime import tool_refuses
from conformance.model.tensor import DType, TensorType, dtype_named, from_bytes
from conformance.process.current import die_like, die_with_parent
from conformance.process.shortages import check_space

_SIGNATURE = re.compile(r"signature mismatch .* but got 0([a-zA-Z]*)_([a-zA-Z]*)")
_NAMES = {commands.element_type(dtype): str(dtype) for dtype in DType}
_PRINTED = re.compile(r"^(?:result\[\d+\]: )?(hal\.buffer_view\n)?((?:\d+x)*)([\w*]+)=", re.M)
_SANITIZER = re.compile(r"^.*(?:(?:ERROR|WARNING): \w+Sanitizer|: runtime error: )", re.M)
_SANITIZER_SUMMARY = re.compile(r"^SUMMARY: .*", re.M)
_REPORT_HEAD = 1400
_VIEW = "!vm.ref<!hal.buffer_view>"
_BUFFER = "!vm.ref<!hal.buffer>"
_NUMBERS = {"i64": "i64", "f64": "f64", "i32": "i32", "f32": "f32", "bool": "i32"}  # by dtype
_TYPES = {"r": _VIEW, "i": "i32", "I": "i64", "f": "f32", "F": "f64"}  # by their letter in a signature
_HAL = {
    "buffer_view.buffer": f"({_VIEW}) -> {_BUFFER}",
    "buffer_view.element_type": f"({_VIEW}) -> i32",
    "buffer_view.create": f"({_BUFFER}, i64, i64, i32, i32, i64 ...) -> {_VIEW}",
}
_ROW_MAJOR = 1

_Value = tuple[str, str]  # the name and the type of a value in the wrapper


def open_device(uri: str) -> "RunModuleDevice":
    tools = own_options()
    if not tools.run_module:
        raise NoDevice("that IREE has no iree-run-module")
    if not tools.compiler:
        raise NoDevice("iree-run-module can't show arguments after a call without iree-compile beside it")
    listed = _start([tools.run_module, *tools.run_flags, f"--list_devices={uri.partition(':')[0]}"], tools.scratch)
    if listed.returncode or not listed.stdout.strip():
        cause = listed.stderr.strip().removeprefix("\x1b[31m").rpartition("\x1b[0m")[2].strip()
        if re.search(r"flag '.*' not recognized|error while loading shared", cause):
            raise RuntimeError(f"{tools.run_module}: {cause}")
        raise NoDevice(cause) if cause else NoDevice("iree-run-module lists no such device", lack=protocol.Lack.DEVICE)
    return RunModuleDevice(tools, uri)


class RunModuleDevice:
    name = "through iree-run-module"

    def __init__(self, tools: WorkerOptions, uri: str) -> None:
        self._tools, self._uri = tools, uri
        self._module = b""
        self._signatures: dict[str, tuple[str, str]] = {}
        self._parameters: list[str] = []

    def load(self, module: bytes) -> None:
        self._module, self._signatures, self._parameters = module, {}, []

    def load_with_parameters(self, module: bytes, parameters: Parameters) -> None:
        self.load(module)
        self._parameters = commands.parameter_flags(parameters.scopes, parameters.path)

    def call(self, function: str, inputs: list[Tensor]) -> Returned:
        return self.call_after([], function, inputs)

    def call_after(self, earlier: Sequence[Invocation], function: str, inputs: list[Tensor]) -> Returned:
        with tempfile.TemporaryDirectory(dir=self._tools.scratch) as name:
            folder, wrapper = Path(name), _Wrapper()
            (folder / "module.vmfb").write_bytes(self._module)
            for invocation in (*earlier, Invocation(function, inputs)):
                self._add_call(wrapper, invocation, folder)
            flags = [f"--module={self._compiled(wrapper.source())}", *wrapper.flags]
            printed = _PRINTED.findall(self._run(flags, folder))
            if len(printed) != len(wrapper.returned):
                raise RuntimeError(f"iree-run-module printed {len(printed)} values instead of {len(wrapper.returned)}")
            check_space(folder)  # the tool does not notice that the end of a file was not written
            tensors = [
                _tensor(sizes, element, (folder / f"output_{n}.bin").read_bytes(), scalar=not view)
                for n, (view, sizes, element) in enumerate(printed)
            ]
        count = len(self._signatures[function][1])
        after = iter(tensors[count:])
        return Returned(tensors[:count], [next(after) if _is_writable(tensor) else tensor for tensor in inputs])

    def _add_call(self, wrapper: "_Wrapper", invocation: Invocation, folder: Path) -> None:
        inputs, (arguments, results) = invocation.inputs, self._signature(invocation.function, folder)
        given = [_written(tensor, folder / f"input_{len(wrapper.inputs) + n}.bin") for n, tensor in enumerate(inputs)]
        scratch = self._scratch_size(invocation, given, folder) if arguments[len(inputs) :] == "r" else None
        wrapper.add_call(invocation, given, results, scratch)

    def _signature(self, function: str, folder: Path) -> tuple[str, str]:
        """The VM's letter for each argument and each result. The tool prints them only to refuse a mistyped import."""
        if function not in self._signatures:
            done = self._start([f"--module={self._compiled(_mistyped_import(function))}"], folder)
            if not (found := _SIGNATURE.search(done.stderr)):
                _raise_for(done, folder)
                raise RuntimeError(f"iree-run-module did not tell the types of @{function}")
            self._signatures[function] = found[1].strip("v"), found[2].strip("v")
        return self._signatures[function]

    def _scratch_size(self, invocation: Invocation, given: Sequence[str], folder: Path) -> int:
        if transients.size_function(invocation.function).encode() not in self._module:
            return transients.LEAST_SIZE
        if reason := tool_refuses(self._uri, (len(tensor.data) for tensor in invocation.inputs)):
            raise protocol.CannotExecute(f"{reason}, so it can't ask for the size of the scratch buffer")
        printed = self._run(transients.size_flags(commands.input_flags(given, invocation.function)), folder)
        return transients.printed_size(printed) or transients.LEAST_SIZE

    def _run(self, flags: Sequence[str], folder: Path) -> str:
        _raise_for(done := self._start(flags, folder), folder)
        return done.stdout

    def _start(self, flags: Sequence[str], folder: Path) -> subprocess.CompletedProcess[str]:
        command = [self._tools.run_module, *commands.device_flags(self._uri, self._tools.run_flags), *self._parameters]
        return _start([*command, "--module=module.vmfb", *flags, "--output_max_element_count=0"], folder)

    def _compiled(self, source: str) -> Path:
        path = Path(self._tools.scratch, f"{hashlib.sha256(source.encode()).hexdigest()[:16]}.vmfb")
        if not path.exists():
            command = [self._tools.compiler, "-", "--compile-mode=vm", "-o", "-"]
            done = subprocess.run(command, input=source.encode(), capture_output=True, check=False)
            if done.returncode:
                raise RuntimeError(f"the module that calls the function does not compile: {done.stderr[:300]!r}")
            write_atomically(path, done.stdout)
        return path


def _raise_for(done: subprocess.CompletedProcess[str], folder: Path) -> None:
    if done.returncode:
        check_space(folder)
    if done.returncode < 0 or done.returncode > 128 or _SANITIZER.search(done.stderr):
        _die_like(done)
    if done.returncode:
        raise DeviceError(done.stderr.strip(), loading="creating run context" in done.stderr)


def _written(tensor: Tensor, path: Path) -> str:
    """Writes the tensor, and returns the value of its `--input` flag."""
    path.write_bytes(tensor.data)
    type = TensorType(tensor.shape, dtype_named(tensor.dtype))
    return (
        commands.scalar_input(from_bytes(tensor.data, type))
        if tensor.scalar
        else commands.tensor_in_file(type, path.name, signless=False)
    )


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
    """Ends this worker as the tool ended, so that the main process sees the same as for a crash in the bindings."""
    log = done.stderr
    if report := _SANITIZER.search(log):  # its first lines matter, and only the end of a log is kept
        head = log[report.start() :][:_REPORT_HEAD]
        summary = _SANITIZER_SUMMARY.search(log)
        log = "\n".join([head, summary[0] if summary else head.partition("\n")[0]])
    print(log, file=sys.stderr, flush=True)
    die_like(done.returncode)


def _is_writable(tensor: Tensor) -> bool:
    """The wrapper returns only the arguments that a kernel could have changed."""
    return bool(tensor.data) and not tensor.scalar


def _mistyped_import(function: str) -> str:
    """A module that the runtime refuses to link, in a message that gives the function's true signature."""
    return f"""
        vm.module public @probe {{
          vm.import private @module.{function}(f32, f32, i32)
          vm.func private @call(%f: f32, %i: i32) {{
            vm.call @module.{function}(%f, %f, %i) : (f32, f32, i32) -> ()
            vm.return
          }}
          vm.export @call
        }}"""


class _Wrapper:
    def __init__(self) -> None:
        self.inputs: list[tuple[str, str]] = []  # the value of each --input flag, and its type
        self.returned: list[_Value] = []  # by the last call
        self._imports: dict[str, str] = {}
        self._body: list[str] = []

    def add_call(self, invocation: Invocation, given: Sequence[str], results: str, scratch: int | None) -> None:
        """`given` has the --input value of each input, `results` the letter of each result, and `scratch` a size."""
        arguments = [self._argument(tensor, text) for tensor, text in zip(invocation.inputs, given, strict=True)]
        written = [each for each, tensor in zip(arguments, invocation.inputs, strict=True) if _is_writable(tensor)]
        if scratch is not None:
            arguments.append(self._input(transients.scratch_flag(scratch).partition("=")[2], _BUFFER))
        values = [(f"%r{len(self._body)}_{n}", _TYPES[letter]) for n, letter in enumerate(results)]
        function, type = f"module.{invocation.function}", f"({_types(arguments)}) -> ({_types(values)})"
        self._imports[function] = type
        self._body.append(f"{_names(values)} {'=' * bool(values)} vm.call @{function}({_names(arguments)}) : {type}")
        self.returned = values + written

    @property
    def flags(self) -> list[str]:
        """Each returned value is printed, and then saved as `output_N.bin`."""
        outputs = [flag for n in range(len(self.returned)) for flag in ("--output=-", f"--output=@output_{n}.bin")]
        return [*commands.input_flags((text for text, _ in self.inputs), "call"), *outputs]

    def source(self) -> str:
        twice = [value for value in self.returned for _ in range(2)]
        parameters = ", ".join(f"%a{n}: {type}" for n, (_, type) in enumerate(self.inputs))
        lines = ["vm.module public @wrapper {"]
        lines += [f"vm.import private @{function}{type}" for function, type in self._imports.items()]
        lines += [f"vm.func private @call({parameters}) -> ({_types(twice)}) {{", *self._body]
        lines += [f"vm.return {_names(twice)} {':' * bool(twice)} {_types(twice)}", "}", "vm.export @call", "}"]
        return "\n".join(lines)

    def _input(self, text: str, type: str) -> _Value:
        self.inputs.append((text, type))
        return f"%a{len(self.inputs) - 1}", type

    def _argument(self, tensor: Tensor, text: str) -> _Value:
        if tensor.scalar or tensor.data:
            return self._input(text, _NUMBERS[tensor.dtype] if tensor.scalar else _VIEW)
        element = text.removesuffix("=").split("x")[-1]
        one, _ = self._input(f"1x{element}=", _VIEW)
        sizes = [f"{one}_size{n}" for n in range(len(tensor.shape))]
        self._imports |= {f"hal.{name}": type for name, type in _HAL.items()}
        self._body += [f"{name} = vm.const.i64 {size}" for name, size in zip(sizes, tensor.shape, strict=True)]
        self._body += [
            f"{one}_start = vm.const.i64 0",
            f"{one}_whole = vm.const.i64 -1",
            f"{one}_encoding = vm.const.i32 {_ROW_MAJOR}",
            f"{one}_buffer = vm.call @hal.buffer_view.buffer({one}) : {_HAL['buffer_view.buffer']}",
            f"{one}_type = vm.call @hal.buffer_view.element_type({one}) : {_HAL['buffer_view.element_type']}",
            f"{one}_empty = vm.call.variadic @hal.buffer_view.create({one}_buffer, {one}_start, {one}_whole, "
            f"{one}_type, {one}_encoding, [{', '.join(sizes)}]) : {_HAL['buffer_view.create']}",
        ]
        return f"{one}_empty", _VIEW


def _names(values: Sequence[_Value]) -> str:
    return ", ".join(name for name, _ in values)


def _types(values: Sequence[_Value]) -> str:
    return ", ".join(type for _, type in values)
