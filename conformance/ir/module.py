"""Reads what a parsed module computes as one `Program`. The compiler still gets the module as it was written.

Calls are inlined, a global is the value last stored in it, and ops that PyTorch has no kernel for are decomposed.
A number or a buffer view that enters or leaves the function becomes a tensor.
"""

import functools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import conformance.ir.decompositions  # noqa: F401  # registers the decompositions
from conformance.ir import syntax
from conformance.ir.constants import BLOB, Weights, blob_bytes
from conformance.ir.program import BUFFER_VIEW, NUMBERS, Program, ProgramError, Value, tensor_type
from conformance.ir.reader import DispatchCall, Reader

_SMALL_MODULE = 1 << 16  # characters
_WITHOUT_DATA = ("!hal.fence", "!hal.buffer")  # fences and scratch memory, which a program has no arguments for


class Interface(NamedTuple):
    """Says for each argument and each result of a function whether it is a number rather than a tensor."""

    arguments: tuple[bool, ...]
    results: tuple[bool, ...]


class Module:
    """`weights` has the parameters and the resources that the text lacks. Without it, a parameter has no array."""

    def __init__(self, parsed: Any, weights: Weights | None = None) -> None:
        self.parsed, self.weights = parsed, weights
        self._symbols = {name: op for op in syntax.ops_in(parsed.body) if (name := syntax.symbol_name(op))}

    def program(self, *functions: str) -> Program:
        """Returns a program that calls the functions in turn. It has the arguments and the results of them all."""
        reader, arguments, results = self._read(functions)
        return reader.finish(arguments, results)

    def dispatches(self, *functions: str) -> tuple[Program, tuple[DispatchCall, ...]]:
        """Like `program`, but also lists the dispatches in the order of execution, and keeps all of their values."""
        reader, arguments, results = self._read(functions)
        if reader.has_nested_dispatches:
            raise ProgramError("a dispatch is in a loop or a branch that depends on a value of the program")
        kept = [value for dispatch in reader.dispatches for value in (*dispatch.operands, *dispatch.results)]
        return reader.finish(arguments, results, kept), tuple(reader.dispatches)

    def interface(self, function: str) -> Interface:
        def are_numbers(types: Any) -> tuple[bool, ...]:
            kept = [each for each in map(str, types) if each not in _WITHOUT_DATA]
            return tuple(each in NUMBERS or not re.match("!|tensor<", each) for each in kept)

        type = self._symbols[function].attributes["function_type"].value
        return Interface(are_numbers(type.inputs), are_numbers(type.results))

    def _read(self, functions: Sequence[str]) -> tuple[Reader, list[Value], list[Value]]:
        reader = Reader(self._symbols, self.weights, lambda: self._resources)
        try:
            for op in syntax.ops_in(self.parsed.body):
                if op.name == "util.initializer":
                    reader.line = syntax.line_of(op.location)
                    reader.read_block(syntax.block_of(op))
            arguments, results = zip(*(_read_entry_point(reader, name) for name in functions), strict=True)
        except ProgramError as error:
            raise (error.at(reader.line) if reader.line else error) from None
        except RecursionError:
            raise ProgramError("regions and calls are nested too deeply").at(reader.line) from None
        return reader, [value for each in arguments for value in each], [value for each in results for value in each]

    @functools.cached_property
    def _resources(self) -> Weights:
        """The bindings can't read a resource, but they print it in one fixed form."""
        return {**(self.weights or {}), **{name: blob_bytes(data) for name, data in BLOB.findall(str(self.parsed))}}


def _read_entry_point(b: Reader, function: str) -> tuple[list[Value], list[Value]]:
    """Returns the arguments and the results that the function has in the program."""
    block = b.function_body(function)
    b.line = syntax.line_of(block.owner.location)
    types, outputs = [_argument_type(b, argument) for argument in block.arguments], _output_arguments(block)
    outer = [type.replace("vtensor", "tensor") if n in outputs else type for n, type in enumerate(types)]
    arguments = [b.new_value(tensor_type((), NUMBERS[type]) if type in NUMBERS else type) for type in outer]
    inner = [b.number(value) if type in NUMBERS else value for value, type in zip(arguments, types, strict=True)]
    for n in outputs:
        inner[n] = b.emit("copy.to_vtensor", types[n], arguments[n])
    returned = zip(b.read_block(block, inner), [*block][-1].operands, strict=True)
    results = [_as_result(b, value, str(declared.type)) for value, declared in returned]
    for n, position in outputs.items():
        b.add_op("overwrite.tensor.contents", [], results[position], arguments[n])
    return [value for value in arguments if value.type not in _WITHOUT_DATA], results


def _argument_type(b: Reader, argument: Any) -> str:
    if str(argument.type) == BUFFER_VIEW:
        return _buffer_view_type(b, argument)
    if not str(argument.type).startswith("!"):
        syntax.parse_interface_type(str(argument.type))
    return syntax.torch_type(argument)


def _buffer_view_type(b: Reader, argument: Any) -> str:
    """Finds the tensor type of a buffer view from the ops that use it, and follows it through calls."""
    found, is_written, waiting, seen = None, False, [argument], set()
    while waiting:
        for use in () if (value := waiting.pop()) in seen else value.uses:
            op = use.owner.operation
            if op.name == "hal.tensor.import":
                found = syntax.parse_interface_type(str(syntax.attribute(op, "target_encoding").value))
            elif op.name == "hal.tensor.alias":
                found, is_written = found or syntax.type_of(op.result), True
            elif op.name in ("util.call", "func.call"):
                blocks = b.symbols[op.attributes["callee"].value].regions[0].blocks
                waiting += [blocks[0].arguments[use.operand_number]] if len(blocks) else []
        seen.add(value)
    return tensor_type(found.shape, found.dtype, is_written) if found else BUFFER_VIEW


def _output_arguments(block: Any) -> dict[int, int]:
    """Finds the builtin tensors that are passed as a result's storage. Maps each one's position to the result's."""
    pairs = enumerate(zip(syntax.optional(block.owner.operation, "arg_attrs", ()), block.arguments, strict=False))
    tensors = {n: attributes for n, (attributes, value) in pairs if str(value.type).startswith("tensor<")}
    return {n: each["iree.abi.output"].value for n, each in tensors.items() if "iree.abi.output" in each}


def _as_result(b: Reader, value: Value, declared: str) -> Value:
    if value.type in NUMBERS:
        return b.emit("prim.NumToTensor.Scalar", tensor_type((), NUMBERS[value.type]), value)
    dtype = None if declared.startswith("!") else syntax.parse_interface_type(declared).dtype
    return b.bitcast(value, dtype) if dtype in syntax.SIGNED else value


def parse_with_iree(mlir: str | bytes) -> Any:
    """Parses with IREE's bindings, which have the dialects that torch-mlir's lack. Raises `ProgramError`."""
    from iree.compiler import ir

    # A new context takes ten times as long as a small module, but a context never frees a constant or a resource.
    is_small = isinstance(mlir, str) and len(mlir) < _SMALL_MODULE and "dense_resource" not in mlir
    try:
        return ir.Module.parse(mlir, _shared_iree_context(ir) if is_small else _iree_context(ir))
    except ir.MLIRError as error:
        raise parse_error(error) from None


def _iree_context(ir: Any) -> Any:
    context = ir.Context()
    context.enable_multithreading(False)
    return context


_shared_iree_context = functools.cache(_iree_context)


def parse_error(error: Any) -> ProgramError:
    if not error.error_diagnostics:
        return ProgramError("not valid MLIR")
    first = error.error_diagnostics[0]
    return ProgramError(f"line {syntax.line_of(first.location)}: {first.message}")
