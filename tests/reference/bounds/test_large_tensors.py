"""The shortcuts for large tensors. The tests reduce the sizes from which they are taken."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from torch.utils._python_dispatch import TorchDispatchMode

from conformance import Graph
from conformance.devices.pytorch.eager import OwnKernels
from conformance.export.exporter import export_source
from conformance.export.flat_function import FlatFunction
from conformance.ir.parsing import parse
from conformance.model import tensor as array_module
from conformance.oracle.bounds import Spread, expected_from
from conformance.oracle.compare import wrong_elements
from conformance.reference import operators, tensors
from conformance.reference.bounds import error_model, simulation, sums
from conformance.reference.interpreter import evaluate
from conformance.sources.generate import refresh


def facts(golden):
    found = []
    for expected in golden.calls[0].results:
        others = vars(expected.alternatives).values() if expected.alternatives else ()
        found.append([repr(np.asarray(part).tolist()) for part in (expected.bound, expected.signed_zeros, *others)])
    return found, golden.provenance.revisions


def test_chunks_and_tiles_leave_every_bound_as_it_is(make, monkeypatch):
    def function(x, row):
        y = x.t()
        for _ in range(9):  # from the ninth use on, a function's errors add up
            y = y.tanh()
        return F.gelu(y + row), (x * 3e38).t(), x.exp().half()

    case, whole = make(lambda: Graph(function, torch.randn(7, 9) * 8, torch.randn(7)))
    assert whole.calls[0].outputs[0].bound.all()
    for module in (array_module, tensors):
        monkeypatch.setattr(module, "CHUNK", 16)
    monkeypatch.setattr(simulation, "_TILE", 32)
    assert facts(refresh(case, whole)) == facts(whole)


@given(arrays(np.int8, (7, 5), elements=st.integers(0, 4)))
def test_each_value_that_an_integer_took_is_right_and_no_other(values):
    reference, *samples = values
    expected = expected_from(reference, Spread(reference, reference.dtype, samples))
    for value in range(5):
        assert (wrong_elements(np.full(5, value, np.int8), expected) == (values != value).all(0)).all()


def test_a_zero_has_a_sign_only_if_every_sample_agrees():
    zeros = np.array([0.0, -0.0, 1.0])
    assert not Spread(zeros, zeros.dtype, [np.array([0.0, -0.0, -0.0])]).has_opposite_zeros(zeros)
    assert Spread(zeros, zeros.dtype, [np.array([0.0, 0.0, 1.0])]).has_opposite_zeros(zeros)


class Products(TorchDispatchMode):
    """Notes the types in which PyTorch's own kernels for products are called."""

    def __init__(self):
        super().__init__()
        self.dtypes = set()

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        if func._opname in ("mm", "bmm", "convolution") and type(args[0]) is torch.Tensor and args[0].is_cpu:
            self.dtypes.add(args[0].dtype)
        return func(*args, **kwargs or {})


def two_layers(x, weight, bias):
    return F.linear(x, weight, bias) @ weight


def attend(query, mask):
    return F.scaled_dot_product_attention(query * 1.1, query, query, mask)


@pytest.mark.parametrize(
    "build",
    [
        lambda: Graph(torch.mm, torch.randn(32, 128), torch.randn(128, 32)),
        lambda: Graph(F.conv1d, torch.randn(1, 16, 64).half(), torch.randn(16, 16, 3).half()),
        lambda: Graph(two_layers, *torch.randn(2, 32, 32).bfloat16(), torch.randn(32).bfloat16()),
        lambda: Graph(lambda x, w: F.gelu(x * 3) @ w, *torch.randn(2, 32, 32).half()),
        lambda: Graph(F.gelu, torch.randn(32, 32) * 3),
        lambda: Graph(lambda x, w, b: F.layer_norm(x, [64], w, b), torch.randn(32, 64) + 3, *torch.randn(2, 64)),
        lambda: Graph(lambda x: F.layer_norm(x.permute(2, 0, 1), [8, 8]), torch.randn(8, 8, 32).half()),
        lambda: Graph(torch.mm, torch.randn(32, 32) * 1e19, torch.randn(32, 32) * 1e19),  # f32 overflows
        lambda: Graph(torch.mm, torch.randn(32, 32).double(), torch.randn(32, 32).double()),
        lambda: Graph(attend, torch.randn(1, 1, 16, 64), torch.full((16, 16), -1e9)),  # f32 loses the scores
    ],
)
def test_the_shortcuts_give_bounds_of_the_same_size(make, monkeypatch, build):
    def typical(golden):
        (expected,) = golden.calls[0].outputs
        bounds = np.concatenate([expected.bound.ravel(), expected.alternatives.bound if expected.alternatives else []])
        return np.exp(np.log(bounds[bounds > 0]).mean())

    monkeypatch.setattr(operators, "_MAX_SCORES", 0)
    with monkeypatch.context() as patch:
        patch.setattr(sums, "_is_large_product", lambda *_: False)
        case, wide = make(build)
    monkeypatch.setattr(sums, "_MIN_WORK", 0)
    monkeypatch.setattr(sums, "_MIN_REUSE", 0)
    monkeypatch.setattr(error_model, "_LARGE", 0)
    # One draw reaches less far than a sum of several with its variance, and still covers their worst case.
    assert 0.8 < typical(refresh(case, wide)) / typical(wide) < 1.03


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_large_16_bit_products_run_in_f32_except_where_they_are_under_test(make, monkeypatch, dtype):
    def function(x, w):
        return F.conv_transpose1d(x, w), torch.einsum("bcn,cdk->bdnk", x, w)

    monkeypatch.setattr(operators, "LARGE_OPERAND", 64)
    with Products() as seen:
        case, golden = make(lambda: Graph(function, torch.randn(1, 8, 16).to(dtype), torch.randn(8, 4, 3).to(dtype)))
    assert seen.dtypes == {torch.float32, torch.float64}
    with Products() as seen:
        evaluate(parse(case.mlir), golden.calls[0].inputs, OwnKernels())
    assert seen.dtypes == {dtype}


@pytest.mark.parametrize(
    ("function", "samples"),
    [
        (lambda x, w: x @ w + (torch.arange(4.0) * 0.3 + 0.05).floor(), 16),
        (lambda x, w: x @ w + (torch.arange(4.0) / 3 * 3).floor(), 48),  # rounding decides on which side it falls
        (lambda x, w: (x @ w).floor(), 48),
    ],
)
def test_a_model_gets_more_samples_unless_its_discontinuous_ops_never_jump(function, samples):
    weight = torch.randn(4, 4)
    source = FlatFunction(Graph(lambda x: function(x, weight), torch.ones(4)))
    program, inputs = parse(export_source(source).mlir), [np.ones(4, np.float32)]
    assert simulation.count_samples(program, inputs) == 48
    ops = tuple(op._replace(parameter="weight") if op.stem == "literal" else op for op in program.ops)
    assert simulation.count_samples(program._replace(ops=ops), inputs) == samples
