import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from conformance import Graph
from conformance.corpus.golden_format import GoldenFile, encode_goldens, replay
from conformance.model.case import Recipe
from conformance.model.tensor import DType, TensorType
from conformance.oracle.compare import compare
from conformance.reference.exact import largest_factor
from conformance.reference.goldens import with_values
from conformance.sources.seeding import integers

F16, BF16, F32 = DType.F16, DType.BF16, DType.F32


def operands(dtype, largest, k=64, m=8):
    return integers((m, k), dtype, largest), integers((k, m), dtype, largest)


EXACT = {
    "product": lambda: Graph(torch.mm, *operands(BF16, 3)),
    "rounded once, at the end": lambda: Graph(lambda a, b: a.mm(b).t().relu(), *operands(BF16, 15)),
    "with a small bias": lambda: Graph(torch.addmm, integers((8,), F16, 7), *operands(F16, 3)),
}
INEXACT = {
    "fractions": lambda: Graph(torch.mm, torch.randn(8, 64), torch.randn(64, 8)),
    "a partial sum may pass 2**24": lambda: Graph(lambda a, b: (a * 64).mm(b * 64), *operands(F32, 15)),
    "may be rounded before it is added to": lambda: Graph(lambda a, b: a.mm(b) + 1, *operands(BF16, 15)),
    "may be rounded before the bias": lambda: Graph(torch.addmm, integers((8,), BF16, 7), *operands(BF16, 15)),
    "may be rounded between products": lambda: Graph(lambda a, b: a.mm(b).mm(a), *operands(BF16, 15)),
    "divided": lambda: Graph(lambda a, b: a.mm(b) / 3, *operands(F32, 3)),
}


@pytest.mark.parametrize("name", [*EXACT, *INEXACT])
def test_a_golden_is_exact_only_where_every_right_implementation_agrees(make, name):
    (call,) = make((EXACT | INEXACT)[name])[1].calls
    assert call.is_exact == (name in EXACT) == (call.outputs[0].bound is None)


def test_a_large_result_is_stored_as_a_digest_of_the_true_product(make):
    case, golden = make(lambda: Graph(F.linear, integers((300, 512), BF16, 1), integers((200, 512), BF16, 1)))
    data = encode_goldens([(case, golden)])
    stored = GoldenFile(data, "file").golden(case)
    (call,) = stored.calls
    x, weight = (array.astype(np.float64) for array in call.inputs)
    right = (x @ weight.T).astype(call.inputs[0].dtype)
    assert len(data) < 8000 and call.has_digests and compare(call, [right], call.inputs) is None
    assert np.array_equal(with_values(case, stored).calls[0].outputs[0].values, right)
    right[17, 33] -= x[17, 0] * weight[33, 0]
    assert [element.index for element in compare(call, [right], call.inputs).elements] == [(17, 33)]


@given(st.integers(1, 1300), st.sampled_from([F16, BF16, F32]), st.integers(0, 1000))
def test_with_the_chosen_factors_one_dropped_term_changes_the_result(terms, dtype, seed):
    largest = largest_factor(terms, dtype, dtype)
    a, b = (replay(Recipe("integers", seed + n, largest), TensorType((32, terms), dtype)) for n in range(2))
    assert a.all() and np.abs(a).max() <= largest
    products = a.astype(np.float64) * b.astype(np.float64)
    assert (products.sum(1).astype(a.dtype) != products[:, 1:].sum(1).astype(a.dtype)).all()


def test_integer_recipes_give_the_same_values_for_ever():
    assert replay(Recipe("integers", 1, 3), TensorType((10,), DType.I8)).tolist() == [-2, 1, 3, -1, -2, -2, 1, -3, 1, 1]
