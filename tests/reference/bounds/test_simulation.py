"""Correct implementations pass, and sloppy or wrong ones do not."""

import ml_dtypes
import numpy as np
import pytest
import torch
import torch.nn.functional as F

from conformance import Graph
from conformance.reference.tensors import to_torch

sdpa = F.scaled_dot_product_attention


def inputs(golden):
    return [to_torch(array) for array in golden.calls[0].inputs]


def sequential(terms, dtype=np.float32):
    return np.cumsum(terms.astype(dtype), axis=-1, dtype=dtype)[..., -1]


@pytest.mark.parametrize("data", [torch.randn, torch.rand, lambda *shape: torch.full(shape, 0.1)])
def test_any_order_of_summation_passes(make, verdict, data):
    _, golden = make(lambda: Graph(torch.matmul, data(8, 2048), data(2048, 8)))
    a, b = golden.calls[0].inputs
    terms = a[:, None] * b.T
    for order in (terms, terms[..., ::-1], np.sort(terms), np.sort(terms)[..., ::-1]):
        assert verdict(golden, sequential(order)) is None
    assert verdict(golden, sequential(sequential(terms.reshape(8, 8, 32, 64)))) is None
    assert verdict(golden, sequential(terms) * np.float32(1.002)) == "precision"


@pytest.mark.parametrize(("dtype", "wrong"), [(torch.float32, 1.002), (torch.bfloat16, 1.2)])
def test_an_op_with_no_float64_kernel_has_bounds(make, verdict, dtype, wrong):
    def build():
        weights = torch.randint(-128, 128, (8, 256), dtype=torch.int8)
        return Graph(torch._weight_int8pack_mm, torch.randn(4, 256).to(dtype), weights, torch.rand(8).to(dtype))

    _, golden = make(build)
    x, weights, scales = inputs(golden)
    terms = (x.float()[:, None] * (weights * scales[:, None]).float()).numpy()
    for order in (terms, np.sort(terms)):
        assert verdict(golden, torch.tensor(sequential(order)).to(dtype)) is None
    assert verdict(golden, torch.tensor(sequential(terms) * wrong).to(dtype)) is not None


def test_lerp_may_follow_its_documented_formula(make, verdict):
    _, golden = make(lambda: Graph(torch.lerp, torch.randn(64), torch.randn(64) / 100, torch.full((64,), 0.998)))
    start, end, weight = golden.calls[0].inputs
    assert verdict(golden, start + weight * (end - start)) is None
    assert verdict(golden, end) is not None


def test_the_norm_of_one_element_may_go_through_its_power(make, verdict):
    _, golden = make(lambda: Graph(lambda x: torch.linalg.vector_norm(x, 2, dim=1), torch.randn(64, 1)))
    exact = np.abs(golden.calls[0].inputs[0][:, 0])
    assert verdict(golden, np.nextafter(exact, np.float32(0))) is None
    assert verdict(golden, exact * np.float32(1.0001)) == "precision"


@pytest.mark.parametrize("factor, kind", [(0.37, None), (2.0, "precision")])
def test_one_user_of_a_rounded_product_may_fuse_it(make, verdict, factor, kind):
    def function(x):
        product = (x * factor).reshape(8, 8)
        return product - product.amax(-1, keepdim=True)

    _, golden = make(lambda: Graph(function, torch.randn(64)))
    x = golden.calls[0].inputs[0].reshape(8, 8)
    exact = x.astype(np.float64) * np.float32(factor)
    fused = (exact - exact.astype(np.float32).max(-1, keepdims=True)).astype(np.float32)
    assert verdict(golden, fused) is None
    assert verdict(golden, np.where(fused == fused.max(-1, keepdims=True), np.float32(1e-9), fused)) == kind
    assert verdict(golden, fused + np.float32(1e-5)) == "precision"


@pytest.mark.parametrize("calls", [8, 12, 60])
@pytest.mark.parametrize("flip", [1, -1])
def test_a_function_may_err_the_same_way_at_every_call(make, verdict, calls, flip):
    def chain(x, tanh=torch.tanh):
        for _ in range(calls):
            x = tanh(x) if flip == 1 else -tanh(x)
        return x

    def off_by(units):
        return lambda x: (x.double().tanh() * (1 + units * 2.0**-24)).float()

    _, golden = make(lambda: Graph(chain, torch.randn(256) / 20))
    (x,) = inputs(golden)
    assert verdict(golden, chain(x, off_by(2))) is None and verdict(golden, chain(x, off_by(-2))) is None
    assert verdict(golden, chain(x, off_by(32))) == "precision"


def test_a_constant_is_rounded_the_same_way_at_every_use(make, verdict):
    def chain(x, factor=1.0014):
        for _ in range(200):
            x = x * factor
        return x

    _, golden = make(lambda: Graph(chain, torch.randn(256).half()))
    (x,) = inputs(golden)
    assert verdict(golden, chain(x, torch.tensor(1.0014).half())) is None
    assert verdict(golden, chain(x, 1.006)) is not None


def test_an_accumulator_may_not_be_narrow(make, verdict):
    _, golden = make(lambda: Graph(lambda x: x.sum(-1), torch.randn(32, 4096).bfloat16()))
    (x,) = golden.calls[0].inputs
    assert verdict(golden, sequential(x).astype(x.dtype)) is None
    lanes = sequential(x.reshape(32, 32, 128), ml_dtypes.bfloat16)
    assert verdict(golden, sequential(lanes).astype(x.dtype)) in ("precision", "value")


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float32])
def test_attention_may_round_each_step(make, verdict, dtype):
    _, golden = make(lambda: Graph(sdpa, *torch.randn(3, 1, 4, 32, 16).to(dtype)))
    q, k, v = inputs(golden)
    scores = ((q / 4).float() @ k.float().mT).to(dtype)
    result = (scores.float().softmax(-1).to(dtype).float() @ v.float()).to(dtype)
    assert verdict(golden, result) is None
    assert verdict(golden, result * 1.05) is not None
    assert verdict(golden, result.roll(1, 1)) == "value"


def test_f32_may_not_pass_through_f16(make, verdict):
    _, golden = make(lambda: Graph(lambda x: F.layer_norm(x, (64,)), torch.randn(4, 64)))
    assert verdict(golden, F.layer_norm(*inputs(golden), (64,)).half().float()) == "precision"


def test_a_conversion_must_round_to_nearest(make, verdict):
    _, golden = make(lambda: Graph(torch.Tensor.bfloat16, torch.randn(64)))
    (x,) = inputs(golden)
    assert verdict(golden, (x.view(torch.int32) >> 16).short().view(torch.bfloat16)) == "precision"


def test_eagers_and_float64s_answers_pass_but_nothing_between_them(make, verdict):
    _, golden = make(lambda: Graph(sdpa, *torch.randn(3, 1, 1, 4, 8), torch.full((4, 4), -1e9)))
    eager, wide = sdpa(*inputs(golden)), sdpa(*(x.double() for x in inputs(golden))).float()
    assert (eager - wide).abs().max() > 0.1
    assert verdict(golden, eager) is None and verdict(golden, wide) is None
    assert verdict(golden, (eager + wide) / 2) == "value"


def test_subnormals_may_flush(make, verdict):
    _, golden = make(lambda: Graph(torch.log, torch.tensor([2e-40, 1e-30])))
    logs = inputs(golden)[0].log()
    assert verdict(golden, torch.tensor([-torch.inf, logs[1]])) is None
    assert verdict(golden, torch.tensor([logs[0], -torch.inf])) == "nan"


def test_the_terms_of_a_sum_may_flush(make, verdict):
    _, golden = make(lambda: Graph(torch.mv, torch.rand(8, 128) * 1e-36 + 1e-37, torch.rand(128) * 0.1))
    terms = golden.calls[0].inputs[0] * golden.calls[0].inputs[1]
    assert verdict(golden, sequential(np.where(terms < np.finfo(np.float32).tiny, 0, terms))) is None
    assert verdict(golden, sequential(terms) * 10) == "value"


def test_a_fill_value_may_keep_its_precision_in_the_arithmetic_that_follows(make, verdict):
    x = torch.tensor([4.84375, 5.625], dtype=torch.bfloat16)
    _, golden = make(lambda: Graph(lambda x: torch.full_like(x, 8.66314) - x, x))
    assert verdict(golden, 8.6875 - x) is None and verdict(golden, (8.66314 - x.float()).bfloat16()) is None
    assert verdict(golden, 8.4375 - x) is not None
    _, golden = make(lambda: Graph(lambda x: torch.full_like(x, 8.66314), x))
    assert verdict(golden, torch.full_like(x, 8.625)) is not None


def test_a_value_next_to_an_overflow_may_overflow(make, verdict):
    _, golden = make(lambda: Graph(lambda x, y: x * y * 3, *torch.tensor([[147.75, 100], [147.75, 100]]).half()))
    assert verdict(golden, torch.tensor([torch.inf, 30000]).half()) is None
    assert verdict(golden, torch.tensor([65472, 30000]).half()) is None
    assert verdict(golden, torch.tensor([65472, torch.inf]).half()) == "nan"


def test_an_argmax_may_differ_only_at_a_near_tie(make, verdict):
    x = torch.tensor([[1.0, 1.0078125, 0.5], [1.0, 2.0, 0.5]]).bfloat16()
    _, golden = make(lambda: Graph(lambda x: x.tanh().argmax(1), x))
    assert verdict(golden, torch.tensor([0, 1])) is None and verdict(golden, torch.tensor([1, 1])) is None
    assert verdict(golden, torch.tensor([2, 1])) == "value" and verdict(golden, torch.tensor([1, 0])) == "value"


def test_argmax_of_exact_values_takes_the_first(make, verdict):
    _, golden = make(lambda: Graph(torch.argmax, torch.tensor([3.0, 3.0])))
    assert verdict(golden, torch.tensor(1)) == "value"


@pytest.mark.parametrize(
    ("indices", "kind"),
    [([3, 0, 2], None), ([3, 4, 0], None), ([3, 2, 2], "value"), ([3, 0, 1], "value"), ([3, 0, 5], "value")],
)
def test_topk_may_pick_any_distinct_positions_that_tie(make, verdict, indices, kind):
    _, golden = make(lambda: Graph(lambda x: x.topk(3), torch.tensor([5.0, 1.0, 5.0, 9.0, 5.0])))
    assert verdict(golden, torch.tensor([9.0, 5.0, 5.0]), torch.tensor(indices)) == kind


def test_unsorted_topk_comes_in_any_order(make, verdict):
    _, golden = make(lambda: Graph(lambda x: x.topk(2, sorted=False), torch.tensor([5.0, 1.0, 9.0])))
    assert verdict(golden, torch.tensor([9.0, 5.0]), torch.tensor([2, 0])) is None
    assert verdict(golden, torch.tensor([5.0, 9.0]), torch.tensor([0, 2])) is None
    assert verdict(golden, torch.tensor([1.0, 9.0]), torch.tensor([1, 2])) == "value"


@pytest.mark.parametrize(("stable", "kind"), [(False, None), (True, "value")])
def test_only_an_unstable_sort_may_swap_ties(make, verdict, stable, kind):
    _, golden = make(lambda: Graph(lambda x: x.sort(stable=stable), torch.tensor([2, 1, 2])))
    assert verdict(golden, torch.tensor([1, 2, 2]), torch.tensor([1, 2, 0])) == kind


def test_an_eigenvector_may_have_either_sign(make, verdict):
    _, golden = make(lambda: Graph(torch.linalg.eigh, torch.tensor([[2.0, 1.0], [1.0, 5.0]])))
    values, vectors = torch.linalg.eigh(*inputs(golden))
    assert verdict(golden, values, vectors * torch.tensor([1, -1])) is None
    assert verdict(golden, values, vectors * torch.tensor([[1], [-1]])) == "value"


def test_singular_vectors_flip_in_pairs(make, verdict):
    _, golden = make(lambda: Graph(lambda x: torch.linalg.svd(x, full_matrices=False), torch.randn(4, 3)))
    u, s, vh = torch.linalg.svd(*inputs(golden), full_matrices=False)
    signs = torch.tensor([1, -1, 1])
    assert verdict(golden, u * signs, s, vh * signs[:, None]) is None
    assert verdict(golden, u * signs, s, vh) == "value"


def test_the_transposed_factor_of_svd_flips_with_its_partner(make, verdict):
    _, golden = make(lambda: Graph(torch.svd, torch.randn(4, 3)))
    u, s, v = torch.svd(*inputs(golden))
    signs = torch.tensor([1, -1, 1])
    assert verdict(golden, u * signs, s, v * signs) is None
    assert verdict(golden, u, s, v * 0.9) == "value"


@pytest.mark.parametrize(
    "fn",
    [
        lambda x: torch.linalg.pinv(x @ x.T),
        lambda x: torch.frexp(x.sign())[0],
        lambda x: torch.segment_reduce(x, "max", lengths=torch.tensor([20, 0, 30]), unsafe=True, initial=0.5).floor(),
    ],
)
def test_a_jump_that_no_rounding_causes_does_not_widen_the_bound(make, fn):
    _, golden = make(lambda: Graph(fn, torch.randn(50, 2).round()))
    (expected,) = golden.calls[0].outputs
    assert expected.bound is None or expected.bound.max() < 0.01 * np.abs(expected.values).max()
