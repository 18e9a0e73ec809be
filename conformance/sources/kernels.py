"""Kernels as libraries deploy them. Each kind is a record of parameters, whose `graph` method builds the case.

The suite `workloads` lists such records, `add` reads them from driver lines, and the fuzzer draws them. The fuzzer
seeds the inputs with a record's `repr`, so a record that it draws must keep its name and the names of its fields.

The operands of a GEMM or a convolution are small integers, so its golden is exact. Norms and attention get bounds.
"""

import enum
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import msgspec
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from conformance.model.declaration import Graph
from conformance.model.tensor import DType, TensorType
from conformance.reference.exact import CONTRACTIONS, largest_factor, whole_numbers_up_to
from conformance.reference.operators import resolve
from conformance.reference.tensors import torch_dtype
from conformance.sources.seeding import integers

Sizes = tuple[int, ...]

_MOMENTUM = 0.1
_SCORE_DEVIATION = 0.75  # a kernel may round attention's scores to bf16, so larger scores would widen the bounds


class Form(enum.Enum):
    BOO = "boo"  # the function returns its results
    FUSILLI = "fusilli"  # the function writes its results to its first arguments


def _stored_shape(shape: Sequence[int], channels_last: bool) -> tuple[int, ...]:
    """`shape` is in PyTorch's order, with the channels second."""
    return (shape[0], *shape[2:], shape[1]) if channels_last else tuple(shape)


def _from_stored(tensor: Tensor, channels_last: bool) -> Tensor:
    return tensor.permute(0, tensor.ndim - 1, *range(1, tensor.ndim - 1)) if channels_last else tensor


def _to_stored(tensor: Tensor, channels_last: bool) -> Tensor:
    return tensor.permute(0, *range(2, tensor.ndim), 1) if channels_last else tensor


def _graph_in(
    form: Form, kernel: Callable[..., Sequence[Tensor]], operands: Sequence[Tensor], results: Sequence[TensorType]
) -> Graph:
    if form is Form.BOO:
        return Graph(kernel, *operands)

    def writing(*tensors: Tensor) -> None:
        for target, result in zip(tensors, kernel(*tensors[len(results) :]), strict=False):
            target.copy_(result)

    # The targets start as noise, which exposes a kernel that adds to them or leaves a part unwritten.
    targets = [integers(shape, dtype, 7) for shape, dtype in results]
    return Graph(writing, *targets, *operands)


class Gemm(msgspec.Struct, frozen=True, kw_only=True):
    """An m x k matrix times a k x n one, followed by each epilogue that is switched on, in the order of the fields."""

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
        terms = self.k * 4**self.scale  # a scale of up to 2 enlarges the sum as much as four times the terms would
        largest = largest_factor(terms, self.dtype, min(result.dtype, product, key=whole_numbers_up_to))
        shapes = map(self._stored, ((self.m, self.k), (self.k, self.n)), self.transposed)
        operands = [*map(integers, shapes, (self.dtype, self.right or self.dtype), (largest, largest))]
        extras = [((self.n,), 2)] * self.scale + [((self.n,), 7)] * self.bias + [(result.shape, 7)] * self.residual
        operands += [integers(shape, product, most) for shape, most in extras]
        stored = TensorType(self._stored((self.m, self.n), self.result_transposed), result.dtype)
        return _graph_in(self.form, self._kernel, operands, [stored])

    def _stored(self, matrix: tuple[int, int], is_transposed: bool) -> tuple[int, ...]:
        return (*self.batch, *(reversed(matrix) if is_transposed else matrix))

    def _product(self, *stored: Tensor) -> Tensor:
        # Lazy, so that each matrix is transposed and converted before the next one.
        matrices = (x.transpose(-2, -1) if flip else x for x, flip in zip(stored, self.transposed, strict=True))
        # A product of int32 is summed in int64, for which there is no matrix instruction.
        if not self.batch and all(matrix.dtype is torch.int8 for matrix in stored):
            return torch._int_mm(*matrices)
        a, b = (_converted(matrix, self.product_dtype) for matrix in matrices)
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


class Gradient(enum.Enum):
    INPUT = "input"
    WEIGHT = "weight"
    BIAS = "bias"


class Conv(msgspec.Struct, frozen=True, kw_only=True):
    """A convolution or its gradients. `image`, `filter`, `stride` and so on have an entry for each spatial axis."""

    batch: int
    channels: int
    filters: int
    image: Sizes
    filter: Sizes
    stride: Sizes
    padding: Sizes
    dilation: Sizes
    groups: int = 1
    padding_after: Sizes = ()  # if it differs from the padding before the image; forward only
    transposed: bool = False
    output_padding: Sizes = ()  # only if it is transposed
    dtype: DType = DType.F16
    channels_last: tuple[bool, bool, bool] = (False, False, False)  # of the input, the filter and the output
    gradients: tuple[Gradient, ...] = ()  # empty for the forward pass
    bias: bool = False  # forward only, like `relu`
    relu: bool = False
    form: Form = Form.BOO

    @property
    def output_image(self) -> Sizes:
        windows = [dilation * (taps - 1) + 1 for dilation, taps in zip(self.dilation, self.filter, strict=True)]
        after = self._output_padding if self.transposed else self.padding_after or self.padding
        axes = zip(self.image, windows, self.stride, self.padding, after, strict=True)
        if self.transposed:
            return tuple((size - 1) * stride + window - 2 * pad + more for size, window, stride, pad, more in axes)
        return tuple((size + pad + more - window) // stride + 1 for size, window, stride, pad, more in axes)

    @property
    def shapes(self) -> tuple[Sizes, Sizes, Sizes]:
        """The shapes of the input, the filter and the output, in PyTorch's order."""
        first, second = (self.channels, self.filters) if self.transposed else (self.filters, self.channels)
        weight = (first, second // self.groups, *self.filter)
        return (self.batch, self.channels, *self.image), weight, (self.batch, self.filters, *self.output_image)

    def graph(self) -> Graph:
        x, w, y = (TensorType(shape, self.dtype) for shape in map(_stored_shape, self.shapes, self.channels_last))
        bias, taps = TensorType((self.filters,), self.dtype), math.prod(self.filter)
        if self.gradients:
            results = [type for type, each in zip((x, w, bias), Gradient, strict=True) if each in self.gradients]
            operands = [y, *({"x": x, "w": w}[name] for name in self._read)]
            of_input, of_others = self.filters // self.groups * taps, self.batch * math.prod(self.output_image)
            terms = max(of_input if each is Gradient.INPUT else of_others for each in self.gradients)
        else:
            results, operands, terms = [y], [x, w, *[bias] * self.bias], self.channels // self.groups * taps
        largest = largest_factor(terms, self.dtype, self.dtype)
        tensors = [integers(shape, dtype, largest) for shape, dtype in operands]
        return _graph_in(self.form, self._backward if self.gradients else self._forward, tensors, results)

    @property
    def _output_padding(self) -> list[int]:
        return [*self.output_padding] or [0] * len(self.image)

    @property
    def _read(self) -> list[str]:
        """Fusilli passes only the operands that the gradients need, and makes an empty tensor for the other."""
        needed = {"x": Gradient.WEIGHT in self.gradients, "w": Gradient.INPUT in self.gradients}
        return [name for name, is_needed in needed.items() if is_needed or self.form is Form.BOO]

    def _forward(self, x: Tensor, w: Tensor, bias: Tensor | None = None) -> list[Tensor]:
        x_last, w_last, y_last = self.channels_last
        padding = self.padding
        if self.padding_after:  # ATen pads evenly, so the input is padded first, in its stored layout
            edges = [edge for pair in reversed([*zip(self.padding, self.padding_after, strict=True)]) for edge in pair]
            x, padding = torch.constant_pad_nd(x, [0, 0] * x_last + edges), (0,) * len(self.image)
        x, w = _from_stored(x, x_last), _from_stored(w, w_last)
        geometry = (self.stride, padding, self.dilation, self.transposed, self._output_padding, self.groups)
        y = torch.convolution(x, w, bias, *geometry)
        return [_to_stored(y.relu() if self.relu else y, y_last)]

    def _backward(self, dy: Tensor, *given: Tensor) -> list[Tensor]:
        x_last, w_last, y_last = self.channels_last
        operands = dict(zip(self._read, given, strict=True))
        x, w = (
            _from_stored(operands[name], is_last) if name in operands else torch.empty(shape, dtype=dy.dtype)
            for name, is_last, shape in zip("xw", self.channels_last, self.shapes, strict=False)
        )
        bias_sizes = [self.filters] if self.form is Form.BOO or Gradient.BIAS in self.gradients else None
        geometry = (self.stride, self.padding, self.dilation, self.transposed, self._output_padding, self.groups)
        mask = [gradient in self.gradients for gradient in Gradient]
        found = torch.ops.aten.convolution_backward(_from_stored(dy, y_last), x, w, bias_sizes, *geometry, mask)
        layouts = (x_last, w_last, False)
        return [_to_stored(each, last) for each, last, is_wanted in zip(found, layouts, mask, strict=True) if is_wanted]


class Normalization(enum.Enum):
    LAYER = "layer"
    RMS = "rms"
    BATCH = "batch"


class Norm(msgspec.Struct, frozen=True, kw_only=True):
    """A norm or its gradients. A batch norm has its channels second in `shape`; the others normalize from `axis` on."""

    kind: Normalization
    shape: tuple[int, ...]
    axis: int = -1
    dtype: DType = DType.F32
    affine: bool = True  # with a weight and, except in an RMS norm, a bias
    parameters: DType | None = None  # the type of the weight, the bias and the running statistics, if it differs
    eps: float = 1e-5
    channels_last: bool = False
    training: bool = True  # a batch norm takes the batch's own statistics, or else the running ones
    backward: bool = False  # the results are the gradients of the input, the weight and the bias
    only: Gradient | None = None  # the one gradient that is wanted
    saves: bool = False  # a layer or batch norm also gives the mean and the reciprocal of the deviation
    updates: bool = False  # a batch norm in training also takes the running statistics, and gives the new ones
    form: Form = Form.BOO  # forward only

    def graph(self) -> Graph:
        dtype, shape = torch_dtype(self.dtype), _stored_shape(self.shape, self.channels_last)
        each = self.shape[1:2] if self.kind is Normalization.BATCH else self.shape[self.axis :]
        kept = tuple(1 if axis in self._reduced else size for axis, size in enumerate(self.shape))
        learned = self.parameters or self.dtype
        x = torch.empty(shape, dtype=dtype).normal_(0.5, 2.0)  # off centre, so that a wrong mean shows

        def parameter() -> Tensor:
            return torch.empty(each, dtype=torch_dtype(learned))

        weight = [parameter().uniform_(0.5, 1.5)] if self.affine else []
        if self.backward:
            saved = [torch.empty(kept).uniform_(0.4, 0.6) for _ in range(1 if self.kind is Normalization.RMS else 2)]
            return Graph(self._backward, torch.randn(shape, dtype=dtype), x, saved, *weight)
        operands = [x, *weight]
        if self.affine and self.kind is not Normalization.RMS:
            operands.append(parameter().normal_())
        if self.kind is Normalization.BATCH and (self._is_functional or not self.training):
            operands += [parameter().normal_(), parameter().uniform_(0.5, 4.0)]
        statistic = TensorType(each if self.kind is Normalization.BATCH else kept, learned)
        results = [TensorType(shape, self.dtype), *[statistic] * 2 * (self.saves + self.updates)]
        return _graph_in(self.form, self._forward, operands, results)

    @property
    def _is_functional(self) -> bool:
        """With parameters of another type, `native_batch_norm` is exported with the wrong type for its statistics."""
        return self.kind is Normalization.BATCH and self.training and (self.updates or self.parameters is not None)

    @property
    def _reduced(self) -> list[int]:
        axes = range(len(self.shape))
        return [0, *axes[2:]] if self.kind is Normalization.BATCH else [*axes[self.axis :]]

    def _forward(self, stored: Tensor, *rest: Tensor) -> list[Tensor]:
        x = _from_stored(stored, self.channels_last)
        weight, bias = (*rest, None)[:2] if self.affine else (None, None)
        if self._is_functional:
            functional = torch.ops.aten._native_batch_norm_legit_functional
            y, *statistics = functional(x, weight, bias, *rest[-2:], True, _MOMENTUM, self.eps)
        elif self.kind is Normalization.BATCH and self.training:
            y, *statistics = torch.native_batch_norm(x, weight, bias, None, None, True, _MOMENTUM, self.eps)
        elif self.kind is Normalization.BATCH:  # the op that nn.BatchNorm2d exports
            y, statistics = torch.batch_norm(x, weight, bias, rest[-2], rest[-1], False, _MOMENTUM, self.eps, False), []
        elif self.kind is Normalization.LAYER:
            y, *statistics = torch.native_layer_norm(x, self.shape[self.axis :], weight, bias, self.eps)
        else:
            y, statistics = torch.rms_norm(x, self.shape[self.axis :], weight, self.eps), []
        wanted = statistics[:2] * self.saves + statistics[2:] * self.updates
        learned = torch_dtype(self.parameters or self.dtype)
        return [_to_stored(y, self.channels_last), *(each.to(learned) for each in wanted)]

    def _backward(self, dy: Tensor, x: Tensor, saved: list[Tensor], weight: Tensor | None = None) -> list[Tensor]:
        """Written out in f32, as libraries on IREE do: ATen's own backward ops have no lowering.

        `saved` is what the forward pass kept: the reciprocal of the deviation and, except in an RMS norm, the mean.
        """
        is_batch, is_centred, dtype = self.kind is Normalization.BATCH, self.kind is not Normalization.RMS, x.dtype
        dy, x = (_from_stored(each, self.channels_last).float() for each in (dy, x))
        normalized, scaled = (x - saved[1] if is_centred else x) * saved[0], dy
        if weight is not None:
            scaled = dy * (weight.reshape(saved[0].shape) if is_batch else weight).float()
        dx = scaled
        if self.training or not is_batch:
            dx = dx - normalized * (scaled * normalized).mean(self._reduced, keepdim=True)
            dx = dx - scaled.mean(self._reduced, keepdim=True) if is_centred else dx
        gradients = {Gradient.INPUT: _to_stored(dx * saved[0], self.channels_last)}
        if weight is not None or self.only:
            shared = self._reduced if is_batch else [*range(self._reduced[0])]
            summed = {Gradient.WEIGHT: dy * normalized} | ({Gradient.BIAS: dy} if is_centred else {})
            gradients |= {name: each.sum(shared) if shared else each for name, each in summed.items()}
        learned = torch_dtype(self.parameters or self.dtype)
        wanted = [name for name in gradients if self.only in (None, name)]
        return [gradients[name].to(dtype if name is Gradient.INPUT else learned) for name in wanted]


class Mask(enum.Enum):
    NONE = "none"
    CAUSAL = "causal"  # by the op's own flag
    LENGTH = "length"  # additive: causal, with the last keys of the cache not yet written
    HIDDEN_ROWS = "hidden_rows"  # boolean: causal and padded on the left, so that the first queries see no key


class Attention(msgspec.Struct, frozen=True, kw_only=True):
    batch: int = 1
    heads: int
    kv_heads: int
    queries: int
    keys: int
    width: int
    dtype: DType = DType.F16
    mask: Mask = Mask.NONE
    page: int = 0  # the keys in one page of the KV cache, whose pages a table gathers; 0 if the cache is not paged

    def graph(self) -> Graph:
        dtype = torch_dtype(self.dtype)
        query = torch.empty(self.batch, self.heads, self.queries, self.width, dtype=dtype).normal_(0, _SCORE_DEVIATION)
        if self.page:
            used = self.batch * self.keys // self.page
            cache = torch.randn(used + 3, 2, self.kv_heads, self.page, self.width, dtype=dtype)
            stored = [cache, torch.randperm(used + 3)[:used].reshape(self.batch, -1)]
        else:
            stored = [torch.randn(self.batch, self.kv_heads, self.keys, self.width, dtype=dtype) for _ in "kv"]
        return Graph(self._kernel, query, *stored, *self._masks(dtype))

    def _masks(self, dtype: torch.dtype) -> list[Tensor]:
        visible = torch.ones(self.batch, 1, self.queries, self.keys, dtype=torch.bool)
        if self.mask is Mask.LENGTH:
            written = self.keys - self.keys // 7
            visible = visible.tril(max(written - self.queries, 0))
            return [torch.where(visible, 0, -math.inf).to(dtype)]
        if self.mask is Mask.HIDDEN_ROWS:
            visible = visible.tril(self.keys - self.queries)
            visible[0, :, :, : self.keys - self.queries + -(-self.queries // 7)] = False
            return [visible]
        return []

    def _kernel(self, query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None = None) -> Tensor:
        if self.page:
            cache, table = key, value
            pages = cache.index_select(0, table.flatten()).unflatten(0, table.shape)
            key, value = (pages[:, :, half].transpose(1, 2).flatten(2, 3) for half in range(2))
        is_causal, is_grouped = self.mask is Mask.CAUSAL, self.heads != self.kv_heads
        return scaled_dot_product_attention(query, key, value, mask, is_causal=is_causal, enable_gqa=is_grouped)


class AtenOperand(NamedTuple):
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
    """One call of an ATen op, as PyTorch's profiler describes it."""

    op: str  # such as `mm`
    operands: tuple[AtenOperand, ...]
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
            inverse = [*map(operand.order.index, range(len(operand.order)))]
            given[operand.name] = tensor.permute(inverse) if operand.is_permuted else tensor
        return function(**given)


KernelRecord = Conv | Gemm | Norm | Attention | AtenCall
