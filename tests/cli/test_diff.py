import pytest
from msgspec.structs import replace

from conformance.cli.main import main
from conformance.model.dispatch import Kernel
from conformance.model.result import Stage
from conformance.report.diff import Transition, transition
from conformance.report.json_file import write_report
from tests.made_results import DIRECT, IGEMM, dispatch, report, result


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
        ("pass", "mismatch", Transition.BROKE),
        ("compiled", "crash", Transition.BROKE),
        ("mismatch", "pass", Transition.FIXED),
        ("mismatch", "crash", Transition.CHANGED),
        ("unsupported", "compiled", Transition.COMPILES),
        ("unsupported", "mismatch", Transition.BROKE),
        ("mismatch", "compiled", Transition.UNCHECKED),
        ("compiled", "mismatch", Transition.UNCHECKED),
        ("pass", "compiled", Transition.UNCHECKED),
        ("compiled", "pass", Transition.NOW_EXECUTED),
    ],
)
def test_a_pair_of_statuses_gives_its_kind_of_change(before, after, expected):
    assert transition(result("s/a", before), result("s/a", after)) is expected


def test_a_crash_of_the_runtime_is_not_fixed_by_not_executing():
    assert transition(result("s/a", "crash", stage=Stage.EXECUTE), result("s/a", "compiled")) is Transition.UNCHECKED


def test_two_releases_are_compared_by_cause(diff):
    old = report(result("s/a"), result("s/b"), result("s/c", "crash"), result("s/d", "crash"), iree="3.13.0")
    broken = [result(id, "mismatch", known=True) for id in ("s/a", "s/b")]
    code, out = diff(old, report(*broken, result("s/c"), result("s/d", "crash", "another"), result("s/e", "crash")))
    assert code == 1
    assert "Broke (2 cases)\n  mismatch: a cause (2 cases)\n      s/a, s/b\n" in out
    assert "Fixed (1 case)\n  crash: a cause (1 case)\n      s/c\n" in out
    assert "crash: a cause\n    -> crash: another (1 case)" in out
    assert out.endswith("IREE 3.14.0: 2 broke, 1 changed, 1 fixed, 0 the same, 1 in one run only\n")


def test_a_fix_and_a_new_failing_case_exit_0(diff):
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


def with_kernels(id, *dispatches, status="pass", registers=32, spills=0):
    kernels = tuple(Kernel(name=each.name, registers=registers, spills=spills) for each in dispatches)
    return result(id, status, dispatches=dispatches, kernels=kernels)


def test_kernels_that_changed_are_listed_with_new_spills_first(diff):
    retiled = replace(IGEMM, name="dispatch_1_conv_8x8_f16", lowering_configs=("{pad, tile = [4, 8]}",))
    old = [with_kernels(f"s/{name}", IGEMM) for name in ("retiled", "same", "spills")]
    new = with_kernels("s/retiled", dispatch("transpose", "Distribute"), retiled)
    code, out = diff(report(*old), report(new, old[1], with_kernels("s/spills", IGEMM, registers=256, spills=9)))
    assert code == 0 and "3 kernels changed, in 2 cases" in out
    assert out.startswith("""\
Kernels that changed (3)
  s/spills: dispatch_0_conv_8x8_f16
      registers: 32 -> 256
      spills: 0 -> 9
  s/retiled: dispatch_0_transpose_8x8_f16
      new, in Distribute
  s/retiled: dispatch_1_conv_8x8_f16
      mma_kind: #iree_gpu.mma_layout<MFMA_F16> -> none
      tile: [8, 8] -> [4, 8]
      pad: none -> on
""")


def test_a_failure_in_another_pipeline_has_changed(diff):
    code, out = diff(*(report(with_kernels("s/a", each, status="mismatch")) for each in (IGEMM, DIRECT)))
    assert code == 0 and "pipeline: TileAndFuse -> VectorDistribute" in out
    assert "mismatch: a cause, in TileAndFuse+IGEMM\n    -> mismatch: a cause, in VectorDistribute" in out


def test_results_without_dispatches_are_compared_by_their_registers_and_two_targets_not_at_all(diff):
    old, new = replace(with_kernels("s/a", IGEMM), dispatches=()), with_kernels("s/a", IGEMM, registers=40)
    _, out = diff(report(old), report(new))
    assert "registers: 32 -> 40" in out and "configurations were not compared" in out and "pipeline" not in out
    assert "ernel" not in diff(report(replace(old, config="cuda")), report(new))[1]
