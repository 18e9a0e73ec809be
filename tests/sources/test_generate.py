import random

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.export import Dim

from conformance import Graph
from conformance.model.tensor import identical, type_of
from conformance.oracle.drift import same_answers
from conformance.reference.tensors import to_torch
from conformance.reference.undefined import NoGolden
from conformance.sources.generate import generate, refresh


def outputs(golden, call=0):
    return [expected.values.tolist() for expected in golden.calls[call].outputs]


def test_attention_stays_whole_and_a_masked_row_is_exactly_zero(make):
    mask = torch.tensor([[True, True], [False, False]])
    case, golden = make(lambda: Graph(F.scaled_dot_product_attention, *torch.randn(3, 1, 1, 2, 4), mask))
    assert case.ops == ("aten.scaled_dot_product_attention",)
    (expected,) = golden.calls[0].outputs
    assert not expected.values[0, 0, 1].any() and not expected.bound[0, 0, 1].any()
    assert expected.bound[0, 0, 0].all() and expected.alternatives is None


def test_only_what_the_dialect_lacks_is_decomposed(make):
    def fn(x, index, rows):
        return x.index_copy(0, index, rows).softmax(-1)

    case, golden = make(lambda: Graph(fn, torch.randn(3, 2), torch.tensor([1]), torch.randn(1, 2)))
    assert golden.provenance.decomposed == ("aten.index_copy",)
    assert "aten.softmax.int" in case.ops and "torch.operator" not in case.mlir


def test_a_decomposition_may_return_a_named_tuple(make):
    _, golden = make(lambda: Graph(lambda x: torch.std_mean(x, 0), torch.tensor([1.0, 3.0, 5.0])))
    assert outputs(golden) == [2.0, 3.0] and golden.provenance.decomposed


def test_a_decomposition_may_write_to_its_lists(make):
    operands = torch.tensor([5, 6]), torch.tensor([True, False]), [torch.tensor([1, 9])], -1
    case, golden = make(lambda: Graph(torch.ops.aten._unsafe_masked_index, *operands))
    assert outputs(golden) == [[6, -1]] and "torch.operator" not in case.mlir


def test_nested_arguments_and_outputs_are_flattened(make):
    def fn(pair, factor):
        return {"sum": [pair[0] + pair[1], None], "rest": (pair[0] * factor, pair[0].shape[0])}

    _, golden = make(lambda: Graph(fn, (torch.tensor([1]), torch.tensor([2])), 10))
    assert outputs(golden) == [[3], [10], 1]


def test_a_write_to_an_argument_is_recorded_as_a_write_and_not_as_an_output(make):
    case, golden = make(lambda: Graph(lambda x, y: (y.add_(x), None)[1], torch.ones(2), torch.ones(2)))
    (call,) = golden.calls
    assert "%arg1: !torch.tensor" in case.mlir and call.outputs == ()
    assert call.inputs[1].tolist() == [1, 1] and call.writes[1].values.tolist() == [2, 2]


@pytest.mark.parametrize("in_place", [True, False])
def test_a_written_buffer_carries_over_to_the_next_call(make, in_place):
    class Counter(nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.zeros(1))
            self.register_buffer("factor", torch.tensor([2.0]))

        def forward(self, x):
            self.total = self.total.add_(x) if in_place else self.total + x
            return self.total * self.factor

    _, golden = make(lambda: Graph(Counter(), torch.ones(1), more_inputs=[(torch.full((1,), 5.0),)]))
    assert [outputs(golden, call) for call in (0, 1)] == [[[2]], [[12]]]
    assert [call.writes[1].values.item() for call in golden.calls] == [1, 6]


def test_batch_norm_in_training_writes_its_statistics(make):
    _, golden = make(lambda: Graph(nn.BatchNorm1d(1, momentum=0.5), torch.tensor([[1.0], [3.0]])))
    assert [expected.values.item() for expected in golden.calls[0].writes.values()] == [1, 1.5, 1]


def test_gradients_are_right_at_each_dynamic_size(make):
    def build():
        inputs = torch.tensor([1.0, 2.0]), torch.tensor([1.0, 2.0, 3.0])
        return Graph(torch.square, inputs[0], dynamic_shapes=({0: Dim("n")},), more_inputs=[inputs[1:]], backward=True)

    case, golden = make(build)
    assert "[?]" in case.mlir
    for call in golden.calls:
        x, cotangent = call.inputs
        np.testing.assert_allclose(call.outputs[1].values, 2 * x * cotangent, rtol=1e-6)


def test_parameters_are_weights_and_have_gradients(make):
    case, golden = make(lambda: Graph(nn.Linear(3, 2), torch.randn(4, 3), backward=True))
    assert "dense_resource<w_" in case.mlir
    assert [expected.values.shape for expected in golden.calls[0].outputs] == [(4, 2), (4, 3), (2, 3), (2,)]


@pytest.mark.parametrize(
    "name", "bool int8 int16 int32 int64 uint8 uint32 float16 bfloat16 float32 float64 complex64 float8_e5m2".split()
)
def test_scalar_empty_and_strided_tensors_keep_their_values_in_every_dtype(make, name):
    tensors = [x.to(getattr(torch, name)) for x in (torch.tensor(1), torch.zeros(0, 3), torch.arange(6).view(2, 3).T)]
    _, golden = make(lambda: Graph(lambda *xs: [x.unsqueeze(0) for x in xs], *tensors))
    for tensor, expected in zip(tensors, golden.calls[0].outputs, strict=True):
        assert type_of(expected.values).dtype.long_name == name
        assert to_torch(expected.values).tolist() == [tensor.tolist()]
        assert expected.bound is None and expected.alternatives is None


@pytest.mark.parametrize(
    ("fn", "reason"),
    [
        (lambda x: x + torch.rand_like(x), "random"),
        (lambda x: F.dropout(x, 0.5), "random"),
        (lambda x: x + random.random(), "random"),
        (lambda x: torch.empty_like(x) + x, "uninitialized"),
        (lambda x: (x / 0).int(), "undefined"),
        (lambda x: torch.fft.rfft(x / 0), "depends on the algorithm"),
        (lambda x: F.conv1d(x[None], 1 / x[None, None], padding=1), "depends on the algorithm"),
        (lambda x: F.conv_transpose1d(x[None], 1 / x[None, None]), "depends on the algorithm"),
        (lambda x: x.int() >> 32, "right shift"),
        (lambda x: torch.bitwise_right_shift(x.byte(), x.byte() + 5), "right shift"),
        (lambda x: x.index_put((torch.tensor([0, 0]),), x[1:3]), "different values to one element"),
        (lambda x: x @ x[:2], "fails in eager PyTorch"),
        (lambda x: None, "nothing to compare"),
    ],
)
def test_a_case_without_a_right_answer_is_refused(fn, reason):
    with pytest.raises(NoGolden, match=reason):
        generate("suite/function", lambda: Graph(fn, torch.arange(4.0)), "a test")


def test_what_only_looks_random_or_uninitialized_is_kept(make):
    _, golden = make(lambda: Graph(lambda x: F.dropout(torch.empty_like(x).copy_(x), training=False), torch.ones(2)))
    assert outputs(golden) == [[1, 1]]


def test_what_pytorch_cannot_export_is_an_export_error():
    case, golden, _ = generate("s/f", lambda: Graph(lambda x: x if x.sum() > 0 else -x, torch.ones(2)), "a test")
    assert golden is None and "data-dependent" in case.export_error


def test_an_export_that_differs_from_its_source_is_an_export_error():
    def two_faced(x):
        return x + (1 if torch.compiler.is_exporting() else 2)

    case, _, _ = generate("s/f", lambda: Graph(two_faced, torch.ones(2)), "a test")
    assert "disagrees with its source" in case.export_error


def test_the_statistics_that_instance_norm_updates_are_writes():
    def build():
        return Graph(torch.nn.functional.instance_norm, torch.full((1, 1, 2), 5.0), torch.zeros(1), torch.ones(1))

    writes = generate("s/f", build, "a test").golden.calls[0].writes
    assert {n: written.values.item() for n, written in writes.items()} == pytest.approx({1: 0.5, 2: 0.9})


def test_inputs_follow_from_the_id_and_large_ones_are_recipes():
    def first_call(case_id):
        return generate(case_id, lambda: Graph(torch.add, torch.randn(8, 8).half(), torch.ones(8)), "").golden.calls[0]

    call = first_call("s/a")
    assert identical(call.inputs[0], first_call("s/a").inputs[0])
    assert not identical(call.inputs[0], first_call("s/b").inputs[0])
    assert list(call.recipes) == [0]


def test_refresh_needs_no_source(make):
    case, golden = make(lambda: Graph(nn.Sequential(nn.Linear(4, 4), nn.GELU()), torch.randn(2, 4)))
    assert same_answers(golden.calls[0], refresh(case, golden).calls[0])
    edited = case._replace(mlir=case.mlir.replace('"none"', '"tanh"'))
    assert not same_answers(golden.calls[0], refresh(edited, golden).calls[0])
