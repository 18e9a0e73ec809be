"""Long attention. The test reduces the length from which an attention counts as long."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from conformance import Graph
from conformance.oracle.compare import compare
from conformance.reference import operators
from conformance.reference.tensors import to_numpy, to_torch

ROWS, KEYS = 40, 56
MASK = (torch.arange(ROWS)[:, None] % 7 > 0) & (torch.arange(KEYS) % 5 > 0)


@pytest.mark.parametrize(
    ("dtype", "heads", "options"),
    [
        (torch.float32, (2, 2), {"is_causal": True}),
        (torch.float16, (4, 2), {"enable_gqa": True, "scale": 0.5}),
        (torch.bfloat16, (2, 1), {"attn_mask": MASK}),
    ],
)
def test_attention_in_blocks_has_the_result_and_about_the_bounds_of_the_whole_op(
    make, monkeypatch, dtype, heads, options
):
    def build():
        shapes = [(1, heads[0], ROWS, 64), *[(1, heads[1], KEYS, 64)] * 2]
        return Graph(attend, *(torch.randn(shape).to(dtype) for shape in shapes))

    def attend(*tensors):
        return F.scaled_dot_product_attention(*tensors, **options)

    (whole,) = make(build)[1].calls
    monkeypatch.setattr(operators, "_MAX_SCORES", 0)
    monkeypatch.setattr(operators, "_SCORES_PER_BLOCK", 16 * KEYS)
    (call,) = make(build)[1].calls
    ours, theirs = call.outputs[0].bound, whole.outputs[0].bound
    assert 1 <= np.median(ours) / np.median(theirs) < 3
    query, key, value = map(to_torch, call.inputs)
    right = attend(query.double(), key.double(), value.double()).to(dtype)
    assert compare(call, [to_numpy(right)], call.inputs) is None
    value[..., 8:16, :] = 0  # a dropped tile
    assert compare(call, [to_numpy(attend(query, key, value))], call.inputs) is not None
