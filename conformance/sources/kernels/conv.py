"""A convolution in one to three dimensions, or its gradients. Its operands are whole numbers, for an exact golden."""

import enum
import math

import msgspec
import torch
from torch import Tensor

from conformance.model.declaration import Graph
from conformance.model.dtype import DType, TensorType
from conformance.reference.exact import largest_factor
from conformance.sources.kernels.forms import Form, from_stored, graph_in, stored_shape, to_stored
from conformance.sources.suites.seeding import integers

Sizes = tuple[int, ...]


class Gradient(enum.Enum):
    INPUT = "input"
    WEIGHT = "weight"
    BIAS = "bias"


class Conv(msgspec.Struct, frozen=True, kw_only=True):
    """`image`, `filter`, `stride`, `padding` and `dilation` have an entry for each spatial axis."""

    batch: int
    channels: int
    filters: int
    image: Sizes
    filter: Sizes
    stride: Sizes
    padding: Sizes
    dilation: Sizes
    groups: int = 1
    padding_after: Sizes = ()  # if it differs from that before; only forward
    transposed: bool = False
    output_padding: Sizes = ()  # only if it is transposed
    dtype: DType = DType.F16
    channels_last: tuple[bool, bool, bool] = (False, False, False)  # of the input, the filter and the output
    gradients: tuple[Gradient, ...] = ()  # none means forward
    bias: bool = False  # only forward, like `relu`
    relu: bool = False
    form: Form = Form.BOO

    @property
    def output_image(self) -> Sizes:
        if self.transposed:
            axes = zip(
                self.image, self.padding, self._output_padding, self.dilation, self.filter, self.stride, strict=True
            )
            return tuple(
                (size - 1) * step - 2 * cut + more + gap * (taps - 1) + 1 for size, cut, more, gap, taps, step in axes
            )
        after = self.padding_after or self.padding
        axes = zip(self.image, self.padding, after, self.dilation, self.filter, self.stride, strict=True)
        return tuple(
            (size + low + high - gap * (taps - 1) - 1) // step + 1 for size, low, high, gap, taps, step in axes
        )

    @property
    def shapes(self) -> tuple[Sizes, Sizes, Sizes]:
        """Of the input, the filter and the output, in PyTorch's order."""
        first, second = (self.channels, self.filters) if self.transposed else (self.filters, self.channels)
        weight = (first, second // self.groups, *self.filter)
        return (self.batch, self.channels, *self.image), weight, (self.batch, self.filters, *self.output_image)

    def graph(self) -> Graph:
        x, w, y = (
            TensorType(stored_shape(*pair), self.dtype) for pair in zip(self.shapes, self.channels_last, strict=True)
        )
        bias, taps = TensorType((self.filters,), self.dtype), math.prod(self.filter)
        if self.gradients:
            results = [{Gradient.INPUT: x, Gradient.WEIGHT: w, Gradient.BIAS: bias}[each] for each in self._wanted]
            operands = [y, *({"x": x, "w": w}[name] for name in self._read)]
            positions = self.batch * math.prod(self.output_image)
            terms = max(
                self.filters // self.groups * taps if g is Gradient.INPUT else positions for g in self.gradients
            )
        else:
            results, operands, terms = [y], [x, w, *[bias] * self.bias], self.channels // self.groups * taps
        largest = largest_factor(terms, self.dtype, self.dtype)
        tensors = [integers(shape, dtype, largest) for shape, dtype in operands]
        return graph_in(self.form, self._backward if self.gradients else self._forward, tensors, results)

    @property
    def _output_padding(self) -> list[int]:
        return [*self.output_padding] or [0] * len(self.image)

    @property
    def _wanted(self) -> list[Gradient]:
        return [gradient for gradient in Gradient if gradient in self.gradients]

    @property
    def _read(self) -> list[str]:
        """Fusilli passes only the operands that the gradients need, and makes an empty tensor for the other."""
        needed = {"x": Gradient.WEIGHT in self.gradients, "w": Gradient.INPUT in self.gradients}
        return [name for name, is_needed in needed.items() if is_needed or self.form is Form.BOO]

    def _forward(self, x: Tensor, w: Tensor, bias: Tensor | None = None) -> list[Tensor]:
        x_last, w_last, y_last = self.channels_last
        padding = self.padding
        if self.padding_after:  # no convolution takes that, so the input is padded first, as it is stored
            edges = [edge for pair in reversed([*zip(self.padding, self.padding_after, strict=True)]) for edge in pair]
            x, padding = torch.constant_pad_nd(x, [0, 0] * x_last + edges), (0,) * len(self.image)
        x, w = from_stored(x, x_last), from_stored(w, w_last)
        geometry = (self.stride, padding, self.dilation, self.transposed, self._output_padding, self.groups)
        y = torch.convolution(x, w, bias, *geometry)
        return [to_stored(y.relu() if self.relu else y, y_last)]

    def _backward(self, dy: Tensor, *given: Tensor) -> list[Tensor]:
        x_last, w_last, y_last = self.channels_last
        operands = dict(zip(self._read, given, strict=True))
        x, w = (
            from_stored(operands[name], is_last) if name in operands else torch.empty(shape, dtype=dy.dtype)
            for name, is_last, shape in zip("xw", self.channels_last, self.shapes, strict=False)
        )
        bias_sizes = [self.filters] if self.form is Form.BOO or Gradient.BIAS in self.gradients else None
        geometry = (self.stride, self.padding, self.dilation, self.transposed, self._output_padding, self.groups)
        mask = [gradient in self.gradients for gradient in Gradient]
        found = torch.ops.aten.convolution_backward(from_stored(dy, y_last), x, w, bias_sizes, *geometry, mask)
        layouts = (x_last, w_last, False)
        return [to_stored(each, last) for each, last, is_wanted in zip(found, layouts, mask, strict=True) if is_wanted]
