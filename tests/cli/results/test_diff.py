import pytest

from conformance.cli.main import main
from conformance.model.result import Stage
from conformance.report.changes import Shift, shift
from conformance.report.json_file import write_report
from tests.made_results import report, result


@pytest.fixture
def diff(tmp_path, capsys):
    def diff(before, after):
        write_report(tmp_path / "a.json", before)
        write_report(tmp_path / "b.json", after)
        return main(["diff", str(tmp_path / "a.json"), str(tmp_path / "b.json")]), "".join(capsys.readouterr())

    return diff


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("pass", "pass", None),
        ("crash", "crash", None),
        ("pass", "mismatch", Shift.BROKE),
        ("compiled", "crash", Shift.BROKE),
        ("mismatch", "pass", Shift.FIXED),
        ("mismatch", "crash", Shift.CHANGED),
        ("unsupported", "compiled", Shift.COMPILES),
        ("unsupported", "mismatch", Shift.BROKE),
        ("mismatch", "compiled", Shift.UNCHECKED),
        ("compiled", "mismatch", Shift.UNCHECKED),
        ("pass", "compiled", Shift.UNCHECKED),
        ("compiled", "pass", Shift.NOW_EXECUTED),
    ],
)
def test_every_kind_of_change(before, after, expected):
    assert shift(result("s/a", before), result("s/a", after)) is expected


def test_a_crash_of_the_runtime_is_not_fixed_by_not_executing():
    assert shift(result("s/a", "crash", stage=Stage.EXECUTE), result("s/a", "compiled")) is Shift.UNCHECKED


def test_two_releases_are_compared_by_cause(diff):
    old = report(result("s/a"), result("s/b"), result("s/c", "crash"), result("s/d", "crash"), iree="3.13.0")
    broken = [result(id, "mismatch", known=True) for id in ("s/a", "s/b")]
    code, out = diff(old, report(*broken, result("s/c"), result("s/d", "crash", "another"), result("s/e", "crash")))
    assert code == 1
    assert "Broke (2 cases)\n  mismatch: a cause (2 cases)\n      s/a, s/b\n" in out
    assert "Fixed (1 case)\n  crash: a cause (1 case)\n      s/c\n" in out
    assert "crash: a cause\n    -> crash: another (1 case)" in out
    assert out.endswith("IREE 3.14.0: 2 broke, 1 changed, 1 fixed, 0 the same, 1 in one run only\n")


def test_only_a_breakage_fails(diff):
    assert diff(report(result("s/a", "crash")), report(result("s/a"), result("s/b", "crash")))[0] == 0


_BOTH = result("s/a"), result("s/b")
_BEYOND = result("s/b", "compiled", not_executed="a new intrinsic")


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (report(*_BOTH), report(result("s/a"), result("s/b", "compiled")), "1 case could not be compared"),
        (report(result("s/a"), _BEYOND), report(result("s/a"), _BEYOND), "not executed: a new intrinsic"),
        (report(*_BOTH), report(result("s/a")), "lacks 1 case"),
        (report(result("s/a")), report(result("s/a"), partial=True, selected=40), "stopped early"),
        (report(result("s/a"), partial=True), report(result("s/a"), result("s/b", "mismatch")), "stopped early"),
        (report(result("s/a", "compiled")), report(result("s/a", "compiled"), no_device="none"), "had no device"),
        (report(result("s/a"), result("s/a", config="gpu")), report(result("s/a")), "lacks gpu"),
    ],
)
def test_a_comparison_with_a_gap_exits_3(diff, before, after, said):
    code, out = diff(before, after)
    assert code == 3 and said in out and "NOT CHECKED" in out


def test_runs_that_were_asked_only_to_compile_have_no_gap(diff):
    assert diff(report(result("s/a", "compiled")), report(result("s/a", "compiled")))[0] == 0


def test_configurations_are_paired_by_name_or_else_across_targets(diff):
    both = report(result("s/a"), result("s/a", "crash", config="gpu"))
    assert diff(both, both)[0] == 0
    code, out = diff(report(result("s/a")), both)
    assert code == 0 and "gpu is in one run only" in out
    assert diff(report(result("s/a")), report(result("s/a", "crash", config="gpu")))[0] == 1
    assert diff(both, report(result("s/a", config="x"), result("s/a", config="y")))[0] == 2


def test_runs_with_no_case_in_common_are_refused(diff):
    code, out = diff(report(result("s/a")), report(result("s/b")))
    assert code == 2 and "share no case" in out
