"""From text to a module, with MLIR's own parser."""

import functools
import re
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect

from conformance.ir.literals import Weights
from conformance.ir.module import Module, invalid, parse_with_iree
from conformance.ir.onnx import has_onnx_ops, to_torch
from conformance.ir.program import Program
from conformance.model.case import ENTRY_POINT

_NEEDS_IREE = re.compile(
    r"(?<![\w.])(affine|arith|cf|complex|flow|hal|iree_\w+|linalg|math|scf|tensor|torch_c|ub|util)\.(?!py\b)[a-z]"
)


def new_context() -> Any:
    context = ir.Context(load_on_create_dialects=["func"])  # loading them all takes ten times as long
    context.enable_multithreading(False)
    torch_dialect.register_dialect(context)
    return context


shared_context = functools.cache(new_context)


def parse_module(mlir: str, weights: Weights | None = None) -> Module:
    """For evaluation, so with torch ops in the place of ONNX ops."""
    if has_onnx_ops(mlir):
        return Module(parse_with_iree(to_torch(mlir)), weights)
    return parse_as_written(mlir, weights)


def parse_as_written(mlir: str, weights: Weights | None = None) -> Module:
    if _NEEDS_IREE.search(mlir.partition("{-#")[0]):
        return Module(parse_with_iree(mlir), weights)
    try:
        # A context never frees a resource, so the shared one gets none.
        return Module(ir.Module.parse(mlir, new_context() if "dense_resource" in mlir else shared_context()), weights)
    except ir.MLIRError as error:
        raise invalid(error) from None


def parse(mlir: str, function: str = ENTRY_POINT, weights: Weights | None = None) -> Program:
    return parse_module(mlir, weights).program(function)
