from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.plan import chunks
from conformance.engine.shards import merge, take_shard
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Setup, Shard, Status, Versions
from conformance.report.json_file import read_report, write_report


def shard(index, count=2, selection="same", config="cpu", **fields):
    result = Result(id=f"s/{index}", status=Status.PASS, config=config)
    setup = Setup(name=config, target=config)
    report = Report(configs=(setup,), shard=Shard(index, count, selection), selected=1, results=(result,))
    return Path(f"{index}.json"), msgspec.structs.replace(report, **fields)


@given(st.permutations(range(23)), st.integers(1, 30))
def test_shards_are_even_and_cover_the_selection_in_any_order(order, count):
    cases = [Case(f"s/{n}", "") for n in order]
    parts = [take_shard(cases, index + 1, count)[0] for index in range(count)]
    assert sorted(case for part in parts for case in part) == sorted(cases)
    assert max(map(len, parts)) - min(map(len, parts)) <= 1
    assert take_shard(cases, 1, count) == take_shard(sorted(cases), 1, count)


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


def test_merge_joins_shards_and_targets():
    merged = merge([shard(2), shard(1), shard(1, 1, config="gpu", partial=True)])
    assert [(result.id, result.config) for result in merged.results] == [("s/1", "cpu"), ("s/1", "gpu"), ("s/2", "cpu")]
    assert (merged.shard, merged.selected, merged.partial) == (None, 3, True)


@pytest.mark.parametrize(
    ("reports", "message"),
    [
        ([shard(1, 3), shard(3, 3)], "missing shard 2/3"),
        ([shard(1), shard(2, config="gpu")], "missing shard 2/2"),
        ([shard(1), shard(1), shard(2)], "shard 1/2 is also"),
        ([shard(1), shard(2, selection="other")], "not a shard of the same run"),
        ([shard(1), shard(2, versions=Versions(compiler_commit="abc"))], "another toolchain"),
        ([shard(1), shard(2, configs=(Setup(name="cpu", target="cpu", flags=("-O3",)),))], "other compiler flags"),
        ([shard(1, shard=None), shard(1, shard=None)], "is also in"),
    ],
)
def test_merge_refuses(reports, message):
    with pytest.raises(InputError, match=message):
        merge(reports)


@given(st.lists(st.text(st.characters(exclude_categories=["Cs"])), max_size=3))
def test_a_report_survives_its_file(tmp_path_factory, messages):
    report = Report(results=tuple(Result(id="s/a", status=Status.CRASH, message=text) for text in messages))
    write_report(path := tmp_path_factory.mktemp("report") / "r.json", report)
    assert read_report(path) == report


@pytest.mark.parametrize(("text", "message"), [("", "not the results"), ("[]", "not the"), ('{"schema": 2}', "newer")])
def test_other_files_are_refused(tmp_path, text, message):
    (path := tmp_path / "r.json").write_text(text)
    with pytest.raises(InputError, match=rf"r\.json.*{message}"):
        read_report(path)
