"""Writes the VM module through which iree-run-module calls the function under test.

The wrapper makes up for what the tool can't do:

- It can print a result's type or save its bytes, but not both. So each result is returned twice.
- It never shows an argument after the call. So the arguments are returned too.
- It makes one call in a process. So the wrapper first makes the calls whose state the last one depends on.
- It can't pass an empty tensor to HIP. So the wrapper makes one, as a view of a buffer that is not empty.
"""

from collections.abc import Sequence

from conformance.devices.protocol import Invocation, Tensor
from conformance.iree import transients
from conformance.iree.commands import input_flags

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


def is_writable(tensor: Tensor) -> bool:
    """Only such an argument is returned."""
    return bool(tensor.data) and not tensor.scalar


def mistyped_import(function: str) -> str:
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


class Wrapper:
    def __init__(self) -> None:
        self.inputs: list[tuple[str, str]] = []  # each as the value of its flag, and its type
        self.returned: list[tuple[str, str]] = []  # of the last call, each as its name and its type
        self._imports: dict[str, str] = {}
        self._body: list[str] = []

    def add_call(self, invocation: Invocation, given: Sequence[str], results: str, scratch: int | None) -> None:
        """`given` spells each input for the tool, `results` has a letter for each, and `scratch` is a size."""
        arguments = [self._argument(tensor, text) for tensor, text in zip(invocation.inputs, given, strict=True)]
        written = [each for each, tensor in zip(arguments, invocation.inputs, strict=True) if is_writable(tensor)]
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
        return [*input_flags((text for text, _ in self.inputs), "call"), *outputs]

    def source(self) -> str:
        twice = [value for value in self.returned for _ in range(2)]
        parameters = ", ".join(f"%a{n}: {type}" for n, (_, type) in enumerate(self.inputs))
        lines = ["vm.module public @wrapper {"]
        lines += [f"vm.import private @{function}{type}" for function, type in self._imports.items()]
        lines += [f"vm.func private @call({parameters}) -> ({_types(twice)}) {{", *self._body]
        lines += [f"vm.return {_names(twice)} {':' * bool(twice)} {_types(twice)}", "}", "vm.export @call", "}"]
        return "\n".join(lines)

    def _input(self, text: str, type: str) -> tuple[str, str]:
        self.inputs.append((text, type))
        return f"%a{len(self.inputs) - 1}", type

    def _argument(self, tensor: Tensor, text: str) -> tuple[str, str]:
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


def _names(values: Sequence[tuple[str, str]]) -> str:
    return ", ".join(name for name, _ in values)


def _types(values: Sequence[tuple[str, str]]) -> str:
    return ", ".join(type for _, type in values)
