import pytest
import torch

from conformance import Graph, case
from conformance.model.errors import InputError


def test_variants_are_named_by_their_values():
    declared = case(dtype=[torch.bfloat16], size=[(3, 4), ()], causal=[False], dim=[-1], fn=[torch.tanh])(print)
    assert list(declared.variants) == ["bf16-3x4-no_causal-neg1-tanh", "bf16-scalar-no_causal-neg1-tanh"]


@pytest.mark.parametrize(
    ("values", "message"), [([1, "1"], "both named"), ([], "list of one value"), (3, "list"), ([{}], "part of an id")]
)
def test_variants_that_cannot_be_told_apart_are_errors(values, message):
    with pytest.raises(InputError, match=message):
        case(axis=values)(print)


def test_a_graph_checks_its_options():
    with pytest.raises(ValueError, match="each of the 2 arguments"):
        Graph(torch.add, 1, 2, dynamic_shapes=[None])
    with pytest.raises(ValueError, match="tuple of 1 arguments"):
        Graph(torch.neg, 1, more_inputs=[torch.ones(1)])
