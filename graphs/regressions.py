"""Five families, each from a real failure in a GPU stack."""

import math

import torch
import torch.nn.functional as F
from torch import nn
from torch.export import Dim

from conformance import Graph, case

FLOATS = [torch.bfloat16, torch.float16, torch.float32]
sdpa = F.scaled_dot_product_attention


def randn(*shapes, dtype):
    return [torch.randn(shape).to(dtype) for shape in shapes]


# Fully masked attention gives zeros, not NaN (iree-org/iree#24175).


@case(dtype=FLOATS)
def masked_attention(dtype):
    """The only key is masked by -inf."""
    return Graph(sdpa, *randn(*[(1, 1, 1, 2)] * 3, dtype=dtype), torch.full((1, 1, 1, 1), -math.inf, dtype=dtype))


@case(dtype=FLOATS)
def masked_attention_rank2(dtype):
    """The only key is masked by False, in a mask of rank 2."""
    return Graph(sdpa, *randn(*[(1, 1, 1, 2)] * 3, dtype=dtype), torch.zeros(1, 1, dtype=torch.bool))


def padded_attention(dtype, mask, **options):
    visible = torch.ones(2, 2, 8, 8, dtype=torch.bool).tril()
    visible[1, :, :, :3] = False  # left padding: the first three queries see nothing
    hidden = {"inf": -math.inf, "finfo_min": torch.finfo(dtype).min}
    operand = visible if mask == "bool" else torch.where(visible, 0, hidden[mask]).to(dtype)
    return Graph(sdpa, *randn(*[(2, 2, 8, 16)] * 3, dtype=dtype), operand, **options)


@case(dtype=FLOATS, mask=["bool", "inf", "finfo_min"])
def masked_rows(dtype, mask):
    """Some queries see no key. finfo.min is finite, so under it eager gives a mean of the values, not zeros."""
    return padded_attention(dtype, mask)


@case(dtype=FLOATS, mask=["bool", "inf"])
def masked_rows_backward(dtype, mask):
    """The gradients of fully masked rows are zeros too."""
    return padded_attention(dtype, mask, backward=True)


# Writes into a static KV cache. PyTorch on ROCm was reported to give silent NaN.

CACHE = (1, 8, 256, 64)
LENGTHS = [10, 50, 100, 150, 200]
START = 7


def pattern(shape, dtype, period):
    """Values that repeat with a prime period, so that no shift by rows or heads goes unseen, yet they compress."""
    return torch.randn(period).to(dtype)[torch.arange(math.prod(shape)) % period].reshape(shape)


def cache_and_keys(dtype, length):
    return pattern(CACHE, dtype, 1021), pattern((1, 8, length, 64), dtype, 1019)


@case(dtype=FLOATS, length=LENGTHS)
def kv_cache(dtype, length):
    """index_copy_ along the sequence, into a cache that is an argument."""
    cache, keys = cache_and_keys(dtype, length)
    return Graph(lambda cache, at, keys: cache.index_copy_(2, at, keys), cache, START + torch.arange(length), keys)


@case(dtype=FLOATS, length=LENGTHS)
def kv_cache_slice(dtype, length):
    """The same write as a slice assignment."""

    def assign(cache, keys):
        cache[:, :, START : START + length] = keys
        return cache

    return Graph(assign, *cache_and_keys(dtype, length))


class StaticCache(nn.Module):
    def __init__(self, initial):
        super().__init__()
        self.register_buffer("keys", initial)

    def forward(self, positions, keys):
        return self.keys.index_copy_(2, positions, keys)


@case(dtype=FLOATS, length=LENGTHS)
def kv_cache_buffer(dtype, length):
    """The cache is a module's buffer: a prefill, then two decoding steps, by one compiled module."""
    cache, keys = cache_and_keys(dtype, length)
    steps = [(torch.tensor([length + step]), pattern((1, 8, 1, 64), dtype, 509)) for step in range(2)]
    new = Dim("new", min=1, max=256)
    shapes = ({0: new}, {2: new})
    return Graph(StaticCache(cache), torch.arange(length), keys, dynamic_shapes=shapes, more_inputs=steps)


# Grouped-query and multi-query attention. A Triton kernel read one head past the end.


def grouped_attention(dtype, kv_heads, **options):
    query, key, value = randn((2, 8, 12, 16), (2, kv_heads, 12, 16), (2, kv_heads, 12, 16), dtype=torch.float32)
    # Each head of each batch has a level of its own, so reading its neighbour is far outside any bound.
    level = (torch.arange(2 * kv_heads) - kv_heads + 0.5).reshape(2, kv_heads, 1, 1) / 2
    operands = (x.to(dtype) for x in (query, key, value + level))
    return Graph(lambda q, k, v: sdpa(q, k, v, enable_gqa=True), *operands, **options)


@case(dtype=FLOATS, kv_heads=[8, 4, 2, 1])
def gqa(dtype, kv_heads):
    """Eight query heads share the KV heads."""
    return grouped_attention(dtype, kv_heads)


@case(dtype=FLOATS, kv_heads=[8, 4, 2, 1])
def gqa_backward(dtype, kv_heads):
    """The gradient of a KV head sums over the query heads that share it."""
    return grouped_attention(dtype, kv_heads, backward=True)


# Convolution backward-data. MIOpen had undefined behaviour at this size.


@case(dtype=[torch.float32, torch.float16])
def conv_backward_data(dtype):
    """Input 128x64x7x7 and weights 64x64x3x3, both laid out as NHWC, with padding 1 and stride 1."""

    def input_gradient(*nhwc):
        dy, x, weights = (tensor.permute(0, 3, 1, 2) for tensor in nhwc)
        geometry = ([1, 1], [1, 1], [1, 1], False, [0, 0], 1)
        gradients = torch.ops.aten.convolution_backward(dy, x, weights, None, *geometry, [True, False, False])
        return gradients[0].permute(0, 2, 3, 1)

    return Graph(input_gradient, *randn((128, 7, 7, 64), (128, 7, 7, 64), (64, 3, 3, 64), dtype=dtype))


# Broadcast, then add. nvFuser indexed this wrongly, in silence.

SIZES = [(32, 2), (6, 5), (31, 33), (32, 32), (33, 31), (127, 129), (129, 127)]


def addends(rows, columns):
    """Whole numbers, so every sum is exact. No two elements are equal, in the inputs or in the result."""
    count = rows * columns
    return torch.arange(float(count)).reshape(rows, columns), (1 + torch.arange(float(rows))) * count


def broadcast_add_of(a, b):
    return a + b.unsqueeze(1)


def merged(a, b):
    return broadcast_add_of(a, b).reshape(-1) * 2


def split(a, b):
    return broadcast_add_of(a, b).reshape(a.shape[0], 2, -1) * 2


def split_then_merged(a, b):
    return split(a, b).reshape(a.shape[0] * 2, -1) + 1


RESHAPES = [merged, split, split_then_merged]


def sizes_for(fn):
    """The axis can be split in two only if it is even."""
    return (
        SIZES if fn in (broadcast_add_of, merged) else [(rows, columns * (1 + columns % 2)) for rows, columns in SIZES]
    )


@case(size=SIZES)
def broadcast_add(size):
    """Sizes on both sides of the edges of tiles."""
    return Graph(broadcast_add_of, *addends(*size))


@case(then=RESHAPES, size=SIZES)
def broadcast_add_reshape(then, size):
    """Reshapes of the broadcast axis follow. An odd axis is doubled before it is split."""
    return Graph(then, *addends(*sizes_for(then)[SIZES.index(size)]))


@case(then=["nothing", *RESHAPES])
def broadcast_add_dynamic(then):
    """One module for all the sizes."""
    fn = broadcast_add_of if then == "nothing" else then
    first, *others = (addends(*size) for size in reversed(sizes_for(fn)))
    rows, columns = Dim("rows"), Dim("columns") if fn in (broadcast_add_of, merged) else 2 * Dim("half")
    return Graph(fn, *first, dynamic_shapes=({0: rows, 1: columns}, {0: rows}), more_inputs=others)
