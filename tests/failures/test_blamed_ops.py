from conformance.cli.main import main
from conformance.report.json_file import read_report

BLAMED = {
    "attention/flex_scores/f32-soft_cap": ("hop_flex_attention",),  # tanh is in its score_mod
    "attention/flex_options/lse": ("hop_flex_attention",),  # mul rescales its logsumexp
    "attention/flex_options/unmasked": ("aten.sort",),
    "found/complex_operand/div": ("aten.div",),  # and not the flip beside it
    "opinfo/nll_loss/f32-1": ("aten.nll_loss_forward",),  # the op that has no lowering comes from this one
}


def test_a_failure_counts_against_the_ops_that_it_is_about(tmp_path):
    main(["run", *BLAMED, "-j1", f"--json={tmp_path / 'r.json'}"])
    assert {result.id: result.blamed_ops for result in read_report(tmp_path / "r.json").results} == BLAMED
