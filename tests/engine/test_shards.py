from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.engine.shards import merge, take_shard
from conformance.model.case import Case
from conformance.model.errors import InputError
from conformance.model.result import Report, Result, Setup, Shard, Status, Versions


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
def test_merge_refuses_reports_that_do_not_belong_together(reports, message):
    with pytest.raises(InputError, match=message):
        merge(reports)
