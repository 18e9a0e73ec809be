"""From a Program back to MLIR. Ops are written in the generic form, then checked and printed by MLIR itself."""

import functools
import re
import struct
from typing import NamedTuple

import numpy as np
from torch_mlir import ir

from conformance.ir.canonical import canonical_text
from conformance.ir.program import Op, Program, ProgramError, Value, new_context, parse
from conformance.model.arrays import Array, type_of
from conformance.model.case import ENTRY_POINT

SYMBOL, BINDING = "symbolic_int", "bind_symbolic_shape"

_STRICT = "torch.assume_strict_symbolic_shapes"
_SYMBOL = re.compile(r'symbolic_int (".*") \{min_val = (-?\d+), max_val = (-?\d+)\}')
_BINDING = re.compile(r"affine_map<\(\)(?:\[.*?\])? -> \((.*)\)> :")
_ALIGNMENT = struct.pack("<I", 16)
_shared_context = functools.cache(new_context)


class Spelling(NamedTuple):
    """What the compiler sees of a module, and evaluation does not."""

    strict_shapes: bool = False
    resources: frozenset[int] = frozenset()  # the literals that are in the resource block


class Symbol(NamedTuple):
    name: str
    least: int
    most: int


def read(mlir: str) -> tuple[Program, Spelling]:
    """Parses a stored case so that it can be printed again.

    The `constant` of a symbol is a `Symbol`, and that of a binding is the expression of each size, as in `s0 * 2`.
    """
    program, lines = parse(mlir), mlir.split("\n")
    ops, resources = [], set()
    for op in program.ops:
        line = lines[op.line - 1]
        if op.name == SYMBOL and (symbol := _SYMBOL.search(line)):
            op = op._replace(constant=Symbol(symbol[1], int(symbol[2]), int(symbol[3])))
        elif op.name == BINDING and (binding := _BINDING.search(line)):
            op = op._replace(constant=tuple(filter(None, binding[1].split(", "))))
        elif op.name in (SYMBOL, BINDING):
            raise ProgramError(f"line {op.line}: {op.name} is not in the form in which cases are stored")
        elif "dense_resource" in line:
            resources.add(op.results[0].id)
        ops.append(op)
    return program._replace(ops=tuple(ops)), Spelling(_STRICT in mlir, frozenset(resources))


def to_mlir(program: Program, spelling: Spelling) -> str:
    """In the stored form. Raises `ProgramError` if MLIR's verifier rejects it."""
    arguments = ", ".join(f"%v{value.id}: {value.type}" for value in program.arguments)
    attributes = f" attributes {{{_STRICT}}}" if spelling.strict_shapes else ""
    lines = [f"func.func @{ENTRY_POINT}({arguments}) -> ({_types(program.results)}){attributes} {{"]
    blobs = []
    for op in program.ops:
        name, in_resource = f"torch.{op.name}", bool(op.results) and op.results[0].id in spelling.resources
        details = _attributes(op, in_resource)
        if not _shared_context().is_registered_operation(name):
            name, details = "torch.operator", f'name = "{name}"'
        if in_resource:
            blobs.append(f'r{op.results[0].id}: "0x{(_ALIGNMENT + op.constant.tobytes()).hex()}"')
        call = f'"{name}"({_names(op.operands)}) {{{details}}} : ({_types(op.operands)}) -> ({_types(op.results)})'
        lines.append(f"{_names(op.results)} = {call}" if op.results else call)
    lines += [f'"func.return"({_names(program.results)}) : ({_types(program.results)}) -> ()', "}"]
    if blobs:
        lines.append(f"{{-# dialect_resources: {{ builtin: {{ {', '.join(blobs)} }} }} #-}}")
    try:
        # A context never frees a constant, so the shared one gets none.
        has_literals = any(isinstance(op.constant, np.ndarray) for op in program.ops)
        return canonical_text(ir.Module.parse("\n".join(lines), new_context() if has_literals else _shared_context()))
    except ir.MLIRError as error:
        raise ProgramError(error.error_diagnostics[0].message) from None


def _names(values: tuple[Value, ...]) -> str:
    return ", ".join(f"%v{value.id}" for value in values)


def _types(values: tuple[Value, ...]) -> str:
    return ", ".join(value.type for value in values)


def _attributes(op: Op, in_resource: bool) -> str:
    match op.constant:
        case Symbol(name, least, most):
            return f"symbol_name = {name}, min_val = {least}, max_val = {most}"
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
            return 'value = "' + "".join(f"\\{byte:02X}" for byte in text.encode()) + '"'
        case np.ndarray() as array:
            type = "x".join([*map(str, array.shape), type_of(array).dtype.mlir])
            content = f"dense_resource<r{op.results[0].id}>" if in_resource else f"dense<{_elements(array)}>"
            return f"value = {content} : tensor<{type}>"
    return ""


def _elements(array: Array) -> str:
    if array.size == 0:
        return ""
    # Releases of MLIR differ in how they pack booleans.
    return str(array.tolist()).lower() if array.dtype == np.bool_ else f'"0x{array.tobytes().hex()}"'
