"""From a Program back to MLIR. Ops are written in the generic form, then checked and printed by MLIR itself."""

import hashlib
import re
import textwrap
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from torch_mlir import ir

from conformance.ir.constants import BLOB, as_parameters
from conformance.ir.generic import PrintOptions, generic_text
from conformance.ir.module import line_of, parse_with_iree
from conformance.ir.parsing import new_context, parse, shared_context
from conformance.ir.program import Program, ProgramError, every_op
from conformance.ir.syntax import walk
from conformance.model.case import STRICT_SHAPES, is_lowered


def parse_with_options(mlir: str) -> tuple[Program, PrintOptions]:
    """Parses a stored case so that it can be printed again."""
    program = parse(mlir)
    return program, print_options_of(program, mlir)


def print_options_of(program: Program, mlir: str) -> PrintOptions:
    lines = mlir.partition("\n{-#")[0].split("\n")
    literals = [op for op in program.ops if op.stem == "literal"]
    resources = frozenset(op.results[0].id for op in literals if "dense_resource" in lines[op.line - 1])
    return PrintOptions(STRICT_SHAPES in mlir, resources)


def to_mlir(program: Program, print_options: PrintOptions) -> str:
    """In the stored form. Raises `ProgramError` if MLIR's verifier rejects it."""
    text = generic_text(program, print_options, shared_context().is_registered_operation)
    if any(op.parameter for op in every_op(program)):
        return canonical_text(parse_with_iree(text))
    try:
        # A context never frees a constant, so the shared one gets none.
        has_literals = any(isinstance(op.constant, np.ndarray) for op in every_op(program))
        return canonical_text(ir.Module.parse(text, new_context() if has_literals else shared_context()))
    except ir.MLIRError as error:
        raise ProgramError(error.error_diagnostics[0].message) from None


_REFERENCE = re.compile(r'dense_resource<"?([^>"]+)"?>')


def canonical_text(module: Any) -> str:
    """A module as `Case.mlir` has it: without locations, each constant once, and bare if it is only one function.

    Weights are named by content. Exports name them by shape, so two functions in one module would share them.
    """
    members = [view.operation for view in module.body]
    for member in members:
        if member.name == "func.func" and len(member.regions[0].blocks):
            _share_constants(member.regions[0].blocks[0])
    body, _, resources = module.operation.get_asm(enable_debug_info=False).partition("\n{-#")
    if body.startswith("#") and is_lowered(body):  # with each indexing map in its place, a function can stand alone
        body = module.operation.get_asm(enable_debug_info=False, use_local_scope=True).partition("\n{-#")[0]
    function = body.strip() + "\n"
    if len(members) == 1 and function.startswith("module {\n"):
        function = textwrap.dedent("\n".join(function.splitlines()[1:-1])) + "\n"
    blobs = {name: data for _, name, data in BLOB.findall(resources)}
    names = {name: f"w_{hashlib.sha256(data.encode()).hexdigest()[:16]}" for name, data in blobs.items()}
    function = _REFERENCE.sub(
        lambda match: f"dense_resource<{names[match[1]]}>" if match[1] in names else match[0], function
    )
    if not blobs:
        return function
    entries = ",\n".join(dict.fromkeys(f'      {names[name]}: "0x{data}"' for name, data in blobs.items()))
    return f"{function}\n{{-#\n  dialect_resources: {{\n    builtin: {{\n{entries}\n    }}\n  }}\n#-}}\n"


def stored_text(module: Any, parameters: Collection[str]) -> tuple[str, dict[int, Any]]:
    """`canonical_text` with those resources as parameters, and by line the location that each op has in `module`."""
    text = canonical_text(module)
    function = text.partition("\n{-#")[0]
    again = type(module).parse(function, module.context)
    locations = {
        line_of(new.location): old.location for new, old in zip(_all_ops(again), _all_ops(module), strict=True)
    }
    if not parameters:
        return text, locations
    text, lines = as_parameters(text, parameters)
    return text, {new: locations[old] for new, old in enumerate(lines, 1) if old in locations}


def body_ops(module: Any) -> Iterator[Any]:
    """Those of its functions."""
    for member in module.body:
        yield from (view.operation for region in member.regions for block in region.blocks for view in block)


def _all_ops(module: Any) -> list[Any]:
    """An op comes after those inside it, which may be printed on its line."""
    return [op for member in module.body for op in reversed([*walk(member.operation)])]


def _share_constants(block: Any) -> None:
    constants: dict[tuple[str, ...], Any] = {}
    for op in list(block):
        if op.operation.name.startswith("torch.constant."):
            key = (op.operation.name, str(op.attributes["value"]) if "value" in op.attributes else "")
            if constants.setdefault(key, op) is not op:
                op.result.replace_all_uses_with(constants[key].result)
                op.operation.erase()
