"""Parses MLIR text with MLIR's own parser.

Eager PyTorch can't evaluate ONNX ops, so IREE's own conversion first turns them into torch ops. Only goldens come from
the converted module: the compiler gets the ONNX ops and converts them again. So where the conversion itself is wrong,
the golden is wrong in the same way, and the case passes.
"""

import functools
import re
from pathlib import Path
from typing import Any

from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect

from conformance.ir.constants import Weights
from conformance.ir.module import Module, parse_error, parse_with_iree
from conformance.ir.program import Program, ProgramError
from conformance.model.case import ENTRY_POINT
from conformance.model.errors import HarnessError
from conformance.process.children import Limits, Processes, describe_exit
from conformance.process.shortages import shortage_in

_NEEDS_IREE = re.compile(
    r"(?<![\w.])(affine|arith|cf|complex|flow|hal|iree_\w+|linalg|math|scf|tensor|torch_c|ub|util)\.(?!py\b)[a-z]"
)
_ONNX_OP = re.compile(r'(?:torch\.operator |name = )"(onnx\.\w+)"')
_ONNX_LIMITS = Limits(seconds=300, memory=16 << 30)
_ONNX_FLAGS = (
    "--pass-pipeline=builtin.module(func.func(convert-torch-onnx-to-torch))",  # no more of IREE than is needed
    "--mlir-print-debuginfo",
    "--mlir-print-local-scope",
    "--mlir-disable-threading",
)
_NOT_CONVERTED = "IREE can't convert {} from ONNX to torch ops, so there is no golden"


def parse(mlir: str, function: str = ENTRY_POINT, weights: Weights | None = None) -> Program:
    return parse_module(mlir, weights).program(function)


def parse_module(mlir: str, weights: Weights | None = None) -> Module:
    """Parses a module for evaluation, and so converts its ONNX ops."""
    if '"onnx.' in mlir and _ONNX_OP.search(mlir):
        return Module(parse_with_iree(_convert_onnx(mlir)), weights)
    return parse_as_written(mlir, weights)


def parse_as_written(mlir: str, weights: Weights | None = None) -> Module:
    if _NEEDS_IREE.search(mlir.partition("{-#")[0]):
        return Module(parse_with_iree(mlir), weights)
    try:
        # A context never frees a resource, so the shared one gets none.
        return Module(ir.Module.parse(mlir, new_context() if "dense_resource" in mlir else shared_context()), weights)
    except ir.MLIRError as error:
        raise parse_error(error) from None


def new_context() -> Any:
    context = ir.Context(load_on_create_dialects=["func"])  # loading them all takes ten times as long
    context.enable_multithreading(False)
    torch_dialect.register_dialect(context)
    return context


shared_context = functools.cache(new_context)


@functools.lru_cache(maxsize=1)  # a module is parsed several times on its way to a golden
def _convert_onnx(mlir: str) -> str:
    """Each new op is located at the line of its ONNX op. Some ops crash the conversion, so it runs in `iree-opt`."""
    from iree.compiler import _mlir_libs

    if not (tool := Path(_mlir_libs.__file__).with_name("iree-opt")).is_file():
        raise HarnessError("ONNX ops need iree-opt; pip install iree-base-compiler")
    done = Processes().run([str(tool), *_ONNX_FLAGS], mlir.encode(), _ONNX_LIMITS, {})
    if done.code == 0:
        converted = done.stdout.decode().replace('loc("<stdin>":', 'loc("-":')
        if left := re.search(rf'{_ONNX_OP.pattern}(?:.*loc\("-":(\d+):)?', converted):
            raise ProgramError(_NOT_CONVERTED.format(left[1])).at(int(left[2] or 0))
        return converted
    if shortage := shortage_in(done.stderr):
        raise shortage
    if error := re.search(r"^<stdin>:(\d+):\d+: error: (.*)", done.stderr, re.MULTILINE):
        op, reason = _ONNX_OP.search(mlir.split("\n")[int(error[1]) - 1]), error[2].partition(": %")[0]
        raise ProgramError(f"line {error[1]}: {_NOT_CONVERTED.format(op[1] if op else 'this op')}: {reason}")
    how = f"it ran out of {done.overrun.value}" if done.overrun else f"it ended with {describe_exit(done.code)}"
    raise ProgramError(f"{_NOT_CONVERTED.format('the module')}: {how}")
