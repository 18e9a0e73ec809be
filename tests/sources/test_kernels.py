"""Each record's graph is compared with the plain PyTorch call that it stands for."""

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.engine.coverage import reached
from conformance.model.tensor import DType
from conformance.sources.kernels import Attention, Conv, Form, Gemm, Gradient, Mask, Norm, Normalization
from conformance.targets.configs import make_config

PAIRS = st.tuples(st.integers(1, 2), st.integers(1, 3))


def evaluated(kernel, results=1):
    """Its operands and its results, in either form."""
    graph = kernel.graph()
    returned = graph.fn(*graph.args)
    return (graph.args[results:], graph.args[:results]) if returned is None else (graph.args, returned)


def logical(tensor, channels_last):
    return tensor.movedim(-1, 1) if channels_last else tensor


@settings(max_examples=25)
@given(PAIRS, PAIRS, PAIRS, PAIRS, st.integers(1, 2), st.tuples(*[st.booleans()] * 3), st.sampled_from(Form))
def test_a_convolution_and_its_gradients_match_pytorch(filter, stride, padding, dilation, groups, last, form):
    geometry = {"stride": stride, "padding": padding, "dilation": dilation, "groups": groups}
    sizes = {"batch": 2, "channels": 4, "filters": 6, "image": (7, 9), "filter": filter}
    fields = {**sizes, **geometry, "channels_last": last, "form": form, "dtype": DType.F32}
    (x, w), (y,) = evaluated(Conv(**fields))
    assert torch.equal(logical(y, last[2]), F.conv2d(logical(x, last[0]), logical(w, last[1]), **geometry))

    (dy, x, w), gradients = evaluated(Conv(**fields, gradients=(Gradient.INPUT, Gradient.WEIGHT)), 2)
    y = F.conv2d(logical(x.requires_grad_(), last[0]), logical(w.requires_grad_(), last[1]), **geometry)
    assert all(map(torch.equal, gradients, torch.autograd.grad(y, (x, w), logical(dy, last[2]))))


@pytest.mark.parametrize("form", Form)
@pytest.mark.parametrize("transposed", [(False, False), (False, True), (True, False), (True, True)])
def test_a_gemm_applies_every_epilogue_in_order(transposed, form):
    epilogues = dict.fromkeys(("scale", "bias", "relu", "residual"), True)
    gemm = Gemm(m=3, n=5, k=7, batch=(2,), transposed=transposed, dtype=DType.F32, form=form, **epilogues)
    (a, b, scale, bias, residual), (y,) = evaluated(gemm)
    a, b = (matrix.mT if flip else matrix for matrix, flip in zip((a, b), transposed, strict=True))
    assert y.shape == (2, 3, 5) and torch.equal(y, (a @ b * scale + bias).relu() + residual)


@pytest.mark.parametrize(
    ("case_id", "instruction"),
    [("gemm_8_bit/128x256x256-nt-i8", "_I8"), ("gemm_8_bit/128x256x256-nt-f8e4m3fnuz", "_F8E4M3FNUZ")],
)
def test_products_of_8_bits_get_their_matrix_instructions(case_id, instruction):
    (case,) = select(builtin_corpus(), [f"workloads/{case_id}"])
    (choices,) = reached(make_config("rocm"), [case.mlir]).values()
    assert any(name.endswith(instruction) for name in choices)


def test_a_product_of_int8_does_not_saturate():
    (a, b), (y,) = evaluated(Gemm(m=32, n=48, k=256, transposed=(False, True), dtype=DType.I8))
    assert a.max() == 127 and torch.equal(y, a.int() @ b.int().T)


@pytest.mark.parametrize("kind", Normalization)
def test_the_gradients_of_a_norm_match_autograd(kind):
    graph = Norm(kind=kind, shape=(3, 4, 5), backward=True).graph()
    dy, x, _, weight = graph.args
    bias, axes = torch.zeros_like(weight), (0, 2) if kind is Normalization.BATCH else (2,)
    mean = 0 if kind is Normalization.RMS else x.mean(axes, keepdim=True)
    saved = [((x - mean).square().mean(axes, keepdim=True) + 1e-5).rsqrt(), mean]
    ours = graph.fn(dy, x, saved, weight)
    leaves = [leaf.requires_grad_() for leaf in (x, weight, bias)][: len(ours)]
    y = {
        Normalization.LAYER: lambda: F.layer_norm(x, (5,), weight, bias),
        Normalization.RMS: lambda: F.rms_norm(x, (5,), weight, 1e-5),
        Normalization.BATCH: lambda: F.batch_norm(x, None, None, weight, bias, training=True),
    }[kind]()
    torch.testing.assert_close(ours, torch.autograd.grad(y, leaves, dy))


def test_attention_gathers_pages_in_the_tables_order():
    graph = Attention(batch=2, heads=4, kv_heads=2, queries=1, keys=8, width=4, dtype=DType.F32, page=2).graph()
    query, cache, table = graph.args
    key, value = (torch.stack([torch.cat([cache[page, half] for page in row], 1) for row in table]) for half in (0, 1))
    torch.testing.assert_close(
        graph.fn(*graph.args), F.scaled_dot_product_attention(query, key, value, enable_gqa=True)
    )


@pytest.mark.parametrize("queries", [1, 32])
def test_only_fully_masked_rows_of_attention_are_zero(queries):
    graph = Attention(batch=2, heads=1, kv_heads=1, queries=queries, keys=64, width=8, mask=Mask.HIDDEN_ROWS).graph()
    is_zero = (graph.fn(*graph.args) == 0).all(-1)
    assert is_zero.any() and not is_zero.all() and torch.equal(is_zero, ~graph.args[-1].any(-1))
