"""Keeps a model's large weights out of MLIR while it is imported."""

from typing import Any

import torch
from torch.export import ExportedProgram
from torch_mlir import ir
from torch_mlir.extras.fx_importer import FxImporterHooks

from conformance.ir.literals import spell_builtin
from conformance.ir.weights import MOST_INLINE, SMALLEST_PARAMETER
from conformance.model.arrays import Array
from conformance.model.dtype import TensorType, dtype_named


class WeightsApart(FxImporterHooks):  # type: ignore[misc]
    """Each becomes a resource with no data. `weights` gets their bytes, with no copy made."""

    def __init__(self, program: ExportedProgram, wanted: bool) -> None:
        tensors = [each for each in (program.state_dict | program.constants).values() if isinstance(each, torch.Tensor)]
        self._wanted = wanted and sum(tensor.nbytes for tensor in tensors) > MOST_INLINE
        self._names: dict[Any, str] = {}
        self._alive: list[torch.Tensor] = []  # so that no address is used twice
        self.weights: dict[str, Array] = {}

    def resolve_literal(self, gni: Any, literal: Any, info: Any) -> Any:
        if not (self._wanted and isinstance(literal, torch.Tensor) and literal.nbytes >= SMALLEST_PARAMETER):
            return None
        # Tied weights are one tensor under two names.
        identity = literal.data_ptr(), literal.shape, literal.stride(), literal.dtype
        self._alive.append(literal)
        name = self._names.setdefault(identity, f"weight{len(self._names)}")
        self.weights[name] = literal.detach().cpu().contiguous().reshape(-1).view(torch.uint8).numpy()
        type = TensorType(tuple(literal.shape), dtype_named(str(literal.dtype)))
        value = ir.Attribute.parse(f"dense_resource<{name}> : {spell_builtin(type)}")
        result = gni._cc.tensor_to_vtensor_type(literal)
        return ir.Operation.create("torch.vtensor.literal", [result], attributes={"value": value}).result
