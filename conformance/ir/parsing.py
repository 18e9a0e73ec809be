"""From text to a module, with MLIR's own parser."""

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
        raise parse_error(error) from None


def parse(mlir: str, function: str = ENTRY_POINT, weights: Weights | None = None) -> Program:
    return parse_module(mlir, weights).program(function)


_OP = re.compile(r'(?:torch\.operator |name = )"(onnx\.\w+)"')
_ERROR = re.compile(r"^<stdin>:(\d+):\d+: error: (.*)", re.MULTILINE)
_LIMITS = Limits(seconds=300, memory=16 << 30)
_FLAGS = (
    "--pass-pipeline=builtin.module(func.func(convert-torch-onnx-to-torch))",  # no more of IREE than is needed
    "--mlir-print-debuginfo",
    "--mlir-print-local-scope",
    "--mlir-disable-threading",
)


def has_onnx_ops(mlir: str) -> bool:
    return '"onnx.' in mlir and _OP.search(mlir) is not None


@functools.lru_cache(maxsize=1)  # a module is parsed several times on its way to a golden
def to_torch(mlir: str) -> str:
    """Each op is located at the line of its ONNX op. It runs in a process of its own, as some ops crash it."""
    done = Processes().run([str(_iree_opt()), *_FLAGS], mlir.encode(), _LIMITS, {})
    if done.code == 0:
        return _all_converted(done.stdout.decode().replace('loc("<stdin>":', 'loc("-":'))
    if shortage := shortage_in(done.stderr):
        raise shortage
    if error := _ERROR.search(done.stderr):
        op = _OP.search(mlir.split("\n")[int(error[1]) - 1])
        raise ProgramError(f"line {error[1]}: {_refusal(op[1] if op else 'this op')}: {error[2].partition(': %')[0]}")
    how = f"it ran out of {done.overrun.value}" if done.overrun else f"it ended with {describe_exit(done.code)}"
    raise ProgramError(f"{_refusal('the module')}: {how}")


def _all_converted(mlir: str) -> str:
    if left := re.search(rf'{_OP.pattern}(?:.*loc\("-":(\d+):)?', mlir):
        raise ProgramError(f"line {left[2] or 0}: {_refusal(left[1])}")
    return mlir


def _refusal(subject: str) -> str:
    return f"IREE can't convert {subject} from ONNX to torch ops, so there is no golden"


def _iree_opt() -> Path:
    from iree.compiler import _mlir_libs

    if not (tool := Path(_mlir_libs.__file__).with_name("iree-opt")).is_file():
        raise HarnessError("ONNX ops need iree-opt; pip install iree-base-compiler")
    return tool
