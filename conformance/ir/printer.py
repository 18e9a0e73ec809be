"""Prints a `Program` or a parsed module in the canonical form in which cases are stored.

A program is first written in MLIR's generic form, which MLIR itself then verifies and prints.
"""

import hashlib
import re
import textwrap
from collections.abc import Collection
from typing import Any

import numpy as np
from torch_mlir import ir

from conformance.ir.constants import BLOB, as_parameters
from conformance.ir.generic import PrintOptions, generic_text
from conformance.ir.module import parse_with_iree
from conformance.ir.parsing import new_context, parse, shared_context
from conformance.ir.program import Program, ProgramError, every_op
from conformance.ir.syntax import attribute_text, line_of, ops_in, walk
from conformance.model.case import STRICT_SHAPES, is_lowered

_RESOURCE = re.compile(r'dense_resource<"?([^>"]+)"?>')


def parse_with_options(mlir: str) -> tuple[Program, PrintOptions]:
    """Parses a stored case so that it can be printed again."""
    program = parse(mlir)
    return program, print_options_of(program, mlir)


def print_options_of(program: Program, mlir: str) -> PrintOptions:
    lines = mlir.partition("\n{-#")[0].split("\n")
    literals = [op for op in program.ops if op.stem == "literal"]
    resources = frozenset(op.results[0].id for op in literals if "dense_resource" in lines[op.line - 1])
    return PrintOptions(STRICT_SHAPES in mlir, resources)


def to_mlir(program: Program, options: PrintOptions) -> str:
    """Raises `ProgramError` if MLIR's verifier rejects the program."""
    text = generic_text(program, options, shared_context().is_registered_operation)
    if any(op.parameter for op in every_op(program)):
        return canonical_text(parse_with_iree(text))
    try:
        # A context never frees a constant, so the shared one gets none.
        has_literals = any(isinstance(op.constant, np.ndarray) for op in every_op(program))
        return canonical_text(ir.Module.parse(text, new_context() if has_literals else shared_context()))
    except ir.MLIRError as error:
        raise ProgramError(error.error_diagnostics[0].message) from None


def canonical_text(module: Any) -> str:
    """Prints a module without locations, with each constant once, and without `module {}` around a lone function.

    Resources are renamed after their content. Exports name them by shape, so the names would clash in a batch.
    """
    members = ops_in(module.body)
    for member in members:
        if member.name == "func.func" and len(member.regions[0].blocks):
            _deduplicate_constants(member.regions[0].blocks[0])
    body, _, resources = str(module.operation.get_asm(enable_debug_info=False)).partition("\n{-#")
    if body.startswith("#") and is_lowered(body):  # with its indexing maps inlined, a function can stand alone
        body = module.operation.get_asm(enable_debug_info=False, use_local_scope=True).partition("\n{-#")[0]
    body = f"{body.strip()}\n"
    if len(members) == 1 and body.startswith("module {\n"):
        body = textwrap.dedent("\n".join(body.splitlines()[1:-1])) + "\n"
    if not (blobs := dict(BLOB.findall(resources))):
        return body
    names = {name: f"w_{hashlib.sha256(data.encode()).hexdigest()[:16]}" for name, data in blobs.items()}
    body = _RESOURCE.sub(lambda match: f"dense_resource<{names[match[1]]}>" if match[1] in names else match[0], body)
    entries = ",\n".join(dict.fromkeys(f'      {names[name]}: "0x{data}"' for name, data in blobs.items()))
    return f"{body}\n{{-#\n  dialect_resources: {{\n    builtin: {{\n{entries}\n    }}\n  }}\n#-}}\n"


def _deduplicate_constants(block: Any) -> None:
    constants: dict[tuple[str, str], Any] = {}
    for op in ops_in(block):
        if op.name.startswith("torch.constant."):
            first = constants.setdefault((op.name, attribute_text(op, "value")), op)
            if first is not op:
                op.result.replace_all_uses_with(first.result)
                op.erase()


def stored_text(module: Any, parameters: Collection[str]) -> tuple[str, dict[int, Any]]:
    """Returns `canonical_text` with those resources as parameters, and for each line its op's location in `module`."""
    text = canonical_text(module)
    reparsed = type(module).parse(text.partition("\n{-#")[0], module.context)
    pairs = zip(_innermost_first(reparsed), _innermost_first(module), strict=True)
    locations = {line_of(new.location): old.location for new, old in pairs}
    if not parameters:
        return text, locations
    text, lines = as_parameters(text, parameters)
    return text, {new: locations[old] for new, old in enumerate(lines, 1) if old in locations}


def _innermost_first(module: Any) -> list[Any]:
    """Ops may be printed on the line of the op around them, and the line should then get the outer op's location."""
    return [op for member in ops_in(module.body) for op in reversed([*walk(member)])]
