from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.batching import can_join, chunks, join
from conformance.model.case import Case
from tests import handmade as h


@given(st.lists(st.integers(0, 150), max_size=200), st.integers(1, 8))
def test_chunks_hold_every_case_once_and_each_graph_in_one_place(graphs, jobs):
    cases = [Case(f"s/{n}", f"graph {graph}") for n, graph in enumerate(graphs)]
    planned = chunks(cases, jobs)
    assert sorted(case for chunk in planned for case in chunk) == sorted(cases)
    assert sum(len({case.mlir for case in chunk}) for chunk in planned) == len(set(graphs))
    assert len(planned) >= min(jobs, len(set(graphs)))


def test_slow_graphs_go_first_and_the_last_chunks_are_small():
    graphs = [*(f"graph {n}" for n in range(300)), "dense_resource<w>", "scaled_dot_product_attention"]
    planned = chunks([Case(f"s/{n}", graph) for n, graph in enumerate(graphs)], jobs=2)
    assert [chunk[0].id for chunk in planned[:3]] == ["s/301", "s/300", "s/0"]
    sizes = [len(chunk) for chunk in planned]
    assert sizes[:3] == [1, 1, 48] and sizes[2:] == sorted(sizes[2:], reverse=True) and sizes[-2] == 8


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
