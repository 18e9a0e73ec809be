from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.batching import can_join, join
from tests import handmade as h


@given(st.lists(st.sampled_from([h.good(), h.bystander(), h.weighted("w", h.X)]), min_size=1, max_size=5))
def test_every_line_leads_back_to_its_graph(pairs):
    batch = join([case.mlir for case, _ in pairs])
    current = -1
    for number, line in enumerate(batch.mlir.splitlines(), 1):
        current += line.startswith("func.func")
        assert batch.graph_at(number) == current


def test_only_a_lone_function_can_join():
    plain, weighted = h.good()[0].mlir, h.weighted("w", h.X)[0].mlir
    assert can_join(plain) and can_join(weighted)
    assert not can_join(f"module {{\n{plain}}}\n")
    assert not can_join(plain + plain.replace("@main", "private @other"))
    assert not can_join(weighted.replace("dialect_resources", "external_resources"))
