"""One call of an ATen op, as PyTorch's profiler describes it: by its tensors' sizes and strides, and its constants."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
import torch
from torch import Tensor

from conformance.model.declaration import Graph
from conformance.model.dtype import DType
from conformance.reference.exact import CONTRACTIONS, largest_factor
from conformance.reference.operators import resolve
from conformance.reference.tensors import torch_dtype
from conformance.sources.suites.seeding import integers


class Operand(NamedTuple):
    name: str  # in the op's schema
    shape: tuple[int, ...]
    dtype: DType
    order: tuple[int, ...]  # the axes as they are stored, outermost first

    @property
    def stored_shape(self) -> tuple[int, ...]:
        return tuple(self.shape[axis] for axis in self.order)

    @property
    def is_permuted(self) -> bool:
        return [*self.order] != sorted(self.order)


class AtenCall(msgspec.Struct, frozen=True, kw_only=True):
    op: str  # such as `mm`
    operands: tuple[Operand, ...]
    constants: tuple[tuple[str, bool | int | float | None], ...]  # by name, those that are not the defaults

    def graph(self) -> Graph:
        last = self.operands[-1]
        if self.op in CONTRACTIONS and last.dtype is not DType.F64:
            largest = largest_factor(last.shape[-2], last.dtype, last.dtype)
            tensors = [integers(each.stored_shape, each.dtype, largest) for each in self.operands]
        else:
            tensors = [torch.randn(each.stored_shape, dtype=torch_dtype(each.dtype)) for each in self.operands]
        return Graph(self.kernel, *tensors)

    def kernel(self, *stored: Tensor) -> Any:
        function, given = resolve(f"aten.{self.op}"), dict[str, Any](self.constants)
        for operand, tensor in zip(self.operands, stored, strict=True):
            given[operand.name] = tensor.permute(_inverse(operand.order)) if operand.is_permuted else tensor
        return function(**given)


def _inverse(order: Sequence[int]) -> list[int]:
    return [order.index(axis) for axis in range(len(order))]
