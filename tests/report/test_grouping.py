from conformance.report.grouping import grouped
from conformance.report.summary import summary
from conformance.report.wording import signature_of
from tests.made_results import DIRECT, IGEMM, MMA, dispatch, report, result


def wrong(id, *dispatches, **fields):
    return result(id, "mismatch", dispatches=dispatches, **fields)


def test_one_signature_in_two_pipelines_is_two_groups():
    results = wrong("s/a", IGEMM), wrong("s/b", dispatch("transpose", "Distribute"), IGEMM), wrong("s/c", MMA)
    out = summary(report(*results))
    assert "NEW mismatch: a cause, in TileAndFuse+IGEMM+MMA (2 cases)" in out
    assert "NEW mismatch: a cause, in TileAndFuse+MMA (1 case)" in out
    assert [group.example.id for group in grouped(results, signature_of)] == ["s/a", "s/c"]


def test_a_case_that_fails_in_both_and_a_known_cause_keep_a_group_together():
    on_two_targets = wrong("s/a", IGEMM), wrong("s/a", DIRECT, config="other"), wrong("s/b", DIRECT, config="other")
    assert [group.title for group in grouped(on_two_targets)] == ["mismatch: a cause"]
    known = [wrong(f"s/{n}", each, known=True, cause="named") for n, each in enumerate([IGEMM, DIRECT])]
    assert [group.title for group in grouped(known)] == ["named"]
