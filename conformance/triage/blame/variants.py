"""The same computation, spelled otherwise."""

from typing import Any

import numpy as np
import torch

from conformance.export.exporter import import_program
from conformance.ir.program import ProgramError, Value, tensor_type
from conformance.model.arrays import numpy_dtype, type_of
from conformance.model.dtype import DType
from conformance.model.errors import first_line
from conformance.reference import interpreter, operators
from conformance.reference.tensors import to_torch, torch_dtype
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.passes.attributes import attributes, with_attributes

_DISTINCT = 13
_NEIGHBOURS = {
    **dict.fromkeys([DType.F16, DType.BF16, DType.F64], DType.F32),
    **dict.fromkeys([DType.F8E4M3FN, DType.F8E4M3FNUZ, DType.F8E5M2, DType.F8E5M2FNUZ], DType.F32),
    **dict.fromkeys([DType.BOOL, DType.I8, DType.I16, DType.U8, DType.U16, DType.U32, DType.U64], DType.I32),
    DType.F32: DType.F64,
    DType.I32: DType.I64,
    DType.I64: DType.I32,
    DType.C128: DType.C64,
}


def other_dtype(candidate: Candidate) -> tuple[DType, DType] | None:
    """The type of the first tensor, and the one to try in its place."""
    found = [value.dtype for value in candidate.values.values() if value.dtype in _NEIGHBOURS]
    return (found[0], _NEIGHBOURS[found[0]]) if found and found[0] else None


def with_dtype(candidate: Candidate, old: DType, new: DType) -> Candidate:
    codes = {dtype: code for code, dtype in operators.ENUMS["ScalarType"].items()}
    arrays = {id: a.astype(numpy_dtype(new)) for id, a in candidate.sources.items() if type_of(a).dtype is old}
    retyped = candidate.with_sources(arrays).with_values(
        lambda value: Value(value.id, tensor_type(value.shape, new, value.is_mutable)) if value.dtype is old else value
    )
    naming = [
        one for one in attributes(retyped) if "ScalarType" in one.type and one.value == codes.get(torch_dtype(old))
    ]
    return with_attributes(retyped, [(attribute, codes[torch_dtype(new)]) for attribute in naming])


def with_distinct_values(candidate: Candidate) -> Candidate:
    """Float inputs count up, each from where the last one stopped."""
    inputs, start = [], 1
    for array in candidate.inputs:
        counting = ((start + np.arange(array.size)) % _DISTINCT + 1).reshape(array.shape)
        inputs.append(np.asarray(counting, array.dtype) if type_of(array).dtype.is_float else array)
        start += array.size
    return candidate._replace(inputs=tuple(inputs))


def decomposed(candidate: Candidate) -> str:
    """The MLIR after PyTorch's own decompositions into its core ops."""
    program = candidate.program

    class Function(torch.nn.Module):
        def forward(self, *tensors: torch.Tensor) -> Any:
            values = interpreter.run(program, tensors, interpreter.Arithmetic())
            return tuple(values[result.id] for result in program.results)

    try:
        exported = torch.export.export(Function(), tuple(map(to_torch, candidate.inputs)))
        return import_program(exported.run_decompositions()).mlir
    except Exception as error:  # PyTorch and the importer refuse a graph with exceptions of any type
        raise ProgramError(first_line(error)) from None


def has_decomposition(candidate: Candidate) -> bool:
    """Saves the seconds that exporting takes to start."""
    ops = [operators.resolve(op.name) for op in candidate.compute_ops]
    return any(torch.Tag.core not in op.tags for op in ops)
