"""A layer, RMS or batch norm, or its gradients. These divide and take roots, so the golden has bounds."""

import enum

import msgspec
import torch
from torch import Tensor

from conformance.model.declaration import Graph
from conformance.model.dtype import DType, TensorType
from conformance.reference.tensors import torch_dtype
from conformance.sources.kernels.conv import Gradient
from conformance.sources.kernels.forms import Form, from_stored, graph_in, stored_shape, to_stored

_MOMENTUM = 0.1


class Normalization(enum.Enum):
    LAYER = "layer"
    RMS = "rms"
    BATCH = "batch"


class Norm(msgspec.Struct, frozen=True, kw_only=True):
    """`shape` is in PyTorch's order. A batch norm has its channels second, and the others normalize from `axis` on."""

    kind: Normalization
    shape: tuple[int, ...]
    axis: int = -1
    dtype: DType = DType.F32
    affine: bool = True  # with a weight and, but for an RMS norm, a bias
    parameters: DType | None = None  # the type of the weight, the bias and the running statistics, if it differs
    eps: float = 1e-5
    channels_last: bool = False
    training: bool = True  # a batch norm takes the batch's own statistics, or else the running ones
    backward: bool = False  # the results are the gradients of the input, the weight and the bias
    only: Gradient | None = None  # the one gradient that is wanted
    saves: bool = False  # a layer or batch norm also gives the mean and the reciprocal of the deviation
    updates: bool = False  # a batch norm in training also takes the running statistics, and gives the new ones
    form: Form = Form.BOO  # only forward

    def graph(self) -> Graph:
        dtype, shape = torch_dtype(self.dtype), stored_shape(self.shape, self.channels_last)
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
        return graph_in(self.form, self._forward, operands, results)

    @property
    def _is_functional(self) -> bool:
        """With parameters of another type, `native_batch_norm` is exported with the wrong type for its statistics."""
        return self.kind is Normalization.BATCH and self.training and (self.updates or self.parameters is not None)

    @property
    def _reduced(self) -> list[int]:
        axes = range(len(self.shape))
        return [0, *axes[2:]] if self.kind is Normalization.BATCH else [*axes[self.axis :]]

    def _forward(self, stored: Tensor, *rest: Tensor) -> list[Tensor]:
        x = from_stored(stored, self.channels_last)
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
        return [
            to_stored(y, self.channels_last),
            *(each.to(torch_dtype(self.parameters or self.dtype)) for each in wanted),
        ]

    def _backward(self, dy: Tensor, x: Tensor, saved: list[Tensor], weight: Tensor | None = None) -> list[Tensor]:
        """Written out in f32, as libraries on IREE do: ATen's own backward ops have no lowering.

        `saved` is what the forward pass kept: the reciprocal of the deviation and, but for an RMS norm, the mean.
        """
        is_batch, is_centred, dtype = self.kind is Normalization.BATCH, self.kind is not Normalization.RMS, x.dtype
        dy, x = (from_stored(each, self.channels_last).float() for each in (dy, x))
        normalized, scaled = (x - saved[1] if is_centred else x) * saved[0], dy
        if weight is not None:
            scaled = dy * (weight.reshape(saved[0].shape) if is_batch else weight).float()
        dx = scaled
        if self.training or not is_batch:
            dx = dx - normalized * (scaled * normalized).mean(self._reduced, keepdim=True)
            dx = dx - scaled.mean(self._reduced, keepdim=True) if is_centred else dx
        gradients = {Gradient.INPUT: to_stored(dx * saved[0], self.channels_last)}
        if weight is not None or self.only:
            shared = self._reduced if is_batch else [*range(self._reduced[0])]
            summed = {Gradient.WEIGHT: dy * normalized} | ({Gradient.BIAS: dy} if is_centred else {})
            gradients |= {name: each.sum(shared) if shared else each for name, each in summed.items()}
        learned = torch_dtype(self.parameters or self.dtype)
        return [
            each.to(dtype if name is Gradient.INPUT else learned)
            for name, each in gradients.items()
            if self.only in (None, name)
        ]
