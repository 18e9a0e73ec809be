"""Writes a `Program` in MLIR's generic form. This needs no bindings, so `run` can do it without torch-mlir."""

import itertools
import struct
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from conformance.ir.constants import declare_global, format_builtin_type, load_global
from conformance.ir.program import BRANCH, LOOP, Op, Program, Symbol, Value, blocks_of, captured_by
from conformance.model.case import ENTRY_POINT, STRICT_SHAPES
from conformance.model.tensor import Array, type_of

_ALIGNMENT = struct.pack("<I", 16)
_TERMINATORS = {LOOP: "torch.prim.Loop.condition", BRANCH: "torch.prim.If.yield"}


class PrintOptions(NamedTuple):
    """The details of a module's text that matter to the compiler, but that a `Program` does not hold."""

    strict_shapes: bool = False
    resources: frozenset[int] = frozenset()  # the ids of the literals whose data is in the resource block


def generic_text(program: Program, options: PrintOptions, is_registered: Callable[[str], bool]) -> str:
    """Programs that differ only in the ids of their values give the same text."""
    printer, scope = _Printer(options, is_registered), dict[int, str]()
    attributes = f" attributes {{{STRICT_SHAPES}}}" if options.strict_shapes else ""
    arguments = printer.arguments(program.arguments, scope)
    lines = [f"func.func @{ENTRY_POINT}({arguments}) -> ({_types(program.results)}){attributes} {{"]
    lines += [*printer.body(program, "func.return", scope), "}"]
    if printer.blobs:
        lines.append(f"{{-# dialect_resources: {{ builtin: {{ {', '.join(printer.blobs)} }} }} #-}}")
    return "\n".join([*printer.globals, *lines])


class _Printer:
    """Collects the resources and the globals that the ops need. A scope maps the id of each value to its name."""

    def __init__(self, options: PrintOptions, is_registered: Callable[[str], bool]) -> None:
        self._options, self._is_registered, self._numbers = options, is_registered, itertools.count()
        self.blobs: list[str] = []
        self.globals: list[str] = []

    def arguments(self, values: tuple[Value, ...], scope: dict[int, str]) -> str:
        return ", ".join(f"{self._define((value,), scope)}: {value.type}" for value in values)

    def body(self, program: Program, terminator: str, scope: dict[int, str]) -> list[str]:
        lines = [line for op in program.ops for line in self._op(op, scope)]
        return [*lines, f'"{terminator}"({_names(program.results, scope)}) : ({_types(program.results)}) -> ()']

    def _define(self, values: tuple[Value, ...], scope: dict[int, str]) -> str:
        scope.update((value.id, f"%v{next(self._numbers)}") for value in values)
        return _names(values, scope)

    def _op(self, op: Op, scope: dict[int, str]) -> list[str]:
        results = self._define(op.results, scope)
        if op.parameter:
            symbol, type = f"weight{len(self.globals)}", format_builtin_type(type_of(op.constant), signless=True)
            self.globals.append(declare_global(symbol, op.parameter, type))
            return load_global(results, symbol, type, op.results[0].type)
        name, in_resource = f"torch.{op.name}", bool(op.results) and op.results[0].id in self._options.resources
        operands, details = op.operands, f"{{{_attributes(op, in_resource)}}}"
        if blocks := blocks_of(op):
            operands = operands[: len(operands) - len(captured_by(op))]
            details = f"({', '.join(self._region(op, block, scope) for block in blocks)})"
        elif not self._is_registered(name):
            name, details = "torch.operator", f'{{name = "{name}"}}'
        if in_resource and isinstance(op.constant, np.ndarray):
            self.blobs.append(f'r{op.results[0].id}: "0x{(_ALIGNMENT + op.constant.tobytes()).hex()}"')
        call = f'"{name}"({_names(operands, scope)}) {details} : ({_types(operands)}) -> ({_types(op.results)})'
        return [f"{results} = {call}" if op.results else call]

    def _region(self, op: Op, block: Program, outer: dict[int, str]) -> str:
        captured = captured_by(op)
        own = len(block.arguments) - len(captured)
        scope = {inner.id: outer[value.id] for inner, value in zip(block.arguments[own:], captured, strict=True)}
        label = [f"^block({self.arguments(block.arguments[:own], scope)}):"] * bool(own)
        return "\n".join(["{", *label, *self.body(block, _TERMINATORS[op.name], scope), "}"])


def _names(values: tuple[Value, ...], scope: dict[int, str]) -> str:
    return ", ".join(scope[value.id] for value in values)


def _types(values: tuple[Value, ...]) -> str:
    return ", ".join(value.type for value in values)


def _attributes(op: Op, in_resource: bool) -> str:
    match op.constant:
        case Symbol(name, low, high):
            return f"symbol_name = {_string(name)}, min_val = {low}, max_val = {high}"
        case tuple(sizes):
            symbols = ", ".join(f"s{n}" for n in range(len(op.operands) - 1))
            return f"shape_expressions = affine_map<()[{symbols}] -> ({', '.join(sizes)})>"
        case bool(flag):
            return f"value = {str(flag).lower()}"
        case int(number):
            return f"value = {number}"
        case float(number):
            return f"value = 0x{struct.pack('>d', number).hex()} : f64"
        case str(text):
            return f"{'message' if op.name == 'runtime.assert' else 'value'} = {_string(text)}"
        case np.ndarray() as array:
            content = f"dense_resource<r{op.results[0].id}>" if in_resource else f"dense<{_elements(array)}>"
            return f"value = {content} : {format_builtin_type(type_of(array))}"
    return ""


def _string(text: str) -> str:
    return '"' + "".join(f"\\{byte:02X}" for byte in text.encode()) + '"'


def _elements(array: Array) -> str:
    if array.size == 0:
        return ""
    # Releases of MLIR differ in how they pack booleans.
    return str(array.tolist()).lower() if array.dtype == np.bool_ else f'"0x{array.tobytes().hex()}"'
