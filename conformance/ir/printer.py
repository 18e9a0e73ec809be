"""From a Program back to MLIR. Ops are written in the generic form, then checked and printed by MLIR itself."""

import numpy as np
from torch_mlir import ir

from conformance.ir.canonical import canonical_text
from conformance.ir.control_flow import every_op
from conformance.ir.generic import Spelling, generic_text
from conformance.ir.module import parse_with_iree
from conformance.ir.parsing import new_context, parse, shared_context
from conformance.ir.program import Program, ProgramError
from conformance.model.case import STRICT_SHAPES


def read(mlir: str) -> tuple[Program, Spelling]:
    """Parses a stored case so that it can be printed again."""
    program = parse(mlir)
    return program, spelling_of(program, mlir)


def spelling_of(program: Program, mlir: str) -> Spelling:
    lines = mlir.partition("\n{-#")[0].split("\n")
    literals = [op for op in program.ops if op.stem == "literal"]
    resources = frozenset(op.results[0].id for op in literals if "dense_resource" in lines[op.line - 1])
    return Spelling(STRICT_SHAPES in mlir, resources)


def to_mlir(program: Program, spelling: Spelling) -> str:
    """In the stored form. Raises `ProgramError` if MLIR's verifier rejects it."""
    text = generic_text(program, spelling, shared_context().is_registered_operation)
    if any(op.parameter for op in every_op(program)):
        return canonical_text(parse_with_iree(text))
    try:
        # A context never frees a constant, so the shared one gets none.
        has_literals = any(isinstance(op.constant, np.ndarray) for op in every_op(program))
        return canonical_text(ir.Module.parse(text, new_context() if has_literals else shared_context()))
    except ir.MLIRError as error:
        raise ProgramError(error.error_diagnostics[0].message) from None
