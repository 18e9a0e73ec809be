"""A matrix product. The operands are whole numbers, so the golden is exact."""

import msgspec
import torch
from torch import Tensor

from conformance.model.declaration import Graph
from conformance.model.dtype import DType, TensorType
from conformance.reference.exact import largest_factor, whole_numbers_up_to
from conformance.reference.tensors import torch_dtype
from conformance.sources.kernels.forms import Form, graph_in
from conformance.sources.suites.seeding import integers


class Gemm(msgspec.Struct, frozen=True, kw_only=True):
    """An m x k matrix times a k x n one, and then each epilogue that is asked for, in the order of the fields."""

    m: int
    n: int
    k: int
    batch: tuple[int, ...] = ()
    transposed: tuple[bool, bool] = (False, False)  # whether each operand is stored transposed
    dtype: DType = DType.F16
    right: DType | None = None  # the type of the second operand, if it differs
    widened: bool = False  # whether float operands are converted to f32 first
    scale: bool = False  # by a factor for each column
    bias: bool = False
    relu: bool = False
    residual: bool = False
    result: DType | None = None  # by default the type that the product has
    result_transposed: bool = False
    form: Form = Form.BOO

    @property
    def product_dtype(self) -> DType:
        """PyTorch has no plain product of fp8. IREE picks its matrix instructions for widened operands."""
        if self.dtype.itemsize > 1 and not self.widened:
            return self.dtype
        return DType.F32 if self.dtype.is_float else DType.I32

    def graph(self) -> Graph:
        product = self.product_dtype
        result = TensorType((*self.batch, self.m, self.n), self.result or product)
        # The scale, of at most 2, takes as much room as four times the terms.
        largest = largest_factor(
            self.k * 4**self.scale, self.dtype, min(result.dtype, product, key=whole_numbers_up_to)
        )
        shapes = map(self._stored, ((self.m, self.k), (self.k, self.n)), self.transposed)
        operands = [*map(integers, shapes, (self.dtype, self.right or self.dtype), (largest, largest))]
        extras = [((self.n,), 2)] * self.scale + [((self.n,), 7)] * self.bias + [(result.shape, 7)] * self.residual
        operands += [integers(shape, product, most) for shape, most in extras]
        stored = TensorType(self._stored((self.m, self.n), self.result_transposed), result.dtype)
        return graph_in(self.form, self._kernel, operands, [stored])

    def _stored(self, matrix: tuple[int, int], is_transposed: bool) -> tuple[int, ...]:
        return (*self.batch, *(reversed(matrix) if is_transposed else matrix))

    def _product(self, *stored: Tensor) -> Tensor:
        def read(matrix: Tensor, is_transposed: bool) -> Tensor:
            return matrix.transpose(-2, -1) if is_transposed else matrix

        # A product of int32 is summed in int64, for which there is no matrix instruction.
        if not self.batch and all(matrix.dtype is torch.int8 for matrix in stored):
            return torch._int_mm(*map(read, stored, self.transposed))
        a, b = (_converted(matrix, self.product_dtype) for matrix in map(read, stored, self.transposed))
        return a.matmul(b) if self.batch or self.form is Form.FUSILLI else a.mm(b)

    def _kernel(self, *operands: Tensor) -> list[Tensor]:
        y, extras = self._product(*operands[:2]), iter(operands[2:])
        y = y * next(extras) if self.scale else y
        y = y + next(extras) if self.bias else y
        y = y.relu() if self.relu else y
        y = y + next(extras) if self.residual else y
        y = y.transpose(-2, -1) if self.result_transposed else y
        return [_converted(y, self.result or self.product_dtype)]


def _converted(tensor: Tensor, dtype: DType) -> Tensor:
    return tensor if tensor.dtype == torch_dtype(dtype) else tensor.to(torch_dtype(dtype))
