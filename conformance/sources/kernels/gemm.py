"""A matrix product. The operands are whole numbers, so the golden is exact."""

import msgspec
from torch import Tensor

from conformance.model.declaration import Graph
from conformance.model.dtype import DType, TensorType
from conformance.reference.exact import largest_factor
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
    scale: bool = False  # by a factor for each column
    bias: bool = False
    relu: bool = False
    residual: bool = False
    result: DType | None = None  # by default the type that the product has
    form: Form = Form.BOO

    @property
    def product_dtype(self) -> DType:
        """PyTorch has no plain product of 8-bit types. IREE picks their matrix instructions for widened operands."""
        return self.dtype if self.dtype.itemsize > 1 else DType.F32 if self.dtype.is_float else DType.I32

    def graph(self) -> Graph:
        product = self.product_dtype
        result = TensorType((*self.batch, self.m, self.n), self.result or product)
        # The scale, of at most 2, takes as much room as four times the terms.
        largest = largest_factor(self.k * 4**self.scale, self.dtype, result.dtype)
        matrices = zip(((self.m, self.k), (self.k, self.n)), self.transposed, strict=True)
        operands = [
            integers((*self.batch, *shape[:: -1 if flip else 1]), self.dtype, largest) for shape, flip in matrices
        ]
        extras = [((self.n,), 2)] * self.scale + [((self.n,), 7)] * self.bias + [(result.shape, 7)] * self.residual
        operands += [integers(shape, product, most) for shape, most in extras]
        return graph_in(self.form, self._kernel, operands, [result])

    def _kernel(self, *operands: Tensor) -> list[Tensor]:
        a, b = (
            _converted(matrix.transpose(-2, -1) if flip else matrix, self.product_dtype)
            for matrix, flip in zip(operands, self.transposed, strict=False)
        )
        y, extras = a.matmul(b) if self.batch or self.form is Form.FUSILLI else a.mm(b), iter(operands[2:])
        y = y * next(extras) if self.scale else y
        y = y + next(extras) if self.bias else y
        y = y.relu() if self.relu else y
        y = y + next(extras) if self.residual else y
        return [_converted(y, self.result or self.product_dtype)]


def _converted(tensor: Tensor, dtype: DType) -> Tensor:
    return tensor if tensor.dtype == torch_dtype(dtype) else tensor.to(torch_dtype(dtype))
