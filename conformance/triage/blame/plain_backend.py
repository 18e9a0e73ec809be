"""torch-mlir's lowering with no IREE behind it: plain loops, executed by MLIR's JIT.

A result that is wrong here too is the lowering's fault. Call these in a process that may die.
"""

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np
from torch_mlir import ir
from torch_mlir.execution_engine import ExecutionEngine
from torch_mlir.passmanager import PassManager

from conformance.ir.parsing import new_context
from conformance.ir.program import ProgramError
from conformance.model.arrays import Array
from conformance.model.case import ENTRY_POINT
from conformance.model.errors import first_line

_DECOMPOSE = "torchdynamo-export-to-torch-backend-pipeline"
_TO_LINALG = "torch-backend-to-linalg-on-tensors-backend-pipeline"
_TO_LLVM = [
    "func.func(refback-generalize-tensor-pad,refback-generalize-tensor-concat,tm-tensor-bufferize)",
    "one-shot-bufferize{copy-before-write bufferize-function-boundaries"
    " function-boundary-type-conversion=identity-layout-map}",
    "func.func(tm-tensor-to-loops,refback-munge-memref-copy,convert-linalg-to-loops,llvm-request-c-wrappers)",
    "convert-bufferization-to-memref,expand-strided-metadata,lower-affine,convert-scf-to-cf",
    "func.func(convert-complex-to-standard,arith-expand{include-bf16}),convert-math-to-libm",
    "convert-to-llvm,reconcile-unrealized-casts",
]


def to_linalg(mlir: str) -> str:
    return str(_lowered(mlir, [_TO_LINALG]))


def to_llvm(mlir: str) -> str:
    return str(_lowered(mlir, [_TO_LINALG, *_TO_LLVM]))


def execute(llvm: str, inputs: Sequence[Array], like: Sequence[Array]) -> tuple[Array, ...]:
    """`like` gives the rank and the element type of each result."""
    with new_context():
        try:
            engine = ExecutionEngine(ir.Module.parse(llvm), opt_level=0)
            engine.lookup(ENTRY_POINT)
        except RuntimeError as error:  # an op is left that none of these passes lowers, or a symbol is missing
            raise ProgramError(first_line(error)) from None
    copies = [np.array(array, order="C") for array in inputs]
    # A memref is two pointers, an offset, its sizes and its strides. Results come back as one such after another.
    descriptors = [np.zeros(sum(3 + 2 * array.ndim for array in like), np.int64), *map(_descriptor, copies)]
    engine.invoke(ENTRY_POINT, *(ctypes.pointer(ctypes.c_void_p(words.ctypes.data)) for words in descriptors))
    results, words = [], descriptors[0].tolist()
    for array in like:
        (_, address, offset, *layout), words = words[: 3 + 2 * array.ndim], words[3 + 2 * array.ndim :]
        shape = tuple(layout[: array.ndim])
        data = ctypes.string_at(address + offset * array.itemsize, int(np.prod(shape)) * array.itemsize)
        flat = np.frombuffer(data, np.uint8) % 2 == 1 if array.dtype == np.bool_ else np.frombuffer(data, array.dtype)
        results.append(flat.reshape(shape))
    return tuple(results)


def _lowered(mlir: str, passes: list[str]) -> Any:
    """Some ops have a lowering of their own, which IREE uses, and a decomposition that covers less."""

    def run(*pipeline: str) -> Any:
        context = new_context()
        module = ir.Module.parse(mlir, context)
        PassManager.parse(f"builtin.module({','.join(pipeline)})", context).run(module.operation)
        return module

    try:
        return run(_DECOMPOSE, *passes)
    except ir.MLIRError:
        try:
            return run(*passes)
        except ir.MLIRError as error:
            raise ProgramError(first_line(error)) from None


def _descriptor(array: Array) -> Array:
    strides = [stride // array.itemsize for stride in array.strides]
    return np.array([array.ctypes.data, array.ctypes.data, 0, *array.shape, *strides], np.int64)
