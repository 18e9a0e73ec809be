"""Scaled dot-product attention, for prefill and for decode. It takes exponentials, so the golden has bounds."""

import enum
import math

import msgspec
import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from conformance.model.declaration import Graph
from conformance.model.dtype import DType
from conformance.reference.tensors import torch_dtype

# The deviation of the scores. A kernel may round them to bf16, so larger ones would widen the bounds.
_SCORES = 0.75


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
    page: int = 0  # keys to a page of the KV cache, from which a table gathers them; 0 if there are no pages

    def graph(self) -> Graph:
        dtype = torch_dtype(self.dtype)
        query = torch.empty(self.batch, self.heads, self.queries, self.width, dtype=dtype).normal_(0, _SCORES)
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
