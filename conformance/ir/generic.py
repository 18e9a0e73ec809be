"""Writes a Program in MLIR's generic form, which needs no bindings."""

import struct
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from conformance.ir.literals import spell_builtin
from conformance.ir.program import Op, Program, Symbol, Value
from conformance.ir.weights import declaration, load
from conformance.model.arrays import Array, type_of
from conformance.model.case import ENTRY_POINT, STRICT_SHAPES

_ALIGNMENT = struct.pack("<I", 16)


class Spelling(NamedTuple):
    """What the compiler sees of a module, and evaluation does not."""

    strict_shapes: bool = False
    resources: frozenset[int] = frozenset()  # the literals that are in the resource block


def generic_text(program: Program, spelling: Spelling, is_registered: Callable[[str], bool]) -> str:
    """Programs that differ only in the ids of their values give the same text."""
    values = [*program.arguments, *(value for op in program.ops for value in op.results)]
    numbers = {value.id: number for number, value in enumerate(values)}

    def names(values: tuple[Value, ...]) -> str:
        return ", ".join(f"%v{numbers[value.id]}" for value in values)

    arguments = ", ".join(f"{names((value,))}: {value.type}" for value in program.arguments)
    attributes = f" attributes {{{STRICT_SHAPES}}}" if spelling.strict_shapes else ""
    lines = [f"func.func @{ENTRY_POINT}({arguments}) -> ({_types(program.results)}){attributes} {{"]
    blobs: list[str] = []
    declared: list[str] = []
    for op in program.ops:
        if op.parameter:
            symbol, type = f"weight{len(declared)}", spell_builtin(type_of(op.constant), signless=True)
            declared.append(declaration(symbol, op.parameter, type))
            lines += load(names(op.results), symbol, type, op.results[0].type)
            continue
        name, in_resource = f"torch.{op.name}", bool(op.results) and op.results[0].id in spelling.resources
        details = _attributes(op, in_resource)
        if not is_registered(name):
            name, details = "torch.operator", f'name = "{name}"'
        if in_resource:
            blobs.append(f'r{op.results[0].id}: "0x{(_ALIGNMENT + op.constant.tobytes()).hex()}"')
        call = f'"{name}"({names(op.operands)}) {{{details}}} : ({_types(op.operands)}) -> ({_types(op.results)})'
        lines.append(f"{names(op.results)} = {call}" if op.results else call)
    lines += [f'"func.return"({names(program.results)}) : ({_types(program.results)}) -> ()', "}"]
    if blobs:
        lines.append(f"{{-# dialect_resources: {{ builtin: {{ {', '.join(blobs)} }} }} #-}}")
    return "\n".join([*declared, *lines])


def _types(values: tuple[Value, ...]) -> str:
    return ", ".join(value.type for value in values)


def _attributes(op: Op, in_resource: bool) -> str:
    match op.constant:
        case Symbol(name, least, most):
            return f"symbol_name = {_string(name)}, min_val = {least}, max_val = {most}"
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
            return f"value = {content} : {spell_builtin(type_of(array))}"
    return ""


def _string(text: str) -> str:
    return '"' + "".join(f"\\{byte:02X}" for byte in text.encode()) + '"'


def _elements(array: Array) -> str:
    if array.size == 0:
        return ""
    # Releases of MLIR differ in how they pack booleans.
    return str(array.tolist()).lower() if array.dtype == np.bool_ else f'"0x{array.tobytes().hex()}"'
