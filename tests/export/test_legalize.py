import torch

from conformance import Graph
from conformance.sources.generate import generate


def test_a_decomposed_op_keeps_its_nested_results():
    made = generate("t/nested", lambda: Graph(lambda x: torch.histogramdd(x, [2, 3]), torch.randn(5, 2)), "test")
    assert made.case.export_error is None
    assert [output.values.shape for output in made.golden.calls[0].outputs] == [(2, 3), (3,), (4,)]
