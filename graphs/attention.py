"""`scaled_dot_product_attention` and `flex_attention`, whole, along each axis on which kernels differ."""

import math

import torch
import torch.nn.functional as F
from torch.export import Dim
from torch.nn.attention.flex_attention import AuxRequest, create_block_mask, flex_attention

from conformance import Graph, case

FLOATS = [torch.float16, torch.bfloat16, torch.float32]


def make_mask(kind, shape, dtype):
    """`bool` and `additive` leave each query a key. With `_row`, the second query of each head has none."""
    if kind in ("none", "causal"):
        return None
    visible = torch.rand(shape) < 0.6
    visible[..., 0] = True
    if kind.endswith("_row"):
        visible.view(-1, *shape[-2:])[:, min(1, shape[-2] - 1)] = False
    return visible if kind.startswith("bool") else torch.where(visible, torch.randn(shape), -math.inf).to(dtype)


def operands(dtype, mask="none", batch=(2,), heads=(3, 3), lengths=(5, 7), sizes=(8, 8), mask_shape=None):
    """Each pair is for the query, then for the keys; in `sizes`, for the query and keys, then for the values."""
    query, memory = (
        (*batch, *([count] if count else []), length) for count, length in zip(heads, lengths, strict=True)
    )
    tensors = [torch.randn(shape).to(dtype) for shape in [(*query, sizes[0]), (*memory, sizes[0]), (*memory, sizes[1])]]
    return (*tensors, make_mask(mask, mask_shape or (*query, lengths[1]), dtype))


def attend(mask="none", **options):
    return lambda q, k, v, m: F.scaled_dot_product_attention(q, k, v, m, is_causal=mask == "causal", **options)


@case(
    dtype=FLOATS,
    mask=["bool", "additive", "bool_row", "additive_row"],
    axes=["LS", "1S", "HLS", "1LS", "BHLS", "B1LS", "1HLS", "11LS", "B11S", "BH1S", "BHL1"],
)
def masks(dtype, mask, axes):
    """A mask of each rank, whole or broadcast along the axes written as 1: Batch, Heads, L queries, S keys."""
    shape = tuple({"B": 2, "H": 3, "L": 5, "S": 7, "1": 1}[axis] for axis in axes)
    return Graph(attend(), *operands(dtype, mask, mask_shape=shape))


@case(dtype=FLOATS, fill=["min", "1e4", "100"], rows=["some_keys", "whole_row"])
def finite_mask(dtype, fill, rows):
    """Masks of large finite numbers, as many models build them."""
    *tensors, visible = operands(dtype, "bool_row" if rows == "whole_row" else "bool")
    hidden = torch.finfo(dtype).min if fill == "min" else -float(fill)
    return Graph(attend(), *tensors, torch.where(visible, 0, hidden).to(dtype))


@case(
    dtype=FLOATS,
    lengths=[(1, 1), (1, 17), (17, 1), (2, 3), (7, 7), (15, 33), (33, 15), (16, 16), (31, 65), (1, 257), (65, 63)],
    mask=["none", "causal"],
)
def lengths(dtype, lengths, mask):
    """Unequal and odd numbers of queries and keys. A causal mask is aligned to the top left."""
    return Graph(attend(mask), *operands(dtype, batch=(1,), heads=(2, 2), lengths=lengths, sizes=(16, 16)))


@case(dtype=FLOATS, size=[1, 2, 7, 8, 16, 32, 40, 64, 80, 96, 128, 256], mask=["none", "causal"])
def head_size(dtype, size, mask):
    return Graph(attend(mask), *operands(dtype, batch=(1,), heads=(2, 2), lengths=(6, 6), sizes=(size, size)))


@case(dtype=FLOATS, sizes=[(8, 1), (8, 24), (24, 8), (192, 128)])
def value_size(dtype, sizes):
    """Values of another size than the keys, as in latent attention."""
    return Graph(attend(), *operands(dtype, batch=(1,), sizes=sizes))


@case(dtype=FLOATS, heads=[(2, 1), (4, 2), (6, 2), (6, 3), (8, 1), (12, 4)], mask=["none", "causal", "bool"])
def gqa(dtype, heads, mask):
    """Query heads over fewer KV heads."""
    return Graph(attend(mask, enable_gqa=True), *operands(dtype, mask, heads=heads))


@case(dtype=FLOATS, scale=[0.0, 0.01, 0.3, 1.0, -0.5], mask=["none", "additive"])
def scale(dtype, scale, mask):
    """The scale applies to the scores and not to the mask."""
    return Graph(attend(scale=scale), *operands(dtype, mask))


@case(dtype=FLOATS, factor=[4, 16])
def large_scores(dtype, factor):
    """exp overflows unless the largest score is taken off first."""
    query, key, value, _ = operands(dtype)
    return Graph(attend(), query * factor, key * 4, value, None)


@case(dtype=FLOATS, rank=[2, 3, 5], mask=["none", "causal", "bool"])
def ranks(dtype, rank, mask):
    """No batch axis, one, or three."""
    return Graph(attend(mask), *operands(dtype, mask, batch=(2, 3, 2)[: rank - 2], heads=(0, 0)))


@case(dtype=FLOATS, axis=["batch", "heads", "queries", "keys", "all"], mask=["none", "causal", "additive"])
def dynamic(dtype, axis, mask):
    """One module at three sizes."""
    names = ["batch", "heads", "queries", "keys"]
    b, h, q, k = (Dim(name, max=1024) if axis in (name, "all") else None for name in names)

    def at(*sizes):
        chosen = [
            size if axis in (name, "all") else fixed
            for name, size, fixed in zip(names, sizes, (2, 3, 5, 7), strict=True)
        ]
        return operands(dtype, mask, batch=chosen[:1], heads=[chosen[1]] * 2, lengths=chosen[2:])

    shapes = ([b, h, q, None], [b, h, k, None], [b, h, k, None], [b, h, q, k] if mask == "additive" else None)
    return Graph(attend(mask), *at(2, 3, 5, 7), dynamic_shapes=shapes, more_inputs=[at(1, 1, 1, 33), at(3, 2, 17, 4)])


@case(dtype=FLOATS, heads=[(2, 2), (4, 2)], mask=["none", "causal", "bool", "additive", "bool_row"])
def gradients(dtype, heads, mask):
    """The result comes from the whole op, and the gradients from its math form."""
    tensors = operands(dtype, mask, batch=(1,), heads=heads)
    return Graph(attend(mask, enable_gqa=heads[0] != heads[1]), *tensors, backward=True)


@case(
    dtype=FLOATS,
    size=[(32, 32, 32), (64, 64, 64), (128, 128, 64), (64, 256, 128), (16, 1024, 64), (32, 64, 256)],
    mask=["none", "causal", "bool"],
)
def matrix_core(dtype, size, mask):
    """Queries, keys and head size are multiples of the MFMA, WMMA and tensor-core tiles."""
    return Graph(attend(mask), *operands(dtype, mask, (1,), (2, 2), size[:2], (size[2], size[2])))


SCORE_MODS = {
    "none": None,
    "halved": lambda score, batch, head, query, key: score / 2,
    "soft_cap": lambda score, batch, head, query, key: (score / 2).tanh() * 2,
    "alibi": lambda score, batch, head, query, key: score + (key - query) * (head + 1) / 8,
}
MASK_MODS = {
    "open": lambda batch, head, query, key: key >= 0,
    "causal": lambda batch, head, query, key: query >= key,
    "window": lambda batch, head, query, key: (query - key).abs() <= 2,
    "row": lambda batch, head, query, key: query != 1,
}


def flex(dtype=torch.float32, score="none", mask=None, heads=(2, 2), **options):
    blocks = mask and create_block_mask(MASK_MODS[mask], None, None, 8, 8, device="cpu")
    *tensors, _ = operands(dtype, batch=(1,), heads=heads, lengths=(8, 8), sizes=(16, 16))
    return Graph(lambda q, k, v: flex_attention(q, k, v, SCORE_MODS[score], blocks, **options), *tensors)


@case(dtype=[torch.float16, torch.float32], score=list(SCORE_MODS))
def flex_scores(dtype, score):
    """A `score_mod` under a mask that hides nothing. `halved` is linear, so the scale of the scores can't matter."""
    return flex(dtype, score, "open")


@case(dtype=[torch.float16, torch.float32], mask=["causal", "window", "row"])
def flex_masks(dtype, mask):
    """A `mask_mod` (after iree-org/iree#22441). `row` leaves the second query no key, so that its result is zeros."""
    return flex(dtype, mask=mask)


@case(option=["unmasked", "grouped", "scale", "lse"])
def flex_options(option):
    options = {
        "unmasked": {},
        "grouped": {"mask": "open", "heads": (4, 2), "enable_gqa": True},
        "scale": {"mask": "open", "scale": 0.7},
        "lse": {"mask": "open", "return_aux": AuxRequest(lse=True)},
    }
    return flex(**options[option])
