"""A layer, RMS or batch norm, or its gradients. These divide and take roots, so the golden has bounds."""

import enum

import msgspec
import torch
from torch import Tensor

from conformance.model.declaration import Graph
from conformance.model.dtype import DType
from conformance.reference.tensors import torch_dtype
from conformance.sources.kernels.forms import from_stored, stored_shape, to_stored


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
    eps: float = 1e-5
    channels_last: bool = False
    training: bool = True  # a batch norm takes the batch's own statistics, or else the running ones
    backward: bool = False  # the results are the gradients of the input, the weight and the bias

    def graph(self) -> Graph:
        dtype, shape = torch_dtype(self.dtype), stored_shape(self.shape, self.channels_last)
        each = self.shape[1:2] if self.kind is Normalization.BATCH else self.shape[self.axis :]
        x = torch.empty(shape, dtype=dtype).normal_(0.5, 2.0)  # off centre, so that a wrong mean shows
        weight = [torch.empty(each, dtype=dtype).uniform_(0.5, 1.5)] if self.affine else []
        if self.backward:
            kept = [1 if axis in self._reduced else size for axis, size in enumerate(self.shape)]
            saved = [torch.empty(kept).uniform_(0.4, 0.6) for _ in range(1 if self.kind is Normalization.RMS else 2)]
            return Graph(self._backward, torch.randn(shape, dtype=dtype), x, saved, *weight)
        operands = [x, *weight]
        if self.affine and self.kind is not Normalization.RMS:
            operands.append(torch.randn(each, dtype=dtype))
        if self.kind is Normalization.BATCH and not self.training:
            operands += [torch.randn(each, dtype=dtype), torch.empty(each, dtype=dtype).uniform_(0.5, 4.0)]
        return Graph(self._forward, *operands)

    @property
    def _reduced(self) -> list[int]:
        axes = range(len(self.shape))
        return [0, *axes[2:]] if self.kind is Normalization.BATCH else [*axes[self.axis :]]

    def _forward(self, stored: Tensor, *rest: Tensor) -> Tensor:
        x = from_stored(stored, self.channels_last)
        weight, bias = (*rest, None)[:2] if self.affine else (None, None)
        if self.kind is Normalization.BATCH:
            mean, variance = (None, None) if self.training else rest[-2:]
            y = torch.native_batch_norm(x, weight, bias, mean, variance, self.training, 0.1, self.eps)[0]
        elif self.kind is Normalization.LAYER:
            y = torch.native_layer_norm(x, self.shape[self.axis :], weight, bias, self.eps)[0]
        else:
            y = torch.rms_norm(x, self.shape[self.axis :], weight, self.eps)
        return to_stored(y, self.channels_last)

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
        gradients = [to_stored(dx * saved[0], self.channels_last)]
        if weight is not None:
            shared = self._reduced if is_batch else [*range(self._reduced[0])]
            summed = [dy * normalized, dy] if is_centred else [dy * normalized]
            gradients += [each.sum(shared) if shared else each for each in summed]
        return [gradient.to(dtype) for gradient in gradients]
