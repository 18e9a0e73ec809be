import torch

from conformance import Graph
from conformance.export.exporter import export_source
from conformance.export.flat_function import FlatFunction


def test_ops_keep_their_lines_when_the_importer_inserts_nodes_before_them():
    def fn(x):
        y = x.as_strided((2, 2), (1, 2))
        y = y.sin()
        return y.cos()

    exported = export_source(FlatFunction(Graph(fn, torch.ones(2, 2))), trace_places=True)
    lines = dict(enumerate(exported.mlir.splitlines(), 1))
    for offset, op in ((2, "aten.sin"), (3, "aten.cos")):
        (number,) = (number for number, line in lines.items() if op in line)
        assert exported.places[number].line == f"test_locations.py:{fn.__code__.co_firstlineno + offset}"
